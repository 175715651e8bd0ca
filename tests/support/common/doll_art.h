#pragma once

#include <QImage>
#include <QStringList>

#include <array>

namespace ks::test {

/// Three shades of one colour, from dark to light.
using Shades = std::array<QRgb, 3>;
inline constexpr Shades kRedShades{0xff802020, 0xffc04030, 0xfff08060};
inline constexpr Shades kBlueShades{0xff203080, 0xff3060c0, 0xff70b0f0};
inline constexpr QRgb kCapColor = 0xffe0d040;

/// A strip of 32x32 cells. Round the sprite's position, the shades lie in bands at y = -4, 0 and 4,
/// below a cap at y = -8.
QImage heroStrip(int frames, const Shades& shades);
/// "Idle", "Jump" and "Run", with size hints. Returns `folder`.
QString writeHero(const QString& folder, const Shades& shades);

/// The colour of the doll's face, at 0,-10, in that row and column of its sheets.
QRgb faceColor(int row, int column);
/// A body in rows of 32x32 cells, which covers x from -4 to 3 and y from -12 to 11.
QImage dollSheet(int rows, int columns);
/// "Idle" and "Walk" in four rows for body/Pale, shirt/Red, shirt/Blue and belt/Gold. The clothes
/// overlap at 0,2. Returns `folder`.
QString writeDoll(const QString& folder);

} // namespace ks::test
