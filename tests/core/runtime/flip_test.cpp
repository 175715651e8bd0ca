#include "compile/pack_export.h"
#include "tests/core/runtime/game_test.h"

namespace ks::test {
namespace {

/// The columns that a quad covers.
std::pair<float, float> columnsOf(const ks_quad& quad) {
    return std::minmax({quad.corners[0].x, quad.corners[1].x});
}

/// Frames with the given widths, each with art only in the same columns.
kinesprite::World worldOfStripes(const std::vector<int>& widths, int from, int columns,
                                 int offset) {
    Project project;
    addFlipbook(project, "art", static_cast<int>(widths.size()));
    QImage image(64, 64, QImage::Format_RGBA8888);
    image.fill(Qt::transparent);
    int row = 0;
    for (Frame& frame : project.sheets[0].edit().frames) {
        frame.rect = QRect(0, row, widths[static_cast<std::size_t>(row)], 1);
        frame.offset = {offset, 0};
        for (int x = from; x < from + columns; ++x) {
            image.setPixelColor(x, row, Qt::red);
        }
        ++row;
    }
    Progress progress;
    const ArtLibrary art{{project.sheets[0]->id, {image, image}}};
    return kinesprite::World(loadForGame(compilePack(project, art, progress).bytes));
}

TEST(Flipping, ATrimmedFrameLandsWhereTheUntrimmedOneWould) {
    kinesprite::World world = worldOfStripes({32}, 2, 10, -16);
    const auto actor = world.spawn("art", 16, 0);
    EXPECT_EQ(columnsOf(world.draw().quads[0]), std::pair(2.F, 12.F));
    actor.setFlip(true);
    EXPECT_EQ(columnsOf(world.draw().quads[0]), std::pair(20.F, 30.F));
}

TEST(Flipping, AFootStaysInItsColumnInFramesOfDifferentWidths) {
    kinesprite::World world = worldOfStripes({20, 30}, 5, 1, -10);
    world.spawn("art").setFlip(true);
    EXPECT_EQ(columnsOf(world.draw().quads[0]), std::pair(4.F, 5.F));
    world.advance(ms(100));
    EXPECT_EQ(columnsOf(world.draw().quads[0]), std::pair(4.F, 5.F));
}

using Mirrored = GameTest;

TEST_F(Mirrored, SocketsHitboxesAndChildrenFollowTheFrame) {
    const Id body = addFlipbook(project, "body", 1);
    frameOf(body, 0).sockets = {{"hand", {13, 6}, 30}};
    frameOf(body, 0).hitboxes = {{"fist", QRect(10, 2, 5, 4)}};
    addTree(project, "armed",
            node(CompositeNode{}, {node(ClipNode{body}), node(AttachNode{body, {3, 1}, "hand"})}));
    const auto actor = spawn("armed");
    const std::vector<ks_quad> plain(world().draw().quads.begin(), world().draw().quads.end());
    actor.setFlip(true);

    const auto flipped = world().draw().quads;
    ASSERT_EQ(flipped.size(), 2U);
    for (std::size_t corner = 0; corner < 8; ++corner) {
        const ks_vertex& before = plain[corner / 4].corners[corner % 4];
        EXPECT_THAT(flipped[corner / 4].corners[corner % 4], IsAt(-before.x, before.y));
    }
    EXPECT_THAT(actor.socket("hand").value(), IsAt(-5, -2));
    EXPECT_NEAR(actor.socket("hand")->angle, 150, 0.01);
    EXPECT_FALSE(actor.socket("foot"));
    EXPECT_FALSE(actor.hitbox("foot"));
    EXPECT_STREQ(actor.hitboxes().at(0).name, "fist");
    const ks_hitbox fist = actor.hitbox("fist").value();
    EXPECT_THAT((std::array{fist.bounds.left, fist.bounds.top, fist.bounds.right}),
                ElementsAre(-7, -6, -2));
}

TEST_F(Mirrored, TurningRoundKeepsTheWayAlreadyTravelled) {
    addTree(project, "lunge", node(line(30, 0, 30)));
    const auto actor = spawn("lunge");
    advance(ms(1000));
    actor.setFlip(true);
    actor.play("lunge");
    EXPECT_THAT(stateAt(actor, ms(1500)), IsAt(15, 0));
}

} // namespace
} // namespace ks::test
