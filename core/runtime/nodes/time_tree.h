#pragma once

#include "runtime/ticks.h"

#include <algorithm>
#include <optional>
#include <vector>

/// When nodes start and end. The editor's Timeline and a game's linker both go by this alone.
namespace ks {

/// How a node takes time, and how it places its children.
struct TimeRule {
    enum class Order : std::uint8_t { InTurn, Together, TogetherUntilOneEnds };

    /// Without one, it lasts as long as its children.
    std::optional<Ticks> duration;
    /// The time after which an endless leaf does the same again; 0 if it never changes.
    Ticks period = 0;
    Order order = Order::InTurn;
    /// Before its first child starts.
    Ticks wait = 0;
    /// Only for a node that plays its child again and again. 0 means for ever.
    std::optional<int> passes;
    /// Whether each pass starts from the first one's position and rotation.
    bool restarts = false;
};

constexpr Ticks atSpeed(Ticks time, double speed) {
    return time == kEndless || speed == 1 ? time : roundTicks(static_cast<double>(time) / speed);
}

/// Of a node that plays a clip with this duration and cycle.
constexpr TimeRule clipRule(Ticks duration, Ticks cycle, double speed) {
    return {atSpeed(duration, speed), duration == kEndless ? atSpeed(cycle, speed) : 0};
}

/// A node with its times worked out. `Self` is the type that derives from it.
template <class Self>
// NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): it only names Self, and never casts.
struct TimeTree {
    struct Child {
        const Self* node = nullptr;
        /// When it starts within its parent, or within each pass.
        Ticks start = 0;
    };

    /// Sets the children's starts and the duration. The children must have been placed already.
    void place() {
        Ticks end = rule.wait;
        for (Child& child : children) {
            child.start = rule.order == TimeRule::Order::InTurn ? end : rule.wait;
            const Ticks childEnd = addTicks(child.start, child.node->duration);
            const bool mayShorten =
                rule.order == TimeRule::Order::TogetherUntilOneEnds && &child != children.data();
            end = mayShorten ? std::min(end, childEnd) : std::max(end, childEnd);
        }
        if (rule.passes) {
            end = *rule.passes == 0 && end > 0 ? kEndless : multiplyTicks(end, *rule.passes);
        }
        duration = rule.duration.value_or(end);
    }

    /// Whether this node ends `child` early. What would happen at the cut itself does not happen.
    bool cuts(const Child& child) const { return child.node->duration > duration; }

    /// The time from one pass to the next, or 0 if no pass starts later than the first.
    Ticks pass() const {
        const Ticks time = rule.passes && !children.empty() ? children[0].node->duration : 0;
        return time == kEndless ? 0 : time;
    }

    TimeRule rule;
    /// Before any parent cuts it off.
    Ticks duration = 0;
    /// A Use holds the root of what it uses as its child.
    std::vector<Child> children;
    /// The root of what an Attach plays.
    const Self* attached = nullptr;
    bool muted = false;
};

} // namespace ks
