#pragma once

#include "project/model/project.h"

/// Edits of a sheet's frames: their rectangles, names and offsets.
/// Changing a rectangle by hand makes the sheet's slicing Manual.
namespace ks {

/// Adds a centred frame that is named after its sheet.
Id addFrame(Project& project, Id sheet, const QRect& rect);
/// Moves the rectangles over the sheet; offsets, sockets and hitboxes go with them.
void moveFrames(Project& project, const std::vector<Id>& frames, QPoint by);
/// The origin, sockets and hitboxes stay on their pixels, except that a centred frame with neither
/// sockets nor hitboxes stays centred.
void resizeFrame(Project& project, Id frame, const QRect& rect);
/// The first frame grows over the others, which must be of its sheet, and takes their sockets,
/// hitboxes and steps. Returns it.
Id mergeFrames(Project& project, const std::vector<Id>& frames);
/// Cuts a frame into equal parts and returns them in reading order. The first keeps the id.
/// Sockets and hitboxes go to the parts that they lie on.
std::vector<Id> splitFrame(Project& project, Id frame, int columns, int rows);
/// Also deletes the steps that show them. Deleting missing frames leaves the slicing as it is.
void deleteFrames(Project& project, const std::vector<Id>& frames);

/// Gives a sheet new frames, in the order of `rects`. An old frame that mostly overlaps a new
/// rectangle remains, with its marks on their pixels and its origin on its pixel or its preset;
/// the steps of the others go. A clip that showed just the whole sheet goes on doing so.
/// Missing frames stay as they are.
void reslice(Project& project, Id sheet, const Slicing& slicing, const std::vector<QRect>& rects);

/// Numbers the frames in the order given. A run of '#' in the pattern is the number, padded to
/// that width; without one, several frames get "_" and the number appended.
void nameFrames(Project& project, const std::vector<Id>& frames, const QString& pattern,
                int firstNumber = 0);

/// The point of a frame that sits at the sprite's position, in reading order.
enum class Anchor : std::uint8_t {
    TopLeft,
    TopCentre,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    BottomCentre,
    BottomRight,
};

QPoint anchorOffset(QSize size, Anchor anchor);
void anchorFrames(Project& project, const std::vector<Id>& frames, Anchor anchor);
void nudgeFrameOffsets(Project& project, const std::vector<Id>& frames, QPoint by);

} // namespace ks
