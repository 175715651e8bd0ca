#pragma once

#include "project/model/character.h"

#include <QStringList>

namespace ks {

/// What Try's movement tells a character, and so what guessed states test.
namespace movement {
/// Pixels a second: along the floor when seen from the side, and in any direction from above.
inline constexpr const char* kSpeed = "speed";
inline constexpr const char* kVelocityX = "vx";
/// Below 0 on the way up.
inline constexpr const char* kVelocityY = "vy";
/// 1 or 0.
inline constexpr const char* kAirborne = "airborne";
/// Since it left the floor.
inline constexpr const char* kJumps = "jumps";
/// These two are triggers.
inline constexpr const char* kJump = "jump";
inline constexpr const char* kLand = "land";
} // namespace movement

/// In the order of the states.
QStringList stateNames(const Character& character);
/// The names that its states test or wait for, each once, in natural order.
QStringList inputNames(const Character& character);
QStringList triggerNames(const Character& character);
/// The first state with that name, or -1.
int indexOfState(const Character& character, const QString& name);

} // namespace ks
