#include "editing/opened_file.h"
#include "project/files/project_file.h"
#include "render/loaded_pack.h"
#include "tests/core/formats/export/export_test.h"
#include "tests/support/common/programs.h"

#include <QImageReader>
#include <QProcess>
#include <QScopeGuard>

namespace ks::test {
namespace {

using testing::HasSubstr;

class ExportCommands : public ExportTest {
protected:
    void SetUp() override {
        addFlipbook(project, "run", 8);
        file = save();
    }

    static void succeed(const QStringList& arguments) {
        const ProgramResult result = runCli(arguments);
        EXPECT_EQ(result.exitCode, 0) << result.messages.toStdString();
    }

    static void expectRefusal(const QStringList& arguments, int exitCode, const char* text) {
        const ProgramResult result = runCli(arguments);
        EXPECT_EQ(result.exitCode, exitCode) << text;
        EXPECT_THAT(result.messages.toStdString(), HasSubstr(text));
    }

    QString file;
};

TEST_F(ExportCommands, ABareExportWritesEverySavedTargetAsTheEditorWould) {
    project.exportTargets = {{"pack", path("out/Спрайты/héros.kspack")},
                             {"libgdx", path("out/gdx.atlas")},
                             {"gif", path("out/run.gif"), false, {{project.clips[0]->id, 2}}}};
    succeed({"export", save()});
    for (const ExportTarget& target : project.exportTargets) {
        for (const OutputFile& expected : encode(target).files) {
            EXPECT_EQ(readFile(expected.path), expected.bytes) << expected.path.toStdString();
        }
    }
}

TEST_F(ExportCommands, OptionsOverrideTheProjectsAtlas) {
    succeed({"export", file, "-o", path("a.kspack"), "--max-size", "40", "--padding", "3",
             "--border", "2", "--extrude", "0", "--power-of-two", "--no-trim", "--drop-unused",
             "--smallest"});
    project.atlas = {40, 3, 2, 0, true, false, true, true};
    EXPECT_EQ(readFile(path("a.kspack")), encode("pack", "a").files[0].bytes);
}

TEST_F(ExportCommands, APackExportsToOtherFormatsAsItsProjectDoes) {
    succeed({"export", file, "-o", path("a.kspack")});
    succeed({"export", path("a.kspack"), "-o", path("a.json")});
    for (const OutputFile& expected : encode("json", "a.json").files) {
        EXPECT_EQ(readFile(expected.path), expected.bytes);
    }
}

TEST_F(ExportCommands, TheDepfileListsTheProjectAndItsArt) {
    succeed({"export", file, "-o", path("my $#.kspack"), "--depfile", path("a.d")});
    EXPECT_EQ(QString::fromUtf8(readFile(path("a.d"))),
              QString("%1: \\\n  %2 \\\n  %3\n\n%2:\n%3:\n")
                  .arg(path("my\\ $$\\#.kspack"), file, path("run.png")));
}

TEST_F(ExportCommands, WatchFollowsTheProjectAndNewArtAndOutlivesABrokenSave) {
    QProcess watch;
    watch.setReadChannel(QProcess::StandardError);
    watch.start(programPath("kinesprite-cli"), {"export", file, "-o", path("a.kspack"), "--watch"});
    const auto stop = qScopeGuard([&] {
        watch.kill();
        watch.waitForFinished();
    });
    const auto waitFor = [&](const std::function<bool(const QByteArray&)>& isDone) {
        QByteArray said;
        while (!(said.endsWith("stop.\n") && isDone(said)) && watch.waitForReadyRead(60'000)) {
            said += watch.readAll().replace('\r', "");
        }
        return isDone(said);
    };
    const auto isCurrent = [&](const QByteArray&) {
        return readFile(path("a.kspack")) == encode("pack", "a").files[0].bytes;
    };
    ASSERT_TRUE(waitFor(isCurrent));

    writeFile(file, "{");
    ASSERT_TRUE(waitFor([](const QByteArray& said) { return said.contains("game.kinesprite"); }));
    EXPECT_TRUE(isCurrent({}));

    addFlipbook(project, "jump", 2);
    save();
    ASSERT_TRUE(waitFor(isCurrent));

    QImage jump = art[project.sheets[1]->id].image.whole();
    jump.setPixel(5, 5, qRgb(1, 2, 3));
    art[project.sheets[1]->id].image = jump;
    ASSERT_TRUE(jump.save(path("jump.png")));
    EXPECT_TRUE(waitFor(isCurrent));
}

TEST_F(ExportCommands, WatchAndTheDepfileSeeNewNumberedFiles) {
    const auto addFile = [&](int number) {
        writeFile(path(QString("art/n_%1.png").arg(number)), readFile(path("run.png")));
    };
    addFile(0);
    addFile(1);
    const QString numbered = path("numbered.kinesprite");
    const QString pack = path("art/a.kspack");
    succeed({"import", path("art"), "--whole", "-o", numbered});
    succeed({"export", numbered, "-o", pack, "--depfile", path("a.d")});
    EXPECT_TRUE(readFile(path("a.d")).contains('\n' + path("art").toUtf8() + ":\n"));
    EXPECT_GE(QFileInfo(pack).lastModified(), QFileInfo(path("art")).lastModified());

    QProcess watch;
    watch.setReadChannel(QProcess::StandardError);
    watch.start(programPath("kinesprite-cli"), {"export", numbered, "-o", pack, "--watch"});
    const auto stop = qScopeGuard([&] {
        watch.kill();
        watch.waitForFinished();
    });
    QByteArray said;
    const auto waitForExports = [&](int count) {
        while (said.count("stop.") < count && watch.waitForReadyRead(60'000)) {
            said += watch.readAll();
        }
    };
    waitForExports(1);
    addFile(2);
    waitForExports(2);
    EXPECT_EQ(FrameIndex(openFile(pack).project).size(), 3);
}

TEST_F(ExportCommands, RenderTakesStepsScaleAndBackground) {
    succeed({"render", file, "run", "-o", path("a.gif"), "--steps", "2-4", "--scale", "3",
             "--background", "#203040"});
    QImageReader reader(path("a.gif"));
    EXPECT_EQ(reader.imageCount(), 3);
    const QImage first = reader.read();
    EXPECT_EQ(first.size(), QSize(48, 48));
    EXPECT_EQ(first.pixel(0, 0), qRgb(0x20, 0x30, 0x40));
    EXPECT_EQ(reader.nextImageDelay(), 100);
}

TEST_F(ExportCommands, BadUsageAndBadFilesAreToldApart) {
    expectRefusal({"export", file}, 2, "no saved export targets");
    expectRefusal({"export", file, "-o", path("a"), "--format", "spine"}, 2, "godot4");
    expectRefusal({"export", file, "-o", path("a.gif")}, 2, "\"render\"");
    expectRefusal({"export", file, "-o", path("a"), "--extrude", "-1"}, 2, "--extrude");
    expectRefusal({"export", file, "-o", path("a"), "--max-size", "8"}, 1, "\"run_0\" is 14 x 14");
    expectRefusal({"export", file, "-o", file}, 1, "project's own files");
    expectRefusal({"render", file, "run", "-o", path("a.mp4")}, 2, "names no format");
    expectRefusal({"render", file, "run", "-o", path("a.gif"), "--steps", "4-8"}, 2, "0-7");
    expectRefusal({"render", file, "run", "-o", path("a.gif"), "--fps", "0"}, 2, "frame rate");
    expectRefusal({"render", file, "fly", "-o", path("a.gif")}, 1, "fly");
    ASSERT_TRUE(QFile::remove(path("run.png")));
    expectRefusal({"export", file, "-o", path("a")}, 1, "run.png");
}

} // namespace
} // namespace ks::test
