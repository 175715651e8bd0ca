#pragma once

class QPainter;
class QRectF;

namespace ks {

class NodeView;
struct Bar;

/// Draws the frames that a bar plays, each in a cell. Where frames are too short for that, a cell
/// shows the first of several. Returns false if the bar plays none.
bool drawFilm(QPainter& painter, const NodeView& view, const Bar& bar, const QRectF& rect);

} // namespace ks
