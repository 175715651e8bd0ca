#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/palette.h"

#include <QTransform>
#include <QtMath>

#include <algorithm>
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
    paint(picture, [](QPointF point) { return point.y() < kHorizon ? airAt(point) : seaAt(point); });
    const Ramp haze = {0xb9bcd8, 0xd3c8d8, 0xefd9d2, 0xffeed6};
    int seed = 0;
    for (const QRect& place : {QRect(60, 186, 130, 28), QRect(176, 200, 90, 14),
                               QRect(338, 194, 100, 20), QRect(250, 168, 56, 9)}) {
        stamp(picture, cumulus(place.size(), ++seed, haze), place.topLeft());
    }
    paintIsland(picture, 196, {44, 13}, {0x7d93c2, 0x96a6cb});
    paintIsland(picture, 146, {50, 23}, {0x5670ab, 0x7189ba});
    return picture;
}

QImage cloudBanks() {
    QImage half = blank(kSkySize);
    QImage picture = blank(kSkySize);
    for (const int side : {0, 1}) {
        // Tier by tier from the top, so that the lower, nearer billows cover the rest.
        for (int tier = 0; tier < 7; ++tier) {
            const double reach = 30 + 7 * tier + 30 * chance(tier, side, 8) + (tier == 6 ? 30 : 0);
            const double top = 62 + 33 * tier + 14 * side;
            const double tone = 0.74 - 0.055 * tier;
            for (int ball = 0; ball < 12; ++ball) {
                // Large balls make the body, and small ones the sunlit edge.
                const bool isBody = ball < 4;
                const double along = isBody ? ball / 4.0 : (ball - 3) / 8.0;
                const double size = chance(tier, ball, side);
                const QPointF centre(along * reach,
                                     top + 26 * along * along + (isBody ? 18 : 9 * size - 8));
                paintCloudBall(half, centre, isBody ? 26 + 6 * size : 9 + 9 * size,
                               tone + (isBody ? -0.08 : 0.1), kCloud);
            }
        }
        stamp(picture, half.transformed(QTransform::fromScale(side == 0 ? 1 : -1, 1)));
        half.fill(0);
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
