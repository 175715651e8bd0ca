#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/palette.h"

#include <QtMath>

#include <tuple>

namespace ks::samples {
namespace {

const Ramp kMeadow = {0x3f7a48, 0x54944c, 0x6fae54, 0x93c763};
const Ramp kLeaves = {0x1f4a44, 0x2b6a4a, 0x43904f, 0x74b95c};

/// 1 on the edge of the grass.
double outFromMiddle(QPointF point) {
    const QPointF away = point - QPointF(60, 50);
    return length({away.x() / 55, away.y() / 24}) + 0.08 * (noise({point.x() / 5, 0}, 3) - 0.5);
}

QRgb groundColorAt(QPointF point) {
    const QPointF away = point - kGladeMiddle;
    if (length({away.x() / 19, away.y() / 8}) + 0.5 * noise(point / 3, 5) < 1.2) {
        return opaque(kKhaki[chance(qFloor(point.x()), qFloor(point.y())) < 0.07 ? 2 : 3]);
    }
    if (const double out = outFromMiddle(point); out < 1) {
        return shade(kMeadow,
                     dithered(0.72 - 0.45 * out + 0.35 * noise({point.x() / 11, point.y() / 5}, 2),
                              point, 0.015));
    }
    for (int depth = 1; depth < 7 + 5 * noise({point.x() / 4, 0}, 8); ++depth) {
        if (outFromMiddle(point - QPointF(0, depth)) < 1) {
            return depth < 3 ? opaque(kLeaves[1])
                             : shade(kLeather, 0.75 - depth / 16.0 + 0.3 * noise(point / 2, 4));
        }
    }
    return 0;
}

/// Balls of leaves, each at x, y and with a radius.
void addFoliage(QImage& picture, std::initializer_list<std::tuple<int, int, int>> balls) {
    QImage leaves = blank(picture.size());
    for (const auto& [x, y, radius] : balls) {
        paint(leaves, [middle = QPointF(x, y), reach = radius](QPointF point) -> QRgb {
            const QPointF across = (point - middle) / reach;
            const double rough = noise(point / 1.7, 7) - 0.5;
            return length(across) + 0.2 * rough < 1
                       ? shade(kLeaves, ballLight(across) + 0.3 * rough)
                       : 0;
        });
    }
    stamp(picture, outlined(leaves));
}

} // namespace

QImage glade() {
    QImage picture = blank({120, 88});
    paint(picture, groundColorAt);
    picture = outlined(picture);
    QImage trunk = blank(picture.size());
    capsule(trunk, {27, 24}, 2.2, {26, 40}, 3.2, kLeather);
    stamp(picture, outlined(trunk));
    addFoliage(picture, {{27, 12, 10}, {17, 21, 9}, {37, 21, 9}, {27, 23, 9}});
    addFoliage(picture, {{95, 34, 7}, {88, 38, 5}, {102, 39, 5}});
    for (const QPoint apple : {QPoint(30, 9), {17, 19}, {37, 22}, {26, 24}}) {
        stamp(picture, fromText({{"qRS", kRed}}, {"RS", "qR"}), apple);
    }
    const Legend legend{
        {"qRS", kRed}, {"w", {kWhite}}, {"oyY", kGold}, {"_gG", kLeaves}, {"_uvV", kViolet}};
    const QImage toadstool = inCell(fromText(legend,
                                             {
                                                 "..RSS..",
                                                 ".RwRSw.",
                                                 "qRRRwRR",
                                                 "..www..",
                                                 "..www..",
                                                 "..www..",
                                             }),
                                    {9, 8});
    stamp(picture, toadstool, {92, 52});
    stamp(picture, toadstool, {30, 37});
    for (const QPoint corner : {QPoint(16, 50), {76, 33}, {80, 64}, {36, 62}}) {
        stamp(picture, fromText(legend, {".w.", "wyw", ".w.", ".g."}), corner);
    }
    for (const QPoint corner : {QPoint(24, 56), {104, 47}, {48, 31}}) {
        stamp(picture, fromText(legend, {".V.", "VYV", ".v.", ".g."}), corner);
    }
    for (const QPoint corner : {QPoint(12, 45), {52, 67}, {66, 30}, {86, 47}, {68, 68}, {42, 44}}) {
        stamp(picture, fromText(legend, {"G...G", ".G.G."}), corner);
    }
    return picture;
}

} // namespace ks::samples
