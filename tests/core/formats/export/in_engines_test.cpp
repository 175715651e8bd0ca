#include "compile/bake.h"
#include "compile/footage/footage.h"
#include "tests/core/formats/export/export_test.h"

#include <QRegularExpression>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// What the engines make of an export, where that differs from what the format could hold.
class InEngines : public ExportTest {
protected:
    InEngines() {
        project.frameRate = 10;
        run = addFlipbook(project, "run", 3, kDefaultStepDuration, 1);
    }

    Node running(int pixels) const {
        const PathNode way{.waypoints = {{{0, 0}}, {{double(pixels), 0}}}, .speed = 100};
        return node(CompositeNode{}, {node(ClipNode{run}), node(way)});
    }

    /// A child that is released at 100 ms, removes its parent at 200 ms and ends at 300 ms.
    Node doomed(Node root) const {
        root.children.push_back(node(AttachNode{.plays = run,
                                                .release = Marker{Marker::Unit::Frame, 1},
                                                .removeParent = Marker{Marker::Unit::Frame, 2}}));
        return root;
    }

    QStringList capturedInBaked(const QString& format, const QString& pattern) const {
        const QString text = encode({format, path("a." + format), true}).files[0].bytes;
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
            found << match.capturedTexts().mid(1).join(' ');
        }
        return found;
    }

    Ticks sharedLength(Id subject) const {
        Progress progress;
        return Footage(performanceOf(project, source().art, subject), {}, progress).length();
    }

    Id run = kNoId;
};

TEST_F(InEngines, BakedMotionIsInTheTrimWithinOneFrameSize) {
    addTree(project, "slide", running(30));
    EXPECT_THAT(
        capturedInBaked("sparrow", R"re(name="slide_\d+".* frameX="(\S+)" .*frameWidth="(\d+)")re"),
        ElementsAre("-1 36", "-11 36", "-21 36"));
    EXPECT_THAT(capturedInBaked("libgdx", R"(slide\n.*\n.*\n  offsets: (\d+), \d+, (\d+))"),
                ElementsAre("1 36", "11 36", "21 36"));
    EXPECT_THAT(
        capturedInBaked(
            "json", R"re("[3-5]": .*"spriteSourceSize":\{"x":(\d+).*"sourceSize":\{"w":(\d+))re"),
        ElementsAre("1 36", "11 36", "21 36"));
}

TEST_F(InEngines, BakingKeepsTheEventsOfChildren) {
    const Id hit = addTree(project, "hit", doomed(running(30)));
    ExportSource baked = source();
    Progress progress;
    bakeAnimations(baked.project, baked.art, progress);
    const std::vector<Step>& steps = findClip(baked.project, hit)->steps;
    ASSERT_EQ(steps.size(), 3);
    EXPECT_THAT(steps[1].events, ElementsAre("released"));
    EXPECT_THAT(steps[2].events, ElementsAre("remove-parent"));
    EXPECT_THAT(joinedNotes(encode({"sparrow", path("a.xml"), true})),
                HasSubstr("Cannot carry events (released, remove-parent)"));
}

TEST_F(InEngines, LibgdxIsToldHowToDrawTrimmedClips) {
    EXPECT_THAT(joinedNotes(encode("libgdx", "a.atlas")), HasSubstr("createSprites"));
    project.atlas.trim = false;
    EXPECT_THAT(joinedNotes(encode("libgdx", "a.atlas")), testing::Not(HasSubstr("createSprites")));
}

TEST_F(InEngines, ASpareFrameIsNotGatheredWithAClipOfItsName) {
    editClip(project, run).steps.pop_back();
    addFlipbook(project, "run_fast", 1);
    EXPECT_THAT(capturedInBaked("sparrow", R"re( name="(\S+)")re"),
                ElementsAre("run_0000", "run_0001", "run_fast_0000", "frame-run_2"));
    EXPECT_THAT(joinedNotes(encode("sparrow", "a.xml")),
                HasSubstr("would take the frames of \"run_fast\""));
}

TEST_F(InEngines, WhatIsSharedEndsWhenTheLastSpriteHasGone) {
    const Id hit = addTree(project, "hit", doomed(running(900)));
    EXPECT_EQ(sharedLength(hit), milliseconds(300));
    const Node spinning = node(CompositeNode{}, {node(ClipNode{run}), node(RotateNode{})});
    EXPECT_EQ(sharedLength(addTree(project, "endless", doomed(spinning))), milliseconds(300));
    const Node later = node(DelayedNode{kTicksPerSecond}, {node(AttachNode{hit})});
    EXPECT_EQ(sharedLength(
                  addTree(project, "scene", node(CompositeNode{}, {node(AttachNode{hit}), later}))),
              milliseconds(1300));
    const Node pause =
        node(SequentialNode{}, {node(AttachNode{run}), node(DelayedNode{milliseconds(700)})});
    EXPECT_EQ(sharedLength(addTree(project, "loop", node(RepeatNode{}, {pause}))), kTicksPerSecond);
}

} // namespace
} // namespace ks::test
