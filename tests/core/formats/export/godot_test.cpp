#include "editing/opened_file.h"
#include "formats/export/godot/godot_addon.h"
#include "formats/export/godot/godot_project.h"
#include "project/edits/clip_edits.h"
#include "tests/core/formats/export/export_test.h"
#include "tests/support/common/failures.h"
#include "tests/support/common/godot_folders.h"
#include "tests/support/common/programs.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

namespace ks::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A knight who steps and a monk who hums, beside a Godot project.
class ToGodot : public ExportTest {
protected:
    ToGodot() {
        addStepEvent(project, addFlipbook(project, "knight/run", 4), {1}, "step");
        addStepEvent(project, addFlipbook(project, "monk/pray", 2), {0}, "hum");
        project.cues = {{.event = "step", .sound = step}, {.event = "hum", .sound = hum}};
        // An export marks what starts like a WebP, as a WAV file does.
        writeFiles({{step, "RIFF step"}, {hum, "OggS hum"}});
        makeGodotProject(game);
    }

    ExportReport write(const QString& name = "hero.kspack") const {
        Progress progress;
        return writeTargets(source(), {{"godot", game + '/' + name}}, progress).at(0);
    }

    std::string errorOfWriting(const QString& name = "hero.kspack") const {
        const auto before = folderContents();
        std::string message = errorOf([&] { write(name); });
        EXPECT_EQ(folderContents(), before);
        return message;
    }

    std::string runExport(const QStringList& options, int exitCode = 0) {
        const ProgramResult result = runCli(QStringList{"export", save()} + options);
        EXPECT_EQ(result.exitCode, exitCode) << result.messages.toStdString();
        return result.messages.toStdString();
    }

    void install() const { writeFiles(GodotAddon(game).filesToInstall()); }

    const QString step = path("sounds/step.wav");
    const QString hum = path("sounds/hum.ogg");
    const QString game = path("my game");
    const QString stepCopy = game + "/hero-sounds/step.wav";
    const QString addon = game + "/addons/kinesprite";
    const QString library = addon + "/bin/library.so";
    const OurGodotAddon ours{path("ours"), "1.10.0"};
};

TEST_F(ToGodot, WritesThePackAndItsSoundsAsTheyAre) {
    EXPECT_EQ(write("new/folder/hero.kspack").notes, QStringList());
    EXPECT_EQ(readFile(game + "/new/folder/hero.kspack"), encode("pack", "a").files[0].bytes);
    EXPECT_EQ(readFile(game + "/new/folder/hero-sounds/step.wav"), "RIFF step");
    EXPECT_EQ(readFile(game + "/new/folder/hero-sounds/hum.ogg"), "OggS hum");
    EXPECT_FALSE(QFile::exists(addon));
}

TEST_F(ToGodot, OnlyAChangedSoundIsCopiedAgainAndNoBackupPilesUp) {
    write();
    const FileId humCopy = fileIdOf(game + "/hero-sounds/hum.ogg");
    const std::size_t files = folderContents().size();
    for (const char* take : {"RIFF second", "RIFF third"}) {
        writeFile(step, take);
        EXPECT_EQ(write().backups, QStringList());
        EXPECT_EQ(readFile(stepCopy), take);
        EXPECT_EQ(fileIdOf(game + "/hero-sounds/hum.ogg"), humCopy);
    }
    EXPECT_EQ(folderContents().size(), files);
}

TEST_F(ToGodot, ASoundThatSomebodyPutThereOrChangedIsKept) {
    for (const QString ending : {".bak", ".2.bak"}) {
        writeFile(stepCopy, "louder" + ending.toUtf8());
        EXPECT_EQ(write().backups, QStringList{stepCopy + ending});
        EXPECT_EQ(readFile(stepCopy + ending), "louder" + ending.toUtf8());
        EXPECT_EQ(readFile(stepCopy), "RIFF step");
    }
}

