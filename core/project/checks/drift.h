#pragma once

#include "project/model/animation.h"

#include <array>
#include <unordered_map>

namespace ks {

class Timeline;

/// What each pass of a Repeat adds, although it looks like a wobble. Zero where it does not.
struct Drift {
    QPointF position;
    /// In degrees.
    double rotation = 0;
};

/// Tells a wobble that does not come back to its start from a motion that means to travel.
class DriftFinder {
public:
    explicit DriftFinder(const Timeline& timeline) : m_timeline(timeline) {}

    /// Any node but a Repeat has none. Its animation must be within the limits.
    Drift of(const Node& node);

private:
    /// The way of one value, which starts at 0.
    struct Swing {
        double least = 0;
        double most = 0;
        /// What it keeps. Not a number if that is not known.
        double end = 0;

        void goTo(double value);
        bool travels() const;
    };
    /// x, y and the rotation.
    using Swings = std::array<Swing, 3>;

    static Swings swingsOfLeaf(const NodeData& data);
    const Swings& swingsOf(const Node& node);
    Swings swingsOfChildren(const Node& node);

    const Timeline& m_timeline;
    std::unordered_map<const Node*, Swings> m_swings;
};

} // namespace ks
