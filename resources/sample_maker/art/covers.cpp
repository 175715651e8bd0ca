#include "resources/sample_maker/art/adventurer.h"
#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/palette.h"
#include "resources/sample_maker/art/soldier.h"

#include <QtMath>

namespace ks::samples {
namespace {

constexpr QSize kCoverSize(120, 72);

/// Bands of colour from top to bottom, meshed where they meet.
QImage bands(const Ramp& ramp) {
    QImage picture = blank(kCoverSize);
    paint(picture, [&](QPointF point) {
        return shade(ramp, dithered(point.y() / kCoverSize.height(), point, 0.02));
    });
    return picture;
}

void paintGround(QImage& picture, int top, const Ramp& ramp) {
    paint(picture, [&](QPointF point) -> QRgb {
        const double depth = point.y() - top;
        return depth < 0 ? 0 : shade(ramp, 0.75 - depth / 14 + 0.4 * (noise(point / 2.5, 1) - 0.5));
    });
}

} // namespace

QImage quickfireCover() {
    QImage picture = sky().copy({QPoint(180, 84), kCoverSize});
    stamp(picture, cloudFrames()[1], {-14, 44});
    stamp(picture, enemyPlaneFrames()[0], {48, 34});
    stamp(picture, explosionFrames()[3], {58, 6});
    stamp(picture, heroPlaneFrames()[1], {4, 8});
    stamp(picture, tracerFrames(kFire)[1], {54, 20});
    return picture;
}

QImage adventurerCover() {
    QImage picture = bands({0x5aa3dd, 0x7cc0e8, 0xa8dcee, 0xd6f0ea});
    stamp(picture, glade(), {4, -2});
    const auto add = [&](const Figure& figure, QPoint feet) {
        for (const QImage& layer : figure.layers) {
            stamp(picture, middleCell(layer), feet - kAdventurerOrigin);
        }
    };
    add(adventurer(runStances()[2], 180, cooksWardrobe()), {88, 56});
    add(adventurer(idleStances()[0], 90, rangersWardrobe()), {54, 60});
    return picture;
}

QImage soldierCover() {
    QImage picture = bands({0x3b2c5e, 0x5c3670, 0x8f4576, 0xc9606e, 0xf08f68, 0xfbc07a});
    paint(picture, [](QPointF point) -> QRgb {
        return point.y() > 62 - 22 * noise({point.x() / 15, 0}, 6) ? opaque(0x6b3f6b) : 0;
    });
    paintGround(picture, 60, {kInk, kOlive[0], kOlive[1], kOlive[2]});
    const SoldierPose pose = soldierPoses()[11];
    const GunArm arm = rifleArms()[1];
    const QPoint corner = QPoint(44, 60) - kSoldierOrigin;
    const QPoint armCorner = corner + pose.shoulder - kArmPivot;
    stamp(picture, pose.picture, corner);
    stamp(picture, arm.picture, armCorner);
    stamp(picture, muzzleFlashFrames(kFire)[1], armCorner + arm.muzzle - kFlashPivot);
    return picture;
}

QImage titleScreenCover() {
    QImage picture = bands({0x141633, 0x1b2147, 0x232b5e, 0x2e3373}).scaled(kCoverSize * 2);
    stamp(picture, roseWindow(), {56, -42});
    const QImage title = titleFrames()[0];
    stamp(picture, title.scaled(title.width() * 3 / 5, title.height() * 3 / 5), {21, 94});
    return picture;
}

QImage turretsCover() {
    QImage picture = bands({0x1d2238, 0x252c47, 0x2e3757});
    paint(picture, [](QPointF point) -> QRgb {
        const int course = qFloor(point.y()) / 8;
        const bool isJoint =
            qFloor(point.y()) % 8 == 0 || (qFloor(point.x()) + course * 8) % 16 == 0;
        return isJoint ? opaque(0x181b2e) : 0;
    });
    paintGround(picture, 58, kSteel);
    stamp(picture, turretFrames()[2], {4, 27});
    stamp(picture, orbFrames()[0], {48, 31});
    stamp(picture, knightFrames()[1], {68, 9});
    stamp(picture, treasureFrames()[1], {90, 38});
    stamp(picture, heartFrames()[0], {8, 5});
    stamp(picture, heartFrames()[1], {24, 5});
    return picture;
}

} // namespace ks::samples
