#pragma once

#include <cmath>
#include <cstdint>

/// Godot's plain values, laid out as its ordinary builds lay them out.
namespace ks::godot {

struct Vector2 {
    float x = 0, y = 0;

    bool operator==(const Vector2&) const = default;
    Vector2 operator+(Vector2 other) const { return {x + other.x, y + other.y}; }
    Vector2 operator-(Vector2 other) const { return {x - other.x, y - other.y}; }
    Vector2 operator*(float factor) const { return {x * factor, y * factor}; }
    Vector2 operator/(float divisor) const { return {x / divisor, y / divisor}; }
    float length() const { return std::hypot(x, y); }
};

struct Rect2 {
    Vector2 position, size;
};

struct Color {
    float r = 1, g = 1, b = 1, a = 1;
};

struct Rid {
    std::uint64_t id = 0;
};

struct Transform2D {
    Vector2 x{1, 0}, y{0, 1}, origin;

    static Transform2D of(Vector2 origin, float radians, Vector2 scale) {
        const Vector2 right{std::cos(radians), std::sin(radians)};
        return {right * scale.x, Vector2{-right.y, right.x} * scale.y, origin};
    }

    bool operator==(const Transform2D&) const = default;
    float determinant() const { return x.x * y.y - x.y * y.x; }
    /// Leaves out the origin.
    Vector2 turned(Vector2 direction) const { return x * direction.x + y * direction.y; }
    Vector2 operator*(Vector2 point) const { return turned(point) + origin; }
    Transform2D operator*(const Transform2D& inner) const {
        return {turned(inner.x), turned(inner.y), *this * inner.origin};
    }
    bool hasInverse() const { return std::isnormal(determinant()); }
    Transform2D inverse() const {
        Transform2D back{
            Vector2{y.y, -x.y} / determinant(), Vector2{-y.x, x.x} / determinant(), {}};
        back.origin = back.turned(origin) * -1;
        return back;
    }
};

} // namespace ks::godot
