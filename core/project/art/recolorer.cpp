#include "project/art/recolorer.h"

#include <QHash>

namespace ks {
namespace {

constexpr qsizetype kRememberedPixels = qsizetype{64} << 20;

QRgb swappedColor(QRgb color, const ColorSwaps& swaps) {
    if (const auto exact = swaps.find(color); exact != swaps.end()) {
        return exact->second;
    }
    const auto solid = swaps.find(qRgb(qRed(color), qGreen(color), qBlue(color)));
    if (solid == swaps.end()) {
        return color;
    }
    const QRgb to = solid->second;
    return qRgba(qRed(to), qGreen(to), qBlue(to), (qAlpha(to) * qAlpha(color) + 127) / 255);
}

QImage swappedPage(const QImage& page, const ColorSwaps& swaps) {
    QImage result = page;
    QRgb last = 0;
    QRgb to = 0;
    for (int y = 0; y < page.height(); ++y) {
        const uchar* pixel = page.constScanLine(y);
        for (qsizetype x = 0; x < page.width(); ++x, pixel += 4) {
            const QRgb color = qRgba(pixel[0], pixel[1], pixel[2], pixel[3]);
            if (pixel[3] == 0) {
                continue;
            }
            if (std::exchange(last, color) != color) {
                to = swappedColor(color, swaps);
            }
            if (to != color) {
                std::ranges::copy(std::array{uchar(qRed(to)), uchar(qGreen(to)), uchar(qBlue(to)),
                                             uchar(qAlpha(to))},
                                  result.scanLine(y) + 4 * x);
            }
        }
    }
    return result;
}

} // namespace

Recolorer::Recolorer() : m_results(kRememberedPixels) {}

LeanPicture Recolorer::swapped(const LeanPicture& picture, const ColorSwaps& swaps) {
    if (swaps.empty() || picture.isNull()) {
        return picture;
    }
    const std::pair key(picture.cacheKey(), qHashRange(swaps.begin(), swaps.end()));
    if (const LeanPicture* known = m_results.object(key)) {
        return *known;
    }
    bool differs = false;
    LeanPicture result = picture.withPages([&](const QImage& page) {
        QImage swapped = swappedPage(page, swaps);
        differs = differs || swapped.cacheKey() != page.cacheKey();
        return swapped;
    });
    result = differs ? result : picture;
    m_results.insert(key, new LeanPicture(result),
                     std::clamp<qsizetype>(result.keptPixels(), 1, kRememberedPixels));
    return result;
}

} // namespace ks
