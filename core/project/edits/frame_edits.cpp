#include "project/edits/frame_edits.h"

#include "project/edits/frame_support.h"
#include "project/edits/library_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/step_frames.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

void requireFrameRect(const QRect& rect) {
    if (rect.isEmpty()) {
        throw Error(CoreText::tr("A frame must be at least one pixel wide and high."));
    }
    if (!QRect(0, 0, limits::kPictureSide, limits::kPictureSide).contains(rect)) {
        throw Error(CoreText::tr("A frame must lie on its sheet."));
    }
}

bool holdsAny(const Sheet& sheet, const QSet<Id>& frames) {
    return std::ranges::any_of(sheet.frames,
                               [&](const Frame& frame) { return frames.contains(frame.id); });
}

void markAsManual(Project& project, const QSet<Id>& frames) {
    for (auto& sheet : project.sheets) {
        if (std::ranges::any_of(sheet->frames, [&](const Frame& frame) {
                return !frame.missing && frames.contains(frame.id);
            })) {
            sheet.edit().slicing.mode = Slicing::Mode::Manual;
        }
    }
}

void resizeKeepingCentre(Frame& frame, const QRect& rect) {
    const bool staysCentred = frame.offset == centredOffset(frame.rect.size()) &&
                              frame.sockets.empty() && frame.hitboxes.empty();
    reframe(frame, rect);
    if (staysCentred) {
        frame.offset = centredOffset(rect.size());
    }
}

void takeMarks(Frame& frame, Frame other) {
    reframe(other, frame.rect);
    for (const Socket& socket : other.sockets) {
        if (!findSocket(frame, socket.name)) {
            frame.sockets.push_back(socket);
        }
    }
    for (const Hitbox& hitbox : other.hitboxes) {
        if (!findHitbox(frame, hitbox.name)) {
            frame.hitboxes.push_back(hitbox);
        }
    }
}

/// Steps that showed the parts one after another become one step.
void showInstead(Clip& clip, const QSet<Id>& parts, Id whole) {
    const auto showAlike = [](const Step& a, const Step& b) {
        return a.frame == b.frame && a.otherFrames == b.otherFrames;
    };
    std::vector<Step> steps;
    for (std::size_t i = 0; i < clip.steps.size(); ++i) {
        Step step = clip.steps[i];
        forEachFrame(step, [&](Id& frame) { frame = parts.contains(frame) ? whole : frame; });
        if (i > 0 && showAlike(step, steps.back()) &&
            !showAlike(clip.steps[i], clip.steps[i - 1])) {
            steps.back().events += step.events;
            steps.back().events.removeDuplicates();
        } else {
            steps.push_back(std::move(step));
        }
    }
    clip.steps = std::move(steps);
}

QRect partOf(const QRect& whole, QSize parts, int index) {
    const auto edge = [&](int column, int row) {
        return whole.topLeft() + QPoint(whole.width() * column / parts.width(),
                                        whole.height() * row / parts.height());
    };
    const int column = index % parts.width();
    const int row = index / parts.width();
    return {edge(column, row), edge(column + 1, row + 1) - QPoint(1, 1)};
}

Frame cutOut(const Frame& whole, const QRect& rect) {
    // A mark beyond the frame's edge goes to the nearest part.
    const auto liesElsewhere = [&](QPointF point) {
        const QPoint pixel(
            static_cast<int>(std::clamp(std::floor(point.x()), 0.0, whole.rect.width() - 1.0)),
            static_cast<int>(std::clamp(std::floor(point.y()), 0.0, whole.rect.height() - 1.0)));
        return !rect.contains(whole.rect.topLeft() + pixel);
    };
    Frame part = whole;
    std::erase_if(part.sockets, [&](const Socket& socket) { return liesElsewhere(socket.point); });
    std::erase_if(part.hitboxes,
                  [&](const Hitbox& hitbox) { return liesElsewhere(hitbox.rect.center()); });
    reframe(part, rect);
    part.offset = carriedOffset(whole, rect.size()).value_or(centredOffset(rect.size()));
    return part;
}

QString numberedName(const QString& pattern, int number, bool isOneOfSeveral) {
    static const QRegularExpression kDigits("#+");
    const auto run = kDigits.match(pattern);
    if (!run.hasMatch()) {
        return isOneOfSeveral ? pattern + '_' + QString::number(number) : pattern;
    }
    return QString(pattern).replace(
        run.capturedStart(), run.capturedLength(),
        QString::number(number).rightJustified(run.capturedLength(), '0'));
}

} // namespace

Id addFrame(Project& project, Id sheet, const QRect& rect) {
    requireFrameRect(rect);
    Sheet& owner = editSheet(project, sheet);
    const QString name = freeFrameNames(project).takeNumbered(owner.name, owner.frames.size());
    owner.slicing.mode = Slicing::Mode::Manual;
    owner.frames.push_back({project.takeId(), name, rect, centredOffset(rect.size())});
    return owner.frames.back().id;
}

