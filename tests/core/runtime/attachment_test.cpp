#include "tests/core/runtime/game_test.h"

namespace ks::test {
namespace {

class Attachments : public GameTest {
protected:
    Attachments() {
        addFlipbook(project, "plane", 2);
        blast.plays = addFlipbook(project, "explosion", 11, ms(50), 1);
    }

    /// A plane that flies right at 120 px/s, and is hit at once.
    kinesprite::Actor hitPlane() {
        addTree(project, "hit", node(blast));
        const auto plane = spawn("plane");
        plane.setVelocity(120, 0);
        plane.play("hit", 1);
        advance(0);
        return plane;
    }

    AttachNode blast{.offset = {16, -4},
                     .release = Marker{Marker::Unit::Frame, 4},
                     .removeParent = Marker{Marker::Unit::Frame, 5}};
};

TEST_F(Attachments, RideReleaseRemoveTheParentAndEnd) {
    const auto plane = hitPlane();
    const auto fire = plane.children().at(0);
    plane.setUser(42);
    EXPECT_EQ(fire.parent(), plane);
    EXPECT_THAT(stateAt(fire, ms(100)), IsAt(28, -4));
    EXPECT_THAT(advance(ms(200)), ElementsAre("looped@200", "released@200", "remove-parent@250"));
    EXPECT_EQ(world().events().back().other, plane.handle());
    EXPECT_EQ(world().events().back().other_user, 42U);
    EXPECT_FALSE(plane.exists());
    EXPECT_THAT(*fire.state(), IsAt(24 + 16 + 6, -4));
    EXPECT_EQ(fire.parent(), plane);
    EXPECT_THAT(advance(ms(1000)), ElementsAre("finished@550"));
    EXPECT_THAT(world().actors(), IsEmpty());
}

TEST_F(Attachments, SpareASurvivorButStillReport) {
    const auto plane = hitPlane();
    plane.setSurvives(true);
    EXPECT_THAT(advance(ms(1000)), testing::Contains("remove-parent@250"));
    EXPECT_THAT(world().actors(), ElementsAre(plane.handle()));
}

TEST_F(Attachments, TakeTheVelocityAtSpawnByDefault) {
    const auto plane = hitPlane();
    const auto fire = plane.children().at(0);
    plane.setVelocity(0, 80);
    EXPECT_FLOAT_EQ(stateAt(fire, ms(300)).velocity_x, 60);
    EXPECT_FLOAT_EQ(fire.state()->velocity_y, 0);
}

TEST_F(Attachments, CanTakeTheVelocityAtRelease) {
    blast.velocityMoment = VelocityMoment::Release;
    const auto plane = hitPlane();
    const auto fire = plane.children().at(0);
    plane.setVelocity(0, 80);
    EXPECT_FLOAT_EQ(stateAt(fire, ms(300)).velocity_x, 0);
    EXPECT_FLOAT_EQ(fire.state()->velocity_y, 40);
}

TEST_F(Attachments, KeepTheirPoseOnReleaseButNotAHiding) {
    const auto plane = hitPlane();
    plane.setRotation(30);
    plane.setScale(2, 2);
    plane.setFlip(true);
    plane.setTint({255, 0, 0, 128});
    plane.setVisible(false);
    const auto fire = plane.children().at(0);
    const ks_actor_state before = stateAt(fire, ms(200) - 1);
    const ks_actor_state after = stateAt(fire, ms(200));
    EXPECT_TRUE(before.attached && !after.attached);
    EXPECT_TRUE(!before.visible && after.visible);
    EXPECT_THAT(after, IsAt(before.x, before.y));
    EXPECT_NEAR(after.rotation, 30, 0.01);
    EXPECT_NEAR(after.bounds.left, before.bounds.left, 0.01);
    EXPECT_TRUE(after.flip_x);
    EXPECT_EQ(after.tint.a, 128);
}

TEST_F(Attachments, InheritOnlyWhatTheyAskFor) {
    blast.inherit = InheritScale;
    const auto plane = hitPlane();
    plane.setRotation(90);
    plane.setScale(2, 2);
    plane.setVisible(false);
    const ks_actor_state fire = *plane.children().at(0).state();
    EXPECT_THAT(fire, IsAt(8, 32));
    EXPECT_EQ(fire.rotation, 0);
    EXPECT_EQ(fire.scale_x, 2);
    EXPECT_TRUE(fire.visible);
}

TEST_F(Attachments, GoOrStayWhenTheParentGoesOrTheNodeEnds) {
    blast.release = blast.removeParent = std::nullopt;
    AttachNode gun = blast;
    gun.orphan = OrphanRule::Remove;
    const Node both = node(CompositeNode{}, {node(gun), node(blast)});
    addTree(project, "both", both);
    addTree(project, "cut", node(TimedNode{ms(100)}, {both}));
    const std::array parents{spawn("both"), spawn("both"), spawn("cut")};
    std::vector<std::vector<kinesprite::Actor>> families;
    families.reserve(parents.size());
    for (const auto& parent : parents) {
        families.push_back(parent.children());
    }
    advance(0);
    parents[0].remove();
    parents[1].stop();
    advance(ms(100));
    for (const auto& family : families) {
        EXPECT_FALSE(family.at(0).exists());
        EXPECT_FALSE(family.at(1).state().value().attached);
    }
}

TEST_F(Attachments, OverlapWhenTheNodeDoesNotWait) {
    blast.waits = false;
    blast.removeParent = std::nullopt;
    const auto gun =
        spawn(animate(node(RepeatNode{}, {node(DelayedNode{ms(100)}, {node(blast)})})));
    advance(ms(1000));
    EXPECT_EQ(gun.children().size(), 6U);
}

TEST_F(Attachments, AreDrawnBesideTheirParentEvenOnceItHasGone) {
    AttachNode smoke = blast;
    smoke.behind = true;
    addTree(project, "burning", node(CompositeNode{}, {node(blast), node(smoke)}));
    const auto below = spawn("plane");
    const auto plane = spawn("burning");
    const auto above = spawn("plane");
    const auto children = plane.children();
    EXPECT_THAT(world().actors(), ElementsAre(below.handle(), children[1].handle(), plane.handle(),
                                              children[0].handle(), above.handle()));
    advance(ms(300));
    below.setDepth(1);
    EXPECT_THAT(world().actors(), ElementsAre(children[1].handle(), children[0].handle(),
                                              above.handle(), below.handle()));
}

TEST_F(Attachments, HideOnAFrameWithoutTheirSocket) {
    frameOf(project.clips[0]->id, 0).sockets = {{"nose", {16, 8}, 90}};
    blast.socket = "nose";
    const auto fire = hitPlane().children().at(0);
    EXPECT_THAT(*fire.state(), IsAt(8 + 4, 16));
    EXPECT_TRUE(fire.state()->visible);
    EXPECT_THAT(stateAt(fire, ms(100)), IsAt(12 + 16, -4));
    EXPECT_FALSE(fire.state()->visible);
}

TEST_F(Attachments, NeverLagEvenIfSpawnedBeforeTheParent) {
    const char* flight = animate(node(line(6000, 0, 600)));
    const auto child = spawn("plane");
    const auto parent = spawn(flight);
    ks_attach_settings hold = KS_ATTACH_SETTINGS_INIT;
    hold.x = 7;
    ASSERT_EQ(child.attachTo(parent, hold), KS_OK);
    for (const int frame : {1, 2, 3, 300, 301}) {
        advance(frame * (kTicksPerSecond / 60) - world().time());
        const auto quads = world().draw().quads;
        EXPECT_THAT(quads[0].corners[0], IsAt(10 * frame - 7, -7));
        EXPECT_THAT(quads[1].corners[0], IsAt(10 * frame, -7));
    }
}

TEST_F(Attachments, PassASocketDownToGrandchildrenOnTheSameFrame) {
    const Id swing = addFlipbook(project, "swing", 3);
    for (std::size_t step = 0; step < 3; ++step) {
        frameOf(swing, step).sockets = {{"hand", {8 + 10.0 * static_cast<double>(step), 8}}};
    }
    const Id gem = project.clips[0]->id;
    const Id sword = addTree(project, "sword",
                             node(CompositeNode{}, {node(ClipNode{gem}), node(AttachNode{gem})}));
    addTree(project, "hero",
            node(CompositeNode{}, {node(ClipNode{swing}), node(AttachNode{sword, {}, "hand"})}));
    spawn("hero");
    advance(ms(200));
    const auto quads = world().draw().quads;
    ASSERT_EQ(quads.size(), 3U);
    EXPECT_THAT(quads[1].corners[0], IsAt(20 - 7, -7));
    EXPECT_THAT(quads[2].corners[0], IsAt(20 - 7, -7));
}

TEST_F(Attachments, DoNotJitterWhenSnappedToPixels) {
    settings.snap_to_pixels = 1;
    blast = {.plays = project.clips[0]->id, .offset = {10.5, 0.4}};
    hitPlane().setVelocity(-13.7F, 9.3F);
    for (int tick = 0; tick < 200; ++tick) {
        advance(ms(7));
        const auto quads = world().draw().quads;
        const ks_vertex corner = quads[0].corners[0];
        ASSERT_THAT(corner, IsAt(std::round(corner.x), std::round(corner.y)));
        ASSERT_THAT(quads[1].corners[0], IsAt(corner.x + 11, corner.y));
    }
}

TEST_F(Attachments, CanBeMadeAndReleasedByTheGame) {
    const auto parent = spawn("plane", 100, 0);
    const auto child = spawn("plane");
    parent.setVelocity(40, 0);
    ASSERT_EQ(child.attachTo(parent), KS_OK);
    EXPECT_EQ(parent.attachTo(child), KS_ERROR_ARGUMENT);
    EXPECT_THAT(stateAt(child, ms(1000)), IsAt(140, 0));
    child.release();
    EXPECT_THAT(stateAt(child, ms(2000)), IsAt(160, 0));
    EXPECT_THAT(parent.children(), ElementsAre(child));
    parent.remove();
    EXPECT_EQ(child.attachTo(child.parent()), KS_ERROR_STALE_ACTOR);
}

} // namespace
} // namespace ks::test
