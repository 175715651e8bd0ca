#pragma once

#include "project/model/id.h"

#include <QRect>

#include <functional>
#include <vector>

class QWidget;

namespace ks {

class Document;
class EditorContext;

/// What a drag does with each new place of the mouse, in the sheet's pixels.
using SheetDrag = std::function<void(QPointF point, Qt::KeyboardModifiers modifiers)>;

/// Picks the frames that the box from `start` touches, in reading order, after those of `kept`.
SheetDrag dragToSelect(Document& document, QPointF start, const std::vector<Id>& kept);

/// Carries the picked frames to another panel, and returns once they are dropped.
void dragPickedFramesAway(EditorContext& context, QWidget* source);

// Each of these begins a gesture of the document, and keeps the frames within `picture`.

/// The first frame that is drawn on an unsliced sheet takes the place of the whole picture.
SheetDrag dragToDraw(Document& document, QPointF start, const QRect& picture);
SheetDrag dragToMove(Document& document, QPointF start, const QRect& picture);
SheetDrag dragToResize(Document& document, QPointF start, const QRect& picture, Id frame,
                       Qt::Edges edges);

/// As much of `wanted` as the picked frames can move without leaving the picture.
QPoint movementWithin(const Document& document, const QRect& picture, QPoint wanted);

} // namespace ks
