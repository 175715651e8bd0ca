#pragma once

#include <QByteArrayList>

#include <vector>

namespace ks::fuzz {

/// libFuzzer cuts a longer input short, a seed too. tests/fuzz/run gives it this number.
inline constexpr int kLongestInput = 16384;

/// To add one, declare its factory below and list it in allTargets().
struct Target {
    /// Also names its folder in tests/fuzz/found.
    const char* name;
    /// Whether the input was accepted. A refusal is no fault; a broken promise aborts.
    bool (*run)(const QByteArray& input);
    /// Small inputs that it accepts.
    QByteArrayList (*seeds)();
};

Target pngTarget();
Target gifTarget();
/// BMP, TGA, JPEG and WebP.
Target picturesTarget();
Target asepriteTarget();
Target jsonAtlasTarget();
/// Sparrow, libGDX and both kinds of plist.
Target otherAtlasesTarget();
/// WAV and Ogg Vorbis.
Target soundTarget();
Target packTarget();
Target savedWorldTarget();
Target projectTarget();

std::vector<Target> allTargets();

/// Aborts, which a fuzzer takes for a finding, unless the promise holds.
void require(bool holds, const char* promise);

} // namespace ks::fuzz
