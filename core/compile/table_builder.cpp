#include "compile/table_builder.h"

#include "project/queries/lookup.h"
#include "project/time/timing.h"

namespace ks {
namespace {

using runtime::kNone;
using runtime::NodeKind;
using runtime::NodeRow;

std::uint32_t flagIf(bool on, runtime::NodeFlag flag) {
    return on ? std::uint32_t{flag} : 0U;
}

template <class Items>
std::uint32_t countOf(const Items& items) {
    return static_cast<std::uint32_t>(items.size());
}

void addFrameRows(const Frame& frame, runtime::Tables& tables) {
    tables.frames.push_back({frame.name.toStdString(), frame.rect.width(), frame.rect.height(),
                             frame.offset.x(), frame.offset.y(), countOf(frame.sockets),
                             countOf(frame.hitboxes)});
    for (const Socket& socket : frame.sockets) {
        tables.sockets.push_back({socket.name.toStdString(), socket.point.x(), socket.point.y(),
                                  socket.angle, socket.behind});
    }
    for (const Hitbox& box : frame.hitboxes) {
        tables.hitboxes.push_back({box.name.toStdString(), box.rect.x(), box.rect.y(),
                                   box.rect.width(), box.rect.height()});
    }
}

void addClipRows(const Clip& clip, const FrameIndex& frames, runtime::Tables& tables) {
    tables.clips.push_back(
        {clip.name.toStdString(), countOf(clip.steps), clip.direction, clip.passes});
    for (const Step& step : clip.steps) {
        tables.steps.push_back({frames.entry(step.frame).index, step.duration, step.offset.x(),
                                step.offset.y(), step.flipX, step.flipY, countOf(step.events)});
        for (const QString& event : step.events) {
            tables.stepEvents.push_back({event.toStdString()});
        }
    }
}

class NodeRowWriter {
public:
    NodeRowWriter(const Project& project, const QSet<Id>& silenced, BuiltTables& built)
        : m_timing(project), m_silenced(silenced), m_built(built) {
        std::int32_t index = 0;
        for (const auto& clip : project.clips) {
            m_playables.emplace(clip->id, index++);
        }
        for (const auto& animation : project.animations) {
            m_playables.emplace(animation->id, index++);
        }
    }

    void add(const Node& node) {
        NodeRow row{.kind = static_cast<NodeKind>(node.data.index()),
                    .childCount = countOf(node.children),
                    .flags = flagIf(node.muted || m_silenced.contains(node.id), runtime::NodeMuted),
                    .target = targetOf(node)};
        std::visit(
            [&](const auto& data) {
                if constexpr (requires { data.keep; }) {
                    row.flags |= flagIf(data.keep, runtime::NodeKeeps);
                }
                fill(data, row);
            },
            node.data);
        if (row.kind == NodeKind::Path) {
            row.time = std::min(m_timing.duration(node), kLongestTime);
        }
        m_built.tables.nodes.push_back(std::move(row));
        m_built.nodes.push_back(node.id);
    }

private:
    std::int32_t targetOf(const Node& node) const {
        const auto found = m_playables.find(linkOf(node));
        if (found == m_playables.end() || m_timing.isInCycle(node)) {
            return kNone;
        }
        const bool isClip = static_cast<std::size_t>(found->second) < m_built.tables.clips.size();
        return isClip || !std::holds_alternative<ClipNode>(node.data) ? found->second : kNone;
    }

    void fill(const PathNode& path, NodeRow& row) {
        row.flags |= flagIf(path.curved, runtime::PathCurved) |
                     flagIf(path.closed, runtime::PathClosed) |
                     flagIf(path.facesDirection, runtime::PathFaces) |
                     flagIf(path.duration.has_value(), runtime::PathByDuration);
        row.amount = path.speed;
        row.easing = path.easing;
        row.pointCount = countOf(path.waypoints);
        std::ranges::copy(pathPoints(path), std::back_inserter(m_built.tables.waypoints));
    }

    void fill(const TweenNode& tween, NodeRow& row) {
        row.option = static_cast<std::uint32_t>(tween.property);
        row.pointCount = countOf(tween.keys);
        for (const TweenKey& key : tween.keys) {
            m_built.tables.keys.push_back(
                {key.time, key.value[0], key.value[1], key.value[2], key.easing});
        }
    }

