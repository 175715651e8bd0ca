#pragma once

#include "project/model/sheet.h"
#include "widgets/canvas/sprites.h"
#include "widgets/canvas/tools/tool.h"

/// What the tools that edit a sprite's frame share.
namespace ks {

void paintFrameOutline(Overlay& overlay, const Sprite& sprite, const Frame& frame,
                       const QColor& color);
/// Those of every visible sprite, without names or handles, so that they stay in the background.
void paintSocketsAndHitboxes(Overlay& overlay, EditorContext& context);

std::vector<Id> posedFrames(Playback& playback);
/// The frames that move with `shown`: all of its clip if `wholeClip` or while it plays, else the
/// picked ones if it is among them, else just itself.
std::vector<Id> framesMovingWith(EditorContext& context, const Sprite& shown, bool wholeClip);
/// The picked frames if the lead shows one of several, or else all of its clip.
std::vector<Id> framesToCopyTo(EditorContext& context);
/// The pose after the one that shows; the first follows the last. There must be a pose.
ShownPose nextPose(Playback& playback);
/// Moves the playhead, and any picked step with it.
void goToPose(EditorContext& context, const ShownPose& pose);

/// Nudges in a row make one undo step, until the artist goes to another frame.
QString nudgeKey(Playback& playback);
/// Sets xoffset and yoffset.
Drag offsetDrag(const Sprite& shown, const std::vector<Id>& frames);
void nudgeOffsets(EditorContext& context, const Sprite& shown, const std::vector<Id>& frames,
                  QPoint by);

} // namespace ks
