#pragma once

#include "runtime/nodes/time_tree.h"
#include "runtime/vocabulary.h"

#include <variant>

/// The kinds of node. Those that hold only numbers are the same in a project and in a pack, so they
/// are defined here for both. Their defaults are part of the project's file format.
namespace ks {

// On each leaf, `keep` says whether its last value stays once it has ended or been cut off.
// A `pivot` is the point of the art, from its origin, that stays still as it turns or scales.

struct RotateNode {
    Ticks period = kTicksPerSecond;
    bool clockwise = true;
    bool keep = false;
    Pair pivot;

    TimeRule timeRule() const { return {kEndless, period}; }
    bool operator==(const RotateNode&) const = default;
};

struct BlinkNode {
    Ticks interval = milliseconds(100);
    bool keep = false;

    TimeRule timeRule() const { return {kEndless, 2 * interval}; }
    bool operator==(const BlinkNode&) const = default;
};

struct InvisibleNode {
    bool keep = false;

    static TimeRule timeRule() { return {kEndless}; }
    bool operator==(const InvisibleNode&) const = default;
};

struct ColorNode {
    /// 0xAARRGGBB. Unused while it cycles.
    std::uint32_t tint = 0xFFFF6060;
    /// Goes round the colour wheel once a period.
    bool cycles = false;
    Ticks period = kTicksPerSecond;
    bool keep = false;

    TimeRule timeRule() const { return {kEndless, cycles ? period : 0}; }
    bool operator==(const ColorNode&) const = default;
};

/// Swings the scale smoothly from 1 to `factor` and back, once a period.
struct PulsateNode {
    double factor = 1.25;
    Ticks period = kTicksPerSecond;
    bool keep = false;
    Pair pivot;

    TimeRule timeRule() const { return {kEndless, period}; }
    bool operator==(const PulsateNode&) const = default;
};

/// As Pulsate, along one axis.
struct StretchNode {
    Axis axis = Axis::X;
    double factor = 1.25;
    Ticks period = kTicksPerSecond;
    bool keep = false;
    Pair pivot;

    TimeRule timeRule() const { return {kEndless, period}; }
    bool operator==(const StretchNode&) const = default;
};

/// Moves every pixel's colour to `color`, and keeps its alpha.
struct FlashNode {
    /// 0xAARRGGBB. Its alpha says how far the pixels move.
    std::uint32_t color = 0xFFFFFFFF;
    Ticks duration = milliseconds(100);
    bool fades = true;

    TimeRule timeRule() const { return {duration}; }
    bool operator==(const FlashNode&) const = default;
};

struct BlendNode {
    BlendMode mode = BlendMode::Normal;

    static TimeRule timeRule() { return {kEndless}; }
    bool operator==(const BlendNode&) const = default;
};

/// Jolts the sprite to a random place once a period. That counts as no motion and no velocity.
struct ShakeNode {
    Pair amplitude{2, 2};
    Ticks duration = milliseconds(300);
    Ticks period = kTicksPerSecond / 60;
    bool fades = true;

    TimeRule timeRule() const { return {duration}; }
    bool operator==(const ShakeNode&) const = default;
};

/// The numbers of an Emit node. Its offset, area and angle lie in the space of the sprite or its
/// socket, whose scale also scales the size and speed of the pieces. Gravity is the world's.
struct Spray {
    /// Piece i starts at i x duration / count.
    int count = 1;
    Ticks duration = 0;
    Pair offset;
    bool behind = false;
    /// The width and height of a rectangle round the offset, in which pieces start.
    Pair area;
    /// Degrees: the direction, and the full width of the fan round it.
    double angle = 0;
    double spread = 0;
    /// Pixels a second.
    Range<double> speed;
    /// Degrees a second.
    Range<double> spin;
    Range<double> size{1, 1};
    /// Its size is multiplied by this by the end of its life.
    double growth = 1;
    Pair gravity;
    double drag = 0;
    double velocityShare = 0;
    /// Without one, a piece lives until what it plays ends.
    std::optional<Range<Ticks>> life;
    PieceArt shows = PieceArt::Playing;
    /// Turns its right-hand side to where it is going.
    bool facesDirection = false;
    /// It keeps its opacity for half of its life, and then loses it evenly.
    bool fades = false;
    /// 0xAARRGGBB.
    std::uint32_t tint = 0xFFFFFFFF;
    BlendMode blend = BlendMode::Normal;
    /// Another number gives other pieces.
    int seed = 0;

