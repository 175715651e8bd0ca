#include "project/checks/check.h"
#include "project/edits/clip_edits.h"
#include "project/edits/frame_edits.h"
#include "project/files/files.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "project/time/timeline.h"
#include "runtime/limits.h"
#include "tests/support/common/failures.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"
#include "tests/support/common/random_cast.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class ProjectFile : public testing::Test {
protected:
    Project parse(const QByteArray& text) { return projectFromJson(text, path, &warnings); }
    Project parseKeys(const QByteArray& keys) {
        return parse(R"({"format": "kinesprite", )" + keys + '}');
    }
    std::string errorIn(const QByteArray& keys) {
        return errorOf([&] { parseKeys(keys); });
    }

    QTemporaryDir folder;
    const QString path = folder.filePath("game.kinesprite");
    QStringList warnings;
};

TEST_F(ProjectFile, SavingThenLoadingChangesNothing) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const Project project = seed < 150 ? randomProject(seed) : randomCast(seed);
        const QByteArray text = projectToJson(project, folder.path());
        const Project loaded = parse(text);
        ASSERT_EQ(loaded, project) << "seed " << seed;
        ASSERT_EQ(projectToJson(loaded, folder.path()), text) << "seed " << seed;
    }
    EXPECT_EQ(warnings.join('\n'), "");
}

TEST_F(ProjectFile, KeepsSettingsLinksToArtAndBrokenLinks) {
    Project project;
    const Id walk = addFlipbook(project, "a \"walk\"\n", 3);
    Sheet& sheet = project.sheets[0].edit();
    sheet.paths = QStringList{folder.filePath("art/a.png"), folder.filePath("art/b.png")};
    sheet.key = qRgb(255, 0, 255);
    sheet.layers = QStringList();
    sheet.artDigest = ~std::uint64_t{0};
    sheet.seenTags = QStringList{"walk"};
    sheet.wholeSequence = true;
    sheet.frames[0].source = "7";
    sheet.frames[0].fingerprint = 1;
    sheet.frames[0].sourceMarks = 2;
    sheet.frames[1].name = sheet.frames[0].name;
    sheet.frames[2].offset = {};
    Clip& clip = editClip(project, walk);
    clip.sourceSheet = sheet.id;
    clip.sourceTag = "walk";
    clip.sourceMarks = 3;
    clip.steps[0].sourceDuration = 1;
    const Id motion = addTree(project, "motion", node(UseNode{project.takeId()}));
    editAnimation(project, motion).previewClip = walk;
    project.takeId();
    project.frameRate = 24;
    project.atlas = {1024, 2, 3, 0, true, false, true, true};
    project.exportTargets = {{"json", folder.filePath("out/game.json"), true},
                             {"gif", folder.filePath("walk.gif"), false,
                              RenderSettings{walk, 2.5, 12.5, 1, 2, qRgba(1, 2, 3, 4)}}};
    saveProject(project, path);
    EXPECT_EQ(loadProject(path), project);
    EXPECT_THAT(readFile(path).toStdString(), HasSubstr(R"(["art/a.png", "art/b.png"])"));
}

TEST_F(ProjectFile, OneChangeTouchesOneLine) {
    Project project = largeProject(100);
    const QByteArrayList before = projectToJson(project, {}).split('\n');
    nudgeFrameOffsets(project, {project.sheets[0]->frames[7].id}, {1, 0});
    setStepDurations(project, project.clips[3]->id, {4}, kTicksPerSecond / 60);
    QByteArrayList changed = projectToJson(project, {}).split('\n');
    ASSERT_EQ(changed.size(), before.size());
    changed.removeIf([&](const QByteArray& line) { return before.contains(line); });
    ASSERT_EQ(changed.size(), 2);
    EXPECT_EQ(changed[1].trimmed(), R"({"frame": "sheet0_34", "duration": "1/60s"},)");
}

