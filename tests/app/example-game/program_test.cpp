#include "project/edits/clip_edits.h"
#include "project/files/files.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/programs.h"
#include "tests/support/common/projects.h"

#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>

#include <filesystem>

namespace ks::test {
namespace {

/// Runs the real game without a display.
class ExampleProgram : public testing::Test {
protected:
    void start(const QStringList& arguments, const char* audioDriver = "dummy") {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SDL_VIDEODRIVER", "dummy");
        environment.insert("SDL_AUDIODRIVER", audioDriver);
        environment.insert("SDL_DISKAUDIOFILE", heard);
        game.setProcessEnvironment(environment);
        game.setProcessChannelMode(QProcess::MergedChannels);
        game.start(programPath("kinesprite-example"), arguments);
    }

    /// Waits for the text, and moves what was said before it to `saidEarlier`.
    testing::AssertionResult says(const QString& text) {
        const QDeadlineTimer deadline(120'000);
        while (!said.contains(text) && game.waitForReadyRead(int(deadline.remainingTime()))) {
            said += QString::fromUtf8(game.readAll());
        }
        if (!said.contains(text)) {
            return testing::AssertionFailure() << "it said: " << said.toStdString();
        }
        saidEarlier += said.left(said.indexOf(text));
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

    /// Exports the sample with these nodes beside the clip of its sky, and only these cues.
    void exportWithSky(std::vector<Node> nodes, std::vector<Cue> cues = {}) const {
        Project project = loadProject(samplePath("quickfire"));
        const Id sky = findPlayable(project, "sky");
        editClip(project, sky).name = "plain sky";
        nodes.push_back(node(ClipNode{sky}));
        addTree(project, "sky", node(CompositeNode{}, std::move(nodes)));
        project.cues = std::move(cues);
        saveProject(project, folder.filePath("changed.kinesprite"));
        exportPack(folder.filePath("changed.kinesprite"));
    }

    QTemporaryDir folder;
    QString pack = folder.filePath("jeu vidéo.kspack");
    QString screenshot = folder.filePath("last.bmp");
    QString heard = folder.filePath("heard.raw");
    QProcess game;
    QString said;
    QString saidEarlier;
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
    EXPECT_FALSE(saidEarlier.contains("Cannot read")) << saidEarlier.toStdString();
    const QImage picture = quit();
    ASSERT_EQ(picture.size(), QSize(960, 540));
    const double sky =
        shareShown(picture, QImage(sourcePath("resources/samples/quickfire/sky.png")));
    EXPECT_GT(sky, 0.8);
    EXPECT_LT(sky, 0.99);
}

TEST_F(ExampleProgram, ShowsANewExportAndOutlivesBadOnes) {
    std::filesystem::copy(QFileInfo(samplePath("quickfire")).filesystemPath(),
                          QDir(folder.path()).filesystemPath(),
                          std::filesystem::copy_options::recursive);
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

TEST_F(ExampleProgram, ShowsAFlash) {
    exportWithSky({node(FlashNode{0xFFFF00FF, 3600 * kTicksPerSecond, false})});
    start({pack, "--screenshot", screenshot});
    ASSERT_TRUE(says("Playing"));
    QImage magenta(480, 270, QImage::Format_RGB32);
    magenta.fill(Qt::magenta);
    EXPECT_GT(shareShown(quit(), magenta), 0.75);
}

TEST_F(ExampleProgram, ShowsABlendMode) {
    exportWithSky({node(BlendNode{BlendMode::Multiply})});
    start({pack, "--screenshot", screenshot});
    ASSERT_TRUE(says("Playing"));
    QImage black(480, 270, QImage::Format_RGB32);
    black.fill(Qt::black);
    EXPECT_GT(shareShown(quit(), black), 0.75) << "the sky is drawn on black";
}

/// A tenth of a second of one level, in 16-bit mono.
QByteArray levelWav(qint16 level) {
    constexpr quint32 kSamples = 4410;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + 2 * kSamples;
    out.writeRawData("WAVEfmt ", 8);
    out << 16U << quint16{1} << quint16{1} << 44100U << 88200U << quint16{2} << quint16{16};
    out.writeRawData("data", 4);
    out << 2 * kSamples;
    for (quint32 sample = 0; sample < kSamples; ++sample) {
        out << level;
    }
    return bytes;
}

TEST_F(ExampleProgram, PlaysTheSoundOfACue) {
    ASSERT_TRUE(QDir(folder.path()).mkdir("sounds"));
    const QString sound = folder.filePath("sounds/trovão.wav");
    writeFile(sound, levelWav(0x4080));
    exportWithSky({node(EventNode{"thunder"})}, {{.event = "thunder", .sound = sound}});
    start({pack}, "disk");
    ASSERT_TRUE(says("Playing"));
    const auto isHeard = [this] { return readFile(heard).count(char{0x20}) > 1000; };
    for (const QDeadlineTimer deadline(120'000); !isHeard() && !deadline.hasExpired();) {
        game.waitForFinished(20);
    }
    EXPECT_TRUE(isHeard()) << "at half its level";
    quit();

    ASSERT_TRUE(QFile::remove(sound));
    start({pack}, "absent");
    EXPECT_TRUE(says("There will be no sound"));
    EXPECT_TRUE(says("Cannot read the sound " + sound));
    ASSERT_TRUE(says("Playing"));
    quit();
}

TEST_F(ExampleProgram, NamesAMissingPack) {
    start({pack});
    EXPECT_TRUE(says("Cannot play " + pack + ": "));
    game.waitForFinished();
    EXPECT_EQ(game.exitCode(), 1);
}

} // namespace
} // namespace ks::test
