#pragma once

#include <cstdint>

/// Choices that projects and packs share. Packs store the numbers, so they never change.
namespace ks {

enum class Direction : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

enum class TweenProperty : std::uint8_t { Position, Rotation, Scale, Tint, Opacity };

enum class Axis : std::uint8_t { X, Y };

/// How a sprite is laid on what is behind it. The numbers are those of ks_blend.
enum class BlendMode : std::uint8_t { Normal, Add, Multiply, Screen };

/// What a piece shows: its clip playing, one random step of that clip, or the frame that the sprite
/// had when the piece was born.
enum class PieceArt : std::uint8_t { Playing, RandomFrame, Afterimage };

/// Two numbers, along x and along y.
struct Pair {
    double x = 0;
    double y = 0;
    bool operator==(const Pair&) const = default;
};

constexpr bool hasPivot(TweenProperty property) {
    return property == TweenProperty::Rotation || property == TweenProperty::Scale;
}

/// Whether its values are an x and a y, each of which can have its own easing.
constexpr bool hasTwoAxes(TweenProperty property) {
    return property == TweenProperty::Position || property == TweenProperty::Scale;
}

/// Each piece draws its own value evenly from between the two.
template <class Value>
struct Range {
    Value least{};
    Value most{};
    bool operator==(const Range&) const = default;
};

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
