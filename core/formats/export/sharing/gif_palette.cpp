#include "formats/export/sharing/gif_palette.h"

#include <algorithm>
#include <array>
#include <span>

namespace ks {
namespace {

using CountedColour = std::pair<QRgb, std::uint64_t>;

int channelOf(QRgb colour, int channel) {
    return int(colour >> (8 * channel) & 0xff);
}

/// Colours that will share one entry.
struct ColourGroup {
    explicit ColourGroup(std::span<CountedColour> colours) : members(colours) {
        for (int channel = 0; channel < 3; ++channel) {
            double pixels = 0;
            double sum = 0;
            for (const auto& [colour, count] : members) {
                pixels += double(count);
                sum += double(count) * channelOf(colour, channel);
            }
            mean[channel] = sum / pixels;
            double spread = 0;
            for (const auto& [colour, count] : members) {
                const double distance = channelOf(colour, channel) - mean[channel];
                spread += double(count) * distance * distance;
            }
            if (spread > error) {
                error = spread;
                widest = channel;
            }
        }
    }

    std::span<CountedColour> members;
    std::array<double, 3> mean{};
    double error = 0;
    int widest = 0;
};

} // namespace

GifPalette chooseGifPalette(const ColourCounts& counts) {
    std::vector<CountedColour> colours(counts.begin(), counts.end());
    std::ranges::sort(colours);
    std::vector<ColourGroup> groups;
    if (!colours.empty()) {
        groups.emplace_back(colours);
    }
    while (groups.size() < std::min(kGifColours, colours.size())) {
        ColourGroup& worst = *std::ranges::max_element(groups, {}, &ColourGroup::error);
        const ColourGroup whole = worst;
        const auto upper = std::ranges::stable_partition(whole.members, [&](const auto& member) {
            return channelOf(member.first, whole.widest) <= whole.mean[whole.widest];
        });
        worst = ColourGroup(whole.members.first(whole.members.size() - upper.size()));
        groups.emplace_back(whole.members.last(upper.size()));
    }
    GifPalette palette;
    for (const ColourGroup& group : groups) {
        for (const CountedColour& member : group.members) {
            palette.indexOf.emplace(member.first, std::uint8_t(palette.colours.size()));
        }
        palette.colours.push_back(
            qRgb(qRound(group.mean[2]), qRound(group.mean[1]), qRound(group.mean[0])));
    }
    return palette;
}

} // namespace ks
