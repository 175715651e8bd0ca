#include "runtime/pack/pack.h"
#include "tests/core/runtime/game_test.h"
#include "tests/support/worlds/squadron.h"

#include <QLineF>
#include <QTransform>

namespace ks::test {
namespace {

QPointF placeOnLap(const SquadronKind& kind, Ticks time) {
    std::array<QLineF, 4> sides;
    double lap = 0;
    for (std::size_t side = 0; side < 4; ++side) {
        sides[side] = {kind.corners[side], kind.corners[(side + 1) % 4]};
        lap += sides[side].length();
    }
    double left = std::fmod(toSeconds(time) * kind.speed, lap);
    std::size_t side = 0;
    for (; side < 3 && left > sides[side].length(); ++side) {
        left -= sides[side].length();
    }
    return sides[side].pointAt(left / sides[side].length());
}

void expectSquadronQuad(const ks_quad& quad, const QTransform& toWorld, double half,
                        const ks_pack& pack, std::int64_t frame) {
    const runtime::Region region = pack.tables().regions[static_cast<std::size_t>(frame)];
    const runtime::PageRow page = pack.tables().pages[static_cast<std::size_t>(region.page)];
    const std::array<QPoint, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (std::size_t index = 0; index < 4; ++index) {
        const ks_vertex& vertex = quad.corners[index];
        const QPoint corner = corners[index];
        const QPointF place = toWorld.map(QPointF(2 * corner - QPoint(1, 1)) * half);
        ASSERT_THAT(vertex, IsAt(place.x(), place.y()));
        ASSERT_NEAR(vertex.u * page.width, region.x + corner.x() * region.width, 0.001);
        ASSERT_NEAR(vertex.v * page.height, region.y + corner.y() * region.height, 0.001);
        ASSERT_EQ(std::bit_cast<std::uint32_t>(vertex.color), 0xFFFFFFFFU);
    }
}

void expectSquadron(Squadron& squadron, std::uint32_t units) {
    const auto quads = squadron.tick().quads;
    const ks_pack& pack = *squadron.world().pack().get();
    std::size_t next = 0;
    for (std::uint32_t number = 0; number < units && !testing::Test::HasFailure(); ++number) {
        const Squadron::Unit unit = squadron.unit(number);
        const SquadronKind kind(unit.kind);
        const Ticks time = unit.phase + squadron.world().time();
        const QPointF place = unit.start + placeOnLap(kind, time);
        QTransform toWorld = QTransform::fromTranslate(place.x(), place.y());
        toWorld.rotate(360 * toSeconds(time % kind.turn) / toSeconds(kind.turn));
        const int firstFrame = unit.kind * (6 + 11);
        ASSERT_LT(next, quads.size());
        expectSquadronQuad(quads[next++], toWorld, 15, pack, firstFrame + time / kind.step % 6);
        if (time / kind.blink % 2 == 0) {
            ASSERT_LT(next, quads.size());
            expectSquadronQuad(quads[next++], toWorld.translate(16, -4), 7, pack,
                               firstFrame + 6 + time / kind.step % 11);
        }
    }
    EXPECT_EQ(next, quads.size());
}

TEST(SquadronWorkload, DrawsWhatAPlainComputationGives) {
    constexpr std::uint32_t units = 5003;
    for (const int kinds : {1, 32}) {
        Squadron squadron(kinds, units);
        squadron.spawnAll();
        for (int round = 0; round < 3; ++round) {
            expectSquadron(squadron, units);
            squadron.world().advance(ms(777));
        }
    }
}

} // namespace
} // namespace ks::test
