#include "project/art/lay_over.h"

namespace ks {

void layOver(QImage& stack, const QImage& layer, QPoint corner) {
    const QRect area = QRect(corner, layer.size()) & stack.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const uchar* over = layer.constScanLine(y - corner.y()) + 4 * (area.left() - corner.x());
        uchar* under = stack.scanLine(y) + 4 * area.left();
        for (int count = area.width(); count > 0; --count, over += 4, under += 4) {
            if (over[3] == 0) {
                continue;
            }
            const int upper = over[3] * 255;
            const int lower = under[3] * (255 - over[3]);
            const int both = upper + lower;
            for (int channel = 0; channel < 3; ++channel) {
                under[channel] = (over[channel] * upper + under[channel] * lower + both / 2) / both;
            }
            under[3] = (both + 127) / 255;
        }
    }
}

} // namespace ks
