#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/palette.h"

#include <QTransform>
#include <QtMath>

#include <algorithm>
#include <array>
#include <cmath>

namespace ks::samples {
namespace {

constexpr int kHorizon = 214;
constexpr QPointF kSun(322, 190);

/// A ball of cloud with a ragged edge. `tone` is the level of its middle.
void paintCloudBall(QImage& picture, QPointF centre, double radius, double tone, const Ramp& ramp) {
    const int reach = qCeil(radius * 1.3) + 2;
    const QPoint corner = centre.toPoint() - QPoint(reach, reach);
    QImage ball = blank({2 * reach, 2 * reach});
    paint(ball, [&](QPointF point) -> QRgb {
        const QPointF away = point + corner - centre;
        const QPointF place(away.x() / (radius * 1.2), away.y() / radius);
        if (length(place) > 1) {
            return 0;
        }
        const double grain = noise((point + corner) / 5, 7) - 0.5;
        return shade(ramp, tone + 0.62 * (ballLight(place) - 0.62) + 0.1 * grain);
    });
    stamp(picture, ball, corner);
}

/// A heap of cloud on a flat base.
QImage cumulus(QSize size, int seed, const Ramp& ramp) {
    QImage picture = blank(size);
    const int count = size.width() / 11 + 1;
    for (const double row : {1.0, 0.55}) {
        for (int index = 0; index < count; ++index) {
            const double along = (index + 0.5) / count;
            const double height = (size.height() - 2) * row * (1 - 1.45 * std::abs(along - 0.5)) *
                                  (0.7 + 0.3 * chance(index, seed, qRound(row * 9)));
            const double radius = std::max(size.height() * 0.22, height * 0.5);
            paintCloudBall(picture,
                           {size.width() * (0.1 + 0.8 * along), size.height() - height + radius},
                           radius, 0.36 + 0.36 * row, ramp);
        }
    }
    return picture;
}

/// A scalloped head of cloud: a lit rim of the shade `lightest`, and darker scallops within.
QImage thunderhead(int radius, int lightest, int seed) {
    const auto isInside = [&](QPointF place, int layer) {
        for (int lobe = 0; lobe < 11; ++lobe) {
            const double size = 0.2 + 0.17 * chance(lobe, layer, seed);
            const QPointF centre = heading(33 * lobe + 18 * chance(layer, lobe, seed)) * 0.8;
            if (length(place - centre) < size) {
                return true;
            }
        }
        return length(place) < 0.85;
    };
    QImage picture = blank(QSize(radius, radius) * 2.4);
    paint(picture, [&](QPointF point) -> QRgb {
        const QPointF place = point / radius - QPointF(1.2, 1.2);
        int layer = 0;
        while (layer < 4 && isInside(place - QPointF(-0.13, 0.17 + 0.06 * layer) * layer, layer)) {
            ++layer;
        }
        return layer > 0 ? opaque(kCloud[lightest + 1 - layer]) : 0;
    });
    return picture;
}

QRgb airAt(QPointF point) {
    static const Ramp air = {0x2c4a9a, 0x3259ab, 0x3a6bbb, 0x4780c8, 0x5a96d2, 0x74abd8,
                             0x96bed9, 0xbbcbd6, 0xded3cb, 0xf6d9b8, 0xffe6b0};
    const double fromSun = length(point - kSun);
    if (fromSun < 19) {
        return opaque(fromSun < 16 ? kWhite : 0xfff3c4);
    }
    const double glow = 0.24 * std::exp(-fromSun / 70);
    return shade(air, dithered(std::pow(point.y() / kHorizon, 1.35) * 0.84 + glow, point, 0.009));
}

QRgb seaAt(QPointF point) {
    static const Ramp sea = {0x274585, 0x30599c, 0x3f72b0, 0x5b8fc0, 0x8bb0cd, 0xd8d2c2, 0xfff0c0};
    const double depth = (point.y() - kHorizon) / (kSkySize.height() - kHorizon);
    const double wave = noise({point.x() / (5 + 12 * depth) + 31 * point.y(), point.y() - 0.5}, 3);
    const double glitter = std::exp(-std::pow((point.x() - kSun.x()) / (15 + 30 * depth), 2));
    return shade(sea, 0.56 - 0.5 * std::sqrt(depth) + (wave > 0.74 ? 0.14 : 0) +
                          glitter * (wave > 0.5 ? 0.62 : 0.14));
}

/// A ridge that rises from the horizon, lit on the side that faces the sun.
void paintIsland(QImage& picture, double middle, QSizeF size, const Ramp& ramp) {
    paint(picture, [&](QPointF point) -> QRgb {
        const double ridge = size.height() * (1 - std::abs(point.x() - middle) / size.width()) *
                             (0.65 + 0.5 * noise({point.x() / 9, 0}, 5));
        if (point.y() > kHorizon + 1 || point.y() < kHorizon + 1 - ridge) {
            return 0;
        }
        const double side = point.x() - middle + 26 * (noise(point / 6, 9) - 0.5);
        return shade(ramp, (side > 0) == (middle < kSun.x()) ? 1 : 0);
    });
}

} // namespace

QImage sky() {
    QImage picture = blank(kSkySize);
    paint(picture,
          [](QPointF point) { return point.y() < kHorizon ? airAt(point) : seaAt(point); });
    const Ramp haze = {0xb9bcd8, 0xd3c8d8, 0xefd9d2, 0xffeed6};
    int seed = 0;
    for (const QRect& place :
         {QRect(60, 186, 130, 28), QRect(176, 200, 90, 14), QRect(338, 194, 100, 20)}) {
        stamp(picture, cumulus(place.size(), ++seed, haze), place.topLeft());
    }
    paintIsland(picture, 196, {44, 13}, {0x7d93c2, 0x96a6cb});
    paintIsland(picture, 146, {50, 23}, {0x5670ab, 0x7189ba});
    return picture;
}

QImage cloudBanks() {
    struct Head {
        QPoint centre;
        int radius;
        int shade;
    };
    // From far to near, so that lower heads cover the shadows of those above.
    constexpr std::array<Head, 16> kHeads = {{{{6, 84}, 40, 4},
                                              {{48, 118}, 27, 4},
                                              {{8, 140}, 42, 4},
                                              {{52, 178}, 35, 4},
                                              {{10, 204}, 44, 3},
                                              {{70, 236}, 36, 3},
                                              {{108, 276}, 29, 3},
                                              {{22, 272}, 46, 3},
                                              {{476, 74}, 38, 4},
                                              {{440, 112}, 31, 4},
                                              {{474, 134}, 42, 4},
                                              {{430, 172}, 29, 4},
                                              {{468, 206}, 42, 3},
                                              {{414, 248}, 30, 3},
                                              {{372, 280}, 24, 3},
                                              {{462, 276}, 44, 3}}};
    QImage picture = blank(kSkySize);
    for (const Head& head : kHeads) {
        const QImage cloud = thunderhead(head.radius, head.shade, head.centre.y());
        const bool isLeft = head.centre.x() < kSun.x();
        stamp(picture, cloud.transformed(QTransform::fromScale(isLeft ? 1 : -1, 1)),
              head.centre - cloud.rect().center());
    }
    return picture;
}

Pictures cloudFrames() {
    return sequence(3, [](int frame) {
        const QImage cloud = cumulus({76 - 14 * frame, 26 - 5 * frame}, frame + 20, kCloud);
        QImage picture = blank({80, 32});
        stamp(picture, cloud, {2 + 7 * frame, 3 + 2 * frame});
        return picture;
    });
}

} // namespace ks::samples
