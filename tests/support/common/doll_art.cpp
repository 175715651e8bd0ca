#include "tests/support/common/doll_art.h"

#include "tests/support/common/cast_art.h"

#include <QPainter>

namespace ks::test {
namespace {

constexpr int kDollCell = 32;

/// `paint` draws one cell round the sprite's position.
QImage cellsPaintedBy(int rows, int columns,
                      const std::function<void(QPainter&, int, int)>& paint) {
    QImage sheet(columns * kDollCell, rows * kDollCell, QImage::Format_RGBA8888);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int cell = 0; cell < rows * columns; ++cell) {
        painter.setTransform(
            QTransform::fromTranslate((cell % columns + 0.5) * kDollCell,
                                      (std::floor(1.0 * cell / columns) + 0.5) * kDollCell));
        paint(painter, cell / columns, cell % columns);
    }
    return sheet;
}

} // namespace

QImage heroStrip(int frames, const Shades& shades) {
    return cellsPaintedBy(1, frames, [&](QPainter& painter, int, int column) {
        painter.fillRect(-4, -9, 8, 3, QColor(kCapColor));
        painter.fillRect(-6, -6, 12, 4, QColor(shades[2]));
        painter.fillRect(-7, -2, 14 + column, 5, QColor(shades[1]));
        painter.fillRect(-6, 3, 12, 4, QColor(shades[0]));
    });
}

QString writeHero(const QString& folder, const Shades& shades) {
    for (const auto& [action, frames] : {std::pair("Idle", 4), {"Jump", 2}, {"Run", 6}}) {
        savePicture(heroStrip(frames, shades), folder + '/' + action + " (32x32).png");
    }
    return folder;
}

QRgb faceColor(int row, int column) {
    return qRgb(240, 100 + 10 * row, 100 + 10 * column);
}

QImage dollSheet(int rows, int columns) {
    return cellsPaintedBy(rows, columns, [](QPainter& painter, int row, int column) {
        painter.fillRect(-4, -12, 8, 24, QColor(230, 190, 160));
        painter.fillRect(-3, -11, 6, 4, QColor(faceColor(row, column)));
    });
}

QString writeDoll(const QString& folder) {
    for (const auto& [action, columns] : {std::pair("Idle", 2), {"Walk", 6}}) {
        const QString file = QString("/%1 (32x32).png").arg(action);
        savePicture(dollSheet(4, columns), folder + "/body/Pale" + file);
        for (const auto& [part, box, color] :
             {std::tuple("/shirt/Red", QRect(-5, -4, 10, 8), kRedShades[1]),
              {"/shirt/Blue", QRect(-5, -4, 10, 8), kBlueShades[1]},
              {"/belt/Gold", QRect(-5, 2, 10, 3), kCapColor}}) {
            savePicture(cellsPaintedBy(4, columns,
                                       [box, color](QPainter& painter, int, int) {
                                           painter.fillRect(box, QColor(color));
                                       }),
                        folder + part + file);
        }
    }
    return folder;
}

} // namespace ks::test
