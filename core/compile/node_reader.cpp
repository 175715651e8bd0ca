#include "compile/node_reader.h"

#include <span>

namespace ks {
namespace {

std::optional<Marker> markerOf(Ticks time, std::int64_t frame) {
    if (frame != runtime::kNone) {
        return Marker{Marker::Unit::Frame, frame};
    }
    return time != runtime::kNone ? std::optional(Marker{Marker::Unit::Time, time}) : std::nullopt;
}

class NodeRowReader {
public:
    NodeRowReader(const runtime::Tables& tables, std::vector<Id> playables, Project& project)
        : m_rows(tables.nodes), m_waypoints(tables.waypoints), m_keys(tables.keys),
          m_playables(std::move(playables)), m_project(project) {}

    Node nextTree() {
        const runtime::NodeRow& row = take(m_rows, 1).front();
        Node node{m_project.takeId(), dataOf(row), {}, row.has(runtime::NodeMuted)};
        for (std::uint32_t child = 0; child < row.childCount; ++child) {
            node.children.push_back(nextTree());
        }
        return node;
    }

private:
    template <class Row>
    static std::span<const Row> take(std::span<const Row>& rows, std::size_t count) {
        const std::span<const Row> taken = rows.first(count);
        rows = rows.subspan(count);
        return taken;
    }

    Id targetOf(const runtime::NodeRow& row) const {
        return row.target != runtime::kNone ? m_playables[static_cast<std::size_t>(row.target)]
                                            : kNoId;
    }

    PathNode pathOf(const runtime::NodeRow& row) {
        PathNode path{.speed = row.amount,
                      .curved = row.has(runtime::PathCurved),
                      .closed = row.has(runtime::PathClosed),
                      .facesDirection = row.has(runtime::PathFaces),
                      .easing = row.easing,
                      .keep = row.has(runtime::NodeKeeps)};
        if (row.has(runtime::PathByDuration)) {
            path.duration = row.time;
        }
        for (const runtime::PathPoint& point : take(m_waypoints, row.pointCount)) {
            path.waypoints.push_back({{point.x, point.y}, std::nullopt});
            if (point.hasHandle) {
                path.waypoints.back().handle = QPointF(point.handleX, point.handleY);
            }
        }
        return path;
    }

    TweenNode tweenOf(const runtime::NodeRow& row) {
        TweenNode tween{static_cast<TweenProperty>(row.option), {}, row.has(runtime::NodeKeeps)};
        for (const runtime::KeyRow& key : take(m_keys, row.pointCount)) {
            tween.keys.push_back({key.time, {key.first, key.second, key.third}, key.easing});
        }
        return tween;
    }

    AttachNode attachOf(const runtime::NodeRow& row) const {
        return {.plays = targetOf(row),
                .offset = {row.x, row.y},
                .socket = QString::fromStdString(row.name),
                .behind = row.has(runtime::AttachBehind),
                .inherit = static_cast<std::uint8_t>(row.option),
                .release = markerOf(row.releaseTime, row.releaseFrame),
                .removeParent = markerOf(row.removeTime, row.removeFrame),
                .velocityShare = row.amount,
                .velocityMoment = row.has(runtime::AttachVelocityAtRelease)
                                      ? VelocityMoment::Release
                                      : VelocityMoment::Spawn,
                .orphan = row.has(runtime::AttachReleasesOrphan) ? OrphanRule::Release
                                                                 : OrphanRule::Remove,
                .waits = row.has(runtime::AttachWaits),
                .keep = row.has(runtime::NodeKeeps)};
    }

    NodeData dataOf(const runtime::NodeRow& row) {
        using enum runtime::NodeKind;
        const bool keep = row.has(runtime::NodeKeeps);
        switch (row.kind) {
        case Clip:
            return ClipNode{targetOf(row), row.amount, keep};
        case Path:
            return pathOf(row);
        case Tween:
            return tweenOf(row);
        case Rotate:
            return RotateNode{row.time, !row.has(runtime::RotateAnticlockwise), keep};
        case Blink:
            return BlinkNode{row.time, keep};
        case Invisible:
            return InvisibleNode{keep};
        case Color:
            return ColorNode{row.option, row.has(runtime::ColorCycles), row.time, keep};
        case Pulsate:
            return PulsateNode{row.amount, row.time, keep};
        case Stretch:
            return StretchNode{static_cast<Axis>(row.option), row.amount, row.time, keep};
        case Attach:
            return attachOf(row);
        case Event:
            return EventNode{QString::fromStdString(row.name), QString::fromStdString(row.value)};
        case Timed:
            return TimedNode{row.time};
        case Delayed:
            return DelayedNode{row.time};
        case Sequential:
            return SequentialNode{};
        case Composite:
            return CompositeNode{row.has(runtime::CompositeShortest)};
        case Repeat:
            return RepeatNode{static_cast<int>(row.option), row.has(runtime::RepeatRestarts)};
        case Use:
            break;
        }
        return UseNode{targetOf(row)};
    }

    std::span<const runtime::NodeRow> m_rows;
    std::span<const runtime::PathPoint> m_waypoints;
    std::span<const runtime::KeyRow> m_keys;
    std::vector<Id> m_playables;
    Project& m_project;
};

} // namespace

void readAnimations(const runtime::Tables& tables, Project& project) {
    std::vector<Id> playables;
    playables.reserve(project.clips.size() + tables.animations.size());
    for (const auto& clip : project.clips) {
        playables.push_back(clip->id);
    }
    for (const runtime::AnimationRow& row : tables.animations) {
        playables.push_back(project.takeId());
        project.animations.emplace_back(
            Animation{.id = playables.back(), .name = QString::fromStdString(row.name)});
    }
    NodeRowReader reader(tables, std::move(playables), project);
    for (auto& animation : project.animations) {
        animation.edit().root = reader.nextTree();
    }
}

} // namespace ks
