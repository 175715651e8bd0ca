#include "slicing/detect/axis_cuts.h"

#include "slicing/weighted_sum.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace ks {
namespace {

constexpr int kSmallestCell = 4;
constexpr int kWidestGutter = 16;

/// How the cells account for the picture's length.
enum class CellFit {
    /// They divide it evenly.
    Even,
    /// They do with a margin at both ends and spacing between.
    Gutters,
    /// They start at the edge and leave a blank remainder.
    Padded,
    /// They lie wherever the gaps are.
    Loose,
};

/// What speaks for or against one way of cutting.
struct CutSignals {
    /// How much art the cuts run through, against the art beside them; 0 is none.
    double crossing = 0;
    /// How much more the colours change at the cuts than beside them.
    double seam = 0;
    /// How much better the picture matches itself at this pitch than at shorter shifts.
    double likeness = 0;
    /// How much better it matches at some shift near this pitch.
    double offPitch = 0;
    /// The share of the cells with a gap that parts their art in two.
    double parted = 0;
    /// The share of the cells that are blank, but for those after the last art.
    double blank = 0;
    /// The share of the cells whose art starts or ends just where that of the one before does.
    double steady = 0;
    /// How far, as a share of the cell, the art slides through the cells from first to last.
    double drift = 0;
    /// The cells up to the last one with art.
    int used = 0;
};

/// With a pitch that is a little off, both ends of the art creep the same way from cell to cell.
double driftOf(const std::vector<std::pair<int, int>>& extents) {
    const std::size_t half = (extents.size() + 1) / 2;
    double first = 0;
    double last = 0;
    for (std::size_t i = half; i < extents.size(); ++i) {
        first += extents[i].first - extents[i - half].first;
        last += extents[i].second - extents[i - half].second;
    }
    return first * last > 0 ? std::min(std::abs(first), std::abs(last)) / (extents.size() - half)
                            : 0;
}

class CutJudge {
public:
    explicit CutJudge(const AxisProfile& profile) : m_profile(profile) {
        const auto sums = [](const std::vector<double>& values) {
            std::vector<double> result(values.size() + 1);
            std::partial_sum(values.begin(), values.end(), result.begin() + 1);
            return result;
        };
        m_massBefore = sums(profile.mass);
        m_differenceBefore = sums(profile.difference);
        m_usualChange = sums(profile.change).back() / profile.length();
    }

    double massIn(int begin, int end) const {
        return m_massBefore[std::clamp(end, 0, m_profile.length())] -
               m_massBefore[std::clamp(begin, 0, m_profile.length())];
    }

    /// Whether all the art lies inside the cells.
    bool holdsAll(const AxisCuts& cuts) const {
        const int end = cuts.margin + cuts.count * cuts.pitch() - cuts.spacing;
        if (massIn(0, cuts.margin) + massIn(end, m_profile.length()) > 0) {
            return false;
        }
        for (int x = cuts.margin + cuts.cell; x < end; x += cuts.pitch()) {
            if (massIn(x, x + cuts.spacing) > 0) {
                return false;
            }
        }
        return true;
    }

    CutSignals measure(const AxisCuts& cuts) const {
        CutSignals found;
        found.used = cuts.count;
        while (found.used > 1 && cellMass(cuts, found.used - 1) == 0) {
            --found.used;
        }
        measureCells(cuts, found);
        if (found.used > 1) {
            measureCuts(cuts, found);
            measureLikeness(cuts.pitch(), found);
        }
        return found;
    }

private:
    double cellMass(const AxisCuts& cuts, int index) const {
        const int begin = cuts.margin + index * cuts.pitch();
        return massIn(begin, begin + cuts.cell);
    }

    void measureCells(const AxisCuts& cuts, CutSignals& found) const {
        std::pair previous(-1, -1);
        std::vector<std::pair<int, int>> extents;
        for (int i = 0; i < found.used; ++i) {
            const double mass = cellMass(cuts, i);
            if (mass == 0) {
                found.blank += 1.0 / found.used;
                continue;
            }
            const int begin = cuts.margin + i * cuts.pitch();
            double smallerPart = 0;
            std::pair extent(cuts.cell, 0);
            for (int x = begin; x < begin + cuts.cell; ++x) {
                if (m_profile.mass[x] > 0) {
                    extent = {std::min(extent.first, x - begin), x - begin};
                }
                if (m_profile.link[x] == 0) {
                    const double before = m_massBefore[x] - m_massBefore[begin];
                    smallerPart = std::max(smallerPart, std::min(before, mass - before));
                }
            }
            found.parted += std::min(1.0, 3 * smallerPart / mass) / found.used;
            // Art that a cut runs through ends at the cut, which proves nothing.
            const int end = begin + cuts.cell;
            if ((extent.first == previous.first && m_profile.link[begin] == 0) ||
                (extent.second == previous.second &&
                 (end == m_profile.length() || m_profile.link[end] == 0))) {
                found.steady += 1.0 / (found.used - 1);
            }
            previous = extent;
            extents.push_back(extent);
        }
        found.drift = driftOf(extents) / cuts.cell;
    }

