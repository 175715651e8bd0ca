#include "slicing/color_key.h"

#include "slicing/detect/drawn_lines.h"
#include "slicing/ink.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace ks {
namespace {

/// How often each colour was seen. Transparent pixels count as the colour 0.
class ColorTally {
public:
    void add(InkPixel pixel) {
        ++m_counts[pixel.alpha < 128 ? 0 : qRgb(pixel.red, pixel.green, pixel.blue)];
        ++m_total;
    }
    double share(QRgb color) const {
        const auto found = m_counts.find(color);
        return found == m_counts.end() ? 0 : static_cast<double>(found->second) / m_total;
    }
    template <class Predicate>
    double shareOfAll(Predicate accepts) const {
        int sum = 0;
        for (const auto& [color, count] : m_counts) {
            sum += accepts(color) ? count : 0;
        }
        return static_cast<double>(sum) / m_total;
    }
    template <class Predicate>
    std::optional<QRgb> commonest(Predicate accepts) const {
        std::pair<int, QRgb> best{0, 0};
        for (const auto& [color, count] : m_counts) {
            if (accepts(color)) {
                best = std::max(best, {count, color});
            }
        }
        return best.first > 0 ? std::optional(best.second) : std::nullopt;
    }

private:
    std::unordered_map<QRgb, int> m_counts;
    int m_total = 0;
};

/// Samples large pictures along slanted lines, which no grid can hide from.
ColorTally tallyColors(const Ink& ink, const QRect& area) {
    const int step = 1 + static_cast<int>(std::int64_t{area.width()} * area.height() / 200'000);
    ColorTally tally;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left() + y % step; x <= area.right(); x += step) {
            tally.add(ink.row(y)[x]);
        }
    }
    return tally;
}

bool isLoudMagenta(QRgb color) {
    return qRed(color) >= 240 && qGreen(color) <= 16 && qBlue(color) >= 240;
}

/// The colour that surrounds the art in `area`, unless it is only a thin outline.
std::optional<QRgb> surroundingColor(const Ink& ink, const QRect& area, const ColorTally& all) {
    std::array<ColorTally, 4> sides;
    ColorTally border;
    const auto add = [&](int side, int x, int y) {
        sides[side].add(ink.row(y)[x]);
        border.add(ink.row(y)[x]);
    };
    for (int x = area.left(); x <= area.right(); ++x) {
        add(0, x, area.top());
        add(1, x, area.bottom());
    }
    for (int y = area.top(); y <= area.bottom(); ++y) {
        add(2, area.left(), y);
        add(3, area.right(), y);
    }
    const std::optional<QRgb> color = border.commonest([](QRgb c) { return c != 0; });
    if (!color || all.share(*color) == 1) {
        return std::nullopt;
    }
    // Sky fills much of a landscape's border too, but does not reach the bottom.
    const bool onEverySide = std::ranges::all_of(
        sides, [&](const ColorTally& side) { return side.share(*color) >= 0.1; });
    const double share = all.share(*color);
    const bool surrounds = border.share(*color) >= 0.5 && share >= 0.25;
    const bool snug = border.share(*color) >= 0.65 && share >= 0.15 &&
                      share * area.width() * area.height() >= 4.0 * (area.width() + area.height());
    return onEverySide && (surrounds || snug) ? color : std::nullopt;
}

} // namespace

QImage applyColorKey(const QImage& source, std::optional<QRgb> key) {
    QImage image = source.convertToFormat(QImage::Format_RGBA8888);
    if (!key) {
        return image;
    }
    const int width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<InkPixel*>(image.scanLine(y));
        for (int x = 0; x < width; ++x) {
            if (((row[x].rgba() ^ *key) & RGB_MASK) == 0) {
                row[x] = {};
            }
        }
    }
    return image;
}

LeanPicture applyColorKey(const LeanPicture& source, std::optional<QRgb> key) {
    return key ? source.withPages([key](const QImage& page) { return applyColorKey(page, key); })
               : source;
}

std::optional<QRgb> detectColorKey(const QImage& source) {
    if (source.isNull()) {
        return std::nullopt;
    }
    const Ink ink(source);
    const QRect area(QPoint(), ink.size());
    const ColorTally all = tallyColors(ink, area);
    const double clear = all.share(0);
    const std::optional<QRgb> magenta = all.commonest(isLoudMagenta);
    if (magenta && all.share(*magenta) < 1 && all.share(*magenta) >= (clear > 0 ? 0.3 : 0.02) &&
        all.share(*magenta) > 2 * clear) {
        return magenta;
    }
    if (clear > 0.002) {
        return std::nullopt;
    }
    if (const std::optional<Grid> lines = findDrawnGrid(ink)) {
        const int x = lines->margin.x();
        const int y = lines->margin.y();
        const QRect inside = area.adjusted(x, y, -lines->spacing.x(), -lines->spacing.y());
        const std::optional<QRgb> color =
            inside.isEmpty() ? std::nullopt : surroundingColor(ink, inside, all);
        if (color) {
            return color;
        }
    }
    return surroundingColor(ink, area, all);
}

bool isUsualKey(QRgb color) {
    constexpr std::array<QRgb, 3> kGreenCyanTeal{0xff00ff00, 0xff00ffff, 0xff008080};
    return isLoudMagenta(color) || std::ranges::count(kGreenCyanTeal, color) > 0;
}

bool artStandsOutFrom(const QImage& source, QRgb color) {
    constexpr int kClearDifference = 48;
    const Ink ink(source);
    const ColorTally all = tallyColors(ink, source.rect());
    const double clear = all.shareOfAll([color](QRgb other) {
        return std::max({std::abs(qRed(other) - qRed(color)),
                         std::abs(qGreen(other) - qGreen(color)),
                         std::abs(qBlue(other) - qBlue(color))}) >= kClearDifference;
    });
    return clear >= 0.4 * (1 - all.share(color));
}

} // namespace ks
