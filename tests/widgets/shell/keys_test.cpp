#include "project/files/files.h"
#include "tests/widgets/shell/shell_test.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QMenuBar>
#include <QRegularExpression>

namespace ks::test {
namespace {

class Keys : public ShellTest {
protected:
    const std::vector<Commands::Entry>& commands() const {
        return editor.context().commands().entries();
    }
};

QList<QAction*> itemsOf(const QWidget& menu) {
    QList<QAction*> items = menu.actions();
    for (const QAction* item : menu.actions()) {
        if (const QMenu* submenu = QMenu::menuInAction(item)) {
            items += itemsOf(*submenu);
        }
    }
    return items;
}

TEST_F(Keys, EveryCommandIsInAMenuAndNoTwoShareAnIdOrAKey) {
    openWalk();
    const QList<QAction*> items = itemsOf(*editor.window().menuBar());
    QSet<QString> ids;
    QHash<QKeySequence, QString> owners;
    for (const QAction* menu : editor.window().menuBar()->actions()) {
        owners[QKeySequence::mnemonic(menu->text())] = menu->text();
    }
    for (const auto& [spec, action] : commands()) {
        EXPECT_TRUE(items.contains(action)) << spec.id.toStdString();
        EXPECT_FALSE(ids.contains(spec.id)) << spec.id.toStdString();
        ids << spec.id;
        for (const QKeySequence& key : action->shortcuts()) {
            EXPECT_NE(key[0].key(), Qt::Key_unknown) << spec.id.toStdString();
            EXPECT_EQ(owners.value(key), QString())
                << "It has the key of " << spec.id.toStdString();
            owners[key] = spec.id;
        }
    }
}

TEST_F(Keys, TheManualListsExactlyTheKeysOfTheCommands) {
    QStringList actual;
    for (const auto& [spec, action] : commands()) {
        const QString name = QString(spec.text).remove('&').remove(u'\u2026').remove("...");
        for (const QKeySequence& key : action->shortcuts()) {
            actual << key.toString() + " = " + name;
        }
    }
    const QString page = QString::fromUtf8(readFile(sourcePath("docs/artists/editor.md")));
    const QString section = page.section("\n## Keys\n", 1).section("\n## ", 0, 0);
    QStringList listed;
    for (const auto& row :
         QRegularExpression(R"(\n\| (`.+?`) \| ([^|]+?) \|)").globalMatch(section)) {
        for (const auto& key : QRegularExpression("`(.+?)`").globalMatch(row.captured(1))) {
            listed << key.captured(1) + " = " + row.captured(2);
        }
    }
    const auto without = [](QStringList keys, const QStringList& others) {
        keys.removeIf([&](const QString& key) { return others.contains(key); });
        return keys;
    };
    EXPECT_THAT(without(actual, listed), testing::IsEmpty())
        << "docs/artists/editor.md lacks these.";
    EXPECT_THAT(without(listed, actual), testing::IsEmpty()) << "The editor lacks these.";
}

TEST_F(Keys, AnyCommandCanBeFoundByName) {
    openWalk();
    editor.press("Ctrl+P");
    typeText("new anim");
    editor.press("Return");
    EXPECT_EQ(editor.history(), QStringList{"New Animation"});
}

TEST_F(Keys, PlayStepAndJump) {
    openWalk();
    Playback& playback = editor.playback();
    for (const char* key : {"Return", "Space"}) {
        editor.press(key);
        EXPECT_TRUE(playback.isPlaying()) << key;
        editor.press(key);
        EXPECT_FALSE(playback.isPlaying()) << key;
    }
    const std::vector<std::pair<const char*, int>> steps{{"End", 3}, {",", 2},     {"Home", 0},
                                                         {".", 1},   {"Right", 2}, {"Left", 1}};
    for (const auto& [key, step] : steps) {
        editor.press(key);
        EXPECT_EQ(playback.currentStep(), step) << key;
    }
    EXPECT_THAT(editor.history(), testing::IsEmpty());
}

TEST_F(Keys, ArrowsNudgeWhatIsPickedAsOneStep) {
    openProject(smallProject());
    const Id attach = editor.project().animations[0]->root.children[1].id;
    editor.click(editor.onRow(attach, milliseconds(100)));
    for (const char* key : {"Right", "Shift+Right", "Up"}) {
        editor.press(key);
    }
    EXPECT_EQ(std::get<AttachNode>(findNode(editor.project(), attach)->data).offset,
              QPointF(11, -1));
}

TEST_F(Keys, StillWorkAfterAFieldWasTouched) {
    openWalk();
    editor.type("clip.duration", "0.2 s");
    EXPECT_EQ(clip("walk").steps[0].duration, milliseconds(200));
    editor.type("frame.xoffset", "3");
    editor.press(".");
    EXPECT_EQ(editor.playback().currentStep(), 1);

    editor.click("frame.yoffset");
    editor.press("End");
    EXPECT_EQ(editor.playback().currentStep(), 3);
    editor.press("Ctrl+Z");
    EXPECT_EQ(editor.textOf("frame.xoffset"), "-8");
    editor.press("Space");
    EXPECT_TRUE(editor.playback().isPlaying());

    editor.choose("clip.direction", "Reverse");
    EXPECT_TRUE(editor.playback().isPlaying()) << "Editing never stops playback.";
    editor.press("Return");
    EXPECT_FALSE(editor.playback().isPlaying());
}

TEST_F(Keys, EnterInADropDownListOnlyChooses) {
    openWalk();
    editor.click("clip.direction");
    editor.press("Down");
    editor.press("Return");
    EXPECT_EQ(clip("walk").direction, Direction::Reverse);
    EXPECT_FALSE(editor.playback().isPlaying());
}

TEST_F(Keys, ANameCanHoldTheWindowsKeys) {
    openWalk();
    editor.type("item.name", "slow walk, v.2");
    EXPECT_EQ(nameOf(editor.project(), editor.selection().subject), "slow walk, v.2");
    EXPECT_FALSE(editor.playback().isPlaying());
    EXPECT_EQ(editor.playback().time(), 0);
}

TEST_F(Keys, ACommandComesAfterWhatWasBeingTyped) {
    openWalk();
    editor.click("item.name");
    typeText("ing");
    editor.press("Ctrl+Shift+N");
    editor.press("Return");
    EXPECT_EQ(editor.history(), (QStringList{"Set Name", "New Animation"}));
    EXPECT_EQ(editor.project().clips[0]->name, "walking");
}

TEST_F(Keys, DoNothingOnTheWelcomePage) {
    for (const char* key : {"Space", "Ctrl+Shift+N", "Ctrl+S", "Ctrl+E", "P", "Del"}) {
        editor.press(key);
        EXPECT_TRUE(editor.shows("welcomePage")) << key;
        EXPECT_FALSE(editor.playback().isPlaying()) << key;
        ASSERT_EQ(QApplication::activeModalWidget(), nullptr) << key;
    }
}

TEST_F(Keys, EscGivesUpTypingAndScrubbing) {
    openWalk();
    for (const char* field : {"item.name", "frame.xoffset"}) {
        const QString before = editor.textOf(field);
        editor.click(field);
        typeText("77");
        editor.press("Esc");
        EXPECT_EQ(editor.textOf(field), before);
    }
    const Place field = centreOf(editor.find("frame.xoffset"));
    beginDrag(field, field.movedBy(40, 0));
    EXPECT_EQ(sheet(0).frames[0].offset.x(), 2);
    editor.press("Esc");
    releaseMouse(field);
    EXPECT_EQ(sheet(0).frames[0].offset.x(), -8);
    EXPECT_THAT(editor.history(), testing::IsEmpty());

    drag(field, field.movedBy(40, 0));
    EXPECT_EQ(editor.history(), QStringList{"Set X Offset"});
}

TEST_F(Keys, TheWheelScrollsThePanelAndChangesNoValue) {
    editor.window().resize(1366, 480);
    openProject(smallProject());
    editor.document().setSelection(
        Selection(editor.selection())
            .pickNodes({editor.project().animations[0]->root.children[1].id}));
    for (const char* name : {"attach.x", "attach.plays"}) {
        const QWidget& control = editor.find(name);
        const int top = control.mapToGlobal(QPoint()).y();
        turnWheel(centreOf(editor.find(name)), -1);
        EXPECT_LT(control.mapToGlobal(QPoint()).y(), top) << name;
        turnWheel(centreOf(editor.find("inspectorPanel")), 5);
    }
    EXPECT_THAT(editor.history(), testing::IsEmpty());
}

} // namespace
} // namespace ks::test
