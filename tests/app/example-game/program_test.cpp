#include "project/files/files.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/programs.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

/// Runs the real game without a display.
class ExampleProgram : public testing::Test {
protected:
    void start(const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SDL_VIDEODRIVER", "dummy");
        game.setProcessEnvironment(environment);
        game.setProcessChannelMode(QProcess::MergedChannels);
        game.start(programPath("kinesprite-example"), arguments);
    }

    /// Waits for the text, and forgets what was said before it.
    testing::AssertionResult says(const QString& text) {
        const QDeadlineTimer deadline(120'000);
        while (!said.contains(text) && game.waitForReadyRead(int(deadline.remainingTime()))) {
            said += QString::fromUtf8(game.readAll());
        }
        if (!said.contains(text)) {
            return testing::AssertionFailure() << "it said: " << said.toStdString();
        }
        said = said.mid(said.indexOf(text) + text.size());
        return testing::AssertionSuccess();
    }

    QImage quit() {
        game.terminate();
        EXPECT_TRUE(game.waitForFinished(120'000));
        EXPECT_EQ(game.exitStatus(), QProcess::NormalExit);
        EXPECT_EQ(game.exitCode(), 0);
        return QImage(screenshot);
    }

    void exportPack(const QString& project) const {
        const ProgramResult result = runCli({"export", project, "-o", pack});
        ASSERT_EQ(result.exitCode, 0) << result.messages.toStdString();
    }

    QTemporaryDir folder;
    QString pack = folder.filePath("jeu vidéo.kspack");
    QString screenshot = folder.filePath("last.bmp");
    QProcess game;
    QString said;
};

/// The share of the art's pixels that the screenshot shows, at twice their size.
double shareShown(const QImage& screenshot, const QImage& art) {
    int equal = 0;
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; x < art.width(); ++x) {
            equal += screenshot.pixel(2 * x, 2 * y) == art.pixel(x, y) ? 1 : 0;
        }
    }
    return static_cast<double>(equal) / (art.width() * art.height());
}

TEST_F(ExampleProgram, FindsItsPackAndDrawsThePlaneInTheSky) {
    start({"--screenshot", screenshot});
    ASSERT_TRUE(says("Playing"));
    const QImage picture = quit();
    ASSERT_EQ(picture.size(), QSize(960, 540));
    const double sky =
        shareShown(picture, QImage(sourcePath("resources/samples/quickfire/sky.png")));
    EXPECT_GT(sky, 0.8);
    EXPECT_LT(sky, 0.99);
}

TEST_F(ExampleProgram, ShowsANewExportAndOutlivesBadOnes) {
    const QDir sample = QFileInfo(samplePath("quickfire")).dir();
    for (const QString& file : sample.entryList(QDir::Files)) {
        ASSERT_TRUE(QFile::copy(sample.filePath(file), folder.filePath(file)));
    }
    exportPack(folder.filePath("quickfire.kinesprite"));
    start({pack, "--screenshot", screenshot});
    ASSERT_TRUE(says("Playing"));

    writeFile(pack, readFile(pack).left(2000));
    ASSERT_TRUE(says("Kept the old pack. " + pack));
    exportPack(samplePath("turrets"));
    ASSERT_TRUE(says("there is no clip or animation named sky"));

    QImage night(folder.filePath("sky.png"));
    night.invertPixels();
    ASSERT_TRUE(night.save(folder.filePath("sky.png")));
    exportPack(folder.filePath("quickfire.kinesprite"));
    ASSERT_TRUE(says("Reloaded " + pack));
    EXPECT_GT(shareShown(quit(), night), 0.75);
}

TEST_F(ExampleProgram, NamesAMissingPack) {
    start({pack});
    EXPECT_TRUE(says("Cannot play " + pack + ": "));
    game.waitForFinished();
    EXPECT_EQ(game.exitCode(), 1);
}

} // namespace
} // namespace ks::test
