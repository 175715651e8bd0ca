#include "slicing/feet.h"

#include "project/queries/folders.h"
#include "project/queries/lookup.h"

#include <algorithm>
#include <map>

namespace ks {
namespace {

/// Arms, tails and weapons reach further out than the lowest rows do.
QPoint feetOf(const LeanPicture& sheet, const Frame& frame, const QRect& drawn) {
    constexpr int kRowsPerFootRow = 8;
    QRect lowest = drawn;
    lowest.setTop(drawn.bottom() - drawn.height() / kRowsPerFootRow);
    const QRect feet = drawnBounds(sheet, {.rect = lowest.translated(frame.rect.topLeft())});
    return {lowest.x() + feet.x() + feet.width() / 2, drawn.bottom() + 1};
}

int middleOf(std::vector<int> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Most of a hero's frames may be in the air, but at many heights. The lowest line wins a tie.
int groundAmong(const std::vector<int>& bottoms) {
    std::map<int, int, std::greater<>> counts;
    for (const int bottom : bottoms) {
        ++counts[bottom];
    }
    return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })
        ->first;
}

} // namespace

QHash<Id, QPoint> findFeet(const Project& project, const ArtLibrary& art,
                           const std::vector<Id>& frames, Progress& progress) {
    struct Group {
        std::vector<Id> frames;
        std::vector<int> xs;
        std::vector<int> ys;
    };
    const QHash<Id, QRect> boxes = findDrawnBoxes(project, art, frames, progress);
    const FrameIndex index(project);
    std::map<std::tuple<QString, Id, int, int>, Group> groups;
    for (const Id id : frames) {
        const auto [sheet, frame, place] = index.entry(id);
        if (frame == nullptr) {
            continue;
        }
        const QString folder = folderOf(sheet->name);
        Group& group = groups[{folder, folder.isEmpty() ? sheet->id : kNoId, frame->rect.width(),
                               frame->rect.height()}];
        group.frames.push_back(id);
        if (boxes.contains(id)) {
            const QPoint feet = feetOf(art.value(sheet->id).image, *frame, boxes.value(id));
            group.xs.push_back(feet.x());
            group.ys.push_back(feet.y());
        }
    }
    QHash<Id, QPoint> found;
    for (const auto& [key, group] : groups) {
        if (!group.xs.empty()) {
            const QPoint feet(middleOf(group.xs), groundAmong(group.ys));
            for (const Id id : group.frames) {
                found.insert(id, feet);
            }
        }
    }
    return found;
}

QHash<Id, QRect> findDrawnBoxes(const Project& project, const ArtLibrary& art,
                                const std::vector<Id>& frames, Progress& progress) {
    const FrameIndex index(project);
    QHash<Id, QRect> boxes;
    double done = 0;
    for (const Id id : frames) {
        progress.report(done++ / static_cast<double>(frames.size()));
        const FrameIndex::Entry entry = index.entry(id);
        const SheetArt found = entry.sheet != nullptr ? art.value(entry.sheet->id) : SheetArt();
        if (entry.frame != nullptr && found.error.isEmpty()) {
            if (const QRect box = drawnBounds(found.image, *entry.frame); !box.isNull()) {
                boxes.insert(id, box);
            }
        }
    }
    return boxes;
}

} // namespace ks
