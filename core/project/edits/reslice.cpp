#include "project/edits/frame_edits.h"
#include "project/edits/frame_support.h"
#include "project/queries/lookup.h"
#include "project/queries/step_frames.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace ks {
namespace {

double areaOf(const QRect& rect) {
    return static_cast<double>(rect.width()) * rect.height();
}

/// Visits the squares of a coarse grid that a rectangle touches.
template <class Visit>
void forEachBucket(const QRect& rect, const Visit& visit) {
    constexpr int kSide = 64;
    for (int y = rect.top() / kSide; y <= rect.bottom() / kSide; ++y) {
        for (int x = rect.left() / kSide; x <= rect.right() / kSide; ++x) {
            visit(y * limits::kPictureSide + x);
        }
    }
}

/// For each rectangle, the old frame that goes on as it, or null. The closest fits pair up first.
std::vector<const Frame*> remainingFrames(const std::vector<Frame>& frames,
                                          const std::vector<QRect>& rects) {
    struct Fit {
        double closeness;
        const Frame* frame;
        std::size_t rect;
    };
    QHash<int, std::vector<std::size_t>> buckets;
    for (std::size_t i = 0; i < rects.size(); ++i) {
        forEachBucket(rects[i], [&](int bucket) { buckets[bucket].push_back(i); });
    }
    std::vector<Fit> fits;
    for (const Frame& frame : frames) {
        if (frame.missing) {
            continue;
        }
        forEachBucket(frame.rect, [&](int bucket) {
            for (const std::size_t i : buckets[bucket]) {
                const double shared = areaOf(frame.rect & rects[i]);
                if (2 * shared > std::min(areaOf(frame.rect), areaOf(rects[i]))) {
                    const double either = areaOf(frame.rect) + areaOf(rects[i]) - shared;
                    fits.push_back({shared / either, &frame, i});
                }
            }
        });
    }
    std::ranges::stable_sort(fits, std::greater(), &Fit::closeness);
    std::vector<const Frame*> remaining(rects.size());
    QSet<Id> paired;
    for (const Fit& fit : fits) {
        if (!remaining[fit.rect] && !paired.contains(fit.frame->id)) {
            remaining[fit.rect] = fit.frame;
            paired.insert(fit.frame->id);
        }
    }
    return remaining;
}

Frame refitted(Frame frame, const QRect& rect) {
    if (frame.rect != rect) {
        const auto preset = carriedOffset(frame, rect.size());
        reframe(frame, rect);
        frame.offset = preset.value_or(frame.offset);
        frame.source.clear();
    }
    return frame;
}

/// Numbers the frames that the artist has not named by their place in the sheet.
void renumber(Project& project, Sheet& sheet) {
    const QRegularExpression automatic(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(sheet.name) + R"((_\d+)?)"));
    std::vector<Id> unnamed;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
        if (automatic.match(sheet.frames[i].name).hasMatch()) {
            unnamed.push_back(sheet.frames[i].id);
            places.push_back(i);
        }
    }
    FreeNames namer = freeFrameNames(project, unnamed);
    for (const std::size_t i : places) {
        sheet.frames[i].name =
            sheet.frames.size() == 1 ? namer.take(sheet.name) : namer.takeNumbered(sheet.name, i);
    }
}

bool showsWholeSheet(const Clip& clip, const Sheet& sheet) {
    if (clip.steps.empty() && (clip.sourceSheet != sheet.id || !clip.sourceTag.isEmpty())) {
        return false;
    }
    return !hasFacedSteps(clip) &&
           std::ranges::equal(clip.steps, sheet.frames, {}, &Step::frame, &Frame::id);
}

void showWholeSheet(Clip& clip, const Sheet& sheet) {
    QHash<Id, Step> old;
    for (const Step& step : clip.steps) {
        old.insert(step.frame, step);
    }
    Step neighbour = clip.steps.empty() ? Step() : clip.steps.front();
    clip.steps.clear();
    for (const Frame& frame : sheet.frames) {
        neighbour = old.value(frame.id, {.frame = frame.id,
                                         .duration = neighbour.duration,
                                         .sourceDuration = neighbour.sourceDuration});
        clip.steps.push_back(neighbour);
    }
}

} // namespace

void reslice(Project& project, Id sheet, const Slicing& slicing, const std::vector<QRect>& rects) {
    if (std::ssize(rects) > limits::kFrames) {
        throw Error(
            CoreText::tr("A project can hold at most %Ln frames.", nullptr, limits::kFrames));
    }
    Sheet& sliced = editSheet(project, sheet);
    sliced.slicing = slicing;
    if (std::ranges::equal(sliced.frames, rects, {}, &Frame::rect)) {
        return;
    }
    const Sheet old = sliced;
    const std::vector<Id> oldIds = frameIds(old);
    QSet<Id> gone(oldIds.begin(), oldIds.end());
    const auto remaining = remainingFrames(old.frames, rects);
    sliced.frames.clear();
    for (std::size_t i = 0; i < rects.size(); ++i) {
        sliced.frames.push_back(remaining[i] ? refitted(*remaining[i], rects[i])
                                             : Frame{project.takeId(), old.name, rects[i],
                                                     centredOffset(rects[i].size())});
        gone.remove(sliced.frames.back().id);
    }
    for (std::size_t i = 0; i < old.frames.size(); ++i) {
        if (old.frames[i].missing) {
            sliced.frames.insert(sliced.frames.begin() + std::min(i, sliced.frames.size()),
                                 old.frames[i]);
            gone.remove(old.frames[i].id);
        }
    }
    renumber(project, sliced);
    for (auto& clip : project.clips) {
        if (showsWholeSheet(*clip, old)) {
            showWholeSheet(clip.edit(), sliced);
        }
    }
    deleteStepsShowing(project, gone);
}

} // namespace ks
