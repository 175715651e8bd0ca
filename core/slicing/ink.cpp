#include "slicing/ink.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace ks {
namespace {

constexpr int kStrongestHaze = 24;

/// A haze is faint alpha that takes the place of full transparency. The faint rim of a glow is
/// none: it is spread evenly over all levels, beside plenty of clear pixels.
int hazeLevel(const Ink& ink) {
    std::array<std::int64_t, 256> counts{};
    const int step = 1 + ink.height() / 512;
    for (int y = 0; y < ink.height(); y += step) {
        const InkPixel* row = ink.row(y);
        for (int x = 0; x < ink.width(); ++x) {
            ++counts[row[x].alpha];
        }
    }
    const auto between = [&](int first, int last) {
        return std::accumulate(counts.begin() + first, counts.begin() + last + 1, std::int64_t{0});
    };
    const std::int64_t faint = between(1, kStrongestHaze);
    const std::int64_t strong = between(kStrongestHaze + 1, 255);
    if (faint <= counts[0] || strong == 0 || faint * 10 < strong) {
        return 0;
    }
    int level = static_cast<int>(
        std::max_element(counts.begin() + 1, counts.begin() + kStrongestHaze + 1) - counts.begin());
    if (counts[level] * 4 < faint) {
        return 0;
    }
    while (level < kStrongestHaze && counts[level + 1] * 30 > faint) {
        ++level;
    }
    return level;
}

} // namespace

Ink::Ink(const QImage& keyed)
    : m_image(keyed.convertToFormat(QImage::Format_RGBA8888)), m_size(m_image.size()),
      m_bits(m_image.constBits()), m_stride(m_image.bytesPerLine()) {
    m_haze = hazeLevel(*this);
}

bool Ink::hasArt(const QRect& rect) const {
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const InkPixel* first = row(y) + rect.left();
        if (std::any_of(first, first + rect.width(), [&](InkPixel p) { return isArt(p); })) {
            return true;
        }
    }
    return false;
}

} // namespace ks
