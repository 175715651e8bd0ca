#include "widgets/canvas/tools/frame_guides.h"

#include "editing/faced_frames.h"
#include "project/edits/frame_edits.h"
#include "project/queries/lookup.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>

#include <algorithm>

namespace ks {
namespace {

QString moveFramesName(const std::vector<Id>& frames) {
    return frames.size() == 1 ? QCoreApplication::translate("Canvas", "Move Frame")
                              : QCoreApplication::translate("Canvas", "Move Frames");
}

} // namespace

void paintFrameOutline(Overlay& overlay, const Sprite& sprite, const Frame& frame,
                       const QColor& color) {
    overlay.box(QRect({}, frame.rect.size()), sprite.actor.frameToWorld, color, 0, Qt::DashLine);
}

void paintSocketsAndHitboxes(Overlay& overlay, EditorContext& context) {
    const QColor faint = faded(themeColors().hitbox, 0.7);
    const FrameIndex index(context.document().project());
    for (const Sprite& sprite : spritesOf(context.playback())) {
        const Frame* frame = index.frame(sprite.frame);
        if (!frame || !sprite.actor.state.visible) {
            continue;
        }
        for (const Hitbox& hitbox : frame->hitboxes) {
            overlay.box(hitbox.rect, sprite.actor.frameToWorld, faint);
        }
        for (const Socket& socket : frame->sockets) {
            overlay.mark(sprite.fromFrame(socket.point), Mark::Target, themeColors().socket);
        }
    }
}

std::vector<Id> posedFrames(Playback& playback) {
    std::vector<Id> frames;
    for (const ShownPose& pose : playback.poses()) {
        frames.push_back(pose.frame);
    }
    return frames;
}

std::vector<Id> framesMovingWith(EditorContext& context, const Sprite& shown, bool wholeClip) {
    const Project& project = context.document().project();
    const Selection& selection = context.document().selection();
    const bool hasPicks = !selection.steps.empty() || selection.focus == Selection::Focus::Frames;
    const double facing = context.playback().appearance().facing;
    std::vector<Id> frames =
        hasPicks ? targetFramesFacing(selection, project, facing) : std::vector<Id>();
    if (wholeClip || (context.playback().isPlaying() && frames.size() < 2)) {
        const Clip* clip = findClip(project, shown.clip);
        frames = clip ? framesFacing(*clip, facing) : posedFrames(context.playback());
    }
    return std::ranges::count(frames, shown.frame) > 0 ? frames : std::vector{shown.frame};
}

std::vector<Id> framesToCopyTo(EditorContext& context) {
    const Sprite lead = *posedLead(context.playback());
    return framesMovingWith(context, lead, framesMovingWith(context, lead, false).size() < 2);
}

ShownPose nextPose(Playback& playback) {
    const std::vector<ShownPose>& poses = playback.poses();
    const auto now = std::ranges::find(poses, playback.currentFrame(), &ShownPose::frame);
    return poses.end() - now > 1 ? *(now + 1) : poses.front();
}

void goToPose(EditorContext& context, const ShownPose& pose) {
    context.playback().seek(pose.time);
    Selection selection = context.document().selection();
    if (!selection.steps.empty()) {
        selection.steps = {context.playback().currentStep()};
        context.document().setSelection(selection);
    }
}

QString nudgeKey(Playback& playback) {
    return "canvas.nudge." +
           QString::number(playback.isPlaying() ? kNoId : playback.currentFrame());
}

Drag offsetDrag(const Sprite& shown, const std::vector<Id>& frames) {
    const auto edit = [=](Project& project, Selection&, const Pointer& now) {
        nudgeFrameOffsets(project, frames,
                          localShift(shown.actor.frameToWorld, now.travel()).toPoint());
        return offsetText(findFrame(project, shown.frame)->offset);
    };
    return {.name = moveFramesName(frames), .edit = edit, .locksAxis = true};
}

void nudgeOffsets(EditorContext& context, const Sprite& shown, const std::vector<Id>& frames,
                  QPoint by) {
    const auto move = [&](Project& project) {
        nudgeFrameOffsets(project, frames, localNudge(shown.actor.frameToWorld, by));
    };
    context.document().edit(moveFramesName(frames), move, nudgeKey(context.playback()));
}

} // namespace ks
