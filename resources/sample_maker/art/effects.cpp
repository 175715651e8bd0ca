#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/fire.h"
#include "resources/sample_maker/art/palette.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ks::samples {
namespace {

void paintEmbers(QImage& picture, QPointF centre, int frame) {
    for (int ember = 0; ember < 14; ++ember) {
        const double life = 6 + 5 * chance(ember, 1);
        const QPointF way = heading(ember * 137.5) * (27 + 6 * chance(ember, 2));
        for (double age = frame; frame < life && age > frame - 0.45; age -= 0.05) {
            const QPointF fall(0, 0.025 * age * age - 2);
            plot(picture, centre + way * (1 - std::exp(-age / 1.25)) + fall,
                 shade(kFire, 1.05 - 0.6 * frame / life - 0.4 * (frame - age)));
        }
    }
}

QImage fireball(int frame) {
    constexpr std::array kGrowth = {0.0, 0.42, 0.64, 0.8, 0.91, 0.98, 1.03, 1.07, 1.1, 1.13, 1.15};
    constexpr std::array kHeat = {0.0, 1.05, 0.88, 0.7, 0.54, 0.38, 0.2, 0.04, -0.1, -0.3, -0.5};
    constexpr std::array kDecay = {0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.08, 0.2, 0.36, 0.54, 0.72};
    struct Ring {
        int count;
        double distance;
        double radius;
        double warmth;
    };
    QImage picture = blank({72, 72});
    const QPointF centre(36, 37);
    const double growth = kGrowth.at(frame);
    int seed = 0;
    for (const Ring& ring :
         {Ring{9, 19.5, 7.5, -0.2}, Ring{6, 12, 10, -0.04}, Ring{2, 4, 10.5, 0.1}}) {
        for (int index = 0; index < ring.count; ++index, ++seed) {
            const double angle = 360.0 * (index + 0.5 * chance(seed, 3)) / ring.count - 80;
            const QPointF way = heading(angle);
            const double distance = ring.distance * (0.88 + 0.24 * chance(seed, 4)) * growth;
            const double decay = kDecay.at(frame) * (0.8 + 0.45 * chance(seed, 6));
            const double radius = ring.radius * (0.82 + 0.36 * chance(seed, 5)) *
                                  std::min(growth + 0.1, 1.0) * (1 - 0.55 * decay);
            const QPointF rise(0, -0.025 * frame * frame);
            paintBillow(picture,
                        {centre + QPointF(way.x(), way.y() * 0.88) * distance + rise, radius,
                         kHeat.at(frame) + ring.warmth + 0.07 * way.y(), decay, angle + 180},
                        seed);
        }
    }
    picture = outlined(picture, frame < 5 ? 0.3 : 0.45);
    paintEmbers(picture, centre, frame);
    return picture;
}

} // namespace

Pictures explosionFrames() {
    return sequence(11, [](int frame) {
        if (frame > 0) {
            return fireball(frame);
        }
        QImage flash = blank({72, 72});
        paintStar(flash, {36.5, 36.5}, 22, 7, kFire);
        return flash;
    });
}

Pictures smokeFrames() {
    return sequence(8, [](int frame) {
        QImage picture = blank({20, 20});
        const double radius = 5.6 - 3.2 * std::exp(-frame / 2.0);
        const double decay = std::max(0.0, (frame - 3) * 0.18);
        const QPointF centre(10, 11 - 0.3 * frame);
        const double heat = 0.7 - 0.45 * frame;
        paintBillow(picture, {centre + QPointF(-2, 1), radius * 0.8, heat - 0.2, decay}, 1);
        paintBillow(picture, {centre + QPointF(1, -0.5), radius, heat, decay}, 2);
        return picture;
    });
}

Pictures sparkFrames() {
    return sequence(4, [](int frame) {
        QImage picture = blank({20, 20});
        const QPointF centre(10.5, 10.5);
        if (frame < 2) {
            paintStar(picture, centre, 5.5 + 3 * frame, 3 - frame, kFire);
        }
        for (int ray = 0; frame > 0 && ray < 7; ++ray) {
            for (int along = frame * 2; along < frame + 5; ++along) {
                plot(picture, centre + heading(ray * 51 + 20) * along,
                     shade(kFire, 1.1 - 0.2 * frame));
            }
        }
        return picture;
    });
}

Pictures tracerFrames(const Ramp& ramp) {
    return sequence(2, [&](int frame) {
        QImage picture = blank({20, 8});
        paint(picture, [&](QPointF point) -> QRgb {
            const double ahead = point.x() - 14;
            const QPointF place(ahead / (ahead > 0 ? 3.6 : 12.5 - 3 * frame),
                                (point.y() - 3.5) / 2);
            return length(place) < 1 ? shade(ramp, 1.45 - 1.2 * length(place)) : 0;
        });
        return picture;
    });
}

Pictures muzzleFlashFrames(const Ramp& ramp) {
    return sequence(3, [&](int frame) {
        struct Tongue {
            double angle;
            double reach;
            double width;
        };
        constexpr std::array kSize = {0.75, 1.0, 0.5};
        const QPointF muzzle = kFlashPivot + QPointF(frame == 2 ? 6 : 0, 0.5);
        QImage picture = blank({24, 19});
        paint(picture, [&](QPointF point) -> QRgb {
            double inside = 0;
            for (const Tongue& tongue : {Tongue{0, 19, 4.4}, {-52, 10, 2}, {52, 10, 2}}) {
                const QPointF way = heading(tongue.angle);
                const QPointF away = (point - muzzle) / kSize.at(frame);
                const double along = QPointF::dotProduct(away, way) / tongue.reach;
                const double across = std::abs(away.x() * way.y() - away.y() * way.x());
                const double width =
                    std::min(std::sqrt(std::max(along, 0.0)) * 2, (1 - along) * 1.4);
                inside = std::max(inside, width - across / tongue.width);
            }
            return inside > 0 ? shade(ramp, 0.42 + 0.75 * inside - (frame == 2 ? 0.2 : 0)) : 0;
        });
        return picture;
    });
}

Pictures orbFrames() {
    return sequence(6, [](int frame) {
        QImage picture = blank({24, 24});
        paint(picture, [&](QPointF point) -> QRgb {
            const QPointF away = point - QPointF(12, 12);
            const double turn = angleOf(away);
            const double swirl = heading(3 * turn + 30 * length(away) - 60 * frame).x();
            const double level = 1.42 - length(away) / 7.4 + swirl * 0.036 * length(away);
            return level > 0.24 && length(away) < 10.5 ? shade(kPlasma, level - 0.1) : 0;
        });
        return outlined(picture, 0.5);
    });
}

} // namespace ks::samples
