#include "project/time/timeline.h"

#include "project/queries/link_order.h"
#include "project/queries/part.h"
#include "runtime/limits.h"

#include <algorithm>

namespace ks {
namespace {

constexpr int kFarPastLimits = 1 << 28;

/// Gives a node its rule, and joins it to what it links to.
struct KindResolver {
    void operator()(const ClipNode& settings) const {
        node.clip = target.clip;
        node.clipSettings = settings;
        node.lead = target.lead;
        node.rule = clipRule(target.duration, target.rule.period, settings.speed);
    }
    void operator()(const PathNode& path) const {
        node.rule.duration =
            path.duration ? *path.duration : fromSeconds(pathLength(path) / path.speed);
    }
    void operator()(const TweenNode& tween) const {
        node.rule.duration = tween.keys.empty() ? 0 : tween.keys.back().time;
    }
    void operator()(const AttachNode& attach) const {
        node.attached = &target;
        node.rule.duration = attach.waits ? target.duration : 0;
        node.generations = target.generations + 1;
        node.descendants = target.descendants + 1;
    }
    void operator()(const EventNode& /*event*/) const {}
    void operator()(const UseNode& /*use*/) const {
        if (node.plays != kNoId) {
            node.children.push_back({&target});
        }
    }
    void operator()(const auto& kind) const { node.rule = kind.timeRule(); }

    ResolvedNode& node;
    /// The root of what it plays.
    const ResolvedNode& target;
};

void addUpChildren(ResolvedNode& node) {
    for (const auto& [child, start] : node.children) {
        const Ticks leadStart = addTicks(start, child->leadStart);
        if (child->lead && (!node.lead || leadStart <= node.leadStart)) {
            node.lead = child->lead;
            node.leadStart = leadStart;
        }
        node.levels = std::clamp(child->levels + 1, node.levels, kFarPastLimits);
        node.nodes = std::min(node.nodes + child->nodes, kFarPastLimits);
        node.generations = std::max(node.generations, child->generations);
        node.descendants += child->descendants;
    }
    node.descendants *= node.duration == 0 ? std::max(node.rule.passes.value_or(1), 1) : 1;
    node.lead = node.muted ? nullptr : node.lead;
}

void addRuns(const Node& node, const ResolvedNode& times, NodeRun run, std::vector<NodeRun>& runs) {
    run.node = &node;
    run.length = times.duration;
    run.muted = run.muted || node.muted;
    runs.push_back(run);

    const Ticks stop = std::min(run.end(), run.cutOff);
    NodeRun inner = run;
    inner.parent = node.id;
    if (times.rule.passes) {
        inner.repeatsEvery = times.pass();
        inner.repeatsUntil = stop;
    }
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        inner.start = addTicks(run.start, times.children[index].start);
        inner.cutOff = times.cuts(times.children[index]) ? stop : run.cutOff;
        addRuns(node.children[index], *times.children[index].node, inner, runs);
    }
}

} // namespace

std::vector<runtime::PathPoint> pathPoints(const PathNode& path) {
    std::vector<runtime::PathPoint> points;
    points.reserve(path.waypoints.size());
    for (const Waypoint& waypoint : path.waypoints) {
        const QPointF handle = waypoint.handle.value_or(QPointF());
        points.push_back({static_cast<float>(waypoint.point.x()),
                          static_cast<float>(waypoint.point.y()), waypoint.handle.has_value(),
                          static_cast<float>(handle.x()), static_cast<float>(handle.y())});
    }
    return points;
}

double pathLength(const PathNode& path) {
    const auto points = pathPoints(path);
    const auto line = runtime::flatten({points, path.curved, path.closed});
    return line.empty() ? 0 : line.back().distance;
}

Ticks durationIn(const Project& project, const Node& node) {
    std::vector<Id> links;
    forEachNode(node, [&](const Node& each) {
        std::ranges::transform(linksOf(each.data), std::back_inserter(links), &NodeLink::id);
    });
    return Timeline(partOf(project, std::move(links))).duration(node);
}

