#include "project/files/project_file.h"
#include "tests/core/runtime/game_test.h"

#include <set>

namespace ks::test {
namespace {

std::array<int, 4> partsOf(ks_color color) {
    return {color.r, color.g, color.b, color.a};
}

class Effects : public GameTest {
protected:
    std::array<int, 4> flashOfQuad(std::size_t quad) {
        return partsOf(world().drawView().sources[quad].flash);
    }

    std::vector<float> shakeOf(const kinesprite::Actor& actor, int frames) {
        std::vector<float> places;
        for (; frames > 0; --frames) {
            places.push_back(actor.state()->x);
            advance(kTicksPerSecond / 60);
        }
        return places;
    }
};

TEST_F(Effects, AFlashFadesAndLeavesNothing) {
    const auto actor = spawn(animate(node(FlashNode{0xFFFF8000, ms(100)})));
    EXPECT_THAT(flashOfQuad(0), ElementsAre(255, 128, 0, 255));
    EXPECT_THAT(partsOf(stateAt(actor, ms(75)).flash), ElementsAre(255, 128, 0, 64));
    EXPECT_THAT(flashOfQuad(0), ElementsAre(255, 128, 0, 64));
    advance(ms(25));
    EXPECT_EQ(flashOfQuad(0)[3], 0);
}

TEST_F(Effects, ChildrenTakeAFlashAsTheyTakeATintButNoBlend) {
    const Id gun = addFlipbook(project, "gun", 1);
    spawn(animate(node(CompositeNode{},
                       {node(FlashNode{.fades = false}), node(BlendNode{BlendMode::Screen}),
                        node(AttachNode{gun}),
                        node(AttachNode{.plays = gun, .inherit = InheritAll & ~InheritTint})})));
    advance(ms(10));
    EXPECT_EQ(flashOfQuad(1)[3], 255);
    EXPECT_EQ(flashOfQuad(2)[3], 0);
    const kinesprite::View view = world().drawView();
    ASSERT_EQ(view.batches.size(), 2U);
    EXPECT_EQ(view.batches[0].blend, KS_BLEND_SCREEN);
    EXPECT_EQ(view.batches[1].blend, KS_BLEND_NORMAL);
    EXPECT_EQ(world().draw().batches.size(), 1U) << "the first draw call knows no blend";
}

TEST_F(Effects, AnAttachGivesItsChildALookOfItsOwn) {
    const Id gun = addFlipbook(project, "gun", 1);
    const auto actor = spawn(animate(node(AttachNode{.plays = gun,
                                                     .offset = {10, 0},
                                                     .scale = {2, 3},
                                                     .rotation = 30,
                                                     .tint = 0x80FF0000,
                                                     .blend = BlendMode::Add})));
    actor.setScale(2, 2);
    const ks_actor_state child = actor.children().at(0).state().value();
    EXPECT_THAT(child, IsAt(20, 0));
    EXPECT_EQ(child.scale_x, 4);
    EXPECT_EQ(child.scale_y, 6);
    EXPECT_NEAR(child.rotation, 30, 0.001);
    EXPECT_THAT(partsOf(child.tint), ElementsAre(255, 0, 0, 128));
    EXPECT_EQ(child.blend, KS_BLEND_ADD);

    advance(ms(10));
    std::get<AttachNode>(project.animations[0].edit().root.children[1].data).scale = {1, 1};
    ASSERT_EQ(world().setPack(packOf(project)), KS_OK);
    EXPECT_EQ(actor.children().at(0).state()->scale_x, 2);
}

TEST_F(Effects, AShakeStaysWithinItsAmplitudeAndIsNoMotion) {
    const char* name = animate(node(ShakeNode{{4, 0}, ms(1000), kTicksPerSecond / 60, false}));
    const auto actor = spawn(nullptr);
    actor.start(name, {.size = sizeof(ks_play_settings), .motion = KS_MOTION_MOVES});
    const std::vector<float> places = shakeOf(actor, 40);
    EXPECT_THAT(places, testing::Each(testing::AllOf(testing::Ge(-4), testing::Le(4))));
    EXPECT_LT(std::ranges::min(places), -3);
    EXPECT_GT(std::ranges::max(places), 3);
    EXPECT_EQ(actor.state()->velocity_x, 0);
    actor.stop();
    EXPECT_EQ(actor.state()->x, 0);
}

TEST_F(Effects, EachActorPlayPassAndUseShakesInItsOwnWay) {
    const Id once = addTree(project, "once", node(ShakeNode{{4, 0}, ms(100)}));
    const char* name = animate(
        node(SequentialNode{}, {node(UseNode{once}), node(RepeatNode{2}, {node(UseNode{once})})}));
    std::set<std::vector<float>> ways;
    const auto first = spawn(name);
    for (int part = 0; part < 3; ++part) {
        ways.insert(shakeOf(first, 6));
    }
    first.play(name);
    ways.insert(shakeOf(first, 6));
    ways.insert(shakeOf(spawn(name), 6));
    EXPECT_EQ(ways.size(), 5U);

    const auto twin = spawn(name);
    twin.setSeed(0);
    EXPECT_TRUE(ways.contains(shakeOf(twin, 6)));
}

TEST_F(Effects, OnlyAProjectThatUsesThemIsOfVersion2) {
    const Id gun = addFlipbook(project, "gun", 1, ms(100), 1);
    addTree(project, "plain", node(AttachNode{gun}));
    const auto versionsOf = [](const Project& saved) {
        return std::pair<int, bool>(packBytesOf(saved)[4],
                                    projectToJson(saved, {}).contains("\"version\": 2"));
    };
    EXPECT_EQ(versionsOf(project), std::pair(1, false));
    for (const NodeData& data :
         std::initializer_list<NodeData>{FlashNode{}, BlendNode{}, ShakeNode{}, EmitNode{{}, {gun}},
                                         AttachNode{.plays = gun, .rotation = 1}}) {
        Project changed = project;
        addTree(changed, "new", node(data));
        EXPECT_EQ(versionsOf(changed), std::pair(2, true));
    }
    project.cues.push_back({"step", gun});
    EXPECT_EQ(versionsOf(project), std::pair(2, true));
}

} // namespace
} // namespace ks::test
