#include "project/edits/folder_edits.h"
#include "project/edits/library_edits.h"
#include "project/files/project_file.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/time/time_text.h"
#include "tests/support/common/failures.h"
#include "tests/support/common/projects.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FolderEdits : public testing::Test {
protected:
    Project project;
    const Id batIdle = addFlipbook(project, "foes/bat/idle", 2);
    const Id batHit = addFlipbook(project, "foes/bat/hit", 2);
    const Id batteryIdle = addFlipbook(project, "foes/battery/idle", 2);
    const Id swoop = addTree(project, "swoop", node(ClipNode{batIdle}));
};

TEST(FolderNames, AreOnlyWholeParts) {
    EXPECT_TRUE(isInFolder("a/b/c", "a"));
    EXPECT_FALSE(isInFolder("ab/c", "a"));
    EXPECT_FALSE(isInFolder("a", "a"));
    EXPECT_EQ(commonFolder({"a/b/c", "a/b/d", "a/bb/e"}), "a");
    for (const QString odd : {"/a", "a/", "a//b", "/"}) {
        EXPECT_EQ(leafOf(odd), odd);
    }
}

TEST_F(FolderEdits, RenamingKeepsLinksAndTargets) {
    project.exportTargets = {{.format = "pack", .path = "/bat.kspack", .folders = {"foes/bat"}}};
    renameFolder(project, "foes/bat", "pets/vampire");
    EXPECT_EQ(nameOf(project, batIdle), "pets/vampire/idle");
    EXPECT_EQ(project.sheets[0]->frames[1].name, "pets/vampire/idle_1");
    EXPECT_EQ(nameOf(project, batteryIdle), "foes/battery/idle");
    EXPECT_THAT(project.exportTargets[0].folders, ElementsAre("pets/vampire"));
    const Project reopened = projectFromJson(projectToJson(project, {}), "game");
    EXPECT_EQ(linkOf(findAnimation(reopened, swoop)->root), batIdle);
    EXPECT_EQ(reopened.exportTargets, project.exportTargets);
}

TEST_F(FolderEdits, AClashIsRefusedWithTheName) {
    EXPECT_THAT(errorOf([&] { renameFolder(project, "foes/bat", "foes/battery"); }),
                HasSubstr("foes/battery/idle"));
}

TEST_F(FolderEdits, TwoThingsMaySwapNames) {
    renameItems(project, {{batIdle, "foes/bat/hit"}, {batHit, "foes/bat/idle"}});
    EXPECT_EQ(findPlayable(project, "foes/bat/hit"), batIdle);
}

TEST_F(FolderEdits, ATargetThatLosesItsPartGoesRatherThanWriteEverything) {
    project.exportTargets = {{.path = "a", .folders = {"foes/bat"}},
                             {.path = "b", .items = {batHit}},
                             {.path = "c", .items = {batHit, batteryIdle}},
                             {.path = "d", .bake = true, .baked = {swoop}}};
    deleteFolder(project, "foes/bat");
    deleteItems(project, {swoop});
    EXPECT_EQ(project.sheets.size(), 1U);
    EXPECT_THAT(
        project.exportTargets,
        ElementsAre(ExportTarget{.path = "c", .items = {batteryIdle}}, ExportTarget{.path = "d"}));
}

TEST(BulkRenaming, ReplacesAndCountsWithinTheFolder) {
    EXPECT_EQ((BulkRename{"HIT", "hurt"}.appliedTo("hit/Hit wall", 0)), "hit/hurt wall");
    EXPECT_EQ((BulkRename{"", "boss_*_##"}.appliedTo("a/run", 2)), "a/boss_run_03");
    EXPECT_EQ((BulkRename{"", "*"}.appliedTo("a/#1", 2)), "a/#1");
    EXPECT_EQ((BulkRename{"run", ""}.appliedTo("a/run", 0)), "");
}

TEST(Times, MayBeGivenAsARate) {
    EXPECT_EQ(parseTime("20fps", 60), milliseconds(50));
    EXPECT_EQ(parseTime("12,5 FPS", 60), milliseconds(80));
    EXPECT_EQ(parseTime("0fps", 60), std::nullopt);
}

} // namespace
} // namespace ks::test