    /// The mean strength of the seams after each of the first `count` cells.
    double seamAfter(const AxisCuts& cuts, int count) const {
        constexpr int kReach = 6;
        const double noise = m_usualChange / 4 + 1;
        double sum = 0;
        for (int i = 0; i < count; ++i) {
            const int x = cuts.margin + (i + 1) * cuts.pitch();
            // Columns that repeat the one before, as in enlarged pixel art, are left out.
            double beside = 0;
            int changing = 0;
            for (int at = std::max(1, x - kReach); at <= x + kReach && at < m_profile.length();
                 ++at) {
                if (at != x && m_profile.change[at] > 0) {
                    beside += m_profile.change[at];
                    ++changing;
                }
            }
            sum +=
                std::log((m_profile.change[x] + noise) / (beside / std::max(1, changing) + noise));
        }
        return std::max(0.0, sum / count);
    }

    void measureCuts(const AxisCuts& cuts, CutSignals& found) const {
        const double share = 1.0 / (found.used - 1);
        found.seam = seamAfter(cuts, found.used - 1);
        for (int i = 1; i < found.used; ++i) {
            const int x = cuts.margin + i * cuts.pitch();
            const double link = m_profile.link[x];
            if (link > 0) {
                const double beside = (cellMass(cuts, i - 1) + cellMass(cuts, i)) / (2 * cuts.cell);
                found.crossing += share * std::min(1.0, link / beside);
            }
        }
    }

    void measureLikeness(int pitch, CutSignals& found) const {
        const std::vector<double>& difference = m_profile.difference;
        const int last = static_cast<int>(difference.size()) - 1;
        const double here = difference[std::min(pitch, last)];
        const int from = std::min(pitch, last) / 4 + 1;
        const int to = std::min(pitch, last) * 3 / 4 + 1;
        const double usual = (m_differenceBefore[to] - m_differenceBefore[from]) / (to - from);
        found.likeness = std::clamp((usual - here) / (usual + 0.01), -0.5, 1.0);
        const int reach = 1 + pitch / 6;
        const double best =
            *std::min_element(difference.begin() + std::min(pitch - reach, last),
                              difference.begin() + std::min(pitch + reach, last) + 1);
        found.offPitch = std::min(1.0, (here - best) / (here + 0.02));
        // Tiles that meet in sharp seams need not resemble each other.
        const double expected = 1 - std::min(1.0, found.seam * found.crossing);
        found.offPitch *= expected;
        found.likeness *= found.likeness < 0 ? expected : 1;
    }

