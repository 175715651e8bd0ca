#include "project/art/ramps.h"

#include <QColor>
#include <QHash>

#include <algorithm>
#include <span>

namespace ks {
namespace {

/// Colours whose channels differ by less have no hue to speak of.
constexpr int kLeastChroma = 24;
constexpr int kDarkGrey = 115;
/// In degrees of hue. Artists shift the hue along a ramp, a little for each shade.
constexpr double kWidestHueStep = 24;
constexpr double kWidestRamp = 72;
/// Two colours count as neighbours if one in so many pixels round the rarer one has the other.
constexpr int kRarestTouch = 10;

struct UsedColor {
    QRgb color = 0;
    qint64 uses = 0;
    double hue = 0;
};
using UsedColors = std::vector<UsedColor>;

double hueOf(QRgb color) {
    return 360.0 * QColor(color).hsvHueF();
}

bool isGrey(QRgb color) {
    const auto [least, most] = std::minmax({qRed(color), qGreen(color), qBlue(color)});
    return most - least < kLeastChroma;
}

/// How often the art has each colour, and each pair of colours side by side.
struct ColorCensus {
    QHash<QRgb, qint64> uses;
    QHash<std::pair<QRgb, QRgb>, qint64> touches;

    void count(const PicturePart& part) {
        for (int y = part.onPage.top(); y <= part.onPage.bottom(); ++y) {
            for (int x = part.onPage.left(); x <= part.onPage.right(); ++x) {
                const QRgb color = colorAt(part, x, y);
                if (color == 0) {
                    continue;
                }
                countIn(uses, color);
                for (const QRgb other : {colorAt(part, x - 1, y), colorAt(part, x, y - 1)}) {
                    if (other != 0 && other != color) {
                        countIn(touches, {std::min(color, other), std::max(color, other)});
                    }
                }
            }
        }
    }

    UsedColors palette() const {
        UsedColors used;
        for (auto each = uses.cbegin(); each != uses.cend(); ++each) {
            used.push_back({each.key(), each.value(), hueOf(each.key())});
        }
        std::ranges::sort(used, std::greater(),
                          [](const UsedColor& each) { return std::pair(each.uses, each.color); });
        used.resize(std::min(used.size(), kMostPaletteColors));
        return used;
    }

private:
    /// Opaque, or 0 where nothing shows.
    static QRgb colorAt(const PicturePart& part, int x, int y) {
        if (x < part.onPage.left() || y < part.onPage.top()) {
            return 0;
        }
        const uchar* pixel = part.page.constScanLine(y) + qsizetype{4} * x;
        return pixel[3] == 0 ? 0 : qRgb(pixel[0], pixel[1], pixel[2]);
    }