void moveFrames(Project& project, const std::vector<Id>& frames, QPoint by) {
    if (by.isNull()) {
        return;
    }
    editFrames(project, frames, [&](Frame& frame) {
        frame.rect.translate(by);
        frame.fingerprint = 0;
        requireFrameRect(frame.rect);
    });
    markAsManual(project, {frames.begin(), frames.end()});
}

void resizeFrame(Project& project, Id frame, const QRect& rect) {
    requireFrameRect(rect);
    Frame& resized = editFrame(project, frame);
    if (resized.rect != rect) {
        resizeKeepingCentre(resized, rect);
        markAsManual(project, {frame});
    }
}

Id mergeFrames(Project& project, const std::vector<Id>& frames) {
    const QSet<Id> parts(frames.begin(), frames.end());
    if (parts.size() < 2) {
        throw Error(CoreText::tr("Pick at least two frames to merge."));
    }
    const Id first = frames.front();
    Frame merged = editFrame(project, first);
    Sheet& sheet = editSheet(project, findSheetOfFrame(project, first)->id);
    const auto isOther = [&](const Frame& frame) {
        return frame.id != first && parts.contains(frame.id);
    };
    if (std::ranges::count_if(sheet.frames, isOther) != parts.size() - 1) {
        throw Error(CoreText::tr("Only frames of one sheet can be merged."));
    }
    QRect bounds = merged.rect;
    for (const Frame& frame : sheet.frames) {
        if (isOther(frame)) {
            bounds |= frame.rect;
            takeMarks(merged, frame);
        }
    }
    resizeKeepingCentre(merged, bounds);
    editFrame(project, first) = std::move(merged);
    std::erase_if(sheet.frames, isOther);
    sheet.slicing.mode = Slicing::Mode::Manual;
    for (auto& clip : project.clips) {
        if (showsAnyOf(*clip, parts)) {
            showInstead(clip.edit(), parts, first);
        }
    }
    return first;
}

std::vector<Id> splitFrame(Project& project, Id frame, int columns, int rows) {
    const Frame whole = editFrame(project, frame);
    if (columns < 1 || rows < 1 || columns > whole.rect.width() || rows > whole.rect.height() ||
        columns * rows > limits::kFrames) {
        throw Error(CoreText::tr("The frame cannot be split into that many parts."));
    }
    std::vector<Id> ids{frame};
    if (columns * rows == 1) {
        return ids;
    }
    FreeNames namer = freeFrameNames(project);
    std::vector<Frame> parts;
    for (int index = 1; index < columns * rows; ++index) {
        Frame& part = parts.emplace_back(cutOut(whole, partOf(whole.rect, {columns, rows}, index)));
        part.id = ids.emplace_back(project.takeId());
        part.name = namer.takeNumbered(whole.name, 1);
    }
    Sheet& sheet = editSheet(project, findSheetOfFrame(project, frame)->id);
    const auto place = std::ranges::find(sheet.frames, frame, &Frame::id);
    *place = cutOut(whole, partOf(whole.rect, {columns, rows}, 0));
    sheet.frames.insert(place + 1, parts.begin(), parts.end());
    sheet.slicing.mode = Slicing::Mode::Manual;
    return ids;
}

void deleteFrames(Project& project, const std::vector<Id>& frames) {
    const QSet<Id> doomed(frames.begin(), frames.end());
    markAsManual(project, doomed);
    for (auto& sheet : project.sheets) {
        if (holdsAny(*sheet, doomed)) {
            std::erase_if(sheet.edit().frames,
                          [&](const Frame& frame) { return doomed.contains(frame.id); });
        }
    }
    deleteStepsShowing(project, doomed);
}

void nameFrames(Project& project, const std::vector<Id>& frames, const QString& pattern,
                int firstNumber) {
    const QString cleanPattern = cleanName(pattern);
    FreeNames namer = freeFrameNames(project, frames);
    QHash<Id, QString> names;
    for (const Id frame : frames) {
        if (!names.contains(frame)) {
            const int number = firstNumber + static_cast<int>(names.size());
            names.insert(frame, namer.take(numberedName(cleanPattern, number, frames.size() > 1)));
        }
    }
    editFrames(project, frames, [&](Frame& frame) { frame.name = names.value(frame.id); });
}

QPoint anchorOffset(QSize size, Anchor anchor) {
    const int index = static_cast<int>(anchor);
    return {-(size.width() * (index % 3) / 2), -(size.height() * (index / 3) / 2)};
}

void anchorFrames(Project& project, const std::vector<Id>& frames, Anchor anchor) {
    editFrames(project, frames,
               [&](Frame& frame) { frame.offset = anchorOffset(frame.rect.size(), anchor); });
}

void nudgeFrameOffsets(Project& project, const std::vector<Id>& frames, QPoint by) {
    editFrames(project, frames, [&](Frame& frame) { frame.offset += by; });
}

} // namespace ks
