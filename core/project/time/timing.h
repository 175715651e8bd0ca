#pragma once

#include "project/model/project.h"
#include "runtime/polyline.h"
#include "runtime/step_order.h"

#include <unordered_map>
#include <unordered_set>

namespace ks {

StepOrder stepOrder(const Clip& clip);
/// The sum of the stored steps.
Ticks passDuration(const Clip& clip);
/// The time until the order of steps repeats: there and back for a ping-pong.
Ticks cycleDuration(const Clip& clip);
/// With all its passes. kEndless if it loops for ever, and 0 if it is empty.
Ticks clipDuration(const Clip& clip);
/// When the step that plays as number `played` starts, however many passes the clip has.
Ticks playedStepStart(const Clip& clip, std::int64_t played);

/// The time until an endless leaf such as Blink or Rotate repeats; 0 if it never changes.
Ticks leafPeriod(const NodeData& data);

/// The waypoints as the runtime holds them.
std::vector<runtime::PathPoint> pathPoints(const PathNode& path);
double pathLength(const PathNode& path);

/// How long the clips, animations and nodes of one project last. Each is worked out once, so keep
/// this for as long as the project stays the same. A broken link lasts 0, and so does every link
/// that is part of a cycle.
class Timing {
public:
    explicit Timing(Project project);

    /// Of a clip or an animation; 0 if there is none. May be kEndless.
    Ticks duration(Id id) const;
    /// Of a node of the project, muted or not, before any parent cuts it off.
    Ticks duration(const Node& node) const;
    /// Whether the node is a Use or an Attach that leads back to its own animation.
    bool isInCycle(const Node& node) const;
    /// Whether a clip or animation is within the limits on nesting and nodes, counted through Use.
    bool fitsLimits(Id id) const;

    /// The first clip that a clip or animation shows: itself, or that of its earliest Clip node.
    /// May be null.
    const Clip* leadingClip(Id id) const;
    /// When a child that plays `id` reaches the marker; kEndless if it has no such frame.
    /// Frames count the steps of all the clips that it plays; the one after the last is its end.
    Ticks markerTime(Id id, const Marker& marker) const;
    /// How many steps of a clip or animation start before `time`.
    std::int64_t stepsBefore(Id id, Ticks time) const;

private:
    struct Measure {
        Ticks duration = 0;
        /// The clip that shows first, and when.
        const Clip* lead = nullptr;
        Ticks leadStart = 0;
        /// With every Use replaced by what it uses. They stop counting far past the limits.
        int levels = 0;
        int nodes = 0;
    };
    struct Playable {
        const Clip* clip = nullptr;
        const Animation* animation = nullptr;
        Measure measure;
    };

    const Playable& linked(const Node& node) const;
    const Playable& playable(Id id) const;
    void record(const Node& node);
    Measure measure(const Node& node) const;
    Measure measureLeaf(const Node& node) const;
    Measure measureContainer(const Node& node) const;
    std::int64_t stepsBefore(const Node& node, Ticks time) const;
    std::int64_t countSteps(const Node& node, Ticks time) const;

    Project m_project;
    std::unordered_map<Id, Playable> m_playables;
    std::unordered_map<const Node*, Measure> m_nodes;
    std::unordered_set<const Node*> m_cyclicLinks;
    mutable std::unordered_map<const Node*, std::int64_t> m_stepTotals;
};

} // namespace ks
