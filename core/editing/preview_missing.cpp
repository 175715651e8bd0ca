#include "editing/preview_missing.h"

#include <algorithm>
#include <map>

namespace ks {
void showMissingFrames(Project& project, ArtLibrary& art) {
    // Each size takes a page. Frames of further sizes stay blank.
    constexpr std::size_t kMostSizes = 64;
    std::map<std::pair<int, int>, Sheet> bySize;
    const auto takeIfMissing = [&](const Frame& frame) {
        const std::pair size(frame.rect.width(), frame.rect.height());
        if (!frame.missing || (bySize.size() == kMostSizes && !bySize.contains(size))) {
            return false;
        }
        Frame& shown = bySize[size].frames.emplace_back(frame);
        shown.rect.moveTo(0, 0);
        shown.missing = false;
        return true;
    };
    for (auto& sheet : project.sheets) {
        if (std::ranges::any_of(sheet->frames, &Frame::missing)) {
            std::erase_if(sheet.edit().frames, takeIfMissing);
        }
    }
    for (auto& [size, sheet] : bySize) {
        sheet.id = project.takeId();
        art.insert(sheet.id, {.image = missingFramePicture({size.first, size.second})});
        project.sheets.emplace_back(std::move(sheet));
    }
}

} // namespace ks
