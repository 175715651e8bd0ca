#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/fire.h"

#include <QtMath>

#include <algorithm>
#include <array>
#include <cmath>

namespace ks::samples {
namespace {

const Ramp kPale = {0x9c98b0, 0xc2bfd0, 0xe4e2ea, 0xffffff};

/// An empty square with room for that radius. Its side is odd, so that it has a middle pixel.
QImage squareFor(double radius) {
    const int side = 2 * qCeil(radius) + 3;
    return blank({side, side});
}

QPointF middleOf(const QImage& picture) {
    return QRectF(picture.rect()).center();
}

QRgb withAlpha(QRgb color, double alpha) {
    return qRgba(qRed(color), qGreen(color), qBlue(color), qRound(255 * alpha));
}

/// Five billows like `look` round a larger one. They drift apart as they decay.
QImage billowCluster(double radius, double growth, const Billow& look) {
    QImage picture = squareFor(radius * 1.2);
    for (int lobe = 0; lobe < 6; ++lobe) {
        const bool isCore = lobe == 5;
        const double angle = 72 * lobe + 30 * chance(lobe, 11) - 100;
        Billow billow = look;
        billow.decay = look.decay * (isCore ? 1.15 : 0.8 + 0.25 * chance(lobe, 12));
        billow.decayAngle = isCore ? 100 : angle + 180;
        billow.heat += isCore ? 0.08 : -0.08;
        billow.centre = middleOf(picture) +
                        heading(angle) * radius * growth * (isCore ? 0.08 : 0.5 + 0.2 * look.decay);
        billow.radius = radius * growth * (isCore ? 0.66 : 0.36 + 0.16 * chance(lobe, 13)) *
                        (1 - 0.62 * billow.decay);
        paintBillow(picture, billow, lobe);
    }
    return picture;
}

} // namespace

Pictures flameFrames(double scale) {
    constexpr std::array kGrowth = {0.5, 0.75, 0.88, 0.95, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0};
    constexpr std::array kHeat = {1.0,  0.86, 0.7,   0.56, 0.42, 0.28,
                                  0.12, 0.0,  -0.15, -0.4, -0.4, -0.4};
    return sequence(std::ssize(kHeat), [&](int frame) {
        return billowCluster(
            13 * scale, kGrowth.at(frame),
            {.heat = kHeat.at(frame), .decay = std::max(0.0, 0.125 * (frame - 5))});
    });
}

Pictures puffFrames(double scale) {
    return sequence(10, [&](int frame) {
        return billowCluster(
            8 * scale, 1 - 0.5 * std::exp(-frame / 1.6),
            {.heat = -1, .decay = std::max(0.0, 0.115 * (frame - 3)), .smoke = kPale});
    });
}

Pictures fireballFrames(double scale) {
    constexpr std::array kReach = {0.62, 0.9, 1.0, 1.0, 0.96, 0.9, 0.82};
    constexpr std::array kGlow = {1.5, 1.3, 0.95, 0.66, 0.44, 0.28, 0.16};
    const double radius = 36 * scale;
    return sequence(std::ssize(kGlow), [&](int frame) {
        QImage picture = squareFor(radius);
        paint(picture, [&](QPointF point) -> QRgb {
            const double out = length(point - middleOf(picture)) / (radius * kReach.at(frame));
            const double glow = kGlow.at(frame) * std::pow(std::max(1 - out, 0.0), 1.15);
            // Bands, as a pixel artist would shade it.
            const double band =
                std::min(std::ceil(dithered(glow, point, 0.012) * 9 - 0.25) / 9, 1.0);
            return band > 0 ? withAlpha(shade(kFire, 0.28 + 0.62 * band * std::sqrt(band)), band)
                            : 0;
        });
        return picture;
    });
}

Pictures ringFrames(double scale) {
    constexpr std::array kReach = {0.36, 0.6, 0.77, 0.88, 0.96, 1.0};
    constexpr std::array kWidth = {4.5, 3.6, 2.6, 1.8, 1.2, 1.0};
    const double radius = 40 * scale;
    return sequence(std::ssize(kReach), [&](int frame) {
        QImage picture = squareFor(radius);
        paint(picture, [&](QPointF point) -> QRgb {
            const QPointF away = point - middleOf(picture);
            const double inside = radius * kReach.at(frame) - length(away);
            const bool isGap = noise(away / (7 * scale), 3) < 0.2 * (frame - 2);
            const bool isDrawn = inside > 0 && inside < std::max(kWidth.at(frame) * scale, 1.0);
            return isDrawn && !isGap ? withAlpha(0xffffff, 1 - 0.1 * frame) : 0;
        });
        return picture;
    });
}

Pictures streakFrames(double scale) {
    constexpr std::array kLength = {1.0, 0.9, 0.72, 0.54, 0.38, 0.24};
    const double longest = 3 + 10 * scale;
    const double width = 0.35 + 1.2 * scale;
    return sequence(std::ssize(kLength), [&](int frame) {
        QImage picture = blank({qCeil(longest) + 2, 2 * qCeil(width) + 1});
        const double reach = longest * kLength.at(frame);
        paint(picture, [&](QPointF point) -> QRgb {
            const QPointF away = point - middleOf(picture);
            // From 0 at its tail to 1 at its head.
            const double along = away.x() / reach + 0.5;
            const double room =
                width * (1 - 0.09 * frame) * std::min(0.2 + along * 1.2, 4.4 - 4 * along);
            const double across = std::abs(away.y()) / room;
            return along > 0 && along < 1 && across < 1
                       ? shade(kFire, 0.52 + 0.6 * along - 0.4 * across - 0.07 * frame)
                       : 0;
        });
        return picture;
    });
}

Pictures impactFrames(double scale) {
    constexpr std::array kReach = {0.7, 1.0, 0.95, 1.0};
    constexpr std::array kHollow = {0.0, 0.0, 0.36, 0.62};
    const double radius = 21 * scale;
    return sequence(std::ssize(kReach), [&](int frame) {
        QImage picture = squareFor(radius);
        paintStar(picture, middleOf(picture), radius * kReach.at(frame),
                  radius * (0.3 - 0.06 * frame), kFire);
        paint(picture, [&](QPointF point) -> QRgb {
            constexpr QRgb kClear = 0x00000001;
            return length(point - middleOf(picture)) < radius * kHollow.at(frame) ? kClear : 0;
        });
        return picture;
    });
}

Pictures twinkleFrames(double scale) {
    constexpr std::array kReach = {0.45, 0.8, 1.0, 0.7, 0.9, 0.6, 0.4, 0.2};
    const double radius = 2 + 5 * scale;
    return sequence(std::ssize(kReach), [&](int frame) {
        QImage picture = squareFor(radius);
        paint(picture, [&](QPointF point) -> QRgb {
            const QPointF away = (point - middleOf(picture)) / (radius * kReach.at(frame));
            const double out =
                std::pow(std::abs(away.x()), 0.62) + std::pow(std::abs(away.y()), 0.62);
            return out < 1 ? shade(kFire, 1.36 - 0.86 * out) : 0;
        });
        return picture;
    });
}

Pictures shardFrames(double scale) {
    const double radius = 1.6 + 3.6 * scale;
    return sequence(6, [&](int frame) {
        QImage picture = squareFor(radius * 1.3);
        const int sides = 3 + frame % 2;
        paint(picture, [&](QPointF point) -> QRgb {
            QPointF away = (point - middleOf(picture)) / radius;
            away.ry() *= 1 + 0.35 * (frame % 3);
            // The nearest side decides both whether it is inside and which facet it lies on.
            double out = 0;
            double light = 0;
            for (int side = 0; side < sides; ++side) {
                const QPointF way =
                    heading(360.0 * (side + 0.25 * chance(frame, side)) / sides + 47 * frame);
                const double depth = QPointF::dotProduct(away, way) / (0.14 * sides + 0.12);
                if (depth > out) {
                    out = depth;
                    light = 0.55 - 0.45 * way.y() + 0.2 * way.x();
                }
            }
            return out < 1 && length(away) < 1.3 ? shade(kSilver, 0.85 * light) : 0;
        });
        return scale < 0.6 ? picture : outlined(picture, 0.7);
    });
}

QImage trainingBall(int size) {
    QImage picture = blank({size, size});
    capsule(picture, middleOf(picture), size / 2.0 - 1, middleOf(picture), size / 2.0 - 1, kBlue);
    return outlined(picture);
}

} // namespace ks::samples
