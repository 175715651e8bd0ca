#include "compile/node_reader.h"

#include <span>
#include <unordered_set>

namespace ks {
namespace {

/// Leaves room for the ids of all else.
constexpr Id kHighestKeptId = 990'000'000;

std::optional<Marker> markerOf(const runtime::MarkerRow& row) {
    if (row.frame != runtime::kNone) {
        return Marker{Marker::Unit::Frame, row.frame};
    }
    return row.time != runtime::kNone ? std::optional(Marker{Marker::Unit::Time, row.time})
                                      : std::nullopt;
}

class NodeRowReader {
public:
    NodeRowReader(const runtime::Tables& tables, std::vector<Id> playables, Project& project)
        : m_rows(tables.nodes), m_waypoints(tables.waypoints), m_keys(tables.keys),
          m_playables(std::move(playables)), m_project(project) {}

    Node nextTree() {
        const runtime::NodeRow& row = take(m_rows, 1).front();
        // Effects look the same only if their nodes keep their ids.
        const bool keepsId =
            row.id != kNoId && row.id <= kHighestKeptId && m_keptIds.insert(row.id).second;
        Node node{keepsId ? row.id : m_project.takeId(),
                  std::visit<NodeData>(*this, row.settings),
                  {},
                  row.muted};
        for (std::uint32_t child = 0; child < row.childCount; ++child) {
            node.children.push_back(nextTree());
        }
        return node;
    }

    /// The other kinds are the same in a project.
    template <class Kind>
    Kind operator()(const Kind& kind) const {
        return kind;
    }

    ClipNode operator()(const runtime::ClipNodeRow& row) const {
        return {idOf(row.clip), row.speed, row.keep};
    }

    PathNode operator()(const runtime::PathRow& row) {
        PathNode path{.speed = row.speed,
                      .duration = row.byDuration ? std::optional(row.duration) : std::nullopt,
                      .curved = row.curved,
                      .closed = row.closed,
                      .facesDirection = row.facesDirection,
                      .easing = row.easing,
                      .keep = row.keep};
        for (const runtime::PathPoint& point : take(m_waypoints, row.waypointCount)) {
            path.waypoints.push_back({{point.x, point.y}, std::nullopt});
            if (point.hasHandle) {
                path.waypoints.back().handle = QPointF(point.handleX, point.handleY);
            }
        }
        return path;
    }

    TweenNode operator()(const runtime::TweenRow& row) {
        TweenNode tween{row.property, {}, row.keep, row.pivot};
        for (const runtime::KeyRow& key : take(m_keys, row.keyCount)) {
            tween.keys.push_back({key.time,
                                  {key.first, key.second, key.third},
                                  key.easing,
                                  key.hasEasingY ? std::optional(key.easingY) : std::nullopt,
                                  {key.bendFromX, key.bendFromY},
                                  {key.bendToX, key.bendToY}});
        }
        return tween;
    }

    AttachNode operator()(const runtime::AttachRow& row) const {
        return {.plays = idOf(row.plays),
                .offset = {row.x, row.y},
                .socket = QString::fromStdString(row.socket),
                .behind = row.behind,
                .inherit = row.inherit,
                .release = markerOf(row.release),
                .removeParent = markerOf(row.removeParent),
                .velocityShare = row.velocityShare,
                .velocityMoment = row.velocityMoment,
                .orphan = row.orphan,
                .waits = row.waits,
                .keep = row.keep,
                .scale = row.look.scale,
                .rotation = row.look.rotation,
                .tint = row.look.tint,
                .blend = row.look.blend};
    }

    EmitNode operator()(const runtime::EmitRow& row) const {
        EmitNode emitter{static_cast<const Spray&>(row), {}, QString::fromStdString(row.socket)};
        for (const std::int32_t plays : row.plays) {
            emitter.plays.push_back(idOf(plays));
        }
        return emitter;
    }

    Cue cueOf(const runtime::CueRow& row) const {
        return {QString::fromStdString(row.event), idOf(row.plays),
                QString::fromStdString(row.socket), row.behind, QString::fromStdString(row.sound)};
    }

    EventNode operator()(const runtime::EventRow& row) const {
        return {QString::fromStdString(row.name), QString::fromStdString(row.value)};
    }

    UseNode operator()(const runtime::UseRow& row) const { return {idOf(row.plays)}; }

private:
    template <class Row>
    static std::span<const Row> take(std::span<const Row>& rows, std::size_t count) {
        const std::span<const Row> taken = rows.first(count);
        rows = rows.subspan(count);
        return taken;
    }

    Id idOf(std::int32_t playable) const {
        return playable != runtime::kNone ? m_playables[static_cast<std::size_t>(playable)] : kNoId;
    }

    std::span<const runtime::NodeRow> m_rows;
    std::span<const runtime::PathPoint> m_waypoints;
    std::span<const runtime::KeyRow> m_keys;
    std::vector<Id> m_playables;
    Project& m_project;
    std::unordered_set<Id> m_keptIds;
};

} // namespace

Id firstFreeId(const runtime::Tables& tables) {
    Id highest = kNoId;
    for (const runtime::NodeRow& row : tables.nodes) {
        highest = row.id <= kHighestKeptId ? std::max(highest, row.id) : highest;
    }
    return highest + 1;
}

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
    for (const runtime::CueRow& row : tables.cues) {
        project.cues.push_back(reader.cueOf(row));
    }
}

} // namespace ks
