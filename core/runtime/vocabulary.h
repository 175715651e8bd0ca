#pragma once

#include <cstdint>

/// Choices that projects and packs share. Packs store the numbers, so they never change.
namespace ks {

enum class Direction : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

enum class TweenProperty : std::uint8_t { Position, Rotation, Scale, Tint, Opacity };

enum class Axis : std::uint8_t { X, Y };

/// What happens to an attached child when its parent goes, or its node is cut off or stopped.
enum class OrphanRule : std::uint8_t { Remove, Release };

/// When a released child takes its share of the parent's velocity.
enum class VelocityMoment : std::uint8_t { Spawn, Release };

/// Bits for what a child takes from its parent.
enum Inherit : std::uint8_t {
    InheritRotation = 1,
    InheritScale = 2,
    InheritFlip = 4,
    InheritTint = 8,
    InheritVisibility = 16,
    InheritAll = 31,
};

/// A moment in a child's life: the start of the Nth step that it plays, or a time.
struct Marker {
    enum class Unit : std::uint8_t { Frame, Time };
    Unit unit = Unit::Frame;
    std::int64_t at = 0;
    bool operator==(const Marker&) const = default;
};

} // namespace ks
