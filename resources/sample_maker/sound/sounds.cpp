#include "resources/sample_maker/sound/sounds.h"

#include "resources/sample_maker/art/paint.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ks::samples {
namespace {

constexpr quint32 kSampleRate = 22050;

/// One channel of 16 bits. `levelAt` is given seconds, and levels beyond 1 are softly limited.
QByteArray toWav(double seconds, const std::function<double(double)>& levelAt) {
    const auto count = static_cast<quint32>(seconds * kSampleRate);
    QByteArray bytes;
    QDataStream wav(&bytes, QIODevice::WriteOnly);
    wav.setByteOrder(QDataStream::LittleEndian);
    wav.writeRawData("RIFF", 4);
    wav << 36 + 2 * count;
    wav.writeRawData("WAVEfmt ", 8);
    wav << quint32{16} << quint16{1} << quint16{1} << kSampleRate << 2 * kSampleRate << quint16{2}
        << quint16{16};
    wav.writeRawData("data", 4);
    wav << 2 * count;
    for (quint32 index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / kSampleRate;
        // Without these ramps, each end would click.
        const double ramp = std::min({time / 0.001, (seconds - time) / (0.2 * seconds), 1.0});
        wav << static_cast<qint16>(std::lround(24000 * ramp * std::tanh(levelAt(time))));
    }
    return bytes;
}

/// The turns made by `time`, at a pitch that slides from one number of hertz towards another.
double turnsOfSlide(double time, double from, double to, double rate) {
    return to * time + (from - to) * (1 - std::exp(-rate * time)) / rate;
}

double toneAt(double turns) {
    return std::sin(2 * std::numbers::pi * turns);
}

double rumbleAt(double turns, int seed) {
    return 2 * noise({turns, 0}, seed) - 1;
}

} // namespace

QByteArray shotSound() {
    return toWav(0.11, [](double time) {
        return 0.3 * std::exp(-34 * time) * toneAt(turnsOfSlide(time, 900, 140, 45)) +
               0.35 * std::exp(-55 * time) * rumbleAt(turnsOfSlide(time, 9000, 2000, 40), 1);
    });
}

QByteArray hitSound() {
    return toWav(0.2, [](double time) {
        const double clang =
            toneAt(620 * time) + 0.7 * toneAt(1490 * time) + 0.4 * toneAt(2310 * time);
        return 0.25 * std::exp(-24 * time) * clang +
               0.8 * std::exp(-60 * time) * rumbleAt(7000 * time, 2);
    });
}

QByteArray boomSound() {
    return toWav(0.9, [](double time) {
        return 1.3 * std::exp(-7 * time) * toneAt(turnsOfSlide(time, 150, 42, 14)) +
               1.5 * std::exp(-4.5 * time) * rumbleAt(turnsOfSlide(time, 3200, 260, 7), 3) +
               0.7 * std::exp(-22 * time) * rumbleAt(8000 * time, 4);
    });
}

QByteArray stepSound() {
    return toWav(0.08, [](double time) {
        return 0.22 * std::exp(-55 * time) * toneAt(turnsOfSlide(time, 190, 80, 50)) +
               0.16 * std::exp(-45 * time) * rumbleAt(2600 * time, 5);
    });
}

QByteArray swishSound() {
    return toWav(0.18, [](double time) {
        return 45 * time * std::exp(-38 * time) * rumbleAt(turnsOfSlide(time, 7000, 900, 16), 6);
    });
}

} // namespace ks::samples
