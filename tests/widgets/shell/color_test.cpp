#include "tests/widgets/shell/shell_test.h"
#include "widgets/shell/main_window.h"

#include <QSettings>

namespace ks::test {
namespace {

class Colors : public ShellTest {
protected:
    static constexpr QRgb kFirstTint = 0xFFFF0000;

    void SetUp() override {
        Project project;
        const Id walk = addFlipbook(project, "walk", 4);
        addTree(project, "glow",
                node(CompositeNode{}, {node(ClipNode{walk}), node(ColorNode{kFirstTint})}));
        openProject(project);
        editor.click(editor.onRow(colorNode().id, milliseconds(100)));
    }

    const Node& colorNode() const { return editor.project().animations[0]->root.children[1]; }
    QRgb tint() const { return std::get<ColorNode>(colorNode().data).tint; }
};

TEST_F(Colors, FollowEachMoveBesideTheSpriteAndMakeOneStep) {
    editor.click("color.tint");
    const QWidget& canvas = editor.find("canvasPanel");
    EXPECT_FALSE(
        editor.find("colorPopup").geometry().contains(canvas.mapToGlobal(canvas.rect().center())));
    const Place hue = centreOf(editor.find("colorHue"));
    beginDrag(hue.movedBy(-40, 0), hue);
    EXPECT_NEAR(QColor(tint()).hue(), 180, 3);
    releaseMouse(hue);
    editor.click("colorOpacity");
    EXPECT_NEAR(qAlpha(tint()), 128, 3);
    const Place shade = centreOf(editor.find("colorShade"));
    drag(shade, shade.movedBy(-400, -400));
    EXPECT_EQ(QColor(tint()).name(), "#ffffff");
    editor.press("Shift+Right");
    EXPECT_NEAR(QColor(tint()).hue(), 180, 3) << "White has kept the hue.";
    EXPECT_EQ(editor.textOf("colorHex"), editor.textOf("color.tint"));

    const QRgb last = tint();
    editor.click(editor.onCanvas({0, 0}));
    EXPECT_FALSE(editor.shows("colorPopup"));
    EXPECT_EQ(tint(), last);
    EXPECT_EQ(editor.history(), QStringList{"Set Tint"});
}

TEST_F(Colors, ACodeIsTypedAndEscTakesItBack) {
    for (const char* key : {"Esc", "Return"}) {
        EXPECT_EQ(tint(), kFirstTint);
        EXPECT_THAT(editor.history(), testing::IsEmpty());
        editor.click("color.tint");
        typeText("z123457");
        EXPECT_EQ(tint(), 0xFF123457);
        editor.press(key);
        EXPECT_FALSE(editor.shows("colorPopup"));
    }
    EXPECT_EQ(editor.textOf("color.tint"), "#123457");
    EXPECT_EQ(editor.history().size(), 1);
    EXPECT_FALSE(editor.playback().isPlaying());
}

TEST_F(Colors, TheBackdropIsPickedInTheSameWay) {
    for (const char* key : {"Esc", "Return"}) {
        EXPECT_EQ(QSettings().value("canvas/backdrop").toInt(), 0);
        editor.run("view.backdropColor");
        typeText("204060");
        QWidget& canvas = editor.find("canvasPanel");
        const QPoint corner = canvas.rect().bottomRight() - QPoint(10, 60);
        EXPECT_EQ(canvas.grab().toImage().pixelColor(corner).name(), "#204060");
        editor.press(key);
    }
    EXPECT_EQ(QSettings().value("canvas/color").value<QColor>().name(), "#204060");
}

} // namespace
} // namespace ks::test
