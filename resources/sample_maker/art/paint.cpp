#include "resources/sample_maker/art/paint.h"

#include "resources/sample_maker/art/palette.h"

#include <QBuffer>
#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ks::samples {

QRgb shade(const Ramp& ramp, double level) {
    const int count = static_cast<int>(ramp.size());
    return opaque(ramp[std::clamp(qFloor(level * count), 0, count - 1)]);
}

double dithered(double level, QPointF point, double amount) {
    return level + ((qFloor(point.x()) + qFloor(point.y())) % 2 == 0 ? amount : -amount);
}

QRgb mix(QRgb from, QRgb to, double share) {
    const auto blend = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(from), channel(to), share));
    };
    return qRgb(blend(qRed), blend(qGreen), blend(qBlue));
}

double ballLight(QPointF point) {
    const double height = std::sqrt(std::max(0.0, 1 - QPointF::dotProduct(point, point)));
    return std::clamp(0.3 + 0.26 * point.x() - 0.52 * point.y() + 0.36 * height, 0.0, 1.0);
}

double length(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

QPointF heading(double degrees) {
    return {std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees))};
}

double angleOf(QPointF vector) {
    return qRadiansToDegrees(std::atan2(vector.y(), vector.x()));
}

double chance(int a, int b, int c) {
    std::uint32_t bits = 0x9e3779b9;
    for (const int number : {a, b, c}) {
        bits = (bits ^ static_cast<std::uint32_t>(number)) * 0x85ebca6b;
        bits = (bits ^ (bits >> 15)) * 0xc2b2ae35;
        bits ^= bits >> 13;
    }
    return (bits >> 8) / double{1 << 24};
}

double noise(QPointF point, int seed) {
    const int x = qFloor(point.x());
    const int y = qFloor(point.y());
    const auto smooth = [](double t) { return t * t * (3 - 2 * t); };
    const auto row = [&](int line) {
        return std::lerp(chance(x, line, seed), chance(x + 1, line, seed), smooth(point.x() - x));
    };
    return std::lerp(row(y), row(y + 1), smooth(point.y() - y));
}

QImage blank(QSize size) {
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(0);
    return picture;
}

void paint(QImage& picture, const std::function<QRgb(QPointF)>& colorAt) {
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (const QRgb color = colorAt({x + 0.5, y + 0.5}); color != 0) {
                picture.setPixel(x, y, color);
            }
        }
    }
}

QImage fromText(const Legend& legend, std::initializer_list<std::string_view> rows) {
    const auto width = std::ranges::max(rows, {}, &std::string_view::size).size();
    QImage picture = blank({static_cast<int>(width), static_cast<int>(rows.size())});
    paint(picture, [&](QPointF point) -> QRgb {
        const std::string_view row = rows.begin()[qFloor(point.y())];
        const auto x = static_cast<std::size_t>(point.x());
        for (const auto& [letters, ramp] : legend) {
            if (const auto at = letters.find(x < row.size() ? row[x] : '.'); at < ramp.size()) {
                return opaque(ramp[at]);
            }
        }
        return 0;
    });
    return picture;
}

void plot(QImage& picture, QPointF point, QRgb color) {
    if (const QPoint pixel(qFloor(point.x()), qFloor(point.y())); picture.valid(pixel)) {
        picture.setPixel(pixel, color);
    }
}

void stamp(QImage& picture, const QImage& part, QPoint corner) {
    QPainter(&picture).drawImage(corner, part);
}

void capsule(QImage& picture, QPointF from, double fromRadius, QPointF to, double toRadius,
             const Ramp& ramp) {
    const QPointF axis = to - from;
    const double squaredLength = std::max(QPointF::dotProduct(axis, axis), 1e-6);
    paint(picture, [&](QPointF point) -> QRgb {
        const double along =
            std::clamp(QPointF::dotProduct(point - from, axis) / squaredLength, 0.0, 1.0);
        const QPointF across =
            (point - from - axis * along) / std::lerp(fromRadius, toRadius, along);
        return length(across) <= 1 ? shade(ramp, ballLight(across)) : 0;
    });
}

QImage outlined(const QImage& picture, double darkness) {
    const auto isSolid = [&](QPoint pixel) {
        return picture.valid(pixel) && qAlpha(picture.pixel(pixel)) == 255;
    };
    QImage result = picture;
    paint(result, [&](QPointF point) -> QRgb {
        const QPoint pixel(qFloor(point.x()), qFloor(point.y()));
        for (const QPoint step : {QPoint(0, -1), QPoint(-1, 0), QPoint(1, 0), QPoint(0, 1)}) {
            if (!isSolid(pixel) && isSolid(pixel + step)) {
                return mix(picture.pixel(pixel + step), kInk, darkness);
            }
        }
        return 0;
    });
    return result;
}

QImage inCell(const QImage& art, QSize cell) {
    QImage picture = blank(cell);
    stamp(picture, art, {(cell.width() - art.width()) / 2, (cell.height() - art.height()) / 2});
    return outlined(picture);
}

QByteArray toPng(const QImage& picture) {
    QBuffer png;
    picture.save(&png, "PNG");
    return png.data();
}

Pictures sequence(int count, const std::function<QImage(int)>& make) {
    Pictures pictures;
    pictures.reserve(count);
    for (int index = 0; index < count; ++index) {
        pictures.push_back(make(index));
    }
    return pictures;
}

} // namespace ks::samples
