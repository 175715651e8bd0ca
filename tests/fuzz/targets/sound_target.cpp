#include "project/support/error.h"
#include "sound/mixer.h"
#include "sound/sound_file.h"
#include "tests/fuzz/targets/fuzz_targets.h"
#include "tests/support/sounds/sound_files.h"

#include <ogg/ogg.h>

#include <algorithm>
#include <numeric>

namespace ks::fuzz {
namespace {

QByteArray withOggChecksums(QByteArray file) {
    constexpr int kFixedHeader = 27;
    auto* bytes = reinterpret_cast<unsigned char*>(file.data());
    for (qsizetype at = 0; at + kFixedHeader <= file.size() && file.mid(at, 4) == "OggS";) {
        const int header = kFixedHeader + bytes[at + kFixedHeader - 1];
        if (at + header > file.size()) {
            break;
        }
        const int body = std::accumulate(bytes + at + kFixedHeader, bytes + at + header, 0);
        if (at + header + body <= file.size()) {
            ogg_page page{bytes + at, header, bytes + at + header, body};
            ogg_page_checksum_set(&page);
        }
        at += header + body;
    }
    return file;
}

bool decodeAndMix(const QByteArray& input) {
    std::shared_ptr<const Sound> sound;
    try {
        sound = std::make_shared<Sound>(decodeSound(withOggChecksums(input)));
    } catch (const Error&) {
        return false;
    }
    require(sound->duration() > 0 &&
                sound->duration() <= kLongestSoundMinutes * 60 * kTicksPerSecond,
            "a sound lasts a while, within the limit");
    for (const Ticks from : {Ticks{-1}, sound->duration() / 2, sound->duration() - 1}) {
        require(sound->level(from, kEndless) <= 1, "a waveform stays in its lane");
    }
    Mixer mixer;
    mixer.play(sound, 0, 0);
    mixer.play(sound, 1, sound->duration() - 1);
    std::array<float, 256> samples{};
    mixer.mix(samples);
    require(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) <= 1; }),
            "the mix stays in range");
    return true;
}

QByteArrayList soundSeeds() {
    test::Recording stereo = test::thud(0.02, 8000);
    stereo.channels = 2;
    QByteArrayList seeds{test::oggFile(stereo), test::oggFile(test::thud(0.2, 8000))};
    for (const int bits : {8, 16, 24, 32}) {
        seeds << test::wavFile(stereo, bits) << test::wavFile(test::ramp(0.001), bits);
    }
    return seeds;
}

} // namespace

Target soundTarget() {
    return {"sound", decodeAndMix, soundSeeds};
}

} // namespace ks::fuzz
