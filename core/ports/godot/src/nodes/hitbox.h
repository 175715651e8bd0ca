#pragma once

#include "nodes/follower.h"

namespace ks::godot {

class Hitbox : public Follower {
public:
    static constexpr const char* kName = "KinespriteHitbox";
    static constexpr const char* kBase = "Area2D";
    static void bind(ClassBuilder& builder);

    using Follower::Follower;

    void follow(const Performer& performer) override;
    void notify(Notice notice) override;

private:
    /// A hidden CollisionShape2D, so that Godot shows it as it shows any other.
    struct Shape {
        Variant node;
        std::optional<std::array<Vector2, 4>> corners;
    };

    void addShape();

    std::vector<Shape> m_shapes;
};

} // namespace ks::godot
