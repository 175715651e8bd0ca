#include "sound/sound_file.h"

#include "project/files/files.h"
#include "tests/support/common/failures.h"
#include "tests/support/sounds/sound_files.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

class SoundFile : public testing::Test {
protected:
    std::string refusalOf(const QByteArray& bytes) const {
        writeFile(path, bytes);
        const std::string message = errorOf([this] { readSound(path); });
        EXPECT_THAT(message, testing::StartsWith(path.toStdString()));
        return message;
    }

    QTemporaryDir folder;
    const QString path = folder.filePath("bang.wav");
};

TEST_F(SoundFile, EveryDepthOfWavKeepsItsChannelsAndRate) {
    for (const int bits : {8, 16, 24, 32}) {
        const Sound sound = decodeSound(wavFile({{0.5, -0.25, 0, 0.75}, 2, 22'050}, bits));
        EXPECT_EQ(sound.rate(), 22'050);
        EXPECT_EQ(sound.moments(), 2);
        EXPECT_NEAR(sound.sample(0, 0), 0.5, 0.01) << bits;
        EXPECT_NEAR(sound.sample(0, 1), -0.25, 0.01) << bits;
        EXPECT_NEAR(sound.sample(1, 1), 0.75, 0.01) << bits;
    }
}

TEST_F(SoundFile, OggComesBackAsItWasRecorded) {
    const Recording recording = thud(0.5, 44'100);
    const Sound sound = decodeSound(oggFile(recording));
    ASSERT_EQ(sound.duration(), milliseconds(500));
    for (int moment = 1000; moment < sound.moments(); moment += 997) {
        EXPECT_NEAR(sound.sample(moment, 1), recording.samples[moment], 0.05);
    }
}

TEST_F(SoundFile, TheWaveformFollowsTheLoudness) {
    const Sound sound = decodeSound(wavFile(ramp(1)));
    EXPECT_NEAR(sound.level(0, milliseconds(500)), 0.5, 0.01);
    EXPECT_NEAR(sound.level(milliseconds(250), milliseconds(251)), 0.25, 0.01);
    EXPECT_NEAR(sound.level(-kTicksPerSecond, kEndless), 1, 0.01);
    EXPECT_EQ(sound.level(kTicksPerSecond, kEndless), 0);
}

TEST_F(SoundFile, AFileThatIsCutAnywhereIsRefused) {
    for (const QByteArray& whole : {wavFile(thud(0.1)), oggFile(thud(2))}) {
        for (qsizetype size = 0; size < whole.size(); size += 1 + size / 4) {
            EXPECT_NE(errorOf([&] { decodeSound(whole.left(size)); }), "") << size;
        }
        EXPECT_THAT(refusalOf(whole.chopped(2)), testing::HasSubstr("cut short"));
    }
}

TEST_F(SoundFile, RefusalsNameTheFileAndTheCause) {
    using testing::HasSubstr;
    EXPECT_THAT(refusalOf("ID3 and so on"), HasSubstr("WAV or Ogg Vorbis"));
    EXPECT_THAT(refusalOf(wavFile({})), HasSubstr("empty"));
    EXPECT_THAT(refusalOf(wavFile({std::vector<float>(6), 6})), HasSubstr("6 channels"));
    EXPECT_THAT(refusalOf(wavFile({{0}, 1, 384'000})), HasSubstr("Hz"));
    EXPECT_THAT(refusalOf(wavFile(ramp(301, 10))), HasSubstr("5 minutes"));
    QByteArray damaged = oggFile(thud(8));
    damaged[damaged.size() * 2 / 3] ^= 1;
    EXPECT_THAT(refusalOf(damaged), testing::AnyOf(HasSubstr("damaged"), HasSubstr("cut short")));
    ASSERT_TRUE(QFile::resize(path, (kLargestSoundMegabytes << 20) + 1));
    EXPECT_THAT(loadSound(path).error.toStdString(), HasSubstr("64 MB"));
}

TEST_F(SoundFile, IsKnownByItsContentOrItsName) {
    writeFile(folder.filePath("odd.dat"), wavFile(thud(0.01)));
    writeFile(folder.filePath("picture.webp"), "RIFF....WEBPVP8 ");
    EXPECT_TRUE(isSoundFile(folder.filePath("odd.dat")));
    EXPECT_TRUE(isSoundFile(folder.filePath("tune.MP3")));
    EXPECT_FALSE(isSoundFile(folder.filePath("picture.webp")));
}

} // namespace
} // namespace ks::test
