#pragma once

#include "nodes/player.h"
#include "objects/world.h"

namespace ks::godot {

/// Plays a whole world in one node.
class Stage : public Player {
public:
    static constexpr const char* kName = "KinespriteStage";
    static void bind(ClassBuilder& builder);

    using Player::Player;

    /// Plays what a sprite has left behind, and frees itself once that has gone.
    void playRemains(std::shared_ptr<LiveWorld> world, const Transform2D& toNode);

private:
    void step(ks_ticks ticks) override;
    void draw() override;

    Ref<World> m_world;
    std::uint32_t m_passes = KS_PASS_WORLD;
    Rect2 m_bounds;
    Transform2D m_toNode;
    /// Only for remains, in the world's time.
    std::optional<ks_ticks> m_end;
};

bool isEmpty(kinesprite::World& world);

} // namespace ks::godot