    TimeRule timeRule() const { return {duration}; }
    bool operator==(const Spray&) const = default;
};

enum class Holds : std::uint8_t { Nothing, OneChild, ManyChildren };

struct TimedNode {
    static constexpr Holds kHolds = Holds::OneChild;
    Ticks duration = kTicksPerSecond;

    TimeRule timeRule() const { return {duration}; }
    bool operator==(const TimedNode&) const = default;
};

struct DelayedNode {
    static constexpr Holds kHolds = Holds::OneChild;
    Ticks wait = kTicksPerSecond;

    TimeRule timeRule() const { return {.wait = wait}; }
    bool operator==(const DelayedNode&) const = default;
};

struct SequentialNode {
    static constexpr Holds kHolds = Holds::ManyChildren;

    static TimeRule timeRule() { return {.order = TimeRule::Order::InTurn}; }
    bool operator==(const SequentialNode&) const = default;
};

struct CompositeNode {
    static constexpr Holds kHolds = Holds::ManyChildren;
    bool endsWithShortest = false;

    TimeRule timeRule() const {
        using enum TimeRule::Order;
        return {.order = endsWithShortest ? TogetherUntilOneEnds : Together};
    }
    bool operator==(const CompositeNode&) const = default;
};

struct RepeatNode {
    static constexpr Holds kHolds = Holds::OneChild;
    /// 0 means for ever.
    int count = 0;
    bool restarts = false;

    TimeRule timeRule() const { return {.passes = count, .restarts = restarts}; }
    bool operator==(const RepeatNode&) const = default;
};

/// Every kind, given the types of those that a project and a pack hold differently. Packs store a
/// kind's place in this list, so new ones go at the end.
template <class Clip, class Path, class Tween, class Attach, class Event, class Use, class Emit>
using AnyNode =
    std::variant<Clip, Path, Tween, RotateNode, BlinkNode, InvisibleNode, ColorNode, PulsateNode,
                 StretchNode, Attach, Event, TimedNode, DelayedNode, SequentialNode, CompositeNode,
                 RepeatNode, Use, FlashNode, BlendNode, ShakeNode, Emit>;

/// The first version of the project and pack formats that has the kind at that place in AnyNode.
constexpr std::uint32_t versionOfKind(std::size_t kind) {
    constexpr std::size_t kKindsOfVersion1 = 17;
    return kind < kKindsOfVersion1 ? 1 : 2;
}

/// A node with its defaults, of the kind at that place in `Any`, which is an AnyNode.
template <class Any, std::size_t Place = 0>
Any blankNode(std::size_t kind) {
    if constexpr (Place + 1 < std::variant_size_v<Any>) {
        if (kind > Place) {
            return blankNode<Any, Place + 1>(kind);
        }
    }
    return Any(std::in_place_index<Place>);
}

template <class Kind>
concept ContainerKind = requires { Kind::kHolds; };

template <class... Kinds>
Holds whatItHolds(const std::variant<Kinds...>& node) {
    return std::visit(
        []<class Kind>(const Kind&) {
            if constexpr (ContainerKind<Kind>) {
                return Kind::kHolds;
            } else {
                return Holds::Nothing;
            }
        },
        node);
}

/// Whether a node of this kind may have that many children.
constexpr bool hasRoomFor(Holds holds, std::size_t children) {
    return holds == Holds::ManyChildren || children <= (holds == Holds::OneChild ? 1U : 0U);
}

/// The `keep` of an AnyNode, const or not. Null for the kinds that have no result to keep.
template <class Any>
auto keepSwitchOf(Any& node) {
    using Switch = std::conditional_t<std::is_const_v<Any>, const bool*, bool*>;
    return std::visit(
        [](auto& kind) -> Switch {
            if constexpr (requires { kind.keep; }) {
                return &kind.keep;
            } else {
                return nullptr;
            }
        },
        node);
}

/// The `pivot` of an AnyNode, const or not. Null unless the node turns or scales the sprite.
template <class Any>
auto pivotOf(Any& node) {
    using Pivot = std::conditional_t<std::is_const_v<Any>, const Pair*, Pair*>;
    return std::visit(
        [](auto& kind) -> Pivot {
            if constexpr (requires { kind.property; }) {
                return hasPivot(kind.property) ? &kind.pivot : nullptr;
            } else if constexpr (requires { kind.pivot; }) {
                return &kind.pivot;
            } else {
                return nullptr;
            }
        },
        node);
}

template <class... Kinds>
bool keepsResult(const std::variant<Kinds...>& node) {
    const bool* keep = keepSwitchOf(node);
    return keep != nullptr && *keep;
}

} // namespace ks
