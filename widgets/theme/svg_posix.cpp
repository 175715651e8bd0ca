#include "widgets/theme/svg.h"

#include <QSvgRenderer>

namespace ks {

void drawSvg(QPainter& painter, const QByteArray& svg) {
    QSvgRenderer(svg).render(&painter);
}

} // namespace ks
