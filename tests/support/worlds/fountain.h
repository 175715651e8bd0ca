#pragma once

#include <kinesprite/kinesprite.hpp>

#include <random>

namespace ks::test {

/// One moving sprite whose endless stream keeps about `pieces` alive. Each has its own angle,
/// speed, spin, size and life, plays a clip of four frames, falls and fades.
kinesprite::Pack fountainPack(int pieces);

/// Starts it far enough in for the stream to be steady.
kinesprite::World fountainWorld(const kinesprite::Pack& pack, double seconds = 3);

/// The yardstick: the same emitter as a programmer would write it for speed. It steps its pieces
/// forward, so it cannot seek, and it has no handles, checks or node trees.
class FountainByHand {
public:
    explicit FountainByHand(int pieces);

    /// Advances 1/60 s.
    std::span<const ks_quad> tick();

private:
    struct Particle {
        float x, y, velocityX, velocityY, turns, spin, halfSize, age, life;
    };

    float between(float least, float most);

    float m_birthsPerTick;
    float m_birthsDue = 0;
    float m_sourceX = 0;
    std::minstd_rand m_random;
    std::vector<Particle> m_particles;
    std::vector<ks_quad> m_quads;
};

} // namespace ks::test
