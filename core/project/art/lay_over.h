#pragma once

#include <QImage>

namespace ks {

/// Blends the layer onto the stack, as far as they overlap. Both are RGBA8888, with straight alpha.
/// QPainter premultiplies, which loses the colours of faint pixels at 8 bits, and with Qt 6.4 and
/// AVX2 squares their alpha at 16.
void layOver(QImage& stack, const QImage& layer, QPoint corner);

} // namespace ks
