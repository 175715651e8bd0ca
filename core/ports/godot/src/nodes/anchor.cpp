#include "nodes/anchor.h"

#include "objects/values.h"

namespace ks::godot {
namespace {

/// Physics moves a node on only some of the frames that are drawn, so its speed is averaged.
constexpr double kSmoothingSeconds = 0.05;
/// In pixels a second. Anything slower counts as standing still.
constexpr float kLeastSpeed = 0.01F;

} // namespace

/// It leaves out any skew. Of the two ways to make a mirror image, it takes the one that turns
/// less.
Anchor::Pose Anchor::Pose::of(const Transform2D& transform) {
    const float determinant = transform.determinant();
    const float width = transform.x.length() * (determinant < 0 && transform.x.x < 0 ? -1 : 1);
    const Vector2 right = transform.x / width;
    return {transform.origin, std::atan2(right.y, right.x), {width, determinant / width}};
}

void Anchor::place(kinesprite::Actor holder, const Transform2D& node, bool isAnythingLoose,
                   bool snaps) {
    if ((node == m_node && isAnythingLoose == m_wasLoose) || !node.hasInverse()) {
        return;
    }
    const bool hasOnlyMoved = m_node && node.x == m_node->x && node.y == m_node->y;
    m_node = node;
    if (!std::exchange(m_wasLoose, isAnythingLoose) && !isAnythingLoose && hasOnlyMoved) {
        m_toScene.origin = node.origin;
        return;
    }
    Pose pose = Pose::of(isAnythingLoose ? m_toScene.inverse() * node : node);
    if (!isAnythingLoose) {
        // The world keeps the node's scale, so that gravity grows with the art but never turns.
        pose.position = {};
        pose.scale = {std::copysign(1.F, pose.scale.x), std::copysign(1.F, pose.scale.y)};
    } else if (snaps) {
        pose.position = {std::round(pose.position.x), std::round(pose.position.y)};
    }
    m_toNode = Transform2D::of(pose.position, pose.radians, pose.scale).inverse();
    if (!isAnythingLoose) {
        m_toScene = node * m_toNode;
    }
    if (std::exchange(m_pose, pose) == pose) {
        return;
    }
    holder.setPosition(pose.position.x, pose.position.y);
    holder.setRotation(pose.radians / kRadiansPerDegree);
    holder.setScale(std::abs(pose.scale.x), std::abs(pose.scale.y));
    holder.setFlip(pose.scale.x < 0, pose.scale.y < 0);
}

void Anchor::measureVelocity(kinesprite::Actor holder, Vector2 nodeOrigin, double seconds) {
    if (m_lastOrigin && seconds <= 0) {
        return;
    }
    if (const std::optional<Vector2> last = std::exchange(m_lastOrigin, nodeOrigin)) {
        const Vector2 latest = (nodeOrigin - *last) / static_cast<float>(seconds);
        if (latest == m_velocity) {
            return;
        }
        const auto share = static_cast<float>(1 - std::exp(-seconds / kSmoothingSeconds));
        m_velocity = m_velocity ? *m_velocity + (latest - *m_velocity) * share : latest;
        m_velocity = m_velocity->length() < kLeastSpeed ? Vector2{} : m_velocity;
    } else {
        m_velocity.reset();
    }
    const Vector2 inWorld = m_toScene.inverse().turned(m_velocity.value_or(Vector2{}));
    if (std::exchange(m_declared, inWorld) != inWorld) {
        holder.declareVelocity(inWorld.x, inWorld.y);
    }
}

} // namespace ks::godot
