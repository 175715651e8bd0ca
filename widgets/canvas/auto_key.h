#pragma once

class QAction;
class QPainter;

namespace ks {

class CanvasView;

/// The switch that makes drags set keys. Turning it on over a clip makes an animation to hold them.
QAction* makeAutoKeyAction(CanvasView& view);
/// A red frame round the canvas, while the switch is on.
void paintAutoKeyFrame(QPainter& painter, const CanvasView& view);

} // namespace ks