    template <class Key>
    static void countIn(QHash<Key, qint64>& counts, const Key& key) {
        // Enough to find the usual colours of a painting, without keeping millions.
        constexpr qsizetype kMostCounted = 1 << 16;
        if (counts.size() < kMostCounted || counts.contains(key)) {
            ++counts[key];
        }
    }
};

/// The shades of one material have like hues and lie next to each other. The last group holds the
/// colours that have no such neighbour.
std::vector<UsedColors> groupsByTouch(const UsedColors& colors, const ColorCensus& census) {
    QHash<QRgb, qint64> borders;
    for (auto each = census.touches.cbegin(); each != census.touches.cend(); ++each) {
        borders[each.key().first] += each.value();
        borders[each.key().second] += each.value();
    }
    const auto belongTogether = [&](const UsedColor& one, const UsedColor& other) {
        if (std::abs(std::remainder(one.hue - other.hue, 360)) > kWidestHueStep) {
            return false;
        }
        const qint64 shared = census.touches.value(std::minmax(one.color, other.color));
        return shared > 0 && shared * kRarestTouch >=
                                 std::min(borders.value(one.color), borders.value(other.color));
    };
    std::vector<UsedColors> groups;
    UsedColors lone;
    for (UsedColors left = colors; !left.empty();) {
        UsedColors group{left.back()};
        left.pop_back();
        for (std::size_t index = 0; index < group.size(); ++index) {
            const auto joining = std::ranges::stable_partition(
                left, [&](const UsedColor& each) { return !belongTogether(group[index], each); });
            group.insert(group.end(), joining.begin(), joining.end());
            left.erase(joining.begin(), joining.end());
        }
        group.size() == 1 ? lone.push_back(group.front()) : groups.push_back(std::move(group));
    }
    groups.push_back(std::move(lone));
    return groups;
}

/// The place of the colour that is furthest in hue from the one before it.
std::size_t widestHueStep(std::span<const UsedColor> colors) {
    std::size_t widest = 1;
    for (std::size_t index = 2; index < colors.size(); ++index) {
        if (colors[index].hue - colors[index - 1].hue >
            colors[widest].hue - colors[widest - 1].hue) {
            widest = index;
        }
    }
    return widest;
}

void splitByHue(std::span<const UsedColor> colors, std::vector<UsedColors>& groups) {
    const std::size_t cut = widestHueStep(colors);
    if (colors.size() > 1 && (colors[cut].hue - colors[cut - 1].hue > kWidestHueStep ||
                              colors.back().hue - colors.front().hue > kWidestRamp)) {
        splitByHue(colors.first(cut), groups);
        splitByHue(colors.subspan(cut), groups);
    } else {
        groups.emplace_back(colors.begin(), colors.end());
    }
}

void addGroupsByHue(UsedColors colors, std::vector<UsedColors>& groups) {
    if (colors.empty()) {
        return;
    }
    std::ranges::stable_sort(colors, {}, &UsedColor::hue);
    // Hues form a circle, which is cut open at its widest gap.
    const std::size_t count = colors.size();
    for (std::size_t index = 0; index < count; ++index) {
        colors.push_back({colors[index].color, colors[index].uses, colors[index].hue + 360});
    }
    const std::span<const UsedColor> twice(colors);
    splitByHue(twice.subspan(widestHueStep(twice.first(count + 1)), count), groups);
}

/// Moves `from` to `to`, and stretches what lies on each side, so that 0 and 1 stay.
float stretched(float value, float from, float to) {
    if (value == from) {
        return to;
    }
    return std::clamp(value < from ? value / from * to : 1 - (1 - value) / (1 - from) * (1 - to),
                      0.0F, 1.0F);
}

} // namespace

std::vector<Ramp> rampsOf(const std::vector<LeanPicture>& pictures) {
    ColorCensus census;
    for (const LeanPicture& picture : pictures) {
        for (const PicturePart& part : picture.partsIn(picture.rect())) {
            census.count(part);
        }
    }
    UsedColors hued;
    UsedColors light;
    UsedColors dark;
    for (const UsedColor& each : census.palette()) {
        (!isGrey(each.color) ? hued : qGray(each.color) < kDarkGrey ? dark : light).push_back(each);
    }
    std::vector<UsedColors> groups;
    for (UsedColors& touching : groupsByTouch(hued, census)) {
        addGroupsByHue(std::move(touching), groups);
    }
    std::ranges::stable_sort(groups, std::greater(), [](const UsedColors& group) {
        return std::ranges::max(group, {}, &UsedColor::uses).uses;
    });
    groups.insert(groups.end(), {light, dark});
    std::erase_if(groups, [](const UsedColors& group) { return group.empty(); });
    std::vector<Ramp> ramps;
    for (const UsedColors& group : groups) {
        Ramp& ramp = ramps.emplace_back();
        ramp.main = std::ranges::max(group, {}, &UsedColor::uses).color;
        std::ranges::transform(group, std::back_inserter(ramp.colors), &UsedColor::color);
        std::ranges::stable_sort(ramp.colors, {}, [](QRgb color) { return qGray(color); });
    }
    return ramps;
}

void setSwap(ColorSwaps& swaps, QRgb from, QRgb to) {
    if (from == to) {
        swaps.erase(from);
    } else {
        swaps[from] = to;
    }
}

void shiftRamp(ColorSwaps& swaps, const Ramp& ramp, QRgb to) {
    const QColor main(ramp.main);
    const QColor goal(to);
    for (const QRgb color : ramp.colors) {
        if (color == ramp.main || to == ramp.main) {
            setSwap(swaps, color, color == ramp.main ? to : color);
            continue;
        }
        const QColor own(color);
        const bool keepsHues = !isGrey(ramp.main);
        const float hue =
            std::max(goal.hslHueF(), 0.0F) + (keepsHues ? own.hslHueF() - main.hslHueF() : 0);
        const float saturation =
            goal.hslSaturationF() * (keepsHues ? own.hslSaturationF() / main.hslSaturationF() : 1);
        setSwap(swaps, color,
                QColor::fromHslF(hue - std::floor(hue), std::min(saturation, 1.0F),
                                 stretched(own.lightnessF(), main.lightnessF(), goal.lightnessF()))
                    .rgb());
    }
}

} // namespace ks
