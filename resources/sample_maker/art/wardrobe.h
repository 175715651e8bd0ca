#pragma once

#include "resources/sample_maker/art/paint.h"

#include <array>

namespace ks::samples {

/// What the adventurer is drawn from. Nothing here has its outline yet.
struct Wardrobe {
    /// Of the skins, in the order of the slots after the body.
    std::array<const char*, 4> names{};
    QImage shirt;
    Ramp sleeves;
    Ramp cape;
    /// For one who faces right or down.
    QImage hat;
    /// Pointing right, and pointing up and right. Each has its grip in its middle.
    QImage weapon;
    QImage raisedWeapon;
};

Wardrobe rangersWardrobe();
Wardrobe cooksWardrobe();

inline constexpr QRgb kBlush = 0xf5927e;

/// Facing right, down or up.
QImage adventurersHead(int facing, bool eyesShut);
QImage adventurersVest();

} // namespace ks::samples
