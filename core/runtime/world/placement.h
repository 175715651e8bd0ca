#pragma once

#include "runtime/float4.h"
#include "runtime/geometry.h"
#include "runtime/tuning.h"
#include "runtime/vocabulary.h"

namespace ks::runtime {

/// A space within another: a position and a Basis, held so that they are quick to combine.
struct Placement {
    static Placement of(Vec position, const Basis& basis) {
        return {Float4::of(position.x, position.y, basis.scale.x, basis.scale.y),
                Float4::loadTwice(&basis.direction)};
    }

    Vec position() const { return firstTwoOf(place); }
    Basis basis() const { return {firstTwoOf(direction), firstTwoOf(place.pick<2, 3, 2, 3>())}; }
    Vec apply(Vec point) const { return position() + basis().apply(point); }

    bool changesNothing() const {
        return place == Float4::of(0, 0, 1, 1) && direction == Float4::of(1, 0, 1, 0);
    }

    Placement movedTo(Float4 position) const {
        return {position.pick<0, 1, 2, 3>(place), direction};
    }

    /// Where a space within this one lies. Angles add and scales multiply, so nothing is skewed.
    KS_INLINE Placement around(const Placement& inner) const {
        const Float4 scale = place.pick<2, 3, 2, 3>();
        const Float4 down = direction.quarterTurned();
        const Float4 scaled = inner.place * scale;
        const Float4 offset = direction * scaled.spread<0>() + down * scaled.spread<1>();
        // In a mirror, angles run the other way.
        const Float4 sine =
            inner.direction.spread<1>().timesSignsOf(scale ^ place.pick<3, 2, 3, 2>());
        return {(place + offset).pick<0, 1, 2, 3>(scaled),
                direction * inner.direction.spread<0>() + down * sine};
    }

    /// With only as much of its rotation, scale and flip as those bits of Inherit name.
    KS_INLINE Placement inheriting(std::uint32_t inherit) const {
        constexpr std::uint32_t all = 0xFFFFFFFF;
        constexpr std::uint32_t sign = 0x80000000;
        using Mask = std::array<std::uint32_t, 4>;
        static_assert(InheritRotation == 1 && InheritScale == 2 && InheritFlip == 4);
        static constexpr std::array<Mask, 2> kDirections{{{}, {all, all, all, all}}};
        static constexpr std::array<Mask, 4> kPlaces{{{all, all, 0, 0},
                                                      {all, all, ~sign, ~sign},
                                                      {all, all, sign, sign},
                                                      {all, all, all, all}}};
        return {place.mixed(Float4::load(&kPlaces[inherit >> 1U & 3U]), Float4::of(0, 0, 1, 1)),
                direction.mixed(Float4::load(&kDirections[inherit & 1U]), Float4::of(1, 0, 1, 0))};
    }

    /// The position, then the scale.
    Float4 place;
    /// The direction, twice.
    Float4 direction;

private:
    static Vec firstTwoOf(Float4 four) {
        Vec pair;
        four.storeFirstTwo(&pair);
        return pair;
    }
};

} // namespace ks::runtime
