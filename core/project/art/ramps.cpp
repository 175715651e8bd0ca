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
constexpr double kWidestRamp = 56;

struct UsedColor {
    QRgb color = 0;
    qint64 uses = 0;
    double hue = 0;
};
using UsedColors = std::vector<UsedColor>;

bool isGrey(QRgb color) {
    const auto [least, most] = std::minmax({qRed(color), qGreen(color), qBlue(color)});
    return most - least < kLeastChroma;
}

UsedColors usedColors(const std::vector<LeanPicture>& pictures) {
    // Enough to find the usual colours of a painting, without counting millions.
    constexpr qsizetype kMostCounted = 1 << 16;
    QHash<QRgb, qint64> uses;
    for (const LeanPicture& picture : pictures) {
        for (const PicturePart& part : picture.partsIn(picture.rect())) {
            for (int y = part.onPage.top(); y <= part.onPage.bottom(); ++y) {
                const uchar* pixel = part.page.constScanLine(y) + qsizetype{4} * part.onPage.left();
                for (int x = 0; x < part.onPage.width(); ++x, pixel += 4) {
                    const QRgb color = qRgb(pixel[0], pixel[1], pixel[2]);
                    if (pixel[3] > 0 && (uses.size() < kMostCounted || uses.contains(color))) {
                        ++uses[color];
                    }
                }
            }
        }
    }
    UsedColors used;
    for (const auto& [color, count] : uses.asKeyValueRange()) {
        used.push_back({color, count, 360.0 * QColor(color).hsvHueF()});
    }
    std::ranges::sort(used, std::greater(),
                      [](const UsedColor& each) { return std::pair(each.uses, each.color); });
    used.resize(std::min(used.size(), kMostPaletteColors));
    return used;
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

std::vector<UsedColors> groupsByHue(UsedColors colors) {
    std::vector<UsedColors> groups;
    if (colors.empty()) {
        return groups;
    }
    std::ranges::stable_sort(colors, {}, &UsedColor::hue);
    // Hues form a circle, which is cut open at its widest gap.
    const std::size_t count = colors.size();
    for (std::size_t index = 0; index < count; ++index) {
        colors.push_back({colors[index].color, colors[index].uses, colors[index].hue + 360});
    }
    const std::span<const UsedColor> twice(colors);
    splitByHue(twice.subspan(widestHueStep(twice.first(count + 1)), count), groups);
    std::ranges::stable_sort(groups, std::greater(), [](const UsedColors& group) {
        return std::ranges::max(group, {}, &UsedColor::uses).uses;
    });
    return groups;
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
    UsedColors hued;
    UsedColors light;
    UsedColors dark;
    for (const UsedColor& each : usedColors(pictures)) {
        (!isGrey(each.color) ? hued : qGray(each.color) < kDarkGrey ? dark : light).push_back(each);
    }
    std::vector<UsedColors> groups = groupsByHue(std::move(hued));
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
