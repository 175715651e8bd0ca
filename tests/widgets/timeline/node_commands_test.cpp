#include "project/edits/node_defaults.h"
#include "tests/support/common/paths.h"
#include "tests/widgets/timeline/node_rows.h"
#include "widgets/common/look/node_style.h"

#include <QFile>

namespace ks::test {
namespace {

using testing::ElementsAre;

TEST(NodeKinds, EachHasAnIcon) {
    for (const NodeData& kind : startingNodes()) {
        const QString icon = "resources/icons/node-" + nodeStyle(kind).key + ".svg";
        EXPECT_TRUE(QFile::exists(sourcePath(icon))) << icon.toStdString();
    }
}

TEST_F(NodeRows, ThePaletteAddsEveryKindOfNode) {
    addTree(start(), "other", clip("b"));
    open({});
    const QHash<QString, QString> choices{
        {"clip", "a"}, {"attach", "b"}, {"use", "other"}, {"tween", "Opacity"}};
    for (const NodeData& kind : startingNodes()) {
        const QString key = nodeStyle(kind).key;
        editor.click("palette." + key);
        if (choices.contains(key)) {
            editor.chooseInMenu(choices[key]);
        } else if (key == "event") {
            typeText("boom");
            editor.press("Return");
        }
    }
    EXPECT_EQ(tree(),
              "Composite(Clip:a Path Tween Rotate Blink Invisible Color Pulsate Stretch "
              "Attach:b Repeat:3(Composite(Sequential(Delayed:500ms(Timed:1s(Event:boom))))) "
              "Use:other Flash Blend Shake Emit:a)");
}

TEST_F(NodeRows, TheContextMenuAddsAtThePointerOrAfterABar) {
    open({clip("a")});
    rightClick(belowRows(500));
    editor.chooseInMenu("Blink");
    rightClick(on("a", 100));
    editor.chooseInMenu("Add After");
    editor.chooseInMenu("Rotate");
    EXPECT_EQ(tree(), "Composite(Sequential(Clip:a Rotate) Delayed:500ms(Blink))");
}

TEST_F(NodeRows, NodesAreWrappedFoldedAndUnwrapped) {
    open({clip("a"), clip("b")});
    click(onName("a"));
    click(onName("b"), Qt::ShiftModifier);
    editor.click("palette.sequential");
    EXPECT_EQ(tree(), "Composite(Sequential(Clip:a Clip:b))");
    click(inTracks(view().nodeGeometry().foldRect(row("Sequential")).center()));
    EXPECT_EQ(view().nodeLayout().rows().size(), 2U);
    editor.press("Ctrl+Shift+G");
    EXPECT_EQ(tree(), "Composite(Clip:a Clip:b)");
    EXPECT_EQ(view().nodeLayout().rows().size(), 3U);
}

TEST_F(NodeRows, CopiedNodesPasteIntoAnotherAnimation) {
    addTree(start(), "other", node(CompositeNode{}, {clip("b")}));
    open({clip("a"), node(TimedNode{}, {node(BlinkNode{})})});
    click(onName("Blink"));
    editor.press("Ctrl+X");
    EXPECT_EQ(tree(), "Composite(Clip:a)");
    editor.open("other");
    editor.press("Ctrl+V");
    EXPECT_EQ(outline(editor.project(), editor.idOf("other")), "Composite(Clip:b Timed:1s(Blink))");
}

TEST_F(NodeRows, MuteIsAnEditAndSoloIsNot) {
    open({clip("a"), node(InvisibleNode{}), node(RotateNode{})});
    const auto spritesShown = [this] { return editor.playback().stage()->draw().quad_count; };
    EXPECT_EQ(spritesShown(), 0U);
    click(inTracks(view().nodeGeometry().soloRect(row("Rotate")).center()));
    EXPECT_EQ(spritesShown(), 1U);
    click(onName("Rotate"));
    editor.press("Shift+M");
    EXPECT_EQ(spritesShown(), 0U);
    editor.press("PgUp");
    editor.press("M");
    EXPECT_EQ(spritesShown(), 1U);
    EXPECT_THAT(editor.history(), ElementsAre("Mute"));
}

TEST_F(NodeRows, TheRulerScrubsAndSetsTheLoopRange) {
    open({clip("a"), node(DelayedNode{}, {clip("b")})});
    drag(editor.onRuler(0), editor.onRuler(milliseconds(650)));
    EXPECT_EQ(editor.playback().time(), milliseconds(650));
    drag(editor.onRuler(milliseconds(200)), editor.onRuler(milliseconds(800)), Qt::ShiftModifier);
    EXPECT_EQ(editor.playback().loopRange(), (TimeRange{milliseconds(200), milliseconds(800)}));
    editor.press("Shift+L");
    EXPECT_FALSE(editor.playback().loopRange());
    click(on("b", 1100));
    editor.press("Shift+L");
    EXPECT_EQ(editor.playback().loopRange(), (TimeRange{milliseconds(1000), milliseconds(1200)}));
    editor.press("Ctrl+Right");
    EXPECT_EQ(editor.playback().time(), milliseconds(1000));
    editor.press("Ctrl+Left");
    EXPECT_EQ(editor.playback().time(), milliseconds(400));
    editor.press("[");
    EXPECT_EQ(editor.playback().speed(), 0.5);
}

TEST_F(NodeRows, TheWheelZoomsAtThePointerAndCtrl0Fits) {
    open({clip("a")});
    const Place pointer = on("a", 300);
    const double fitted = view().axis().widthOf(kTicksPerSecond);
    click(pointer);
    turnWheel(pointer, 5);
    EXPECT_GT(view().axis().widthOf(kTicksPerSecond), 2 * fitted);
    EXPECT_NEAR(on("a", 300).point.x(), pointer.point.x(), 2);
    turnWheel(pointer, -40);
    EXPECT_NEAR(view().axis().widthOf(kTicksPerSecond), fitted / 5, fitted / 50);
    editor.press("Ctrl+0");
    EXPECT_EQ(view().axis().widthOf(kTicksPerSecond), fitted);
}

} // namespace
} // namespace ks::test
