#include "tests/widgets/shell/shell_test.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/text/translation.h"
#include "widgets/shell/main_window.h"
#include "widgets/theme/theme.h"

#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QTreeWidget>

namespace ks::test {
namespace {

class Preferences : public ShellTest {
protected:
    Commands& commands() const { return editor.context().commands(); }

    void openKeys() {
        editor.run("file.preferences");
        QTabBar& tabs = *editor.find("preferencesPages").findChild<QTabBar*>();
        editor.click({&tabs, tabs.tabRect(1).center()});
    }

    void pick(const QString& command) {
        editor.type("keys.search", command);
        auto& list = editor.find<QTreeWidget>("keys.list");
        const QTreeWidgetItem* row = list.findItems(command, Qt::MatchExactly).at(0);
        list.scrollToItem(row);
        editor.click({list.viewport(), list.visualItemRect(row).center()});
    }

    void bind(const QString& command, const QString& key) {
        pick(command);
        editor.click("keys.field");
        editor.press(key);
    }
};

TEST_F(Preferences, AReboundKeyWorksAndEveryTextFollows) {
    openWalk();
    editor.press("O");
    openKeys();
    EXPECT_EQ(editor.find<QTreeWidget>("keys.list").topLevelItemCount(),
              std::ranges::count_if(commands().entries(), [](const auto& entry) {
                  return QMenu::menuInAction(entry.action) == nullptr;
              }));
    const QStringList names{"Onion Skin", "Find in Library", "Fit",          "Rename",
                            "Import Art", "Sheet",           "New Animation"};
    for (int index = 0; index < names.size(); ++index) {
        bind(names[index], QString("Alt+%1").arg(index + 1));
    }
    editor.click("preferencesClose");

    EXPECT_THAT(editor.textOf("canvasHint"), Says("Alt+1 shows its neighbours"));
    QString texts;
    for (const QWidget* widget : editor.window().findChildren<QWidget*>()) {
        texts += widget->toolTip() + '\n' + widget->property("text").toString() + '\n';
    }
    texts += editor.find<QTabBar>("viewTabs").tabToolTip(1);
    for (int index = 0; index < names.size(); ++index) {
        EXPECT_THAT(texts, Says(QString("Alt+%1").arg(index + 1)));
    }
    for (const char* old : {"F3", "Ctrl+F", "Ctrl+0", "F2", "Ctrl+I", "F6", "Ctrl+Shift+N"}) {
        EXPECT_FALSE(texts.contains(old)) << old;
    }
    editor.press("Ctrl+Shift+N");
    EXPECT_THAT(editor.history(), testing::IsEmpty());
    editor.press("Alt+7");
    EXPECT_EQ(editor.history(), QStringList{"New Animation"});
    EXPECT_EQ(EditorDriver().context().commands().keyOf("library.newAnimation"), "Alt+7");
}

TEST_F(Preferences, AKeyInUseMovesOnlyOnceItsOwnerHasBeenShown) {
    openKeys();
    bind("Pixel Grid", "F3");
    EXPECT_THAT(editor.textOf("keys.conflict"), Says("Onion Skin"));
    EXPECT_EQ(commands().keyOf("view.grid"), "G");
    editor.click("keys.take");
    EXPECT_EQ(commands().keyOf("view.grid"), "F3");
    EXPECT_EQ(commands().keyOf("view.onionSkin"), "Onion Skin");

    pick("Onion Skin");
    editor.click("keys.reset");
    EXPECT_THAT(editor.textOf("keys.conflict"), Says("Pixel Grid"));
    for (const char* kept : {"Space", "Alt+F"}) {
        bind("Onion Skin", kept);
        EXPECT_THAT(editor.textOf("keys.conflict"), Says("no command can have it"));
        EXPECT_FALSE(editor.shows("keys.take"));
    }
    bind("Onion Skin", "Esc");
    pick("Undo");
    editor.click("keys.remove");
    EXPECT_EQ(commands().keyOf("edit.undo"), "Undo");

    editor.click("keys.resetAll");
    editor.click("reset");
    for (const auto& [spec, action] : commands().entries()) {
        EXPECT_EQ(action->shortcuts(), spec.defaultKeys()) << spec.id.toStdString();
    }
    EXPECT_EQ(EditorDriver().context().commands().keyOf("view.grid"), "G");
}

TEST_F(Preferences, DamagedSettingsLeaveNoKeyToTwoCommands) {
    QSettings settings;
    settings.setValue("keys/view.grid", "Ctrl+S; Nonsense+Q; Ctrl+S");
    settings.setValue("keys/view.flip", QRect(1, 2, 3, 4));
    settings.setValue("keys/no.suchCommand", "Ctrl+Z");
    chooseLanguage("../nowhere");
    const EditorDriver next;
    const Commands& loaded = next.context().commands();
    EXPECT_EQ(keysAsText(loaded.find("view.grid")->shortcuts()), "Ctrl+S");
    EXPECT_EQ(loaded.keyOf("file.save"), "Save");
    EXPECT_EQ(loaded.keyOf("view.flip"), "Flip Preview");
    EXPECT_EQ(loaded.keyOf("edit.undo"), "Ctrl+Z");
}

TEST_F(Preferences, ChoicesApplyAtOnceAndAreRememberedEvenWithoutAProject) {
    editor.press("Ctrl+,");
    editor.choose("preferences.theme", "Light");
    EXPECT_EQ(currentTheme(), Theme::Light);
    editor.click("preferences.timeline.snap");
    editor.click("preferences.view.onionSkin");
    editor.choose("preferences.language", "English");
    EXPECT_TRUE(editor.shows("preferences.languageNote"));
    editor.click("preferencesClose");

    EditorDriver next;
    EXPECT_FALSE(next.context().commands().find("timeline.snap")->isChecked());
    EXPECT_TRUE(next.context().commands().find("view.onionSkin")->isChecked());
    next.run("file.preferences");
    EXPECT_EQ(next.textOf("preferences.theme"), "Light");
    EXPECT_EQ(next.textOf("preferences.language"), "English");
}

} // namespace
} // namespace ks::test
