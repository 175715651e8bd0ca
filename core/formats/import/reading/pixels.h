#pragma once

#include <QImage>

#include <cstdint>

namespace ks::art {

/// One pixel of a Format_RGBA8888 picture.
struct Pixel {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;
    bool operator==(const Pixel&) const = default;
};

inline std::int64_t pixelCount(QSize size) {
    return std::int64_t{size.width()} * size.height();
}

inline Pixel* pixelRow(QImage& picture, int y) {
    return reinterpret_cast<Pixel*>(picture.scanLine(y));
}

inline const Pixel* pixelRow(const QImage& picture, int y) {
    return reinterpret_cast<const Pixel*>(picture.constScanLine(y));
}

// QPainter would premultiply, which loses the colour of faint pixels.

/// Copies `from` to `at`, as far as it fits.
void paste(const QImage& from, QImage& to, QPoint at);
/// Makes `rect` transparent, as far as it lies in the picture.
void clear(QImage& picture, QRect rect);
/// Makes a picture opaque if its alpha is 0 throughout, which means that it was never filled in.
void mendUnusedAlpha(QImage& picture);
/// Divides colours by alpha.
void unpremultiply(QImage& picture);

} // namespace ks::art
