#include "tests/widgets/shell/shell_test.h"
#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QUrl>

namespace ks::test {
namespace {

/// The area that holds a panel, such as "library".
QTabWidget& areaOf(const EditorDriver& editor, const QString& panel) {
    auto* widget = editor.window().findChild<QWidget*>(panel + "Panel");
    while (qobject_cast<QTabWidget*>(widget) == nullptr) {
        widget = widget->parentWidget();
    }
    return *static_cast<QTabWidget*>(widget);
}

bool floats(const EditorDriver& editor, const QString& panel) {
    return areaOf(editor, panel).isVisible() && areaOf(editor, panel).window() != &editor.window();
}

class Docking : public ShellTest {
protected:
    Place tabOf(const QString& panel) const {
        const QTabWidget& area = areaOf(editor, panel);
        const auto* widget = area.findChild<QWidget*>(panel + "Panel");
        const int index = std::max(area.indexOf(widget), area.indexOf(widget->parentWidget()));
        return {area.tabBar(), area.tabBar()->tabRect(index).center()};
    }
    QString sideOf(const QString& panel) const { return areaOf(editor, panel).objectName(); }

    void floatPanel(const QString& panel) {
        drag(tabOf(panel), centreOf(editor.find("canvasPanel")));
        giveKeyboardTo(*areaOf(editor, panel).window());
    }

