#include "project/edits/library_edits.h"
#include "project/edits/node_defaults.h"
#include "project/files/file_copies.h"
#include "tests/widgets/shell/shell_test.h"
#include "widgets/shell/main_window.h"
#include "widgets/theme/theme.h"

#include <QAccessible>
#include <QLabel>
#include <QListWidget>
#include <QMovie>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>

namespace ks::test {
namespace {

class Window : public ShellTest {
protected:
    /// Brings up every view and panel, and the inspector for every kind of thing.
    void visitEverything(const std::function<void()>& look) {
        Project project = smallProject();
        const Id walk = project.clips[0]->id;
        Node all;
        for (const NodeData& kind : startingNodes()) {
            all.children.push_back(node(kind));
        }
        const Id animation = addTree(project, "<h1>all & more", all);
        Frame& frame = project.sheets[0].edit().frames[0];
        frame.sockets = {{"<i>hand"}};
        frame.hitboxes = {{"<i>body", {0, 0, 4, 4}}};
        openProject(project);
        for (const Id item : {walk, sheet(0).id, sheet(0).frames[0].id}) {
            editor.document().edit("Prepare", [item](Project& edited) {
                renameItem(edited, item, "<h1>" + QString(100, 'W') + QString::number(item));
            });
        }

        const Selection onWalk = Selection().pickSheet(sheet(0).id).open(walk);
        std::vector<Selection> selections{
            {},
            Selection(onWalk).pickSheet(sheet(0).id),
            Selection(onWalk).pickFrames(sheet(0).id, {sheet(0).frames[0].id}),
            onWalk,
            Selection(onWalk).pickSocket("<i>hand"),
            Selection(onWalk).pickHitbox("<i>body"),
            Selection().open(animation),
            Selection().open(editor.idOf("hit"))};
        for (const Node& child : findAnimation(project, animation)->root.children) {
            selections.push_back(Selection().open(animation).pickNodes({child.id}));
        }
        selections.push_back(Selection(onWalk).pickSteps({0, 1}));
        for (const Selection& selection : selections) {
            editor.document().setSelection(selection);
            editor.settle();
            look();
        }
        for (const char* view :
             {"view.sheet", "view.contactSheet", "view.events", "view.problems", "view.history"}) {
            editor.run(view);
            look();
        }
    }

    void expectAccessibleNames() {
        for (QWidget* widget : editor.window().findChildren<QWidget*>()) {
            const bool isControl =
                widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton");
            const bool isPart = widget->focusProxy() != nullptr ||
                                widget->objectName().startsWith("qt_") ||
                                widget->inherits("QLineEditIconButton");
            if (widget->isVisible() && isControl && !isPart) {
                const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(widget);
                EXPECT_FALSE(widget->accessibleName().isEmpty() &&
                             spoken->text(QAccessible::Name).isEmpty())
                    << widget->metaObject()->className() << ' '
                    << widget->objectName().toStdString();
            }
        }
    }

