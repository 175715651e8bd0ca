#pragma once

#include "engine/instance.h"

#include <kinesprite/kinesprite.hpp>

#include <numbers>

/// Turns the runtime's values into Godot's, and back.
namespace ks::godot {

inline constexpr float kRadiansPerDegree = std::numbers::pi_v<float> / 180;

inline Color colorOf(ks_color color) {
    return {color.r / 255.F, color.g / 255.F, color.b / 255.F, color.a / 255.F};
}

ks_color tintOf(Color color);
Error errorOf(ks_result result);
/// Infinite for KS_ENDLESS.
double secondsOf(ks_ticks ticks);
/// The runtime takes null for "none", where a script gives an empty string.
const char* nameOrNull(const std::string& name);
/// None for a rectangle without area, which stands for everywhere.
std::optional<ks_rect> boundsOrAll(Rect2 bounds);
Rect2 rectOf(ks_rect rect);
std::array<Vector2, 4> cornersOf(const ks_hitbox& hitbox);

} // namespace ks::godot
