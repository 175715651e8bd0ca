#include "project/queries/skins.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/export/picture_view.h"

#include <gmock/gmock.h>

#include <QTabBar>

namespace ks::test {
namespace {

using testing::ElementsAre;

class OutfitFormTest : public EditorTest {
protected:
    void openDressed() {
        openSample("adventurer");
        editor.open("attack");
        editor.playback().setAppearance(
            {{findSkin(editor.project(), QString("hat/Wizard"))->id}, 90});
    }

    QImage preview() {
        waitUntil("the preview",
                  [&] { return !editor.textOf("exportFigures").startsWith("Work"); });
        editor.settle();
        return editor.find<PictureView>("exportView").picture();
    }

    void chooseSkin(const QString& slot, const QString& skin) {
        editor.click("exportWear");
        editor.chooseInMenu(slot);
        editor.chooseInMenu(skin);
    }

    const ExportTarget& target() const { return editor.project().exportTargets.at(0); }
};

TEST_F(OutfitFormTest, APlainProjectIsOfferedNeither) {
    Project project;
    addFlipbook(project, "run", 2);
    openProject(project);
    editor.run("file.share");
    EXPECT_TRUE(editor.shows("exportScale"));
    EXPECT_FALSE(editor.shows("exportWear"));
    EXPECT_FALSE(editor.shows("exportFacing"));
}

TEST_F(OutfitFormTest, APictureStartsAsTheEditorShowsItAndFollowsEachChoice) {
    openDressed();
    editor.run("file.share");
    EXPECT_EQ(editor.textOf("exportWear"), "hat/Wizard");
    EXPECT_EQ(editor.textOf("exportFacing"), "Down");
    editor.choose("exportFormat", "PNG picture");
    const QImage first = preview();
    ASSERT_FALSE(first.isNull());

    editor.choose("exportFacing", "Left");
    EXPECT_EQ(target().render->facing, 180);
    const QImage turned = preview();
    EXPECT_FALSE(turned == first);

    chooseSkin("cape", "cape/Teal");
    chooseSkin("hat", "hat/Feather");
    EXPECT_THAT(target().wear, ElementsAre("cape/Teal", "hat/Feather"));
    EXPECT_FALSE(preview() == turned);
    chooseSkin("cape", "Nothing");
    EXPECT_THAT(target().wear, ElementsAre("hat/Feather"));

    editor.click("exportWear");
    editor.chooseInMenu("What the Editor Wears");
    EXPECT_TRUE(preview() == turned);
    editor.document().undo();
    EXPECT_EQ(editor.textOf("exportWear"), "hat/Feather");
}

TEST_F(OutfitFormTest, APackHasNoOutfitAndAnAtlasHasEveryFacing) {
    openDressed();
    editor.run("file.export");
    EXPECT_FALSE(editor.shows("exportWear"));
    editor.choose("exportFormat", "JSON atlas");
    EXPECT_THAT(target().wear, ElementsAre("hat/Wizard"));
    EXPECT_TRUE(editor.shows("exportWear"));
    EXPECT_FALSE(editor.shows("exportFacing"));
    const QImage page = preview();
    editor.find<QTabBar>("exportTabs").setCurrentIndex(1);
    editor.choose("exportPlayable", "walk_left");
    const QImage step = preview();
    EXPECT_FALSE(step.isNull());
    EXPECT_LT(step.height(), page.height());
    editor.choose("exportFormat", "Kinesprite pack");
    EXPECT_TRUE(target().wear.isEmpty());
}

} // namespace
} // namespace ks::test
