#pragma once

#include <QImage>
#include <QPointF>

#include <functional>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

/// A small pixel-art kit. Pictures are Format_ARGB32, and nothing is ever antialiased.
namespace ks::samples {

using Pictures = std::vector<QImage>;

/// The shades of one material as 0xRRGGBB, darkest first.
using Ramp = std::vector<QRgb>;

/// Letters, and the shades that they stand for.
using Legend = std::vector<std::pair<std::string_view, Ramp>>;

constexpr QRgb opaque(QRgb color) {
    return color | 0xff000000;
}

/// The opaque shade for a level within 0..1.
QRgb shade(const Ramp& ramp, double level);
/// Nudges a level in a checker pattern, so that neighbouring bands mesh.
double dithered(double level, QPointF point, double amount);
QRgb mix(QRgb from, QRgb to, double share);
/// How brightly a ball is lit from above, within 0..1, at a point of the unit disc.
double ballLight(QPointF point);
double length(QPointF vector);
/// The unit vector at an angle clockwise from the right.
QPointF heading(double degrees);
/// The opposite, from -180 to 180 degrees.
double angleOf(QPointF vector);
/// Within 0..1, and always the same for the same numbers.
double chance(int a, int b = 0, int c = 0);
/// Smooth noise within 0..1, with about one bump per unit.
double noise(QPointF point, int seed);

QImage blank(QSize size);
/// Asks for the colour at each pixel's centre; 0 leaves the pixel as it is.
void paint(QImage& picture, const std::function<QRgb(QPointF)>& colorAt);
/// One letter a pixel. Letters that the legend lacks are transparent.
QImage fromText(const Legend& legend, std::initializer_list<std::string_view> rows);
void plot(QImage& picture, QPointF point, QRgb color);
void stamp(QImage& picture, const QImage& part, QPoint corner = {});
/// A lit limb that tapers from one ball to another.
void capsule(QImage& picture, QPointF from, double fromRadius, QPointF to, double toRadius,
             const Ramp& ramp);
/// Adds a dark line round the art, tinged with the colour that it touches.
QImage outlined(const QImage& picture, double darkness = 0.8);
/// The art, outlined, in the middle of a cell.
QImage inCell(const QImage& art, QSize cell);
QByteArray toPng(const QImage& picture);
/// `count` pictures, made by number.
Pictures sequence(int count, const std::function<QImage(int)>& make);

} // namespace ks::samples