TEST_F(ToGodot, ASoundThatLivesWhereItsCopyWouldGoStaysTheArtists) {
    writeFile(stepCopy, "the only one");
    project.cues[0].sound = stepCopy;
    const FileId original = fileIdOf(stepCopy);
    write();
    EXPECT_EQ(fileIdOf(stepCopy), original);

    project.cues = {{.event = "step", .sound = step}, {.event = "hum", .sound = stepCopy}};
    EXPECT_THAT(errorOfWriting(), HasSubstr("one of the project's own files"));
    project.cues.pop_back();
    EXPECT_EQ(write().backups, QStringList{stepCopy + ".bak"});
}

TEST_F(ToGodot, OfTwoSoundsWithOneNameTheFirstIsCopied) {
    project.cues[1].sound = path("other/step.wav");
    writeFile(project.cues[1].sound, "another");
    EXPECT_THAT(write().notes.join(' ').toStdString(), HasSubstr("other/step.wav"));
    EXPECT_EQ(readFile(stepCopy), "RIFF step");
}

TEST_F(ToGodot, WhatGodotCouldNotPlayIsRefused) {
    EXPECT_THAT(errorOfWriting("hero.bin"), HasSubstr("hero.bin: Godot loads a pack only if"));
    EXPECT_THAT(errorOfWriting("../hero.kspack"), HasSubstr("not in a Godot project"));
    ASSERT_TRUE(QFile::remove(hum));
    EXPECT_THAT(errorOfWriting(), HasSubstr("hum.ogg: cannot be read"));
    makeGodotProject(game, 4);
    EXPECT_THAT(errorOfWriting(), HasSubstr("project.godot: this project is for Godot 3"));
    EXPECT_THAT(errorOfWriting(), HasSubstr("godot3"));
}

TEST_F(ToGodot, TheNearestProjectCountsEvenIfItsFileIsEmpty) {
    writeFile(game + "/demo/project.godot", {});
    EXPECT_EQ(godotProjectAround(game + "/demo/art/"), game + "/demo");
    EXPECT_EQ(godotProjectAround(game + "/art"), game);
}

TEST_F(ToGodot, AnOlderAddonIsReplacedWhileItsLibraryIsOpen) {
    makeGodotAddon(addon, "1.9.0");
    writeFile(addon + "/notes.txt", "mine");
    ASSERT_EQ(GodotAddon(game).state(), GodotAddon::State::Older);
    EXPECT_TRUE(GodotAddon(game).filesToInstall().back().path.endsWith(".gdextension"));
#ifdef Q_OS_UNIX
    QFile loaded(library);
    ASSERT_TRUE(loaded.open(QIODevice::ReadOnly));
    const auto staysWhole = qScopeGuard([&] { EXPECT_EQ(loaded.readAll(), "1.9.0"); });
#endif
    install();
    EXPECT_EQ(readFile(library), "1.10.0");
    EXPECT_EQ(readFile(addon + "/notes.txt"), "mine");
    EXPECT_EQ(GodotAddon(game).state(), GodotAddon::State::Present);
}

TEST_F(ToGodot, AnAddonOfOurVersionGetsOnlyTheFilesThatItLacks) {
    install();
    const QByteArray changed = "; Kinesprite 1.10.0\r\n; My own remark\r\n";
    writeFile(addon + "/kinesprite.gdextension", changed);
    ASSERT_TRUE(QFile::remove(library));
    EXPECT_EQ(GodotAddon(game).state(), GodotAddon::State::Missing);
    install();
    EXPECT_EQ(readFile(library), "1.10.0");
    EXPECT_EQ(readFile(addon + "/kinesprite.gdextension"), changed);
}

TEST_F(ToGodot, ANewerOrUnknownAddonIsNeverReplaced) {
    makeGodotAddon(addon, "2.0.0");
    EXPECT_THAT(runExport({"-o", game, "--format", "godot", "--install-addon"}),
                Not(HasSubstr("add-on")));
    EXPECT_EQ(readFile(library), "2.0.0");
    makeGodotAddon(addon, "of my own");
    EXPECT_THAT(runExport({"-o", game, "--format", "godot", "--install-addon"}, 1),
                HasSubstr("any known version"));
    EXPECT_EQ(readFile(library), "of my own");
}

