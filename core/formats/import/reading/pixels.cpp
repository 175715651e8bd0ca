#include "formats/import/reading/pixels.h"

#include <algorithm>
#include <span>

namespace ks::art {
namespace {

std::span<Pixel> allPixels(QImage& picture) {
    return {pixelRow(picture, 0), static_cast<std::size_t>(picture.sizeInBytes()) / sizeof(Pixel)};
}

} // namespace

void paste(const QImage& from, QImage& to, QPoint at) {
    const QRect area = QRect(at, from.size()) & to.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        std::copy_n(pixelRow(from, y - at.y()) + (area.x() - at.x()), area.width(),
                    pixelRow(to, y) + area.x());
    }
}

void clear(QImage& picture, QRect rect) {
    const QRect area = rect & picture.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        std::fill_n(pixelRow(picture, y) + area.x(), area.width(), Pixel{});
    }
}

void mendUnusedAlpha(QImage& picture) {
    const std::span<Pixel> pixels = allPixels(picture);
    const bool hasAlpha = std::ranges::any_of(pixels, [](Pixel p) { return p.a != 0; });
    const bool hasColor = std::ranges::any_of(pixels, [](Pixel p) { return p.r | p.g | p.b; });
    if (hasColor && !hasAlpha) {
        for (Pixel& pixel : pixels) {
            pixel.a = 255;
        }
    }
}

void unpremultiply(QImage& picture) {
    for (Pixel& pixel : allPixels(picture)) {
        if (pixel.a != 0 && pixel.a != 255) {
            for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
                *channel = std::min(255, (*channel * 255 + pixel.a / 2) / pixel.a);
            }
        }
    }
}

} // namespace ks::art
