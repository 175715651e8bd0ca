#include "tests/support/common/sheets.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ks::test {
namespace {

QColor anyColor(QRandomGenerator& random) {
    return QColor::fromHsv(random.bounded(360), random.bounded(60, 220), random.bounded(90, 240));
}

// Each motif is painted within the square from -1 to 1.

void paintWalker(QPainter& painter, int frame, QRandomGenerator& random) {
    const double swing = 0.5 * std::sin(frame * 1.1);
    const double bob = 0.06 * (frame % 2);
    painter.setPen(QPen(anyColor(random), 0.22));
    for (const double side : {1.0, -1.0}) {
        painter.drawLine(QPointF(0, 0.3), QPointF(side * swing, 0.82));
        painter.drawLine(QPointF(0, -0.15), QPointF(side * (swing + 0.2), 0.2));
    }
    painter.setPen(QPen(Qt::black, 0));
    painter.setBrush(anyColor(random));
    painter.drawEllipse(QPointF(0, bob), 0.3, 0.42);
    painter.setBrush(anyColor(random));
    painter.drawEllipse(QPointF(0.05, bob - 0.55), 0.3, 0.3);
}

void paintBurst(QPainter& painter, double age, QRandomGenerator& random) {
    for (int i = 0; i < 14; ++i) {
        const double angle = random.bounded(6.28);
        const double reach = (0.2 + random.bounded(0.65)) * std::sqrt(age);
        const double radius = (0.1 + random.bounded(0.15)) * (1.5 - age);
        painter.setBrush(anyColor(random));
        painter.drawEllipse(reach * QPointF(std::cos(angle), std::sin(angle)), radius, radius);
    }
}

void paintGlow(QPainter& painter, double age, QRandomGenerator& random) {
    QRadialGradient light({0, 0}, 0.35 + 0.6 * std::sin(2.6 * age));
    light.setColorAt(0, anyColor(random));
    light.setColorAt(1, Qt::transparent);
    painter.fillRect(QRectF(-1, -1, 2, 2), light);
}

void paintTile(QPainter& painter, QRandomGenerator& random) {
    painter.fillRect(QRectF(-1, -1, 2, 2), anyColor(random));
    for (int i = 0; i < 6; ++i) {
        const QPointF at{random.bounded(2.0) - 1, random.bounded(2.0) - 1};
        painter.setBrush(anyColor(random));
        painter.drawEllipse(at, 0.2, 0.2);
    }
}

} // namespace

std::vector<QImage> paintMotif(Motif motif, QSize cell, int frames, QRandomGenerator& random) {
    const quint32 character = random.generate();
    std::vector<QImage> painted;
    for (int frame = 0; frame < frames; ++frame) {
        QImage& image = painted.emplace_back(cell, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.scale(cell.width() / 2.0, cell.height() / 2.0);
        painter.translate(1, 1);
        painter.setPen(Qt::NoPen);
        QRandomGenerator same(character);
        const double age = (frame + 1.0) / frames;
        switch (motif) {
        case Motif::Walker:
            paintWalker(painter, frame, same);
            break;
        case Motif::Burst:
            paintBurst(painter, age, same);
            break;
        case Motif::Ring:
            painter.setPen(QPen(anyColor(same), 0.4 - 0.2 * age));
            painter.drawEllipse(QPointF(), 0.2 + 0.75 * age, 0.2 + 0.75 * age);
            break;
        case Motif::Glow:
            paintGlow(painter, age, same);
            break;
        case Motif::Tiles:
            paintTile(painter, random);
            break;
        }
    }
    return painted;
}

PaintedSheet layOutGrid(const std::vector<QImage>& frames, const GridLayout& layout) {
    const QSize cell = frames.front().size();
    const QSize pitch = cell + QSize(layout.spacing, layout.spacing);
    const int count = static_cast<int>(frames.size());
    const int rows = (count + layout.columns - 1) / layout.columns;
    const int rim = 2 * layout.margin - layout.spacing;
    PaintedSheet sheet{QImage(layout.columns * pitch.width() + rim, rows * pitch.height() + rim,
                              QImage::Format_RGBA8888)};
    sheet.picture.fill(QColor::fromRgba(layout.lines.value_or(layout.background)));
    QPainter painter(&sheet.picture);
    for (int i = 0; i < rows * layout.columns; ++i) {
        const QRect rect({layout.margin + i % layout.columns * pitch.width(),
                          layout.margin + i / layout.columns * pitch.height()},
                         cell);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(rect, QColor::fromRgba(layout.background));
        if (i < count) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
            painter.drawImage(rect.topLeft(), frames[i]);
            sheet.frames.push_back(rect);
        }
    }
    painter.end();
    return sheet;
}

PaintedSheet packOnShelves(const std::vector<QImage>& frames, int width, int gap) {
    PaintedSheet sheet;
    std::vector<QImage> trimmed;
    QPoint next;
    int height = 0;
    for (const QImage& frame : frames) {
        const QSize size =
            trimmed.emplace_back(frame.copy(paintedBounds(frame, frame.rect()))).size();
        if (next.x() + size.width() > width) {
            next = {0, height + gap};
        }
        sheet.frames.emplace_back(next, size);
        next.rx() += size.width() + gap;
        height = std::max(height, next.y() + size.height());
    }
    sheet.picture = QImage(width, height, QImage::Format_RGBA8888);
    sheet.picture.fill(Qt::transparent);
    QPainter painter(&sheet.picture);
    for (std::size_t i = 0; i < trimmed.size(); ++i) {
        painter.drawImage(sheet.frames[i].topLeft(), trimmed[i]);
    }
    painter.end();
    return sheet;
}

QRect paintedBounds(const QImage& picture, const QRect& area) {
    const QImage alpha = picture.copy(area).convertToFormat(QImage::Format_Alpha8);
    QRect bounds;
    for (int y = 0; y < alpha.height(); ++y) {
        const uchar* row = alpha.constScanLine(y);
        int left = 0;
        int right = alpha.width() - 1;
        while (left <= right && row[left] == 0) {
            ++left;
        }
        while (left <= right && row[right] == 0) {
            --right;
        }
        bounds |= QRect(left, y, right - left + 1, left <= right ? 1 : 0);
    }
    return bounds.translated(area.topLeft());
}

} // namespace ks::test
