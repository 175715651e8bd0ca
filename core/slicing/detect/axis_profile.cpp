#include "slicing/detect/axis_profile.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace ks {
namespace {

constexpr int kBands = 64;
constexpr int kChannels = 4;
using Premultiplied = std::array<std::uint8_t, kChannels>;
/// A column's average colour in each of a few bands, which is enough to compare columns by.
using BandColors = std::array<std::uint8_t, std::size_t{kBands} * kChannels>;

class ProfileSums {
public:
    ProfileSums(int length, int breadth)
        : m_mass(length), m_link(length), m_change(length), m_bands(length), m_breadth(breadth) {}

    void add(int position, int band, const Premultiplied& pixel, const Premultiplied& before) {
        m_mass[position] += pixel[3];
        m_link[position] += std::min(pixel[3], before[3]);
        int change = 0;
        for (int c = 0; c < kChannels; ++c) {
            change += std::abs(pixel[c] - before[c]);
            m_bands[position][band * kChannels + c] += pixel[c];
        }
        m_change[position] += change;
    }
    int bandOf(int across) const { return across * kBands / m_breadth; }

    AxisProfile finish() const {
        AxisProfile profile{.mass = {m_mass.begin(), m_mass.end()},
                            .link = {m_link.begin(), m_link.end()},
                            .change = {m_change.begin(), m_change.end()},
                            .difference = differences()};
        profile.coverage = std::accumulate(profile.mass.begin(), profile.mass.end(), 0.0) /
                           (255.0 * m_breadth * profile.length());
        return profile;
    }

private:
    static int distance(const BandColors& a, const BandColors& b) {
        int sum = 0;
        for (std::size_t i = 0; i < a.size(); ++i) {
            sum += std::abs(a[i] - b[i]);
        }
        return sum;
    }

    std::vector<double> differences() const {
        const int length = static_cast<int>(m_bands.size());
        const int bandBreadth = (m_breadth + kBands - 1) / kBands;
        std::vector<BandColors> columns(length);
        std::vector<int> weights(length);
        for (int i = 0; i < length; ++i) {
            std::ranges::transform(m_bands[i], columns[i].begin(), [&](int sum) {
                return static_cast<std::uint8_t>((sum + bandBreadth - 1) / bandBreadth);
            });
            weights[i] = distance(columns[i], {});
        }
        const int step = 1 + length / 1500 * 2;
        std::vector<double> result(std::min(length * 2 / 3 + 4, kLongestPitch + 4), 1);
        for (int shift = 0; shift < std::ssize(result); ++shift) {
            double differing = 0;
            double total = 0;
            for (int i = 0; i + shift < length; i += step) {
                const int weight = weights[i] + weights[i + shift];
                total += weight;
                differing += weights[i] == 0 || weights[i + shift] == 0
                                 ? weight
                                 : distance(columns[i], columns[i + shift]);
            }
            result[shift] = total > 0 ? differing / total : 1;
        }
        return result;
    }

    std::vector<int> m_mass;
    std::vector<int> m_link;
    std::vector<int> m_change;
    std::vector<std::array<int, std::size_t{kBands} * kChannels>> m_bands;
    int m_breadth;
};

Premultiplied premultiplied(InkPixel pixel) {
    const auto scaled = [&](int channel) {
        return static_cast<std::uint8_t>(channel * pixel.alpha / 255);
    };
    return {scaled(pixel.red), scaled(pixel.green), scaled(pixel.blue), pixel.alpha};
}

} // namespace

std::array<AxisProfile, 2> profileAxes(const Ink& ink) {
    ProfileSums columns(ink.width(), ink.height());
    ProfileSums rows(ink.height(), ink.width());
    std::vector<int> bandOfColumn(ink.width());
    for (int x = 0; x < ink.width(); ++x) {
        bandOfColumn[x] = rows.bandOf(x);
    }
    std::vector<Premultiplied> above(ink.width());
    for (int y = 0; y < ink.height(); ++y) {
        const InkPixel* row = ink.row(y);
        const int band = columns.bandOf(y);
        Premultiplied left{};
        for (int x = 0; x < ink.width(); ++x) {
            const Premultiplied pixel = ink.isArt(row[x]) ? premultiplied(row[x]) : Premultiplied{};
            if ((pixel[3] | left[3] | above[x][3]) != 0) {
                columns.add(x, band, pixel, left);
                rows.add(y, bandOfColumn[x], pixel, above[x]);
            }
            left = above[x] = pixel;
        }
    }
    return {columns.finish(), rows.finish()};
}

} // namespace ks
