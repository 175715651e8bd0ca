#pragma once

#include "runtime/ticks.h"

#include <QPointF>
#include <kinesprite/kinesprite.hpp>

#include <array>
#include <string>

namespace ks::test {

/// A 32x32 parent of 6 frames that laps a closed path while it turns, and a 16x16 child of 11
/// frames at +16,-4 that blinks. Kind 0 is the one that performance.md describes; each other
/// kind has its own clips, path and timing.
struct SquadronKind {
    static constexpr int kParentFrames = 6;
    static constexpr int kChildFrames = 11;
    static constexpr QPointF kChildOffset{16, -4};

    explicit SquadronKind(int number);

    std::string name;
    Ticks step;
    Ticks turn;
    Ticks blink;
    double speed;
    std::array<QPointF, 4> corners;
};

/// Units with scattered phases, spread at random over some kinds, played through the public API.
class Squadron {
public:
    static constexpr Ticks kTick = kTicksPerSecond / 60;

    struct Unit {
        int kind = 0;
        Ticks phase = 0;
        QPointF start;
    };

    /// The sheets are each kind's parent, then its child. Their frames have a clear 1-pixel rim.
    Squadron(int kinds, std::uint32_t units);

    /// The unit that was spawned as this number.
    Unit unit(std::uint32_t number) const;
    void spawnAll();
    /// Replaces units chosen at random with new ones.
    void replace(std::uint32_t count);

    kinesprite::DrawList tick() {
        m_world.advance(kTick);
        return m_world.draw();
    }
    kinesprite::World& world() { return m_world; }

private:
    ks_actor spawnNext();

    std::vector<SquadronKind> m_kinds;
    kinesprite::World m_world;
    std::vector<ks_actor> m_actors;
    std::uint32_t m_spawned = 0;
};

} // namespace ks::test
