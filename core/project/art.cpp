#include "project/art.h"

#include <QPainter>

namespace ks {

QImage cutFrame(const QImage& sheet, const Frame& frame) {
    // QImage::copy() fills what lies outside the picture with zeros.
    const QPoint corner = frame.missing ? QPoint(sheet.width(), 0) : frame.rect.topLeft();
    return frame.rect.isEmpty() ? QImage() : sheet.copy({corner, frame.rect.size()});
}

void paintMissingFrame(QPainter& painter, const QRect& box) {
    painter.setPen(QColor(255, 0, 255));
    painter.fillRect(box, QColor(255, 0, 255, 64));
    painter.drawRect(box.adjusted(0, 0, -1, -1));
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.bottomLeft(), box.topRight());
}

QImage missingFramePicture(QSize size) {
    constexpr int kLargestSide = 1024;
    QImage picture(size.boundedTo({kLargestSide, kLargestSide}).expandedTo({1, 1}),
                   QImage::Format_RGBA8888);
    picture.fill(0);
    QPainter painter(&picture);
    paintMissingFrame(painter, picture.rect());
    return picture;
}

} // namespace ks
