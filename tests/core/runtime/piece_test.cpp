#include "compile/preview.h"
#include "project/support/error.h"
#include "runtime/inspection.h"
#include "tests/core/runtime/game_test.h"

#include <numbers>
#include <set>

namespace ks::test {
namespace {

constexpr Range<Ticks> kOneSecond{ms(1000), ms(1000)};
constexpr Ticks kHour = ms(3'600'000);

class Pieces : public GameTest {
protected:
    Node emitting(const Spray& spray) const { return node(EmitNode{spray, {shard}}); }

    std::vector<ks_actor_state> pieces() {
        std::vector<ks_actor_state> states;
        for (const runtime::PieceState& piece : runtime::piecesOf(*world().get())) {
            states.push_back(piece.state);
        }
        return states;
    }

    std::vector<ks_actor_state> piecesAt(Ticks time) {
        advance(time - world().time());
        return pieces();
    }

    /// What the game's loader says of the project, without the editor's check before it.
    std::string refusal() const {
        try {
            compilePreview(project, {});
            return {};
        } catch (const Error& error) {
            return error.message().toStdString();
        }
    }

    Id shard = addFlipbook(project, "shard", 4);
};

TEST_F(Pieces, FollowTheClosedFormWithAnyDrag) {
    const std::array drags{0.0, 0.0001, 0.4, 3.0, 500.0};
    Node all = node(CompositeNode{});
    for (const double drag : drags) {
        all.children.push_back(emitting({.offset = {5, 0},
                                         .angle = 30,
                                         .speed = {200, 200},
                                         .gravity = {0, 300},
                                         .drag = drag,
                                         .facesDirection = true}));
    }
    spawn(animate(all));
    for (const double time : {0.0, 0.1, 1.2, 1.3, 4.0}) {
        const auto states = piecesAt(fromSeconds(time));
        ASSERT_EQ(states.size(), drags.size());
        for (std::size_t index = 0; index < drags.size(); ++index) {
            const double k = drags[index];
            const double gone = k == 0 ? time : -std::expm1(-k * time) / k;
            const double pulled = k == 0 ? time * time / 2 : (time - gone) / k;
            const double across = 100 * std::numbers::sqrt3;
            EXPECT_THAT(states[index], IsAt(5 + across * gone, 100 * gone + 300 * pulled)) << k;
            const double left = std::exp(-k * time);
            EXPECT_NEAR(states[index].rotation,
                        std::atan2(100 * left + 300 * gone, across * left) * 180 / std::numbers::pi,
                        0.01);
        }
    }
}

TEST_F(Pieces, AFlipMirrorsTheFanButNotGravity) {
    spawn(animate(emitting({.offset = {5, 0},
                            .angle = -45,
                            .speed = {100, 100},
                            .spin = {90, 90},
                            .gravity = {20, 0}})))
        .setFlip(true);
    const ks_actor_state piece = piecesAt(ms(1000)).at(0);
    EXPECT_THAT(piece, IsAt(-5 - 70.711 + 10, -70.711));
    EXPECT_EQ(piece.flip_x, 1);
    EXPECT_NEAR(piece.rotation, -90, 0.001);
}

TEST_F(Pieces, RangesAndAreasAreFilledEvenly) {
    spawn(animate(emitting(
        {.count = 4000, .area = {20, 10}, .size = {1, 3}, .life = Range<Ticks>{0, ms(1000)}})));
    std::array<int, 8> counts{};
    for (const ks_actor_state& piece : piecesAt(0)) {
        ASSERT_TRUE(std::abs(piece.x) <= 10 && std::abs(piece.y) <= 5);
        ++counts.at((piece.x < 0 ? 1 : 0) + (piece.y < 0 ? 2 : 0) + (piece.scale_x < 2 ? 4 : 0));
    }
    EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(420), testing::Lt(580))));
    EXPECT_NEAR(piecesAt(ms(750)).size(), 1000, 100);
    EXPECT_EQ(world().pieceCount(), pieces().size());
}

