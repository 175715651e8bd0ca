#pragma once

#include "project/project.h"
#include "runtime/polyline.h"
#include "runtime/step_order.h"

#include <unordered_map>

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
    Ticks duration(Id playable) const;
    /// Of a node of the project, muted or not, before any parent cuts it off.
    Ticks duration(const Node& node) const;
    /// Whether the node is a Use or an Attach that leads back to its own animation.
    bool isInCycle(const Node& node) const;

    /// The clip whose steps a frame marker counts: `playable` itself, or the clip of the
    /// animation's earliest Clip node. Null if it shows none.
    const Clip* leadingClip(Id playable) const;
    /// When a child that plays `playable` reaches the marker; kEndless if it has no such frame.
    /// The frame after the last one stands for the clip's end.
    Ticks markerTime(Id playable, const Marker& marker) const;

private:
    struct Lead {
        const Clip* clip = nullptr;
        Ticks start = 0;
        double speed = 1;
    };
    struct Playable {
        const Clip* clip = nullptr;
        const Animation* animation = nullptr;
        Ticks duration = 0;
        Lead lead;
    };
    struct Measure {
        Ticks duration = 0;
        Lead lead;
        bool inCycle = false;
    };

    Measure measure(const Node& node) const;

    Project m_project;
    std::unordered_map<Id, Playable> m_playables;
    mutable std::unordered_map<Id, Measure> m_nodes;
};

} // namespace ks