TEST_F(ToGodot, TheCommandLineInstallsTheAddonOnlyWhenTold) {
    EXPECT_THAT(runExport({"-o", game + "/art/", "--format", "godot"}),
                HasSubstr("--install-addon"));
    EXPECT_TRUE(QFile::exists(game + "/art/game.kspack"));
    EXPECT_FALSE(QFile::exists(addon));

    project.exportTargets = {{"godot", game + "/hero.kspack"}};
    EXPECT_THAT(runExport({"--install-addon"}), HasSubstr("Installed the add-on 1.10.0"));
    EXPECT_EQ(readFile(library), "1.10.0");
    EXPECT_THAT(runExport({}), Not(HasSubstr("add-on")));
}

TEST_F(ToGodot, APlainPackInAGodotProjectStaysAlone) {
    runExport({"-o", game + "/hero.kspack"});
    EXPECT_FALSE(QFile::exists(stepCopy));
    EXPECT_THAT(runExport({"-o", game + "/hero.kspack", "--install-addon"}, 2),
                HasSubstr("--format godot"));

    const ProgramResult again =
        runCli({"export", game + "/hero.kspack", "-o", game + "/b.kspack", "--format", "godot"});
    EXPECT_EQ(again.exitCode, 0);
    EXPECT_THAT(again.messages.toStdString(), HasSubstr("only the names of its sounds"));
}

TEST_F(ToGodot, AFailedCommandWritesNeitherPackNorAddon) {
    const QStringList options{"-o", game, "--format", "godot", "--install-addon"};
    runExport(options + QStringList{"--max-size", "2"}, 1);
    ASSERT_TRUE(QDir(path("ours")).removeRecursively());
    EXPECT_THAT(runExport(options, 1), HasSubstr("built without it"));
    EXPECT_EQ(QDir(game).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
              QStringList{"project.godot"});
}

TEST_F(ToGodot, TheProgramFindsTheAddonWhenInstalledAndWhenBuilt) {
    qunsetenv("KINESPRITE_GODOT_ADDON");
    const QString built = QStandardPaths::findExecutable("kinesprite-cli", {programPath({})});
    const QString program = path("tree/bin/") + QFileInfo(built).fileName();
    ASSERT_TRUE(QDir().mkpath(path("tree/bin")) && QFile::copy(built, program));
    for (const auto& [data, version] : {std::pair{"ports", "1.0"}, {"share/kinesprite", "1.1"}}) {
        makeGodotAddon(path("tree/") + data + "/godot/addons/kinesprite", version);
        ASSERT_EQ(QProcess::execute(program, {"export", save(), "-o", game, "--format", "godot",
                                              "--install-addon"}),
                  0);
        EXPECT_EQ(readFile(library), version);
    }
}

TEST_F(ToGodot, EachPartGetsItsOwnSoundsAndTheDepfileListsThem) {
    runExport({"-o", game + "/cast.kspack", "--format", "godot", "--each-folder", "--depfile",
               path("cast.d")});
    EXPECT_EQ(QDir(game + "/cast/knight-sounds").entryList({"*.wav", "*.ogg"}),
              QStringList{"step.wav"});
    EXPECT_EQ(QDir(game + "/cast/monk-sounds").entryList({"*.wav", "*.ogg"}),
              QStringList{"hum.ogg"});
    EXPECT_THAT(readFile(path("cast.d")).toStdString(), HasSubstr(step.toStdString()));
}

TEST_F(ToGodot, WatchCopiesASoundThatChanges) {
    QProcess watch;
    watch.setReadChannel(QProcess::StandardError);
    watch.start(programPath("kinesprite-cli"),
                {"export", save(), "-o", game + "/hero.kspack", "--format", "godot", "--watch"});
    const auto stop = qScopeGuard([&] {
        watch.kill();
        watch.waitForFinished();
    });
    const auto waitForCopyOf = [&](const QByteArray& bytes) {
        constexpr int kMostBytes = 100;
        while (readHead(stepCopy, kMostBytes) != bytes && watch.waitForReadyRead(60'000)) {
            watch.readAll();
        }
        return readFile(stepCopy);
    };
    EXPECT_EQ(waitForCopyOf("RIFF step"), "RIFF step");
    writeFile(step, "RIFF second take");
    EXPECT_EQ(waitForCopyOf("RIFF second take"), "RIFF second take");
}

} // namespace
} // namespace ks::test
