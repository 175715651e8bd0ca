#pragma once

#include "project/model/project.h"
#include "project/support/free_names.h"

/// What the edits of frames share.
namespace ks {

/// The names of the frames in `renamed` count as free.
FreeNames freeFrameNames(const Project& project, const std::vector<Id>& renamed = {});

/// Moves the origin, sockets and hitboxes within the frame.
void shiftMarks(Frame& frame, QPoint shift);
/// Gives the frame another rectangle; its origin, sockets and hitboxes stay on their pixels.
void reframe(Frame& frame, const QRect& rect);

/// If the frame's offset is one of the presets, that preset's offset for another size.
std::optional<QPoint> carriedOffset(const Frame& frame, QSize size);

/// A facing that loses all its frames goes. Otherwise a step goes for every facing, so that they
/// stay in step.
void deleteStepsShowing(Project& project, const QSet<Id>& frames);

} // namespace ks
