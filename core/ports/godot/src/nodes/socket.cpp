#include "nodes/socket.h"

#include "nodes/performer.h"

namespace ks::godot {

void Socket::follow(const Performer& performer) {
    const std::optional<std::pair<Transform2D, bool>> place = performer.socket(m_name);
    if (std::exchange(m_hasFollowed, true) && place == m_place) {
        return;
    }
    m_place = place;
    const Variant node = self();
    if (place) {
        node.call("set_transform", place->first);
        node.call("set_draw_behind_parent", place->second);
    }
    node.call("set_visible", place.has_value());
}

void Socket::adjust(Field& property) {
    // They change on every frame in the editor too, and would change the saved scene each time.
    for (const char* followed :
         {"position", "rotation", "scale", "skew", "visible", "show_behind_parent"}) {
        property.usage = property.name == followed ? usage::kNone : property.usage;
    }
}

void Socket::bind(ClassBuilder& builder) {
    builder.describe("Follows a socket of its parent [KinespriteSprite].",
                     "Put any nodes below it, such as a light or a gun. They move, turn and flip "
                     "with the socket, and are hidden on frames that lack it.");
    bindName(builder, "socket", "The socket's name. It may be one of an attached child.");
}

} // namespace ks::godot
