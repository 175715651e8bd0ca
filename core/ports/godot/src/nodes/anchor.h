#pragma once

#include "engine/geometry.h"

#include <kinesprite/kinesprite.hpp>

#include <optional>

namespace ks::godot {

/// Ties a sprite's own world to the scene. The sprite hangs on a holder, an unseen actor that
/// stands for its node, so the node's transform also turns and scales the sprite's motion.
///
/// While all of the world hangs on the holder, the world simply goes along with the node, and
/// nothing needs drawing again. Once anything is loose, the world stays and the holder moves in it.
class Anchor {
public:
    void place(kinesprite::Actor holder, const Transform2D& node, bool isAnythingLoose, bool snaps);
    /// Tells the holder how fast the node moves, so that released children can share that.
    void measureVelocity(kinesprite::Actor holder, Vector2 nodeOrigin, double seconds);
    /// For a node that has jumped.
    void forgetVelocity() { m_lastOrigin.reset(); }

    /// From the world's space to the node's.
    const Transform2D& toNode() const { return m_toNode; }
    /// From the world's space to the scene's.
    const Transform2D& toScene() const { return m_toScene; }
    /// For a world that has been restored.
    void reset(const Transform2D& toScene) {
        *this = {};
        m_toScene = toScene;
        m_declared.reset();
    }

private:
    struct Pose {
        Vector2 position;
        float radians = 0;
        /// Negative where it is flipped.
        Vector2 scale{1, 1};

        static Pose of(const Transform2D& transform);
        bool operator==(const Pose&) const = default;
    };

    Transform2D m_toScene, m_toNode;
    /// What they were last worked out for.
    std::optional<Transform2D> m_node;
    std::optional<Pose> m_pose;
    bool m_wasLoose = false;
    std::optional<Vector2> m_lastOrigin, m_velocity;
    std::optional<Vector2> m_declared = Vector2{};
};

} // namespace ks::godot
