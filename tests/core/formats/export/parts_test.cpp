#include "compile/bake.h"
#include "editing/opened_file.h"
#include "formats/export/export_parts.h"
#include "project/queries/lookup.h"
#include "tests/core/formats/export/export_test.h"
#include "tests/support/common/failures.h"
#include "tests/support/common/programs.h"
#include "tests/support/common/projects.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

QStringList playableNames(const Project& project) {
    QStringList names;
    for (const auto& clip : project.clips) {
        names << clip->name;
    }
    for (const auto& animation : project.animations) {
        names << animation->name + "()";
    }
    return names;
}

class ExportedParts : public ExportTest {
protected:
    QStringList filesOf(const ExportTarget& target) const {
        QStringList files;
        for (const ExportTarget& each : splitByFolder(project, {target})) {
            files << each.path.mid(path({}).size());
        }
        return files;
    }

    const Id run = addFlipbook(project, "heroes/knight/run", 3, kDefaultStepDuration, 1);
    const Id monkRun = addFlipbook(project, "heroes/monk/run", 2);
    const Id dust = addFlipbook(project, "fx/dust", 2, kDefaultStepDuration, 1);
    const Id dash = addTree(project, "heroes/knight/dash",
                            node(CompositeNode{}, {node(ClipNode{run}), node(AttachNode{dust})}));
    const Id intro = addTree(project, "intro", node(SequentialNode{}, {node(UseNode{dash})}));
};

TEST_F(ExportedParts, HoldAFolderAndWhatItUses) {
    const Project carried =
        encode({.format = "pack", .path = path("a.kspack"), .folders = {"heroes/knight"}}).carried;
    EXPECT_THAT(playableNames(carried),
                ElementsAre("heroes/knight/run", "fx/dust", "heroes/knight/dash()"));
    EXPECT_EQ(FrameIndex(carried).size(), 5);
}

TEST_F(ExportedParts, MayLeaveTheirFolderOutOfNames) {
    EXPECT_THAT(playableNames(exportedPart(project, {.items = {run, dash}, .shortNames = true})),
                ElementsAre("run", "fx/dust", "dash()"));
}

TEST_F(ExportedParts, AreNotHeldUpByAProblemElsewhere) {
    addTree(project, "broken", node(ClipNode{}));
    EXPECT_THAT(errorOf([&] { encode("pack", "a.kspack"); }), HasSubstr("broken"));
    EXPECT_EQ(encode({.format = "pack", .path = path("a.kspack"), .items = {monkRun}})
                  .carried.clips.size(),
              1U);
}

TEST_F(ExportedParts, NameAFolderThatIsEmpty) {
    EXPECT_THAT(errorOf([&] { encode({.format = "pack", .path = "a", .folders = {"hero"}}); }),
                HasSubstr("\"hero\""));
}

TEST_F(ExportedParts, GetFileNamesThatWindowsTakes) {
    for (const QString name : {"heroes/CON/a", "heroes/Monk/a", "heroes/../a", "heroes/a:b./a"}) {
        addFlipbook(project, name, 1);
    }
    EXPECT_THAT(filesOf({.path = path("cast.tres"), .folders = {"heroes"}, .eachFolder = true}),
                ElementsAre("/cast/__.tres", "/cast/CON_.tres", "/cast/Monk.tres",
                            "/cast/a_b_.tres", "/cast/knight.tres", "/cast/monk_2.tres"));
    EXPECT_THAT(filesOf({.path = path("cast.tres"), .items = {run}, .eachFolder = true}),
                ElementsAre("/cast/knight.tres"));
}

TEST_F(ExportedParts, BakeOnlyTheChosenAnimations) {
    const Project carried =
        encode({.format = "pack", .path = path("a.kspack"), .bake = true, .baked = {dash}}).carried;
    EXPECT_THAT(playableNames(carried).last(2), ElementsAre("heroes/knight/dash", "intro()"));
    EXPECT_EQ(findAnimation(carried, intro)->root.children.at(0).data, NodeData(ClipNode{dash}));
}

TEST_F(ExportedParts, ThatAreBakedKeepNoPixelsInMemory) {
    ExportSource baked = source();
    Progress progress;
    bakeAnimations(baked.project, baked.art, progress);
    const Sheet& sheet = *baked.project.sheets.back();
    EXPECT_EQ(baked.art[sheet.id].image.keptPixels(), 0);
    EXPECT_FALSE(drawnBounds(baked.art[sheet.id].image, sheet.frames.at(0)).isEmpty());
}

TEST_F(ExportedParts, KeepTheirSlashesInEveryFormat) {
    for (const auto& [format, file] :
         {std::pair("json", "a.json"), {"sparrow", "b.xml"}, {"libgdx", "c.atlas"}}) {
        EXPECT_THAT(playableNames(exportAndImport({format, path(file)}).project),
                    ElementsAre("heroes/knight/run", "heroes/monk/run", "fx/dust"))
            << format;
    }
    EXPECT_THAT(encode("godot4", "a.tres").files.at(0).bytes.toStdString(),
                HasSubstr(R"(&"heroes/monk/run")"));
    EXPECT_THAT(encode("header", "a.h").files.at(0).bytes.toStdString(),
                HasSubstr(R"(A_CLIP_HEROES_MONK_RUN "heroes/monk/run")"));
}

TEST_F(ExportedParts, CanBeAskedForOnTheCommandLine) {
    const QString file = save();
    ASSERT_EQ(runCli({"export", file, "-o", path("cast.kspack"), "--only", "heroes",
                      "--each-folder", "--short-names", "--bake-only", "heroes/knight/dash"})
                  .exitCode,
              0);
    EXPECT_THAT(playableNames(openFile(path("cast/knight.kspack")).project),
                ElementsAre("run", "fx/dust", "dash"));
    EXPECT_THAT(playableNames(openFile(path("cast/monk.kspack")).project), ElementsAre("run"));
    const ProgramResult wrong =
        runCli({"export", file, "-o", path("a.kspack"), "--only", "villains"});
    EXPECT_EQ(wrong.exitCode, 1);
    EXPECT_THAT(wrong.messages.toStdString(), HasSubstr("villains"));
    EXPECT_EQ(runCli({"export", file, "--each-folder"}).exitCode, 2);
}

} // namespace
} // namespace ks::test
