#include "slicing/detect.h"

#include "runtime/limits.h"
#include "slicing/cells.h"
#include "slicing/detect/drawn_lines.h"
#include "slicing/detect/layout_score.h"
#include "slicing/detect/name_hint.h"
#include "slicing/islands.h"

#include <algorithm>
#include <utility>

namespace ks {
namespace {

constexpr int kCutsPerAxis = 10;
/// A name outweighs any doubt, but not cuts that plainly run through the art.
constexpr double kHintBonus = 12;
/// Runners-up further behind than this are not worth offering.
constexpr double kWidestLead = 25;

struct ScoredSlicing {
    Slicing slicing;
    double score = 0;
    bool isDrawn = false;
};

/// The best few ways to cut an axis, and those that the file's name or no cut at all would give.
std::vector<AxisCuts> shortlist(const AxisProfile& profile, int hintedCell, int hintedCount) {
    std::vector<AxisCuts> kept;
    bool hasCount = false;
    for (const AxisCuts& cuts : rankAxisCuts(profile)) {
        const bool firstOfCount = cuts.count == hintedCount && !std::exchange(hasCount, true);
        if (std::ssize(kept) < kCutsPerAxis || cuts.count == 1 || cuts.cell == hintedCell ||
            firstOfCount) {
            kept.push_back(cuts);
        }
    }
    return kept;
}

/// A strip takes the margin of its long axis on the short one too, if that is blank.
void shareMargin(const AxisCuts& cut, AxisCuts& uncut, const AxisProfile& profile) {
    if (uncut.count > 1 || cut.margin != cut.spacing || 2 * cut.margin >= uncut.cell) {
        return;
    }
    for (int i = 0; i < cut.margin; ++i) {
        if (profile.mass[i] > 0 || profile.mass[profile.length() - 1 - i] > 0) {
            return;
        }
    }
    uncut.cell -= 2 * cut.margin;
    uncut.margin = uncut.spacing = cut.margin;
}

std::vector<ScoredSlicing> scoreGrids(const std::array<AxisProfile, 2>& profiles,
                                      const std::vector<Patch>& islands, const NameHint& hint) {
    const auto columns = shortlist(profiles[0], hint.cell.width(), hint.count.width());
    const auto rows = shortlist(profiles[1], hint.cell.height(), hint.count.height());
    std::vector<ScoredSlicing> scored;
    for (const AxisCuts& column : columns) {
        for (const AxisCuts& row : rows) {
            AxisCuts across = column;
            AxisCuts down = row;
            if (across.count * down.count > limits::kFrames) {
                continue;
            }
            shareMargin(across, down, profiles[1]);
            shareMargin(down, across, profiles[0]);
            const Grid grid{{across.cell, down.cell},
                            {across.margin, down.margin},
                            {across.spacing, down.spacing}};
            const QSize count(across.count, down.count);
            const bool whole = count == QSize(1, 1);
            // A name that gives the whole picture's size says nothing about its frames.
            const bool hinted = !whole && (grid.cell == hint.cell || count == hint.count);
            scored.push_back({whole ? Slicing{} : Slicing{Slicing::Mode::Grid, grid},
                              scoreGrid(across, down, islands) + (hinted ? kHintBonus : 0)});
        }
    }
    return scored;
}

bool cutsTooMany(const Ink& ink, const Grid& grid) {
    const QSize count = gridCount(ink.size(), grid);
    return count.width() * count.height() > limits::kFrames;
}

std::vector<SliceGuess> bestGuesses(std::vector<ScoredSlicing> scored, const Ink& ink,
                                    const std::vector<Patch>& islands) {
    std::ranges::stable_sort(scored, std::greater(), &ScoredSlicing::score);
    std::vector<SliceGuess> guesses;
    int grids = 0;
    for (const auto& [slicing, score, isDrawn] : scored) {
        SliceGuess guess{slicing, {QRect(QPoint(), ink.size())}, score, isDrawn};
        if (slicing.mode == Slicing::Mode::Islands) {
            guess.frames = islandFrames(islands);
        } else if (slicing.mode == Slicing::Mode::Grid) {
            if (grids == kMostSliceGuesses - 2 || score < scored.front().score - kWidestLead) {
                continue;
            }
            guess.frames = sliceGrid(ink, slicing.grid);
        }
        // A grid that is a pixel off a better one is no real alternative.
        const bool repeats = std::ranges::any_of(guesses, [&](const SliceGuess& better) {
            return better.slicing.mode == slicing.mode &&
                   gridCount(ink.size(), better.slicing.grid) ==
                       gridCount(ink.size(), slicing.grid);
        });
        if (!repeats && !guess.frames.empty()) {
            grids += slicing.mode == Slicing::Mode::Grid ? 1 : 0;
            guesses.push_back(std::move(guess));
        }
    }
    return guesses;
}

} // namespace

std::vector<SliceGuess> guessSlicings(const QImage& keyed, const QString& fileName,
                                      Progress* progress) {
    const auto report = [&](double done) {
        if (progress != nullptr) {
            progress->report(done);
        }
    };
    const Ink ink(keyed);
    if (!ink.hasArt(keyed.rect())) {
        return {{Slicing{}, {keyed.rect()}}};
    }
    const std::vector<Patch> islands =
        mergeIntoIslands(findPatches(ink).value_or(std::vector<Patch>{}));
    report(0.2);
    const std::array<AxisProfile, 2> profiles = profileAxes(ink);
    report(0.7);
    std::vector<ScoredSlicing> scored = scoreGrids(profiles, islands, readNameHint(fileName));
    report(0.9);
    if (islands.size() > 1) {
        scored.push_back({{.mode = Slicing::Mode::Islands}, scoreIslands(islands)});
    }
    if (const std::optional<Grid> drawn = findDrawnGrid(ink); drawn && !cutsTooMany(ink, *drawn)) {
        const double best = std::ranges::max(scored, {}, &ScoredSlicing::score).score;
        scored.push_back({{Slicing::Mode::Grid, *drawn}, best + 1, true});
    }
    return bestGuesses(std::move(scored), ink, islands);
}

} // namespace ks
