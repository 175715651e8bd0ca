#pragma once

#include <QImage>

#include <cstdint>

namespace ks {

/// One Format_RGBA8888 pixel.
struct InkPixel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    QRgb rgba() const { return qRgba(red, green, blue, alpha); }
};

/// Tells a picture's art from its background, which may be almost but not fully transparent.
class Ink {
public:
    explicit Ink(const QImage& keyed);

    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    QSize size() const { return m_size; }
    const InkPixel* row(int y) const {
        return reinterpret_cast<const InkPixel*>(m_bits + y * m_stride);
    }
    bool isArt(InkPixel pixel) const { return pixel.alpha > m_haze; }
    /// `rect` lies within the picture.
    bool hasArt(const QRect& rect) const;

private:
    QImage m_image;
    QSize m_size;
    const uchar* m_bits;
    qsizetype m_stride;
    /// The highest alpha that still counts as background.
    int m_haze = 0;
};

} // namespace ks
