#include "project/time/timeline.h"

#include "project/queries/lookup.h"
#include "project/support/natural_order.h"
#include "project/time/time_text.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"
#include "tests/support/common/random_project.h"

#include <gtest/gtest.h>

namespace ks::test {
namespace {

class Durations : public testing::Test {
protected:
    Id add(Node root) { return addTree(project, uniqueName(project, "tree"), std::move(root)); }

    Ticks lasts(Node root) {
        const Id id = add(std::move(root));
        return Timeline(project).duration(id);
    }

    Ticks frameTime(Id playable, int frame) const {
        return Timeline(project).markerTime(playable, {Marker::Unit::Frame, frame});
    }

    Project project;
    const Id once = addFlipbook(project, "once", 3, milliseconds(100), 1);
    const Id loop = addFlipbook(project, "loop", 2);
    const Node clip = node(ClipNode{once});
    const Node blink = node(BlinkNode{});
};

TEST_F(Durations, ClipsCountPassesWithoutDoublingTheEndsOfAPingPong) {
    Clip bounce = *findClip(project, once);
    bounce.steps[0].duration = milliseconds(10);
    bounce.direction = Direction::PingPong;
    bounce.passes = 2;
    EXPECT_EQ(clipDuration(bounce), milliseconds(10 + 100 + 100 + 100 + 10));
    EXPECT_EQ(cycleDuration(bounce), milliseconds(310));
    bounce.passes = 0;
    EXPECT_EQ(clipDuration(bounce), kEndless);
    bounce.steps.clear();
    EXPECT_EQ(clipDuration(bounce), 0);
}

TEST_F(Durations, Leaves) {
    EXPECT_EQ(lasts(node(ClipNode{once, 2})), milliseconds(150));
    EXPECT_EQ(lasts(node(ClipNode{loop, 2})), kEndless);
    PathNode path{{{{0, 0}}, {{30, 40}}}, 100};
    EXPECT_EQ(lasts(node(path)), milliseconds(500));
    path.closed = true;
    EXPECT_EQ(lasts(node(path)), milliseconds(1000));
    path.duration = 7;
    EXPECT_EQ(lasts(node(path)), 7);
    EXPECT_EQ(lasts(node(TweenNode{.keys = {{5}, {9}}})), 9);
    EXPECT_EQ(lasts(node(AttachNode{once})), milliseconds(300));
    EXPECT_EQ(lasts(node(AttachNode{.plays = once, .waits = false})), 0);
    EXPECT_EQ(lasts(node(EventNode{})), 0);
    EXPECT_EQ(lasts(blink), kEndless);
}

TEST_F(Durations, Containers) {
    Node muted = clip;
    muted.muted = true;
    EXPECT_EQ(lasts(node(SequentialNode{}, {clip, muted})), milliseconds(600));
    EXPECT_EQ(lasts(node(SequentialNode{}, {blink, clip})), kEndless);
    EXPECT_EQ(lasts(node(CompositeNode{}, {clip, blink})), kEndless);
    EXPECT_EQ(lasts(node(CompositeNode{true}, {blink, clip})), milliseconds(300));
    EXPECT_EQ(lasts(node(TimedNode{5}, {blink})), 5);
    EXPECT_EQ(lasts(node(DelayedNode{5}, {clip})), milliseconds(300) + 5);
    EXPECT_EQ(lasts(node(RepeatNode{3}, {clip})), milliseconds(900));
    EXPECT_EQ(lasts(node(RepeatNode{}, {clip})), kEndless);
    EXPECT_EQ(lasts(node(RepeatNode{}, {node(EventNode{})})), 0);
    EXPECT_EQ(lasts(node(UseNode{add(clip)})), milliseconds(300));
}

TEST_F(Durations, BrokenLinksAndCyclesLastNoTime) {
    EXPECT_EQ(lasts(node(ClipNode{999})), 0);
    EXPECT_EQ(lasts(node(UseNode{once})), 0);
    const Id first = add(node(SequentialNode{}, {clip, node(UseNode{})}));
    const Id second = add(node(DelayedNode{5}, {node(AttachNode{first})}));
    const Id outside = add(node(UseNode{first}));
    editAnimation(project, first).root.children[1].data = UseNode{second};

    const Timeline timeline(project);
    EXPECT_EQ(timeline.duration(first), milliseconds(300));
    EXPECT_EQ(timeline.duration(second), 5);
    EXPECT_EQ(timeline.duration(outside), milliseconds(300));
    EXPECT_TRUE(timeline.resolved(findAnimation(project, second)->root.children[0]).isInCycle);
    EXPECT_FALSE(timeline.resolved(findAnimation(project, outside)->root).isInCycle);
}

TEST_F(Durations, LongChainsThatDoubleAtEachLinkAreMeasuredAtOnce) {
    Id last = add(clip);
    for (int i = 0; i < 20'000; ++i) {
        const Node use = node(UseNode{last});
        last = addTree(project, QString::number(i), node(CompositeNode{}, {use, use}));
    }
    std::ranges::reverse(project.animations);
    const Timeline timeline(project);
    EXPECT_EQ(timeline.duration(last), milliseconds(300));
    EXPECT_FALSE(timeline.fitsLimits(last));
}

TEST_F(Durations, FrameMarkersCountTheStepsThatTheChildPlays) {
    EXPECT_EQ(frameTime(once, 2), milliseconds(200));
    EXPECT_EQ(frameTime(once, 3), milliseconds(300));
    EXPECT_EQ(frameTime(once, 4), kEndless);
    EXPECT_EQ(frameTime(loop, 7), milliseconds(700));
    const Id chain =
        add(node(SequentialNode{}, {node(TimedNode{milliseconds(150)}, {clip}),
                                    node(DelayedNode{milliseconds(1000)},
                                         {node(RepeatNode{}, {node(ClipNode{once, 2})})})}));
    EXPECT_EQ(frameTime(chain, 0), 0);
    EXPECT_EQ(frameTime(chain, 1), milliseconds(100));
    EXPECT_EQ(frameTime(chain, 2), milliseconds(1150));
    EXPECT_EQ(frameTime(chain, 6), milliseconds(1350));
    EXPECT_EQ(frameTime(add(blink), 1), kEndless);
}

TEST(TimeText, ReadsWhatArtistsType) {
    EXPECT_EQ(parseTime("50ms", 60), milliseconds(50));
    EXPECT_EQ(parseTime(" 0,4 S ", 60), milliseconds(400));
    EXPECT_EQ(parseTime(".5s", 60), milliseconds(500));
    EXPECT_EQ(parseTime("3f", 24), milliseconds(125));
    EXPECT_EQ(parseTime("1/144s", 60), kTicksPerSecond / 144);
    EXPECT_EQ(parseTime("6", 60, TimeUnit::Frames), milliseconds(100));
    for (const char* bad : {"", "-1s", "fast", "1/0s", "nan", "1e3", "99999999999999999999s"}) {
        EXPECT_EQ(parseTime(bad, 60), std::nullopt) << bad;
    }
}

TEST(TimeText, ShowsTheUnitThatFits) {
    EXPECT_EQ(formatTime(0, 60), "0ms");
    EXPECT_EQ(formatTime(milliseconds(100), 60), "100ms");
    EXPECT_EQ(formatTime(milliseconds(10'000), 60), "10s");
    EXPECT_EQ(formatTime(kTicksPerSecond / 30, 60), "2f");
    EXPECT_EQ(exactTime(kTicksPerSecond / 30), "1/30s");
}

TEST(TimeText, ExactTimesReadBackToTheTick) {
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        const Ticks time = random.time() * (random.oneIn(2) ? 1 : random.between(1, 150'000));
        ASSERT_EQ(parseTime(exactTime(time), 7), time) << exactTime(time).toStdString();
    }
    EXPECT_EQ(parseTime(exactTime(1), 7), 1);
}

TEST(NaturalOrder, ComparesNumbersByValue) {
    QStringList names{"s_100", "S_3", "s_10", "s_2", "s_1", "s_01", "s", "s_99999999999999999999"};
    sortNaturally(names);
    EXPECT_EQ(names.join(' '), "s s_01 s_1 s_2 S_3 s_10 s_100 s_99999999999999999999");
}

} // namespace
} // namespace ks::test
