#include "tests/support/worlds/fountain.h"

#include "runtime/geometry.h"
#include "tests/support/common/projects.h"
#include "tests/support/worlds/packs.h"

namespace ks::test {
namespace {

constexpr float kSourceSpeed = 40;
constexpr float kMeanLife = 1.5;
constexpr Spray kFountain{.duration = kTicksPerSecond,
                          .angle = 270,
                          .spread = 90,
                          .speed = {80, 160},
                          .spin = {-180, 180},
                          .size = {0.5, 1.5},
                          .gravity = {0, 200},
                          .life = Range<Ticks>{kTicksPerSecond, 2 * kTicksPerSecond},
                          .fades = true};

} // namespace

kinesprite::Pack fountainPack(int pieces) {
    Project project;
    EmitNode stream{kFountain, {addFlipbook(project, "drop", 4)}};
    stream.count = static_cast<int>(static_cast<float>(pieces) / kMeanLife);
    addTree(project, "fountain", node(RepeatNode{}, {node(stream)}));
    addFlipbook(project, "shot", 5, milliseconds(100), 1);
    addTree(project, "volley",
            node(RepeatNode{},
                 {node(SequentialNode{},
                       {node(AttachNode{.plays = project.clips.back()->id, .waits = false}),
                        node(DelayedNode{milliseconds(10)})})}));
    return packOf(project);
}

kinesprite::World fountainWorld(const kinesprite::Pack& pack, double seconds) {
    kinesprite::World world(pack);
    const kinesprite::Actor source = world.spawn();
    source.setVelocity(kSourceSpeed, 0);
    source.start("fountain", {sizeof(ks_play_settings), 0, kinesprite::seconds(seconds)});
    return world;
}

FountainByHand::FountainByHand(int pieces)
    : m_birthsPerTick(static_cast<float>(pieces) / kMeanLife / 60),
      m_quads(2 * static_cast<std::size_t>(pieces)) {}

float FountainByHand::between(float least, float most) {
    return least + (most - least) * static_cast<float>(m_random()) * 0x1p-31F;
}

std::span<const ks_quad> FountainByHand::tick() {
    constexpr float step = 1.F / 60;
    m_sourceX += kSourceSpeed * step;
    m_birthsDue += m_birthsPerTick;
    const auto births = static_cast<int>(m_birthsDue);
    m_birthsDue -= static_cast<float>(births);
    for (int birth = 0; birth < births; ++birth) {
        const runtime::Vec way = runtime::directionOf(between(0.625F, 0.875F));
        const runtime::Vec velocity = way * between(80, 160);
        m_particles.push_back({m_sourceX, 0, velocity.x, velocity.y, 0, between(-0.5F, 0.5F),
                               between(3.5F, 10.5F), 0, between(1, 2)});
    }
    // Batches let the compiler take several sines at once.
    constexpr std::size_t batch = 64;
    ks_quad* quad = m_quads.data();
    Particle* kept = m_particles.data();
    for (std::size_t first = 0; first < m_particles.size(); first += batch) {
        const std::size_t count = std::min(batch, m_particles.size() - first);
        const Particle* particles = &m_particles[first];
        std::array<float, batch> turns, cosines, sines;
        for (std::size_t index = 0; index < count; ++index) {
            turns[index] = particles[index].turns + particles[index].spin * step;
        }
        for (std::size_t index = 0; index < count; ++index) {
            const runtime::Vec direction = runtime::directionOf(turns[index]);
            cosines[index] = direction.x;
            sines[index] = direction.y;
        }
        for (std::size_t index = 0; index < count; ++index) {
            Particle p = particles[index];
            p.age += step;
            p.velocityY += 200 * step;
            p.x += p.velocityX * step;
            p.y += p.velocityY * step;
            p.turns = turns[index];
            const float u = static_cast<float>(static_cast<int>(p.age * 10) & 3) / 4;
            const float opacity = std::clamp(2 - 2 * p.age / p.life, 0.F, 1.F);
            const ks_color color{255, 255, 255, static_cast<std::uint8_t>(255 * opacity)};
            const float a = p.halfSize * (cosines[index] - sines[index]);
            const float b = p.halfSize * (cosines[index] + sines[index]);
            *quad = {{{p.x - a, p.y - b, u, 0, color},
                      {p.x + b, p.y - a, u + 0.25F, 0, color},
                      {p.x + a, p.y + b, u + 0.25F, 1, color},
                      {p.x - b, p.y + a, u, 1, color}}};
            *kept = p;
            const int lives = p.age < p.life ? 1 : 0;
            quad += lives;
            kept += lives;
        }
    }
    m_particles.resize(static_cast<std::size_t>(kept - m_particles.data()));
    return {m_quads.data(), quad};
}

} // namespace ks::test