    void fill(const AttachNode& attach, NodeRow& row) const {
        row.flags |= flagIf(attach.behind, runtime::AttachBehind) |
                     flagIf(attach.waits, runtime::AttachWaits) |
                     flagIf(attach.orphan == OrphanRule::Release, runtime::AttachReleasesOrphan) |
                     flagIf(attach.velocityMoment == VelocityMoment::Release,
                            runtime::AttachVelocityAtRelease);
        row.amount = attach.velocityShare;
        row.option = attach.inherit;
        row.x = attach.offset.x();
        row.y = attach.offset.y();
        row.name = attach.socket.toStdString();
        const auto compile = [&](const std::optional<Marker>& marker, Ticks& time,
                                 std::int64_t& frame) {
            if (marker) {
                const Ticks reached = m_timing.markerTime(attach.plays, *marker);
                time = reached == kEndless ? kNone : reached;
                frame = marker->unit == Marker::Unit::Frame ? marker->at : kNone;
            }
        };
        compile(attach.release, row.releaseTime, row.releaseFrame);
        compile(attach.removeParent, row.removeTime, row.removeFrame);
    }

    static void fill(const ClipNode& clip, NodeRow& row) { row.amount = clip.speed; }
    static void fill(const RotateNode& rotate, NodeRow& row) {
        row.flags |= flagIf(!rotate.clockwise, runtime::RotateAnticlockwise);
        row.time = rotate.period;
    }
    static void fill(const BlinkNode& blink, NodeRow& row) { row.time = blink.interval; }
    static void fill(const InvisibleNode&, NodeRow&) {}
    static void fill(const ColorNode& color, NodeRow& row) {
        row.flags |= flagIf(color.cycles, runtime::ColorCycles);
        row.option = color.tint;
        row.time = color.period;
    }
    static void fill(const PulsateNode& pulsate, NodeRow& row) {
        row.amount = pulsate.factor;
        row.time = pulsate.period;
    }
    static void fill(const StretchNode& stretch, NodeRow& row) {
        row.option = static_cast<std::uint32_t>(stretch.axis);
        row.amount = stretch.factor;
        row.time = stretch.period;
    }
    static void fill(const EventNode& event, NodeRow& row) {
        row.name = event.name.toStdString();
        row.value = event.value.toStdString();
    }
    static void fill(const TimedNode& timed, NodeRow& row) { row.time = timed.duration; }
    static void fill(const DelayedNode& delayed, NodeRow& row) { row.time = delayed.wait; }
    static void fill(const SequentialNode&, NodeRow&) {}
    static void fill(const CompositeNode& composite, NodeRow& row) {
        row.flags |= flagIf(composite.endsWithShortest, runtime::CompositeShortest);
    }
    static void fill(const RepeatNode& repeat, NodeRow& row) {
        row.flags |= flagIf(repeat.restarts, runtime::RepeatRestarts);
        row.option = static_cast<std::uint32_t>(repeat.count);
    }
    static void fill(const UseNode&, NodeRow&) {}

    Timing m_timing;
    const QSet<Id>& m_silenced;
    BuiltTables& m_built;
    std::unordered_map<Id, std::int32_t> m_playables;
};

static_assert(
    std::is_same_v<UseNode,
                   std::variant_alternative_t<static_cast<std::size_t>(NodeKind::Use), NodeData>>,
    "NodeData and NodeKind list the nodes in the same order");

} // namespace

BuiltTables buildTables(const Project& project, const QSet<Id>& silenced) {
    BuiltTables built;
    runtime::Tables& tables = built.tables;
    tables.frameRate = project.frameRate;
    const FrameIndex frames(project);
    tables.frames.reserve(static_cast<std::size_t>(frames.size()));
    for (const auto& sheet : project.sheets) {
        for (const Frame& frame : sheet->frames) {
            addFrameRows(frame, tables);
        }
    }
    for (const auto& clip : project.clips) {
        addClipRows(*clip, frames, tables);
    }
    NodeRowWriter writer(project, silenced, built);
    for (const auto& animation : project.animations) {
        const std::uint32_t before = countOf(tables.nodes);
        forEachNode(animation->root, [&](const Node& node) { writer.add(node); });
        tables.animations.push_back(
            {animation->name.toStdString(), countOf(tables.nodes) - before});
    }
    return built;
}

} // namespace ks
