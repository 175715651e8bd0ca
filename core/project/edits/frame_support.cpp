#include "project/edits/frame_support.h"

#include "project/edits/frame_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/step_frames.h"

#include <algorithm>

namespace ks {
namespace {

/// Takes the facings out of the clip that show nothing but these frames, unless all do.
void dropFacingsShowing(Clip& clip, const QSet<Id>& frames) {
    std::vector<std::size_t> kept;
    for (std::size_t facing = 0; facing < clip.facings.size(); ++facing) {
        if (std::ranges::any_of(clip.steps, [&](const Step& step) {
                return !step.otherFrames.empty() && !frames.contains(step.frameFacing(facing));
            })) {
            kept.push_back(facing);
        }
    }
    if (kept.empty() || kept.size() == clip.facings.size()) {
        return;
    }
    for (Step& step : clip.steps) {
        if (!step.otherFrames.empty()) {
            const Step old = step;
            step.otherFrames.resize(kept.size() - 1);
            auto facing = kept.begin();
            forEachFrame(step, [&](Id& frame) { frame = old.frameFacing(*facing++); });
        }
    }
    for (std::size_t i = 0; i < kept.size(); ++i) {
        clip.facings[i] = clip.facings[kept[i]];
    }
    clip.facings.resize(kept.size());
}

} // namespace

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

void shiftMarks(Frame& frame, QPoint shift) {
    frame.offset -= shift;
    for (Socket& socket : frame.sockets) {
        socket.point += shift;
    }
    for (Hitbox& hitbox : frame.hitboxes) {
        hitbox.rect.translate(shift);
    }
}

void reframe(Frame& frame, const QRect& rect) {
    if (rect == frame.rect) {
        return;
    }
    shiftMarks(frame, frame.rect.topLeft() - rect.topLeft());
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
    for (auto& clip : project.clips) {
        if (showsAnyOf(*clip, frames)) {
            dropFacingsShowing(clip.edit(), frames);
            std::erase_if(clip.edit().steps,
                          [&](const Step& step) { return showsAnyOf(step, frames); });
        }
    }
}

} // namespace ks