    void expectPlainNames() {
        for (const QLabel* label : editor.window().findChildren<QLabel*>()) {
            if (label->text().contains("<h1>") || label->text().contains("<i>")) {
                EXPECT_EQ(label->textFormat(), Qt::PlainText) << label->text().toStdString();
            }
        }
        for (const QWidget* widget : editor.window().findChildren<QWidget*>()) {
            EXPECT_THAT(widget->toolTip(), testing::Not(testing::AnyOf(Says("<h1>"), Says("<i>"))));
        }
    }
};

/// Counts what would wake the editor up.
class WakeCounter : public QObject {
public:
    WakeCounter() { qApp->installEventFilter(this); }
    int count = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Timer || event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

TEST_F(Window, FitsASmallScreenNamesItsControlsAndShowsNamesAsPlainText) {
    visitEverything([this] {
        EXPECT_LE(editor.window().minimumSizeHint().width(), 1366);
        EXPECT_LE(editor.window().minimumSizeHint().height(), 700);
        if (editor.shows("inspectorPanel")) {
            EXPECT_EQ(editor.find<QScrollArea>("inspectorPanel").horizontalScrollBar()->maximum(),
                      0)
                << editor.textOf("inspectorTitle").toStdString();
        }
        expectAccessibleNames();
        expectPlainNames();
    });
}

TEST_F(Window, AnEmptyProjectOffersNeitherKeyingNorEffects) {
    const auto showsEffects = [this] {
        const auto& area = editor.find<QTabWidget>("bottomArea");
        return area.isTabVisible(area.indexOf(area.findChild<QWidget*>("effectsPanel")));
    };
    const QAction& autoKey = *editor.window().findChild<QAction*>("canvas.autoKey");
    openWalk();
    EXPECT_TRUE(showsEffects());
    EXPECT_TRUE(autoKey.isVisible());
    editor.run("file.new");
    EXPECT_FALSE(showsEffects());
    EXPECT_FALSE(autoKey.isVisible());
}

TEST_F(Window, FallsAsleepWhilePaused) {
    openWalk();
    editor.type("clip.duration", "40");
    editor.press("Return");
    WakeCounter wakes;
    // waitUntil() has a timer of its own.
    constexpr int kPatience = 60'000;
    ASSERT_TRUE(QTest::qWaitFor([&] { return wakes.count > 5; }, kPatience));
    editor.press("Return");
    QElapsedTimer quiet;
    quiet.start();
    // Longer than any of the editor's delays, so that no repeating timer can hide in it.
    const auto isQuiet = [&] {
        if (std::exchange(wakes.count, 0) > 0) {
            quiet.start();
        }
        return quiet.hasExpired(1500);
    };
    EXPECT_TRUE(QTest::qWaitFor(isQuiet, kPatience));
}

TEST_F(Window, RemembersItsSizeLayoutAndTheme) {
    const QString file = openWalk();
    editor.window().resize(1100, 620);
    flushEvents();
    const Place handle = centreOf(*editor.find<QSplitter>("upperRow").handle(1));
    const int before = editor.find("leftArea").width();
    drag(handle, handle.movedBy(60, 0));
    const int widened = editor.find("leftArea").width();
    ASSERT_GT(widened, before);
    editor.press("F11");
    editor.run("view.lightTheme");
    editor.press("Ctrl+Q");
    applyTheme(Theme::Dark);

    EditorDriver next{QSize()};
    next.click("recentFile");
    EXPECT_EQ(next.document().path(), file);
    EXPECT_EQ(next.window().size(), QSize(1100, 620));
    EXPECT_EQ(next.find("leftArea").width(), widened);
    EXPECT_FALSE(next.shows("inspectorPanel"));
    EXPECT_EQ(currentTheme(), Theme::Light);
    next.run("view.resetLayout");
    EXPECT_TRUE(next.shows("inspectorPanel"));
    EXPECT_EQ(next.find("leftArea").width(), before);
}

TEST_F(Window, TheHistoryNamesEachEditAndAClickGoesBack) {
    openWalk();
    editor.type("clip.duration", "40");
    editor.click("anchor.bottomCentre");
    editor.choose("clip.direction", "Reverse");
    EXPECT_EQ(editor.history(),
              (QStringList{"Set Step Duration", "Origin at Bottom Centre", "Set Direction"}));
    editor.run("view.history");
    auto& list = editor.find<QListView>("historyPanel");
    editor.click({list.viewport(), list.visualRect(list.model()->index(1, 0)).center()});
    EXPECT_EQ(clip("walk").direction, Direction::Forward);
    EXPECT_EQ(clip("walk").steps[0].duration, milliseconds(40));
    EXPECT_EQ(sheet(0).frames[0].offset, QPoint(-8, -8));
}

TEST_F(Window, AProblemShowsAsItIsMadeAndJumpsToItsCause) {
    openProject(smallProject());
    const Id attach = editor.project().animations[0]->root.children[1].id;
    editor.click(editor.onRow(attach, milliseconds(100)));
    editor.choose("attach.plays", "Nothing");
    editor.open("walk");
    editor.run("view.problems");
    waitUntil("the problem", [this] { return editor.shows("problemList"); });
    auto& list = editor.find<QListWidget>("problemList");
    EXPECT_THAT(list.item(0)->text(), Says("hit"));
    editor.click({list.viewport(), list.visualItemRect(list.item(0)).center()});
    EXPECT_EQ(editor.selection().nodes, std::vector{attach});
    editor.choose("attach.plays", "boom");
    waitUntil("the problem to go", [this] { return !editor.shows("problemList"); });
}

TEST_F(Window, ASampleOpensPlaying) {
    editor.click("sample-quickfire");
    EXPECT_TRUE(editor.playback().isPlaying());
    EXPECT_EQ(editor.selection().subject, editor.project().animations.at(0)->id);
}

TEST_F(Window, HelpShowsEveryPageOfTheManualFromWithinTheProgram) {
    editor.press("F1");
    const auto& text = editor.find<QTextBrowser>("manualText");
    EXPECT_TRUE(text.toPlainText().startsWith("The editor"));
    auto& pages = editor.find<QListWidget>("manualPages");
    QStringList headings;
    for (int row = 0; row < pages.count(); ++row) {
        QListWidgetItem* item = pages.item(row);
        if (!item->flags().testFlag(Qt::ItemIsSelectable)) {
            headings << item->text();
            continue;
        }
        pages.scrollToItem(item);
        editor.click({pages.viewport(), pages.visualItemRect(item).center()});
        EXPECT_TRUE(text.toPlainText().startsWith(item->text())) << row;
    }
    EXPECT_EQ(headings, QStringList({"For artists", "For programmers", "For contributors"}));
    EXPECT_EQ(
        pages.count() - headings.size(),
        filesBelow(sourcePath("docs")).filter(QRegularExpression(R"(/docs/\w+/.*\.md$)")).size());
}

TEST_F(Window, TheTutorialsAnimationPlaysOnlyWhileItIsOpen) {
    editor.run("help.tutorial");
    const QPointer movie = editor.find("manualText").findChild<QMovie*>();
    ASSERT_NE(movie, nullptr);
    waitUntil("its next frame", [&movie] { return movie->currentFrameNumber() > 0; });
    editor.find("manualWindow").close();
    EXPECT_TRUE(movie.isNull());
}

} // namespace
} // namespace ks::test