    const AxisProfile& m_profile;
    std::vector<double> m_massBefore;
    std::vector<double> m_differenceBefore;
    double m_usualChange = 0;
};

/// More cells are more evidence, so most signals grow with their number.
double scoreOf(const AxisCuts& cuts, CellFit fit, const CutSignals& found,
               const AxisProfile& profile) {
    const double evidence = std::log(found.used);
    const bool cut = found.used > 1;
    const double gutter = std::log(1 + cuts.margin + cuts.spacing);
    return weightedSum({
        {2.8, cut},
        // Cuts avoid the art, or else run along its seams.
        {1.1, found.crossing == 0 ? evidence : 0},
        {-5.6, std::sqrt(found.crossing)},
        {-1.1, found.crossing * evidence},
        {1.2, found.crossing * std::pow(profile.coverage, 3)},
        {1.1, found.seam},
        {3.1, found.seam * evidence * found.crossing},
        // Cells resemble each other, and their art holds still.
        {2, found.likeness},
        {2.1, found.likeness * evidence},
        {-3.2, std::sqrt(found.offPitch)},
        {-3.9, std::sqrt(found.drift)},
        {0.4, found.steady},
        // Each holds one sprite.
        {-2.6, found.parted * evidence},
        {-3.3, found.blank},
        {-0.6, std::min(2, cuts.count - found.used)},
        // Artists like plain layouts and round numbers.
        {-2.9, fit == CellFit::Gutters},
        {-0.9, fit == CellFit::Gutters ? gutter : 0},
        {-3.8, fit == CellFit::Padded},
        {-4.7, fit == CellFit::Loose},
        {0.3, cut && cuts.cell % 8 == 0},
        {0.5, cut && cuts.cell % 2 == 0},
        {-1.7, std::max(0.0, std::log(16.0 / cuts.cell))},
    });
}

/// The blank margins and spacings with which cells of this pitch fill the length.
std::vector<AxisCuts> withGutters(const CutJudge& judge, int length, int pitch) {
    std::vector<AxisCuts> fits;
    for (int width = 1; width <= kWidestGutter; ++width) {
        for (const auto& [margin, spacing] :
             {std::pair(0, width), std::pair(width, width), std::pair(width, 0)}) {
            const int span = length - 2 * margin + spacing;
            const AxisCuts cuts{pitch - spacing, margin, spacing, span / pitch};
            if (span % pitch == 0 && cuts.count > 1 &&
                cuts.cell >= std::max(kSmallestCell, 2 * width) && judge.holdsAll(cuts)) {
                fits.push_back(cuts);
            }
        }
    }
    return fits;
}

/// Cells of this pitch whose cuts all fall in gaps, wherever that puts them.
std::optional<AxisCuts> betweenGaps(const AxisProfile& profile, int pitch) {
    const int length = profile.length();
    const auto isArt = [](double mass) { return mass > 0; };
    const auto& mass = profile.mass;
    const int first = static_cast<int>(std::ranges::find_if(mass, isArt) - mass.begin());
    const int end = static_cast<int>(mass.rend() - std::find_if(mass.rbegin(), mass.rend(), isArt));
    for (int start = first; start >= 0 && start > first - pitch; --start) {
        int x = start + pitch;
        while (x < end && profile.link[x] == 0) {
            x += pitch;
        }
        if (x < end) {
            continue;
        }
        // The last cell may not fit whole; spacing then takes the place of what is missing.
        const int spacing = std::max(0, x - length);
        return AxisCuts{pitch - spacing, start, spacing, (x - start) / pitch};
    }
    return std::nullopt;
}

/// Moves loose cells back so that the art lies in the middle of them.
AxisCuts centred(const CutJudge& judge, AxisCuts cuts) {
    const auto blankBefore = [&](int width) {
        for (int i = 0; i < cuts.count; ++i) {
            const int x = cuts.margin + i * cuts.pitch();
            if (judge.massIn(x - width, x) > 0) {
                return false;
            }
        }
        return true;
    };
    int slack = 0;
    while (slack < cuts.pitch() && blankBefore(slack + 1)) {
        ++slack;
    }
    const int shift = std::min(cuts.margin, std::max(slack / 2, std::min(slack, cuts.spacing)));
    const int regained = std::min(shift, cuts.spacing);
    cuts.margin -= shift;
    cuts.cell += regained;
    cuts.spacing -= regained;
    return cuts;
}

} // namespace

std::vector<AxisCuts> rankAxisCuts(const AxisProfile& profile) {
    const CutJudge judge(profile);
    const int length = profile.length();
    std::vector<AxisCuts> ranked;
    // Returns whether the cuts miss all the art, so that no stranger fit is worth trying.
    const auto consider = [&](AxisCuts cuts, CellFit fit) {
        if (cuts.count > 1 && (cuts.cell < kSmallestCell || !judge.holdsAll(cuts))) {
            return false;
        }
        const CutSignals found = judge.measure(cuts);
        if (found.used > 1 || cuts.cell == length) {
            cuts.score = scoreOf(cuts, fit, found, profile);
            ranked.push_back(cuts);
        }
        return found.crossing == 0;
    };
    consider({.cell = length}, CellFit::Even);
    const int longest = std::min(kLongestPitch, (length + kWidestGutter) / 2);
    for (int pitch = kSmallestCell; pitch <= longest; ++pitch) {
        const AxisCuts plain{.cell = pitch, .count = length / pitch};
        const bool even = length % pitch == 0;
        bool clean = plain.count > 1 && consider(plain, even ? CellFit::Even : CellFit::Padded);
        if (!clean || !even) {
            for (const AxisCuts& cuts : withGutters(judge, length, pitch)) {
                clean = consider(cuts, CellFit::Gutters) || clean;
            }
        }
        if (const auto cuts = clean ? std::nullopt : betweenGaps(profile, pitch);
            cuts && cuts->count > 1) {
            consider(centred(judge, *cuts), CellFit::Loose);
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), &AxisCuts::score);
    return ranked;
}

} // namespace ks
