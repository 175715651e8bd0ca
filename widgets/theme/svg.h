#pragma once

class QByteArray;
class QPainter;

namespace ks {

/// Draws a square picture over all of the painter's device.
void drawSvg(QPainter& painter, const QByteArray& svg);

} // namespace ks
