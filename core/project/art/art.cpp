#include "project/art/art.h"

#include <QPainter>

#include <algorithm>

namespace ks {

QImage cutFrame(const LeanPicture& sheet, const Frame& frame) {
    return (frame.missing ? LeanPicture() : sheet).copy(frame.rect);
}

QRect drawnBounds(const QImage& picture, const QRect& area) {
    QRect bounds;
    const std::vector<uchar> zeros(4 * std::size_t(std::max(0, area.width())));
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const uchar* row = picture.constScanLine(y);
        if (std::equal(zeros.begin(), zeros.end(), row + qsizetype{4} * area.left())) {
            continue;
        }
        const auto isBlank = [row](qsizetype x) { return row[4 * x + 3] == 0; };
        int first = area.left();
        int last = area.right();
        while (first <= last && isBlank(first)) {
            ++first;
        }
        while (last > first && isBlank(last)) {
            --last;
        }
        if (first <= last) {
            bounds |= QRect(QPoint(first, y), QPoint(last, y));
        }
    }
    return bounds;
}

QRect drawnBounds(const LeanPicture& sheet, const Frame& frame) {
    const PicturePart part = frame.missing ? PicturePart() : sheet.partIn(frame.rect);
    const QRect bounds = drawnBounds(part.page, part.onPage);
    return bounds.isNull()
               ? bounds
               : bounds.translated(part.at - part.onPage.topLeft() - frame.rect.topLeft());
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
