#pragma once

#include <QByteArray>

#include <vector>

namespace ks::test {

/// Samples from -1 to 1, with the channels in turn.
struct Recording {
    std::vector<float> samples;
    int channels = 1;
    int rate = 48'000;
};

/// Rises evenly from 0 to 1, so that a sample tells how far it has played.
Recording ramp(double seconds, int rate = 48'000);
/// A low note that dies away.
Recording thud(double seconds, int rate = 48'000);

/// `bits` is 8, 16 or 24 for whole numbers, or 32 for floats.
QByteArray wavFile(const Recording& recording, int bits = 16);
QByteArray oggFile(const Recording& recording);

} // namespace ks::test
