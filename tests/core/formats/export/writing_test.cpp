#include "formats/export/export_formats.h"
#include "tests/core/formats/export/export_test.h"
#include "tests/support/common/programs.h"

#include <QDir>

namespace ks::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Starts with two targets written, and a project that has changed since.
class Writing : public ExportTest {
protected:
    void SetUp() override {
        addFlipbook(project, "run", 4);
        project.exportTargets = {{"pack", path("out/game.kspack")}, {"json", path("out/web.json")}};
        save();
        write();
        addFlipbook(project, "jump", 40);
        save();
        m_before = folderContents();
    }

    void write() const {
        Progress progress;
        writeTargets(source(), project.exportTargets, progress);
    }
    bool isUntouched() const { return folderContents() == m_before; }

private:
    std::map<QString, QByteArray> m_before;
};

TEST_F(Writing, ReplacesEveryFile) {
    const auto before = folderContents();
    write();
    const auto after = folderContents();
    EXPECT_EQ(after.size(), before.size());
    for (const char* name : {"out/game.kspack", "out/web.json", "out/web.png"}) {
        EXPECT_NE(after.at(name), before.at(name)) << name;
    }
}

TEST_F(Writing, ALaterTargetThatCannotBeWrittenLeavesTheEarlierOnes) {
    ASSERT_TRUE(QDir().mkpath(path("out/folder.h")));
    project.exportTargets.push_back({"header", path("out/folder.h")});
    EXPECT_THAT([&] { write(); }, ThrowsMessage<Error>(HasSubstr("folder.h: cannot be written")));
    EXPECT_TRUE(isUntouched());
}

TEST_F(Writing, ALaterTargetThatCannotBeMadeLeavesTheEarlierOnes) {
    project.exportTargets.push_back({"spine", path("out/a.skel")});
    EXPECT_THAT([&] { write(); }, ThrowsMessage<Error>(HasSubstr("no format \"spine\"")));
    EXPECT_TRUE(isUntouched());
}

TEST_F(Writing, ACancelLeavesTheOldFiles) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(writeTargets(source(), project.exportTargets, progress), Cancelled);
    EXPECT_TRUE(isUntouched());
}

#ifdef Q_OS_LINUX
TEST_F(Writing, AFullDiskLeavesTheOldFiles) {
    const auto roomForThePack = int(encode("pack", "a").files[0].bytes.size());
    const ProgramResult result =
        runCli({"export", path("game.kinesprite")}, {.fileBytes = roomForThePack});
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.messages.toStdString(), HasSubstr("web.json: cannot be written"));
    EXPECT_TRUE(isUntouched());
}
#endif

TEST_F(Writing, SourceArtIsNeverReplaced) {
    project.exportTargets = {{"png", path("out/../run.png"), false, {{project.clips[0]->id}}}};
    EXPECT_THAT([&] { write(); }, ThrowsMessage<Error>(HasSubstr("project's own files")));
    EXPECT_TRUE(isUntouched());
}

TEST_F(Writing, NoProjectIsReplaced) {
    writeFile(path("out/other.json"), readFile(path("game.kinesprite")));
    project.exportTargets = {{"json", path("out/other.json")}};
    EXPECT_THAT([&] { write(); }, ThrowsMessage<Error>(HasSubstr("is a project")));
}

TEST_F(Writing, APageTakesAnotherNameThanSomebodyElsesPicture) {
    const QByteArray theirs = readFile(path("run.png"));
    writeFile(path("out/hero.png"), theirs);
    project.exportTargets = {{"json", path("out/hero.json")}};
    write();
    const auto written = folderContents();
    write();
    EXPECT_EQ(folderContents(), written);
    EXPECT_EQ(written.at("out/hero.png"), theirs);
    EXPECT_TRUE(written.at("out/hero.json").contains("hero-atlas.png"));
}

TEST_F(Writing, APageThatBearsNoMarkKeepsItsNameIfOurExportNamesIt) {
    const QByteArray unmarked = readFile(path("run.png"));
    writeFile(path("out/web.png"), unmarked);
    write();
    EXPECT_NE(readFile(path("out/web.png")), unmarked);
    EXPECT_EQ(readFile(path("out/web.png.bak")), unmarked);
}

TEST_F(Writing, EveryFormatKeepsWhatIsNotItsOwnAndReplacesWhatIs) {
    writeFile(path("godot/project.godot"), "config_version=5\n");
    for (const ExportFormat& format : exportFormats()) {
        SCOPED_TRACE(qPrintable(format.id));
        const QString name = format.extension.isEmpty() ? "a" : "a." + format.extension;
        ExportTarget target{format.id, path(format.id + '/' + name)};
        const auto exportClip = [&](std::size_t clip) {
            target.render = {project.clips[clip]->id};
            Progress progress;
            return writeTargets(source(), {target}, progress).at(0);
        };
        const QString first = exportClip(0).paths.at(0);
        project.atlas.padding += 1;
        project.clips[0].edit().name += '+';
        EXPECT_EQ(exportClip(1).backups, QStringList());
        for (const QString ending : {".bak", ".2.bak"}) {
            writeFile(first, "painted" + ending.toUtf8());
            EXPECT_EQ(exportClip(0).backups, QStringList{first + ending});
            EXPECT_EQ(readFile(first + ending), "painted" + ending.toUtf8());
        }
    }
}

TEST_F(Writing, APictureOfOursThatWasChangedIsKept) {
    QByteArray changed = readFile(path("out/web.png"));
    changed[changed.size() / 2] ^= 1;
    writeFile(path("out/web.png"), changed);
    write();
    EXPECT_EQ(readFile(path("out/web.png.bak")), changed);
}

TEST_F(Writing, NoOutputJoinsTheNumberedFilesThatItIsMadeFrom) {
    project.sheets[0].edit().paths = QStringList{path("art/walk_1.png"), path("art/walk_2.png")};
    project.sheets[0].edit().wholeSequence = true;
    project.exportTargets = {{"sequence", path("art/walk.png"), false, {{project.clips[0]->id}}}};
    EXPECT_THAT([&] { write(); }, ThrowsMessage<Error>(HasSubstr("would join")));
    EXPECT_TRUE(isUntouched());
    project.atlas.maxPageSize = 64;
    EXPECT_EQ(encode("json", "art/walk.json").files.back().path.count("walk-atlas-"), 1);
}

TEST_F(Writing, AMissingFrameIsBlankAndTheExportSaysSo) {
    art = paintArt(project);
    project.sheets[0].edit().frames[0].missing = true;
    const ExportOutput output = encode("frames", "frames");
    QImage blank(16, 16, QImage::Format_ARGB32);
    blank.fill(0);
    EXPECT_EQ(QImage::fromData(output.files[0].bytes), blank);
    EXPECT_THAT(joinedNotes(output), HasSubstr("missing from the art of \"run\""));
}

TEST_F(Writing, TargetsShareAPageOnlyIfTheyAgreeOnIt) {
    project.exportTargets.push_back(
        {"sheet", path("out/web.png"), false, {{project.clips[0]->id}}});
    EXPECT_THAT([&] { write(); }, ThrowsMessage<Error>(HasSubstr("two targets write this file")));
    project.exportTargets.back() = {"godot4", path("out/web.tres")};
    write();
    EXPECT_TRUE(QFile::exists(path("out/web.tres")));
}

} // namespace
} // namespace ks::test
