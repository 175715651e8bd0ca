#pragma once

#include "project/model/sheet.h"
#include "widgets/common/input/drag.h"

#include <QRect>

#include <vector>

class QWidget;

namespace ks {

class Document;
class EditorContext;

/// Picks the frames that a box touches, in reading order, after those of `kept`.
void pickFramesIn(Document& document, const QRectF& box, const std::vector<Id>& kept);

/// Carries the picked frames to another panel, and returns once they are dropped.
void dragPickedFramesAway(EditorContext& context, QWidget* source);

// Each of these works in the sheet's pixels, and keeps the frames within `picture`.

/// The first frame that is drawn on an unsliced sheet takes the place of the whole picture.
Drag dragToDraw(const Document& document, const QRect& picture);
Drag dragToMove(const Document& document, const QRect& picture);
Drag dragToResize(const Frame& frame, Qt::Edges edges, const QRect& picture);

/// As much of `wanted` as the picked frames can move without leaving the picture.
QPoint movementWithin(const Document& document, const QRect& picture, QPoint wanted);

} // namespace ks
