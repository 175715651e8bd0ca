#include "slicing/detect/drawn_lines.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <vector>

namespace ks {
namespace {

constexpr int kThickestLine = 8;

/// The colours of the thin strokes that run right across or down the picture, commonest first.
std::vector<QRgb> strokeColors(const Ink& ink) {
    std::map<QRgb, int> votes;
    const auto vote = [&](int length, const auto& pixelAt) {
        // Boyer and Moore's majority vote, over a sample of the line.
        const int step = 1 + length / 64;
        InkPixel leader;
        int lead = 0;
        int samples = 0;
        for (int i = 0; i < length; i += step, ++samples) {
            leader = lead == 0 ? pixelAt(i) : leader;
            lead += pixelAt(i).rgba() == leader.rgba() ? 1 : -1;
        }
        return ink.isArt(leader) && lead * 4 >= samples * 3 ? leader.rgba() : 0;
    };
    const auto countThinRuns = [&](int count, const auto& colorOf) {
        QRgb color = 0;
        int thickness = 0;
        for (int i = 0; i <= count; ++i) {
            const QRgb next = i < count ? colorOf(i) : 0;
            if (next != color && color != 0 && thickness <= kThickestLine) {
                ++votes[color];
            }
            thickness = next == color ? thickness + 1 : 1;
            color = next;
        }
    };
    countThinRuns(ink.height(),
                  [&](int y) { return vote(ink.width(), [&](int x) { return ink.row(y)[x]; }); });
    countThinRuns(ink.width(),
                  [&](int x) { return vote(ink.height(), [&](int y) { return ink.row(y)[x]; }); });
    std::vector<QRgb> colors(votes.size());
    std::ranges::transform(votes, colors.begin(), [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(colors, std::greater(), [&](QRgb color) { return votes.at(color); });
    return colors;
}

struct RuledAxis {
    int cell = 0;
    int margin = 0;
    int spacing = 0;
    int innerLines = 0;
    /// The same cuts would divide the picture evenly with the lines inside the cells.
    bool couldBeOutlines = false;
};

/// `counts` says how many pixels of each column (or row) have the lines' colour.
std::optional<RuledAxis> ruledAxis(const std::vector<int>& counts, double leastShare) {
    const int longest = std::ranges::max(counts);
    const int length = static_cast<int>(counts.size());
    const auto isLine = [&](int i) { return counts[i] >= leastShare * longest; };
    std::vector<std::pair<int, int>> cells;
    for (int i = 0; i < length; ++i) {
        if (!isLine(i)) {
            const int start = i;
            while (i < length && !isLine(i)) {
                ++i;
            }
            cells.emplace_back(start, i - start);
        }
    }
    if (cells.empty()) {
        return RuledAxis{.cell = length};
    }
    RuledAxis axis{.cell = cells[0].second, .margin = cells[0].first};
    // Whatever follows the last line, such as a caption, is outside the grid.
    if (cells.size() > 2 && cells.back().second != axis.cell) {
        cells.pop_back();
    }
    axis.innerLines = static_cast<int>(cells.size()) - 1;
    axis.spacing = axis.innerLines > 0 ? cells[1].first - axis.margin - axis.cell : axis.margin;
    const int pitch = axis.cell + axis.spacing;
    for (int i = 0; i < std::ssize(cells); ++i) {
        if (cells[i] != std::pair(axis.margin + i * pitch, axis.cell)) {
            return std::nullopt;
        }
    }
    if (axis.spacing > kThickestLine || axis.cell < 4 * std::max(axis.spacing, 1)) {
        return std::nullopt;
    }
    // The middle of a round sprite is as long as a line, but has no sharp sides.
    double beside = 0;
    for (int i = 0; i < axis.innerLines; ++i) {
        beside += counts[cells[i].first + axis.cell - 1] + counts[cells[i + 1].first];
    }
    if (beside > leastShare * longest * 1.5 * axis.innerLines) {
        return std::nullopt;
    }
    axis.couldBeOutlines = axis.innerLines == 0 || length % pitch == 0;
    return axis;
}

std::optional<RuledAxis> findRuledAxis(const std::vector<int>& counts, int breadth) {
    if (std::ranges::max(counts) < 0.8 * breadth) {
        return RuledAxis{.cell = static_cast<int>(counts.size()), .couldBeOutlines = true};
    }
    // Lines may be broken where art runs over them, or stop short in an unfinished row.
    const std::optional<RuledAxis> whole = ruledAxis(counts, 0.93);
    const std::optional<RuledAxis> broken = ruledAxis(counts, 0.6);
    const std::optional<RuledAxis> best =
        broken && (!whole || whole->innerLines == 0) ? broken : whole;
    // A lone stroke that stops short of the edges is more likely a thin sprite.
    const bool isLone = best && best->innerLines == 1 && best->margin == 0;
    return isLone && std::ranges::max(counts) < breadth ? std::nullopt : best;
}

std::optional<Grid> gridDrawnIn(const Ink& ink, QRgb color) {
    std::vector<int> columns(ink.width());
    std::vector<int> rows(ink.height());
    for (int y = 0; y < ink.height(); ++y) {
        const InkPixel* row = ink.row(y);
        for (int x = 0; x < ink.width(); ++x) {
            const int matches = row[x].rgba() == color ? 1 : 0;
            columns[x] += matches;
            rows[y] += matches;
        }
    }
    const std::optional<RuledAxis> across = findRuledAxis(columns, ink.height());
    const std::optional<RuledAxis> down = findRuledAxis(rows, ink.width());
    if (!across || !down || across->innerLines + down->innerLines == 0) {
        return std::nullopt;
    }
    // Sprites' own outlines can line up too, but their colour also appears within the cells.
    if (across->couldBeOutlines && down->couldBeOutlines) {
        const double cellPixels =
            (across->innerLines + 1.0) * across->cell * (down->innerLines + 1.0) * down->cell;
        const double linePixels = static_cast<double>(ink.width()) * ink.height() - cellPixels;
        if (across->innerLines == 0 || down->innerLines == 0 ||
            std::accumulate(rows.begin(), rows.end(), 0.0) > 1.02 * linePixels) {
            return std::nullopt;
        }
    }
    return Grid{{across->cell, down->cell},
                {across->margin, down->margin},
                {across->spacing, down->spacing}};
}

} // namespace

std::optional<Grid> findDrawnGrid(const Ink& ink) {
    // The gaps of a flat background can outnumber the lines.
    constexpr std::size_t kColorsTried = 2;
    const std::vector<QRgb> colors = strokeColors(ink);
    for (std::size_t i = 0; i < std::min(kColorsTried, colors.size()); ++i) {
        if (const std::optional<Grid> grid = gridDrawnIn(ink, colors[i])) {
            return grid;
        }
    }
    return std::nullopt;
}

} // namespace ks
