#include "nodes/follower.h"

#include "nodes/sprite.h"

namespace ks::godot {

void Follower::notify(Notice notice) {
    if (notice == Notice::EnteredTree) {
        m_sprite = instanceIn<Sprite>(self().call("get_parent"));
        if (m_sprite != nullptr) {
            m_sprite->addFollower(*this);
        }
    } else if ((notice == Notice::LeavingTree || notice == Notice::Dying) && m_sprite != nullptr) {
        std::exchange(m_sprite, nullptr)->removeFollower(*this);
    }
}

Strings Follower::warnings() const {
    Strings warnings;
    if (m_sprite == nullptr) {
        warnings.append("This node follows its parent, which must be a KinespriteSprite.");
    }
    return warnings;
}

void Follower::bindName(ClassBuilder& builder, const char* property, const char* help) {
    builder.property(
        {property}, [](Follower& follower) { return follower.m_name; },
        [](Follower& follower, const std::string& name) { follower.m_name = name; }, help);
    builder.overrides("_get_configuration_warnings", &Follower::warnings);
}

} // namespace ks::godot