TEST_F(Pieces, StayWhereTheGameHadTheSpriteAndOutliveIt) {
    settings.life_events = 1;
    const auto actor =
        spawn(animate(emitting({.count = 3, .duration = ms(300), .life = kOneSecond})));
    for (const float x : {10.F, 20.F, 30.F}) {
        actor.setPosition(x, 0);
        advance(ms(99));
    }
    advance(ms(3));
    EXPECT_THAT(actor.children(), IsEmpty());
    EXPECT_EQ(world().actors().size(), 1U);
    actor.remove();
    EXPECT_THAT(advance(0), ElementsAre("interrupted@300", "removed@300"));
    EXPECT_THAT(pieces(), ElementsAre(IsAt(10, 0), IsAt(20, 0), IsAt(30, 0)));
    EXPECT_EQ(world().drawView().sources[2].actor, actor.handle());
    EXPECT_THAT(advance(ms(900)), IsEmpty());
    EXPECT_THAT(world().draw().quads, IsEmpty());
}

TEST_F(Pieces, GrowFadeAndShareVelocity) {
    spawn(animate(emitting({.growth = 3, .velocityShare = 0.5, .life = kOneSecond, .fades = true})))
        .setVelocity(100, 0);
    EXPECT_EQ(piecesAt(ms(500)).at(0).tint.a, 255);
    const ks_actor_state piece = piecesAt(ms(750)).at(0);
    EXPECT_THAT(piece, IsAt(37.5, 0));
    EXPECT_FLOAT_EQ(piece.scale_x, 2.5F);
    EXPECT_EQ(piece.tint.a, 128);
}

TEST_F(Pieces, HoldARandomFrameOrTheSpritesOwn) {
    addTree(project, "debris", emitting({.count = 60, .shows = PieceArt::RandomFrame}));
    addTree(project, "dash",
            node(CompositeNode{},
                 {node(ClipNode{shard}), node(EmitNode{{.count = 2,
                                                        .duration = ms(400),
                                                        .life = kOneSecond,
                                                        .shows = PieceArt::Afterimage}})}));
    const auto steps = [&](Ticks time) {
        std::vector<int> all;
        std::ranges::transform(piecesAt(time), std::back_inserter(all), &ks_actor_state::step);
        return all;
    };
    spawn("dash");
    EXPECT_THAT(steps(ms(350)), ElementsAre(0, 2));
    advance(ms(1000));
    spawn("debris");
    const std::vector<int> held = steps(ms(1400));
    EXPECT_EQ(std::set(held.begin(), held.end()).size(), 4U);
    EXPECT_EQ(steps(ms(1550)), held);
}

TEST_F(Pieces, APieceCanHaveEventsChildrenAndPiecesOfItsOwn) {
    const Id flame = addFlipbook(project, "flame", 1, ms(5000));
    const Id rocket = addTree(
        project, "rocket",
        node(CompositeNode{},
             {node(ClipNode{shard}),
              node(AttachNode{.plays = flame, .offset = {0, 7}, .orphan = OrphanRule::Remove}),
              node(DelayedNode{ms(500)},
                   {node(CompositeNode{},
                         {node(EventNode{"pop"}), emitting({.life = kOneSecond})})})}));
    spawn(animate(node(EmitNode{{.speed = {100, 100}, .life = kOneSecond}, {rocket}})));
    EXPECT_THAT(advance(ms(800)), ElementsAre("pop@500"));
    EXPECT_THAT(pieces(), ElementsAre(IsAt(80, 0), IsAt(50, 0)));
    EXPECT_THAT(world().actor(world().actors().back()).state().value(), IsAt(80, 7));
    EXPECT_THAT(advance(ms(200)), IsEmpty());
    EXPECT_THAT(pieces(), ElementsAre(IsAt(50, 0)));
    EXPECT_EQ(world().actors().size(), 1U);
}

