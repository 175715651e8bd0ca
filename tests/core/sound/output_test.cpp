#include "project/files/files.h"
#include "sound/mixer.h"
#include "sound/speaker.h"
#include "tests/support/common/failures.h"

#include <QTemporaryDir>
#include <QTest>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

std::shared_ptr<const Sound> soundOf(std::vector<std::int16_t> samples, int channels = 1,
                                     int rate = Mixer::kRate) {
    return std::make_shared<Sound>(std::move(samples), channels, rate);
}

std::vector<float> nextSamples(Mixer& mixer, std::size_t count) {
    std::vector<float> samples(count);
    mixer.mix(samples);
    return samples;
}

TEST(Mixing, AddsSoundsOfAnyRateAndStaysInRange) {
    Mixer mixer;
    mixer.play(soundOf({0, 16384}, 1, Mixer::kRate / 2), 0, 0);
    mixer.play(soundOf({8192, -8192, 32767, 0}, 2), 0, 0);
    EXPECT_THAT(nextSamples(mixer, 10),
                testing::ElementsAre(0.25, -0.25, 1, 0.25, 0.5, 0.5, 0.25, 0.25, 0, 0));
    EXPECT_TRUE(mixer.isSilent());
}

TEST(Mixing, TheOldestOfTooManyGivesWay) {
    Mixer mixer;
    const auto quiet = soundOf({256, 256});
    for (Ticks time = 0; time < 100; ++time) {
        mixer.play(quiet, time, 0);
    }
    EXPECT_EQ(nextSamples(mixer, 2)[0], Mixer::kVoices / 128.F);
}

TEST(Mixing, AStoppedSoundFadesWithoutAClick) {
    Mixer mixer;
    mixer.play(soundOf(std::vector<std::int16_t>(4800, 16384)), 0, 0);
    nextSamples(mixer, 2);
    mixer.stopAll();
    const std::vector<float> samples = nextSamples(mixer, 512);
    EXPECT_NEAR(samples[2], 0.5, 0.01);
    EXPECT_TRUE(std::ranges::is_sorted(samples, std::greater()));
    EXPECT_TRUE(mixer.isSilent());
}

TEST(SoundDevice, GetsTheMixExactly) {
    const QTemporaryDir folder;
    qputenv("SDL_AUDIODRIVER", "disk");
    qputenv("SDL_DISKAUDIOFILE", folder.filePath("heard.raw").toLocal8Bit());
    Mixer mixer;
    mixer.play(soundOf({16384, -8192, 4096, 2048}, 2), 0, 0);
    {
        const Speaker speaker(mixer);
        ASSERT_TRUE(QTest::qWaitFor([&mixer] { return mixer.isSilent(); }, 20'000));
    }
    const std::array<float, 4> expected{0.5, -0.25, 0.125, 0.0625};
    EXPECT_TRUE(
        readFile(folder.filePath("heard.raw"))
            .contains(QByteArray(reinterpret_cast<const char*>(expected.data()), sizeof expected)));
}

TEST(SoundDevice, SaysWhyThereIsNone) {
    qputenv("SDL_AUDIODRIVER", "nonesuch");
    Mixer mixer;
    EXPECT_THAT(errorOf([&mixer] { const Speaker speaker(mixer); }),
                testing::HasSubstr("nonesuch"));
}

} // namespace
} // namespace ks::test
