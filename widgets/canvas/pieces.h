#pragma once

#include "project/model/id.h"

#include <QPointF>

namespace ks {

class CanvasView;

/// The node of the open animation that accounts for the piece at that place: its Emit, or the node
/// that leads to that. A large piece, such as smoke, gives way to a smaller sprite. kNoId if there
/// is none.
Id nodeOfPieceAt(const CanvasView& view, QPointF world);

} // namespace ks
