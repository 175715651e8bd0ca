#include "nodes/hitbox.h"

#include "nodes/performer.h"

namespace ks::godot {
namespace {

bool hasArea(const std::array<Vector2, 4>& corners) {
    return Transform2D{corners[1] - corners[0], corners[3] - corners[0], {}}.hasInverse();
}

} // namespace

void Hitbox::notify(Notice notice) {
    // Godot warns of an area that has no shape at all.
    if (notice == Notice::Created) {
        addShape();
    }
    Follower::notify(notice);
}

void Hitbox::addShape() {
    const Variant node = instantiate("CollisionShape2D");
    node.set("shape", instantiate("ConvexPolygonShape2D"));
    node.set("disabled", true);
    self().call("add_child", node, false, kInternalBack);
    m_shapes.push_back({node, std::nullopt});
}

void Hitbox::follow(const Performer& performer) {
    std::vector<std::array<Vector2, 4>> boxes = performer.hitboxes(m_name);
    std::erase_if(boxes, std::not_fn(hasArea));
    while (m_shapes.size() < boxes.size()) {
        addShape();
    }
    for (std::size_t index = 0; index < m_shapes.size(); ++index) {
        Shape& shape = m_shapes[index];
        const bool isUsed = index < boxes.size();
        if (isUsed && shape.corners != boxes[index]) {
            shape.node["shape"].call("set_points", pointsOf(boxes[index]));
        }
        if (isUsed != shape.corners.has_value()) {
            shape.node.call("set_disabled", !isUsed);
            shape.node.call("set_visible", isUsed);
        }
        shape.corners = isUsed ? std::optional(boxes[index]) : std::nullopt;
    }
}

void Hitbox::bind(ClassBuilder& builder) {
    builder.describe(
        "An area that has the hitboxes of its parent [KinespriteSprite] as its shapes.",
        "It needs no shapes of your own, and has none on frames that lack the hitbox. "
        "The hitboxes of the sprite's children count too, such as a sword's or a "
        "bullet's.");
    bindName(builder, "hitbox", "The name of the hitboxes that it takes. Empty means all.");
}

} // namespace ks::godot
