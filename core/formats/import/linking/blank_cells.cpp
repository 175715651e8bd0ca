#include "formats/import/linking/blank_cells.h"

#include "formats/import/art_import.h"
#include "formats/import/linking/fingerprints.h"
#include "project/art/skin_fit.h"
#include "project/edits/frame_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/step_frames.h"
#include "slicing/cells.h"

#include <algorithm>
#include <map>

namespace ks::art {
namespace {

bool isReadEarlier(const QRect& a, const QRect& b) {
    return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x());
}

bool dropsBlankCells(const Sheet& sheet) {
    return sheet.slicing.mode == Slicing::Mode::Grid && !sheet.slicing.keepsEmpty;
}

std::vector<QRect> presentCellsOf(const Sheet& sheet) {
    std::vector<QRect> cells;
    for (const Frame& frame : sheet.frames) {
        if (!frame.missing) {
            cells.push_back(frame.rect);
        }
    }
    return cells;
}

/// By their top edge.
std::map<int, std::vector<Id>> framesByRow(const Sheet& sheet) {
    std::map<int, std::vector<Id>> rows;
    for (const Frame& frame : sheet.frames) {
        rows[frame.rect.y()].push_back(frame.id);
    }
    return rows;
}

void showWholeRow(Clip& clip, const std::vector<Id>& row) {
    const std::vector<Id> ids = frameIds(clip);
    const QSet<Id> shown(ids.begin(), ids.end());
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (!shown.contains(row[i])) {
            const Ticks duration = clip.steps[i == 0 ? 0 : i - 1].duration;
            clip.steps.insert(clip.steps.begin() + std::ptrdiff_t(i), {row[i], duration});
        }
    }
}

} // namespace

std::vector<QRect> withBlankFrames(std::vector<QRect> cells, const Sheet& sheet,
                                   const SheetArt& art) {
    if (!dropsBlankCells(sheet)) {
        return cells;
    }
    std::vector<QRect> blanks;
    for (const Frame& frame : sheet.frames) {
        if (!frame.missing && art.source.rect().contains(frame.rect) &&
            !std::ranges::binary_search(cells, frame.rect, isReadEarlier) &&
            drawnBounds(art.image, frame).isNull() &&
            frame.fingerprint == fingerprintOf(art.source, frame.rect)) {
            blanks.push_back(frame.rect);
        }
    }
    cells.insert(cells.end(), blanks.begin(), blanks.end());
    std::ranges::sort(cells, isReadEarlier);
    return cells;
}

std::vector<QRect> cellsOnlySkinFills(const Sheet& sheet, const SheetArt& own,
                                      const SheetArt& skin) {
    const Grid& grid = sheet.slicing.grid;
    const QSize count = gridCount(own.source.size(), grid);
    if (!dropsBlankCells(sheet) || !own.places.isEmpty() || skin.image.isNull() ||
        std::ssize(sheet.frames) >= std::int64_t{count.width()} * count.height()) {
        return {};
    }
    const int scale = skinFit({}, own, skin).scale;
    std::vector<QRect> taken(sheet.frames.size());
    std::ranges::transform(sheet.frames, taken.begin(), &Frame::rect);
    std::ranges::sort(taken, isReadEarlier);
    std::vector<QRect> cells;
    for (const QRect& large : sliceGrid(
             skin.image.whole(), {grid.cell * scale, grid.margin * scale, grid.spacing * scale})) {
        const QRect cell(large.topLeft() / scale, grid.cell);
        if (!std::ranges::binary_search(taken, cell, isReadEarlier)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

void addCellsOfSkin(Project& project, Id sheet, const SheetArt& own, const SheetArt& skin) {
    const Sheet old = *findSheet(project, sheet);
    std::vector<QRect> cells = cellsOnlySkinFills(old, own, skin);
    if (cells.empty()) {
        return;
    }
    std::ranges::copy(presentCellsOf(old), std::back_inserter(cells));
    std::ranges::sort(cells, isReadEarlier);
    reslice(project, sheet, old.slicing, cells);
    refreshFingerprints(editSheet(project, sheet), own);
    auto rows = framesByRow(*findSheet(project, sheet));
    for (const auto& [top, before] : framesByRow(old)) {
        const std::vector<Id>& row = rows[top];

        for (std::size_t i = 0; row != before && i < project.clips.size(); ++i) {
            Shared<Clip>& clip = project.clips[i];
            if (std::ranges::equal(clip->steps, before, {}, &Step::frame) &&
                !hasFacedSteps(*clip)) {
                showWholeRow(clip.edit(), row);
            }
        }
    }
}

} // namespace ks::art
