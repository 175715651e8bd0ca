#include "project/edits/frame_support.h"

#include "project/edits/frame_edits.h"
#include "project/queries/lookup.h"

#include <algorithm>

namespace ks {

FreeNames freeFrameNames(const Project& project, const std::vector<Id>& renamed) {
    const QSet<Id> skipped(renamed.begin(), renamed.end());
    FreeNames names;
    for (const auto& sheet : project.sheets) {
        for (const Frame& frame : sheet->frames) {
            if (!skipped.contains(frame.id)) {
                names.reserve(frame.name);
            }
        }
    }
    return names;
}

void reframe(Frame& frame, const QRect& rect) {
    if (rect == frame.rect) {
        return;
    }
    const QPoint shift = rect.topLeft() - frame.rect.topLeft();
    frame.offset += shift;
    for (Socket& socket : frame.sockets) {
        socket.point -= shift;
    }
    for (Hitbox& hitbox : frame.hitboxes) {
        hitbox.rect.translate(-shift);
    }
    frame.rect = rect;
    frame.fingerprint = 0;
}

std::optional<QPoint> carriedOffset(const Frame& frame, QSize size) {
    for (const Anchor anchor :
         {Anchor::Centre, Anchor::BottomCentre, Anchor::TopLeft, Anchor::TopCentre,
          Anchor::TopRight, Anchor::Left, Anchor::Right, Anchor::BottomLeft, Anchor::BottomRight}) {
        if (frame.offset == anchorOffset(frame.rect.size(), anchor)) {
            return anchorOffset(size, anchor);
        }
    }
    return std::nullopt;
}

void deleteStepsShowing(Project& project, const QSet<Id>& frames) {
    const auto shows = [&](const Step& step) { return frames.contains(step.frame); };
    for (auto& clip : project.clips) {
        if (std::ranges::any_of(clip->steps, shows)) {
            std::erase_if(clip.edit().steps, shows);
        }
    }
}

} // namespace ks