TEST_F(Pieces, ACueFollowsItsEventAndPlaysALoopingClipOnce) {
    const Id run = addFlipbook(project, "run", 2, ms(300));
    project.clips.back().edit().steps[1].events = {"step"};
    frameOf(run, 1).sockets.push_back({"foot", {8, 16}});
    project.cues = {{"step", shard, "foot", true, "/sounds/step.ogg"}};
    spawn("run").setVelocity(100, 0);
    EXPECT_THAT(piecesAt(ms(699)), ElementsAre(IsAt(30, 8)));
    EXPECT_EQ(world().draw().quads[0].corners[0].y, 1) << "it is drawn behind";
    EXPECT_THAT(piecesAt(ms(700)), IsEmpty());
    EXPECT_THAT(piecesAt(ms(900)), ElementsAre(IsAt(90, 8)));
    const kinesprite::Pack& pack = world().pack();
    EXPECT_STREQ(pack.name(KS_KIND_SOUND, pack.eventSound("step")), "step.ogg");
    EXPECT_EQ(pack.find(KS_KIND_SOUND, "step.ogg"), 0);
    EXPECT_EQ(pack.eventSound("other"), -1);
}

TEST_F(Pieces, SeekingAnHourTakesNoMoreHappeningsThanAFewSeconds) {
    const Id puff = addFlipbook(project, "puff", 5, ms(100), 1);
    addFlipbook(project, "run", 2);
    project.clips.back().edit().steps[1].events = {"step"};
    project.cues = {{"step", puff}};
    const Id gunner = addTree(
        project, "gunner",
        node(CompositeNode{},
             {node(ClipNode{puff}),
              node(AttachNode{.plays = shard, .orphan = OrphanRule::Remove, .waits = false})}));
    addTree(project, "all",
            node(CompositeNode{},
                 {node(ClipNode{project.clips.back()->id}), node(AttachNode{shard}),
                  node(RepeatNode{},
                       {emitting({.count = 10, .duration = ms(100), .life = kOneSecond})}),
                  node(RepeatNode{},
                       {node(SequentialNode{}, {node(AttachNode{.plays = gunner, .waits = false}),
                                                node(DelayedNode{ms(100)})})})}));
    settings.max_events = 300;
    const auto actor = spawn(nullptr);
    ASSERT_EQ(actor.start("all", {.size = sizeof(ks_play_settings), .start = kHour}), KS_OK);
    advance(0);
    EXPECT_EQ(world().pieceCount(), 100U + 2);
    EXPECT_EQ(actor.children().size(), 1U + 5);
}

TEST_F(Pieces, AReloadChangesThoseInFlight) {
    spawn(animate(emitting({.speed = {100, 100}, .life = kOneSecond})));
    advance(ms(500));
    std::vector<Node>& nodes = project.animations[0].edit().root.children;
    std::get<EmitNode>(nodes[1].data).angle = 90;
    ASSERT_EQ(world().setPack(packOf(project)), KS_OK);
    EXPECT_THAT(pieces(), ElementsAre(IsAt(0, 50)));
    project.animations[0].edit().root.children.pop_back();
    ASSERT_EQ(world().setPack(packOf(project)), KS_OK);
    EXPECT_THAT(pieces(), IsEmpty());
}

TEST_F(Pieces, AWorldDropsThosePastItsLimitAndSaysSo) {
    settings.max_pieces = 50;
    spawn(animate(emitting({.count = 80, .life = kOneSecond})));
    EXPECT_EQ(world().advance(0), KS_ERROR_LIMIT);
    EXPECT_EQ(world().pieceCount(), 50U);
}

TEST_F(Pieces, TheLoaderRefusesWhatMultipliesWithoutBound) {
    const Project plain = project;
    const Node stream = node(RepeatNode{}, {emitting({.duration = ms(100)})});
    addTree(project, "cut", node(TimedNode{ms(5000)}, {stream}));
    EXPECT_EQ(refusal(), "");
    addTree(project, "piles", stream);
    EXPECT_THAT(refusal(), testing::HasSubstr("pile up"));

    project = plain;
    Id inner = shard;
    for (const char* name : {"a", "b", "c"}) {
        EXPECT_EQ(refusal(), "");
        inner = addTree(project, name, node(EmitNode{{.count = 200, .life = kOneSecond}, {inner}}));
    }
    EXPECT_THAT(refusal(), testing::HasSubstr("more than a million"));

    project = plain;
    project.clips[0].edit().steps[2].events = {"again"};
    project.cues = {{"again", shard}};
    EXPECT_THAT(refusal(), testing::HasSubstr("leads back to its own event"));
}

} // namespace
} // namespace ks::test
