#include "project/checks/check.h"
#include "tests/support/common/projects.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::HasSubstr;

class CheckTraps : public testing::Test {
protected:
    /// The warnings that an animation with this root adds.
    std::string trapsOf(const Node& root) const {
        Project changed = project;
        const Id animation = addTree(changed, "idle", root);
        std::string messages;
        for (const Problem& problem : checkProject(changed)) {
            if (problem.kind == Problem::Kind::Trap && problem.subject == animation) {
                EXPECT_EQ(problem.severity, Problem::Severity::Warning);
                EXPECT_NE(problem.node, kNoId);
                messages += problem.message.toStdString();
            }
        }
        return messages;
    }

    static Node through(const std::vector<QPointF>& points,
                        TweenProperty property = TweenProperty::Position, bool keep = true) {
        TweenNode tween{.property = property, .keep = keep};
        for (const QPointF& point : points) {
            tween.keys.push_back(
                {milliseconds(100) * (std::ssize(tween.keys) + 1), {point.x(), point.y()}});
        }
        return node(tween);
    }

    static Node repeated(const Node& child, RepeatNode repeat = {}) {
        return node(repeat, {child});
    }

    Project project;
    const Id flame = addFlipbook(project, "flame", 4);
    const Id boom = addFlipbook(project, "boom", 4, milliseconds(50), 1);
    const Node lopsided = through({{5, 0}, {-5, 0}});
};

TEST_F(CheckTraps, AnEndlessChildThatIsReleasedAtEachStopPilesUp) {
    const Node attach = node(AttachNode{flame});
    const Node unawaited = node(AttachNode{.plays = flame, .waits = false});
    for (const Node& root : {attach, repeated(node(TimedNode{}, {attach})),
                             node(CompositeNode{}, {node(ClipNode{flame}), unawaited})}) {
        EXPECT_THAT(trapsOf(root),
                    testing::AllOf(HasSubstr("\"flame\" never ends"), HasSubstr("Goes too")));
    }
    EXPECT_EQ(trapsOf(node(CompositeNode{}, {attach, attach})), "") << "A scene is set up once.";
    EXPECT_NE(trapsOf(node(CompositeNode{}, {attach, repeated(node(TimedNode{}, {attach}))})), "");
    EXPECT_EQ(trapsOf(unawaited), "") << "It ends by itself, so no game stops it.";
}

TEST_F(CheckTraps, ChildrenThatGoOrAreMeantToFlyOnDoNotPileUp) {
    const Id doomed =
        addTree(project, "doomed",
                node(CompositeNode{}, {node(ClipNode{flame}),
                                       node(AttachNode{.plays = boom, .removeParent = Marker{}})}));
    const Id used = addTree(project, "used", node(UseNode{doomed}));
    Node muted = node(AttachNode{flame});
    muted.muted = true;
    for (const Node& child :
         {node(AttachNode{boom}), node(AttachNode{used}), muted, node(AttachNode{}),
          node(AttachNode{.plays = flame, .orphan = OrphanRule::Remove}),
          node(AttachNode{.plays = flame, .release = Marker{}})}) {
        EXPECT_EQ(trapsOf(node(CompositeNode{}, {node(ClipNode{flame}), child})), "");
    }
}

TEST_F(CheckTraps, AWobbleThatEndsBesideItsStartDrifts) {
    EXPECT_THAT(trapsOf(repeated(lopsided)),
                testing::AllOf(HasSubstr("5 px"), HasSubstr("Restart each pass")));
    EXPECT_THAT(
        trapsOf(repeated(node(SequentialNode{}, {through({{0, 4}}), through({{0, -3}})}), {3})),
        HasSubstr("1 px"));
    EXPECT_THAT(trapsOf(repeated(node(UseNode{addTree(project, "sway", lopsided)}))),
                HasSubstr("5 px"));
    EXPECT_THAT(trapsOf(repeated(
                    node(PathNode{{{{10, 10}}, {{30, 10}}, {{10, 12}}, {{10, 0}}, {{12, 10}}}}))),
                HasSubstr("2 px"));
    EXPECT_THAT(trapsOf(repeated(through({{10, 0}, {-10, 0}}, TweenProperty::Rotation))),
                HasSubstr("10°"));
    const TweenKey hop{
        .time = kTicksPerSecond, .value = {0, -1}, .bendFrom = {0, -30}, .bendTo = {0, -30}};
    EXPECT_THAT(trapsOf(repeated(node(TweenNode{.keys = {hop}}))), HasSubstr("1 px"));
    EXPECT_EQ(trapsOf(repeated(repeated(lopsided, {2}))), trapsOf(repeated(lopsided)));
}

TEST_F(CheckTraps, ARepeatThatComesBackOrMeansToTravelDoesNotDrift) {
    const std::vector<Node> passes{
        through({{5, 0}, {-5, 0}, {0, 0}}),
        through({{5, 0}, {-5, 0}}, TweenProperty::Position, false),
        through({{2, 2}, {0.5, 0.5}}, TweenProperty::Scale),
        through({{40, 0}}),
        // A high hop up a stair, a wind-up before a dash, and a spin.
        through({{5, -60}, {10, -8}}),
        through({{-5, 0}, {50, 0}}),
        through({{-20, 0}, {90, 0}}, TweenProperty::Rotation),
        node(PathNode{.waypoints = {{{0, 0}}, {{9, 0}}, {{-9, 0}}}, .closed = true}),
        node(CompositeNode{}, {lopsided, through({{100, 0}})}),
        node(TimedNode{milliseconds(150)}, {lopsided}),
    };
    for (const Node& pass : passes) {
        EXPECT_EQ(trapsOf(repeated(pass)), "") << &pass - passes.data();
    }
    EXPECT_EQ(trapsOf(repeated(lopsided, {.restarts = true})), "");
    EXPECT_EQ(trapsOf(repeated(lopsided, {1})), "");
}

} // namespace
} // namespace ks::test