    /// As a window manager does at a click.
    static void giveKeyboardTo(QWidget& window) {
        waitUntil("the keyboard", [&window] {
            window.activateWindow();
            return QApplication::activeWindow() == &window;
        });
    }
};

TEST_F(Docking, ATabIsDraggedOutBetweenTheSidesAndBack) {
    openWalk();
    drag(tabOf("history"), centreOf(editor.find("libraryPanel")));
    EXPECT_EQ(sideOf("history"), "leftArea");
    EXPECT_TRUE(editor.shows("historyPanel"));

    floatPanel("inspector");
    EXPECT_TRUE(floats(editor, "inspector"));
    EXPECT_FALSE(editor.shows("rightArea")) << "An empty side takes no room.";
    drag(tabOf("events"), centreOf(editor.find("floatingWindow")));
    EXPECT_EQ(&areaOf(editor, "events"), &areaOf(editor, "inspector"));

    const Place rightEdge{&editor.window(), {editor.window().width() - 10, 60}};
    drag(tabOf("inspector"), rightEdge);
    EXPECT_EQ(sideOf("inspector"), "rightArea");
    editor.find("floatingWindow").close();
    EXPECT_EQ(sideOf("events"), "bottomArea");
    EXPECT_EQ(areaOf(editor, "events").tabText(2), "Events");
    EXPECT_FALSE(editor.shows("floatingWindow"));
}

TEST_F(Docking, EscAndAHastyClickMoveNothing) {
    openWalk();
    const Place target = centreOf(editor.find("libraryPanel"));
    beginDrag(tabOf("history"), target);
    EXPECT_TRUE(editor.shows("panelLanding"));
    editor.press("Esc");
    releaseMouse(target);
    EXPECT_FALSE(editor.shows("panelLanding"));
    EXPECT_EQ(sideOf("history"), "rightArea");
    drag(tabOf("events"), tabOf("events").movedBy(0, -16));
    EXPECT_EQ(sideOf("events"), "bottomArea");
}

TEST_F(Docking, TheTabsMenuMovesAPanelWithItsControls) {
    openWalk();
    rightClick(tabOf("timeline"));
    editor.chooseInMenu("Float");
    EXPECT_TRUE(floats(editor, "timeline"));
    EXPECT_EQ(editor.find("playback.play").window(), &editor.find("floatingWindow"));
    rightClick(tabOf("timeline"));
    editor.chooseInMenu("Dock at the Bottom");
    EXPECT_TRUE(
        areaOf(editor, "timeline").cornerWidget()->isAncestorOf(&editor.find("playback.play")));
}

TEST_F(Docking, KeysCommandsAndDragsWorkInAFloatingPanel) {
    openWalk();
    floatPanel("timeline");
    editor.click(editor.onStep(1));
    editor.press("Ctrl+D");
    EXPECT_EQ(clip("walk").steps.size(), 5);
    editor.press("Ctrl+Z");
    drag(editor.onStep(0), editor.onStep(3));
    EXPECT_EQ(editor.history(), QStringList{"Move Steps"});
    editor.press("Space");
    EXPECT_TRUE(editor.playback().isPlaying());
    editor.press("F9");
    EXPECT_FALSE(editor.shows("libraryPanel"));
    editor.press("H");
    editor.press("Esc");
    EXPECT_TRUE(editor.find("tool.select").property("checked").toBool());
    EXPECT_EQ(QApplication::activeWindow(), &editor.find("floatingWindow"));
}

TEST_F(Docking, ADragOutlastsTheKeyboardComingToItsWindow) {
    openWalk();
    floatPanel("timeline");
    giveKeyboardTo(editor.window());
    beginDrag(editor.onStep(0), editor.onStep(3));
    giveKeyboardTo(editor.find("floatingWindow"));
    releaseMouse(editor.onStep(3));
    EXPECT_EQ(editor.history(), QStringList{"Move Steps"});
}

TEST_F(Docking, TypingInAFloatingInspectorComesBeforeACommand) {
    openWalk();
    floatPanel("inspector");
    editor.click("item.name");
    typeText("ing on");
    editor.press("Ctrl+Shift+N");
    EXPECT_EQ(editor.project().clips[0]->name, "walking on");
}

TEST_F(Docking, AFloatingLibraryGivesAndTakesOnlyWhatIsMeantForIt) {
    openWalk();
    floatPanel("library");
    editor.find("floatingWindow").move(editor.window().mapToGlobal(QPoint(1090, 40)));
    editor.open("hit");
    dragAndDrop(editor.libraryRow("boom"), editor.onCanvas({0, 0}));
    EXPECT_EQ(editor.history().size(), 1);
    editor.open("boom");
    giveKeyboardTo(editor.window());
    editor.click(editor.onCanvas({12, 12}));
    editor.press("Del");
    EXPECT_FALSE(editor.shows("deleteBox"));
    EXPECT_EQ(editor.project().clips.size(), 2);
}

TEST_F(Docking, TheLayoutIsRememberedAndComesBackFromAScreenThatHasGone) {
    openWalk();
    drag(tabOf("history"), centreOf(editor.find("libraryPanel")));
    floatPanel("inspector");
    editor.find("floatingWindow").setGeometry(9000, 200, 333, 444);
    editor.press("Ctrl+Q");
    EXPECT_FALSE(editor.shows("floatingWindow"));

    EditorDriver next;
    EXPECT_FALSE(next.shows("floatingWindow")) << "The welcome page has no panels.";
    next.click("recentFile");
    EXPECT_EQ(areaOf(next, "history").objectName(), "leftArea");
    ASSERT_TRUE(floats(next, "inspector"));
    const QRect restored = next.find("floatingWindow").geometry();
    EXPECT_TRUE(next.window().screen()->geometry().contains(restored));
    EXPECT_EQ(restored.size(), QSize(333, 444));
    next.run("view.resetLayout");
    EXPECT_FALSE(next.shows("floatingWindow"));
    EXPECT_EQ(areaOf(next, "history").objectName(), "rightArea");
    EXPECT_TRUE(next.shows("inspectorPanel"));
}

TEST_F(Docking, ADamagedLayoutLosesNoPanel) {
    openWalk();
    editor.press("Ctrl+Q");
    QSettings settings;
    settings.setValue("layout/leftAreaPanels", QStringList{"nothing", "library", "library"});
    settings.setValue("layout/bottomAreaPanels", 7);
    settings.setValue("layout/floating/a/panels", "events");
    settings.setValue("layout/floating/a/geometry", "rubbish");
    settings.setValue("layout/floating/b/panels", "events");
    settings.setValue("layout/floating/c/geometry", 1);

    EditorDriver next;
    next.click("recentFile");
    for (const char* panel : {"library", "inspector", "timeline", "events"}) {
        EXPECT_TRUE(next.shows(panel + QString("Panel"))) << panel;
    }
    EXPECT_EQ(next.window().findChildren<QWidget*>("floatingWindow").size(), 1);
}

TEST_F(Docking, ArtCanBeDroppedOnAFloatingPanel) {
    openWalk();
    floatPanel("library");
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(copyArt("quickfire/plane.png"))});
    drop(data, centreOf(editor.find("floatingWindow")));
    editor.settle();
    EXPECT_EQ(editor.project().sheets.size(), 3U);
}

} // namespace
} // namespace ks::test
