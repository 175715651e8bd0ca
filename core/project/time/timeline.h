#pragma once

#include "project/queries/links.h"
#include "project/queries/playable.h"
#include "project/time/clip_time.h"
#include "runtime/polyline.h"

#include <memory_resource>
#include <unordered_map>
#include <unordered_set>

namespace ks {

/// The waypoints as the runtime holds them.
std::vector<runtime::PathPoint> pathPoints(const PathNode& path);
double pathLength(const PathNode& path);

/// A node with its links followed and its times worked out.
struct ResolvedNode : TimeTree<ResolvedNode> {
    /// What it plays; kNoId if its link is broken or part of a cycle.
    Id plays = kNoId;
    /// Whether its link leads back to its own animation.
    bool isInCycle = false;
    /// For a Clip node.
    const Clip* clip = nullptr;
    ClipNode clipSettings;
    /// The clip that shows first, in it or below it, and when.
    const Clip* lead = nullptr;
    Ticks leadStart = 0;
    /// With every Use replaced by what it uses. They stop counting far past the limits.
    int levels = 1;
    int nodes = 1;
    /// Of the children that it attaches, with all of theirs. Only passes that start in one instant
    /// multiply the descendants, because others may never overlap.
    int generations = 0;
    double descendants = 0;
};

/// When a node runs, on its animation's clock. Within a node that repeats, this is the first pass.
struct NodeRun {
    const Node* node = nullptr;
    Id parent = kNoId;
    /// kEndless if it follows something that never ends.
    Ticks start = 0;
    /// Before anything cuts it off.
    Ticks length = 0;
    /// When an ancestor cuts off the branch that holds it, or kEndless.
    Ticks cutOff = kEndless;
    /// The pass of the nearest node around it that repeats, or 0, and when that node stops.
    Ticks repeatsEvery = 0;
    Ticks repeatsUntil = 0;
    /// Itself or through an ancestor.
    bool muted = false;

    Ticks end() const { return addTicks(start, length); }
    bool starts() const { return start < cutOff; }
};

/// How long a node lasts, for which only what it links to is worked out.
Ticks durationIn(const Project& project, const Node& node);

/// When everything in a project starts and ends, and what it links to. It is all worked out at
/// once, so keep this for as long as the project stays the same. A broken link lasts 0, and so does
/// every link that is part of a cycle.
class Timeline {
public:
    explicit Timeline(Project project);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    const Project& project() const { return m_project; }
    /// As playableOf(), in constant time.
    const Playable& playable(Id id) const { return entry(id).playable; }
    /// A clip counts as a Clip node that plays it, and an id that names nothing as an empty node.
    const ResolvedNode& root(Id playable) const { return entry(playable).root; }
    /// `node` must be one of the project's own.
    const ResolvedNode& resolved(const Node& node) const { return m_nodes.at(&node); }
    /// In all the animations together.
    std::size_t nodeCount() const { return m_nodes.size(); }
    /// Every node of an animation, each before its children.
    const std::vector<NodeRun>& runs(Id animation) const&;
    void runs(Id animation) const&& = delete;

    /// May be kEndless.
    Ticks duration(Id playable) const { return root(playable).duration; }
    /// Of any node, even one that is not in the project yet, before a parent cuts it off.
    Ticks duration(const Node& node) const;
    /// Whether it is within the limits on nesting and nodes, counted through Use.
    bool fitsLimits(Id playable) const;
    /// The first clip that it shows. May be null.
    const Clip* leadingClip(Id playable) const { return root(playable).lead; }
    /// The clip that is shown beneath a motion that has none of its own, or kNoId.
    Id clipBeneath(Id playable) const;
    /// The leading clip, or else the one beneath. May be null.
    const Clip* previewedClip(Id playable) const;

    // These count the steps of all the clips that something plays, in the order that they start.

    std::int64_t stepsBefore(Id playable, Ticks time) const;
    /// When a child reaches the marker; kEndless if it has no such frame. The frame after the last
    /// is its end.
    Ticks markerTime(Id playable, const Marker& marker) const;
    /// The step that a game shows at that time. May be null.
    const Step* stepAt(Id playable, Ticks time) const;

private:
    using ResolvedNodes = std::pmr::unordered_map<const Node*, ResolvedNode>;
    struct Entry {
        Playable playable;
        ResolvedNode root;
    };

    const Entry& entry(Id id) const;
    /// `group` holds the animations whose links would make a cycle.
    const ResolvedNode& resolve(const Node& node, const std::unordered_set<Id>& group,
                                ResolvedNodes& store) const;

    std::int64_t stepsBefore(const ResolvedNode& node, Ticks time) const;
    std::int64_t countSteps(const ResolvedNode& node, Ticks time) const;

    Project m_project;
    std::unordered_map<Id, Entry> m_entries;
    /// A drag makes and drops a Timeline at each move, so its nodes are allocated together.
    std::pmr::monotonic_buffer_resource m_memory;
    ResolvedNodes m_nodes{&m_memory};
    mutable std::unordered_map<const ResolvedNode*, std::int64_t> m_stepTotals;
    mutable std::unordered_map<Id, std::vector<NodeRun>> m_runs;
};

} // namespace ks