Timeline::Timeline(Project project) : m_project(std::move(project)) {
    for (const Playable& playable : playablesOf(m_project)) {
        Entry& added = m_entries[playable.id] = {playable};
        if (const Clip* clip = playable.clip; clip && !clip->steps.empty()) {
            added.root.clip = added.root.lead = clip;
            added.root.rule = clipRule(clipDuration(*clip), cycleDuration(*clip), 1);
            added.root.place();
        }
    }
    std::size_t nodes = 0;
    for (const auto& animation : m_project.animations) {
        forEachNode(animation->root, [&nodes](const Node&) { ++nodes; });
    }
    m_nodes.reserve(nodes);
    for (const auto& animations : inLinkOrder(m_project)) {
        std::unordered_set<Id> group;
        for (const Animation* animation : animations) {
            group.insert(animation->id);
        }
        for (const Animation* animation : animations) {
            m_entries[animation->id].root = resolve(animation->root, group, m_nodes);
        }
    }
    for (const auto& character : m_project.characters) {
        // The last state is what it shows at rest.
        const Id resting = character->states.empty() ? kNoId : character->states.back().plays;
        ResolvedNode& whole = m_entries[character->id].root;
        whole.lead = leadingClip(resting);
        whole.rule.duration = kEndless;
        whole.place();
    }
}

const Timeline::Entry& Timeline::entry(Id id) const {
    static const Entry kNothing;
    const auto found = m_entries.find(id);
    return found == m_entries.end() ? kNothing : found->second;
}

const ResolvedNode& Timeline::resolve(const Node& node, const std::unordered_set<Id>& group,
                                      ResolvedNodes& store) const {
    ResolvedNode& resolved = store[&node];
    resolved.muted = node.muted;
    for (const NodeLink& link : linksOf(node.data)) {
        if (isAmong(playable(link.id).kind, link.accepts)) {
            resolved.isInCycle = resolved.isInCycle || group.contains(link.id);
            resolved.plays = resolved.isInCycle ? kNoId : link.id;
        }
    }
    // The pieces of an Emit are no part of its sprite, and may each play something else.
    if (std::holds_alternative<EmitNode>(node.data)) {
        resolved.plays = kNoId;
    }
    std::visit(KindResolver{resolved, root(resolved.plays)}, node.data);
    resolved.children.reserve(node.children.size());
    for (const Node& child : node.children) {
        resolved.children.push_back({&resolve(child, group, store)});
    }
    resolved.place();
    addUpChildren(resolved);
    return resolved;
}

Ticks Timeline::duration(const Node& node) const {
    const auto known = m_nodes.find(&node);
    ResolvedNodes scratch;
    return known != m_nodes.end() ? known->second.duration : resolve(node, {}, scratch).duration;
}

const std::vector<NodeRun>& Timeline::runs(Id animation) const& {
    std::vector<NodeRun>& runs = m_runs[animation];
    if (const Animation* found = playable(animation).animation; found && runs.empty()) {
        runs.reserve(std::min<std::size_t>(m_nodes.size(), root(animation).nodes));
        addRuns(found->root, resolved(found->root), {}, runs);
    }
    return runs;
}

bool Timeline::fitsLimits(Id playable) const {
    const ResolvedNode& whole = root(playable);
    return whole.levels <= limits::kNesting && whole.nodes <= limits::kExpandedNodes;
}

Id Timeline::clipBeneath(Id playable) const {
    const Animation* animation = entry(playable).playable.animation;
    const bool isBare = animation && !leadingClip(playable);
    return isBare && entry(animation->previewClip).playable.clip ? animation->previewClip : kNoId;
}

const Clip* Timeline::previewedClip(Id playable) const {
    const Clip* leading = leadingClip(playable);
    return leading ? leading : entry(clipBeneath(playable)).playable.clip;
}

} // namespace ks