TEST_F(ProjectFile, SixHundredFramesAtSixtyHertzStillLastTenSeconds) {
    Project project;
    const Id clip = addFlipbook(project, "long", 600, kTicksPerSecond / 60, 1);
    saveProject(project, path);
    EXPECT_EQ(Timeline(loadProject(path)).duration(clip), milliseconds(10'000));
}

TEST_F(ProjectFile, ReadsTextAsEditorsSaveIt) {
    Project project;
    addFlipbook(project, "ação", 2);
    const QString text = QString::fromUtf8(projectToJson(project, {})).replace("\n", "\r\n");
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE,
                                QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
        const QByteArray marked = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
        EXPECT_EQ(parse(marked), project) << encoding;
    }
    EXPECT_EQ(parse(text.toUtf8()), project);
    EXPECT_THAT(errorOf([&] { parse(QStringEncoder(QStringConverter::Utf16LE)(text)); }),
                HasSubstr("line 1: this is not valid UTF-8"));
    const auto lineOfAccent = text.first(text.indexOf(u'ç')).count('\n') + 1;
    EXPECT_THAT(errorOf([&] { parse(text.toLatin1()); }),
                HasSubstr("line " + std::to_string(lineOfAccent) + ": this is not valid UTF-8"));
}

TEST_F(ProjectFile, OptionalKeysAndIdsMayBeLeftOut) {
    const Project project = parseKeys(R"("frameRate": 10, "colour": 1,
        "sheets": [{"paths": ["a.png"], "key": null, "frames": [{"name": "a", "rect": [0,0,8,6]}]}],
        "clips": [{"name": "idle", "id": 4, "steps": [{"frame": "a", "duration": "3f"}]}],
        "animations": [{"name": "hero", "id": 4, "root": {"type": "clip", "clip": "idle"}}])");
    const Frame& frame = project.sheets[0]->frames[0];
    EXPECT_EQ(frame.offset, QPoint(-4, -3));
    EXPECT_EQ(project.clips[0]->steps[0], (Step{frame.id, milliseconds(300)}));
    EXPECT_EQ(linkOf(project.animations[0]->root), 4);
    EXPECT_NE(project.animations[0]->id, 4);
    EXPECT_THAT(warnings, ElementsAre(path + ": colour is unknown, and saving leaves it out"));
}

TEST_F(ProjectFile, TheManualsExampleIsSoundAndTheManualNamesEveryKey) {
    const QString manual =
        QString::fromUtf8(readFile(sourcePath("docs/programmers/project-format.md")));
    const Project example = parse(manual.section("```", 1, 1).mid(4).toUtf8());
    EXPECT_TRUE(warnings.isEmpty() && checkProject(example).empty());
    EXPECT_EQ(example.animations.at(0)->name, "patrol");
    const QString schema = QString::fromUtf8(readFile(sourcePath("core/project/json/schema.h")));
    for (const auto& key : QRegularExpression(R"re(field\("(\w+)")re").globalMatch(schema)) {
        EXPECT_TRUE(manual.contains('`' + key.captured(1) + '`')) << key.captured(1).toStdString();
    }
}

TEST_F(ProjectFile, TypedRectanglesAreNamedAndCountAsDrawnByHand) {
    const Project project = parseKeys(R"(
        "sheets": [{"paths": ["art/hero.png"], "frames": [{"rect": [0,0,8,8]}, {"rect": [8,0,8,8]}]}],
        "clips": [{"name": "idle", "steps": [{"frame": "hero_1"}]}])");
    EXPECT_EQ(project.sheets[0]->slicing.mode, Slicing::Mode::Manual);
    EXPECT_EQ(project.clips[0]->steps[0], Step{project.sheets[0]->frames[1].id});
}

TEST_F(ProjectFile, FindsArtBehindForeignPathsButNeverAStrangerOfTheSameName) {
    writeFile(folder.filePath("art/Hero.png"), "x");
    const auto resolved = [&](const QByteArray& link) {
        return parseKeys(R"("sheets": [{"paths": [")" + link + R"("]}])").sheets[0]->paths[0];
    };
    for (const char* link : {R"(art\\Hero.png)", "ART/hero.PNG", R"(C:\\Users\\x\\art\\Hero.png)",
                             "/nowhere/art/Hero.png"}) {
        EXPECT_EQ(resolved(link), folder.filePath("art/Hero.png")) << link;
    }
    EXPECT_EQ(resolved("old/art/Hero.png"), folder.filePath("old/art/Hero.png"));
}

TEST_F(ProjectFile, ErrorsNameTheFileThePlaceAndTheCause) {
    EXPECT_THAT(errorIn(R"("clips": [{"name": "a", "steps": [{"frame": 1, "duration": "soon"}]}])"),
                AllOf(HasSubstr("game.kinesprite: clips[0].steps[0].duration: expected a time"),
                      HasSubstr("soon")));
    EXPECT_THAT(errorIn(R"("clips": [{}])"), HasSubstr(R"(clips[0]: "name" is missing)"));
    EXPECT_THAT(errorIn(R"("animations": [{"name": "a", "root": {"type": "spin"}}])"),
                HasSubstr("animations[0].root.type: expected one of clip, path"));
    EXPECT_THAT(errorIn(R"("clips": [{"name": "a", "passes": -1}])"),
                HasSubstr(R"(Clip "a": passes is -1)"));
    EXPECT_THAT(errorIn("\n\n\"clips\": [,]"), HasSubstr("not valid JSON: line 3"));
    EXPECT_THAT(errorIn("\n<<<<<<< HEAD\n"), HasSubstr("line 2: a merge conflict"));
    EXPECT_THAT(errorIn(R"("frameRate": 1e999)"), HasSubstr("overflow"));
    EXPECT_THAT(errorOf([&] { parse(R"({"frames": {}})"); }), HasSubstr("not a Kinesprite"));
    EXPECT_THAT(errorIn(R"("clips": [{"name": "a\u0000"}])"), HasSubstr("a null character"));
    EXPECT_THAT(errorOf([&] { parse("// A note\n{\"format\": \"kinesprite\"}"); }),
                HasSubstr("not valid JSON: line 1"));
    EXPECT_THAT(errorOf([&] { parse(""); }), HasSubstr("empty"));
    EXPECT_THAT(errorOf([&] { loadProject(path); }), HasSubstr("game.kinesprite: cannot be read"));
}

TEST_F(ProjectFile, EveryCutIsRefused) {
    const QByteArray text = projectToJson(randomProject(3), {}).trimmed();
    for (qsizetype size = 0; size < text.size(); size += 37) {
        ASSERT_THROW(parse(text.left(size)), Error) << size;
    }
}

TEST_F(ProjectFile, NestingIsReadUpToTheLimitAndRefusedBeyond) {
    Node deep = node(PathNode{{{{1, 2}}}});
    for (int level = 1; level < limits::kNesting; ++level) {
        deep = node(SequentialNode{}, {deep});
    }
    Project project;
    addTree(project, "deep", deep);
    EXPECT_EQ(parse(projectToJson(project, {})), project);
    EXPECT_THAT(errorIn("\"clips\": " + QByteArray(1'000'000, '[')), HasSubstr("nested too deep"));
}

TEST_F(ProjectFile, ANewerFileIsNeitherReadNorReplaced) {
    for (const char* newer : {R"({"format": "kinesprite", "version": 3, "bones": []})",
                              R"({"bones": [], "format": "kinesprite", "version": 3})",
                              R"({"format": "kinesprite", "version": 2.5, "bones": [/**/]})"}) {
        writeFile(path, newer);
        EXPECT_THAT(errorOf([&] { loadProject(path); }), HasSubstr("newer Kinesprite"));
        EXPECT_THAT(errorOf([&] { saveProject({}, path); }), HasSubstr("newer Kinesprite"));
        EXPECT_EQ(readFile(path), newer);
    }
}

TEST_F(ProjectFile, SavingKeepsThePreviousVersionAndSparesTheArt) {
    Project project = randomProject(1);
    writeArt(project, folder.path());
    saveProject(randomProject(2), path);
    saveProject(project, path);
    saveProject(project, path);
    EXPECT_EQ(loadProject(backupPath(path)), randomProject(2));
    EXPECT_THAT(errorOf([&] { saveProject(project, project.sheets[0]->paths[0]); }),
                HasSubstr("never written to"));
}

TEST_F(ProjectFile, CancellingWhileSavingLeavesTheOldBytes) {
    const QByteArray old = saveProject(randomProject(1), path);
    Progress progress;
    progress.cancel();
    EXPECT_THROW(saveProject(largeProject(500), path, &progress), Cancelled);
    EXPECT_EQ(readFile(path), old);
    EXPECT_THAT(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden),
                ElementsAre(".", "..", "game.kinesprite"));
}

} // namespace
} // namespace ks::test
