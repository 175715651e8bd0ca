#pragma once

#include "resources/sample_maker/art/paint.h"

#include <QRect>

namespace ks::samples {

inline constexpr QSize kSoldierCell(48, 48);
/// The ground between the feet.
inline constexpr QPoint kSoldierOrigin(24, 46);
/// Where a gun arm's frame turns.
inline constexpr QPoint kArmPivot(10, 10);

/// One picture of the body, without its gun arm, and where the rig put its parts.
struct SoldierPose {
    QImage picture;
    QPoint shoulder;
    QRect head;
    QRect body;
};

/// Six poses standing, twelve running, six jumping and six falling.
std::vector<SoldierPose> soldierPoses();

struct GunArm {
    QImage picture;
    QPoint muzzle;
};

/// At rest, then recoiling.
std::vector<GunArm> rifleArms();
std::vector<GunArm> blasterArms();

} // namespace ks::samples
