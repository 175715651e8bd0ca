#pragma once

#include "formats/import/reading/pixels.h"

/// Blending that rounds as Aseprite does, so that frames match what the artist saw to the level.
namespace ks::art::ase {

/// In the file's numbering.
enum class BlendMode : std::uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// The product of two levels, in which 255 stands for 1.
int multiplyLevels(int a, int b);

/// Blends `count` pixels of a layer onto those below it.
void blendRow(Pixel* below, const Pixel* above, int count, BlendMode mode, int opacity);

} // namespace ks::art::ase
