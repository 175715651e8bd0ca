#pragma once

#include "runtime/chance.h"
#include "runtime/play/node.h"
#include "runtime/tint.h"

#include <array>

/// Nodes run over a group of actors at once, one lane an actor, in loops that compilers vectorise.
/// Times are doubles here because common processors have no vector division of 64-bit integers;
/// they hold whole ticks exactly.
namespace ks::runtime {

inline constexpr std::size_t kLaneCount = 128;

template <class Value>
using LaneArray = std::array<Value, kLaneCount>;

/// The lanes in which a node has started, with its time in each.
struct Lanes {
    std::size_t count = 0;
    const double* time = nullptr;
    /// Which lanes these are; null when they are all of the group.
    const std::uint8_t* index = nullptr;
    /// Whether the node was cut off. Each time is then the last tick before the cut.
    bool cut = false;

    /// Calls `visit(item, lane)` for each.
    template <class Visit>
    void forEach(Visit visit) const {
        const std::size_t items = count;
        if (index == nullptr) {
            for (std::size_t item = 0; item < items; ++item) {
                visit(item, item);
            }
        } else {
            for (std::size_t item = 0; item < items; ++item) {
                visit(item, std::size_t{index[item]});
            }
        }
    }
};

/// Room for a choice of lanes.
struct LaneChoice {
    /// The lanes whose time is within [from, to), each with `from` taken off its time.
    Lanes choose(const Lanes& lanes, double from, double to) {
        std::size_t count = 0;
        lanes.forEach([&](std::size_t item, std::size_t lane) {
            time[count] = lanes.time[item] - from;
            index[count] = static_cast<std::uint8_t>(lane);
            count += static_cast<std::size_t>(lanes.time[item] >= from) &
                     static_cast<std::size_t>(lanes.time[item] < to);
        });
        return {count, time.data(), count == lanes.count ? lanes.index : index.data(), lanes.cut};
    }

    LaneArray<double> time;
    LaneArray<std::uint8_t> index;
};

/// The values that nodes add to. Only those that the animation's traits name are set.
struct alignas(32) Channels {
    Tint tintOf(std::size_t lane) const {
        const auto level = [&](std::size_t part) {
            return static_cast<std::uint8_t>(nearestWhole(tint[part][lane] * 255));
        };
        return std::bit_cast<Tint>(ks_color{level(0), level(1), level(2), level(3)});
    }

    /// Where a point of the art lies from the sprite's position, as it is turned and scaled so far.
    Vec placeOf(Vec point, std::size_t lane) const {
        return Basis{directionOf(turns[lane]), {scaleX[lane], scaleY[lane]}}.apply(point);
    }

    /// Runs `change`, which turns or scales these lanes, and keeps `pivot` where it was.
    template <class Change>
    void holdStill(Vec pivot, const Lanes& lanes, Change change) {
        const auto swingBy = [&](Vec point) {
            lanes.forEach([&](std::size_t, std::size_t lane) {
                const Vec place = placeOf(point, lane);
                swingX[lane] += place.x;
                swingY[lane] += place.y;
            });
        };
        swingBy(pivot);
        change();
        swingBy(pivot * -1);
    }

    /// See PoseChange.
    Vec anchorOf(Vec pivot, std::size_t lane) const {
        return Vec{swingX[lane], swingY[lane]} + placeOf(pivot, lane);
    }

    LaneArray<float> x, y, turns, heading, scaleX, scaleY;
    /// How far the pivots have moved the sprite.
    LaneArray<float> swingX, swingY;
    std::array<LaneArray<float>, 4> tint;
    LaneArray<std::int32_t> step, hidden, hasHeading;
    LaneArray<float> joltX, joltY;
    LaneArray<Flash> flash;
    /// A BlendMode, or kNone.
    LaneArray<std::int32_t> blend;
    /// For each lane, that of its play and of the passes and Uses round the node that now runs.
    const Seed* seeds = nullptr;
    /// How long ago the winning Clip started.
    LaneArray<double> stepAge;
    /// How long ago the node that now runs was cut off.
    LaneArray<double> sinceCut;
    /// Pixels a second, worked out for lane 0 when `wantsVelocity`.
    Vec velocity;
    bool wantsVelocity = false;
    bool ranksClips = false;
};

/// Splits times into whole periods and what is left.
class Period {
public:
    explicit Period(Ticks ticks) : m_ticks(static_cast<double>(ticks)), m_inverse(1 / m_ticks) {}

    double ticks() const { return m_ticks; }

    double wholeIn(double time) const {
        // The middle of a tick never lies on a boundary, so rounding cannot cross one.
        return nearestWhole((time + 0.5) * m_inverse - 0.5);
    }

    /// Stays in range even for times too large to be exact.
    double restOf(double time) const {
        const double rest = time - wholeIn(time) * m_ticks;
        const double last = m_ticks - 1;
        const double notNegative = rest > 0 ? rest : 0;
        return notNegative < last ? notNegative : last;
    }

    float phaseOf(double time) const { return static_cast<float>(restOf(time) * m_inverse); }

private:
    double m_ticks;
    double m_inverse;
};

} // namespace ks::runtime
