#pragma once

#include "engine/class_builder.h"

namespace ks::godot {

class Performer;
class Sprite;

/// A child node of a sprite that keeps up with a named part of it.
class Follower : public Instance {
public:
    using Instance::Instance;

    /// Runs after each advance of the sprite.
    virtual void follow(const Performer& performer) = 0;
    void notify(Notice notice) override;

protected:
    static void bindName(ClassBuilder& builder, const char* property, const char* help);

    std::string m_name;

private:
    Strings warnings() const;

    Sprite* m_sprite = nullptr;
};

} // namespace ks::godot
