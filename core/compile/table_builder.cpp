#include "compile/table_builder.h"

#include "project/queries/cues.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/time/timeline.h"

namespace ks {
namespace {

using runtime::kNone;
using PlayableIndices = std::unordered_map<Id, std::int32_t>;

template <class Items>
std::uint32_t countOf(const Items& items) {
    return static_cast<std::uint32_t>(items.size());
}

std::int32_t indexOf(const PlayableIndices& indices, Id plays) {
    const auto found = indices.find(plays);
    return found != indices.end() ? found->second : kNone;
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
    tables.clips.push_back({clip.name.toStdString(), countOf(clip.steps), clip.direction,
                            clip.passes, countOf(clip.facings), clip.mirrors});
    for (const double facing : clip.facings) {
        tables.facings.push_back({facing});
    }
    for (const Step& step : clip.steps) {
        tables.steps.push_back({frames.entry(step.frame).index, step.duration, step.offset.x(),
                                step.offset.y(), step.flipX, step.flipY, countOf(step.events)});
        for (std::size_t facing = 1; facing < clip.facings.size(); ++facing) {
            tables.otherFrames.push_back({frames.entry(step.frameFacing(facing)).index});
        }
        for (const QString& event : step.events) {
            tables.stepEvents.push_back({event.toStdString()});
        }
    }
}

void addSkinRows(const Project& project, runtime::Tables& tables) {
    const QStringList order = project.skins.empty() ? QStringList() : slotsOf(project);
    for (const QString& slot : order) {
        tables.slotRows.push_back({slot.toStdString()});
    }
    for (const auto& skin : project.skins) {
        tables.skins.push_back(
            {skin->name.toStdString(), static_cast<std::uint32_t>(order.indexOf(skin->slot))});
    }
}

/// A bridge that names a state which is not there is left out.
void addCharacterRows(const Character& character, const PlayableIndices& indices,
                      runtime::Tables& tables) {

    QHash<QString, std::int32_t> states{{QString(), kNone}};
    std::int32_t number = 0;
    for (const CharacterState& state : character.states) {
        states.insert(state.name, states.value(state.name, number++));
        tables.states.push_back({state.name.toStdString(), indexOf(indices, state.plays),
                                 state.on.toStdString(), state.keepsPhase, countOf(state.when)});
        for (const InputTest& test : state.when) {
            tables.tests.push_back({test.input.toStdString(), test.above.has_value(),
                                    test.above.value_or(0), test.below.has_value(),
                                    test.below.value_or(0)});
        }
    }
    const std::uint32_t before = countOf(tables.bridges);
    for (const Bridge& bridge : character.bridges) {
        if (states.contains(bridge.from) && states.contains(bridge.to)) {
            tables.bridges.push_back(
                {states[bridge.from], states[bridge.to], indexOf(indices, bridge.plays)});
        }
    }
    tables.characters.push_back({character.name.toStdString(), countOf(character.states),
                                 countOf(tables.bridges) - before});
}

/// Gives one node's settings, and adds the rows that it owns to the tables.
struct SettingsWriter {
    /// The other kinds are the same in a pack.
    template <class Kind>
    Kind operator()(const Kind& kind) const {
        return kind;
    }

    runtime::ClipNodeRow operator()(const ClipNode& clip) const {
        return {plays, clip.speed, clip.keep};
    }

    runtime::PathRow operator()(const PathNode& path) const {
        std::ranges::copy(pathPoints(path), std::back_inserter(tables.waypoints));
        return {.duration = std::min(duration, kLongestTime),
                .speed = path.speed,
                .byDuration = path.duration.has_value(),
                .curved = path.curved,
                .closed = path.closed,
                .facesDirection = path.facesDirection,
                .easing = path.easing,
                .waypointCount = countOf(path.waypoints),
                .keep = path.keep};
    }

    runtime::TweenRow operator()(const TweenNode& tween) const {
        for (const TweenKey& key : tween.keys) {
            tables.keys.push_back({key.time, key.value[0], key.value[1], key.value[2], key.easing,
                                   key.easingY.has_value(), key.easingY.value_or(Easing()),
                                   key.bendFrom.x, key.bendFrom.y, key.bendTo.x, key.bendTo.y});
        }
        return {tween.property, countOf(tween.keys), tween.keep, tween.pivot};
    }

    runtime::AttachRow operator()(const AttachNode& attach) const {
        return {.plays = plays,
                .x = attach.offset.x(),
                .y = attach.offset.y(),
                .socket = attach.socket.toStdString(),
                .behind = attach.behind,
                .inherit = attach.inherit,
                .release = markerRow(attach.release, attach.plays),
                .removeParent = markerRow(attach.removeParent, attach.plays),
                .velocityShare = attach.velocityShare,
                .velocityMoment = attach.velocityMoment,
                .orphan = attach.orphan,
                .waits = attach.waits,
                .keep = attach.keep,
                .look = {attach.scale, attach.rotation, attach.tint, attach.blend}};
    }

    runtime::EmitRow operator()(const EmitNode& emitter) const {
        runtime::EmitRow row{static_cast<const Spray&>(emitter), {}, emitter.socket.toStdString()};
        for (const Id id : emitter.plays) {
            if (isAmong(timeline.playable(id).kind, Playables::Linkable) && !isInCycle) {
                row.plays.push_back(indices.at(id));
            }
        }
        return row;
    }

    runtime::EventRow operator()(const EventNode& event) const {
        return {event.name.toStdString(), event.value.toStdString()};
    }

    runtime::UseRow operator()(const UseNode& /*use*/) const { return {plays}; }

    runtime::MarkerRow markerRow(const std::optional<Marker>& marker, Id child) const {
        if (!marker) {
            return {};
        }
        const Ticks reached = timeline.markerTime(child, *marker);
        return {reached == kEndless ? kNone : reached,
                marker->unit == Marker::Unit::Frame ? marker->at : kNone};
    }

    const Timeline& timeline;
    runtime::Tables& tables;
    Ticks duration;
    /// The pack's index of what it links to.
    std::int32_t plays;
    const PlayableIndices& indices;
    bool isInCycle;
};

/// Only randomness needs the ids, and a pack that has them is of version 2.
void storeIdsIfRandom(BuiltTables& built) {
    std::vector<runtime::NodeRow>& rows = built.tables.nodes;
    if (std::ranges::any_of(rows, [](const runtime::NodeRow& row) {
            return row.as<ShakeNode>() != nullptr || row.as<runtime::EmitRow>() != nullptr;
        })) {
        for (std::size_t index = 0; index < rows.size(); ++index) {
            rows[index].id = built.nodes[index];
        }
    }
}

} // namespace

BuiltTables buildTables(const Project& project, const Timeline& timeline,
                        const QSet<Id>& silenced) {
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
    tables.nodes.reserve(timeline.nodeCount());
    built.nodes.reserve(timeline.nodeCount());
    PlayableIndices indices{{kNoId, kNone}};
    std::int32_t index = 0;
    for (const Playable& playable : playablesOf(project, Playables::Linkable)) {
        indices.emplace(playable.id, index++);
    }
    const auto addNodeRow = [&](const Node& node) {
        const ResolvedNode& resolved = timeline.resolved(node);
        const SettingsWriter writer{timeline,          tables,
                                    resolved.duration, indices.at(resolved.plays),
                                    indices,           resolved.isInCycle};
        tables.nodes.push_back({std::visit<runtime::NodeSettings>(writer, node.data),
                                countOf(node.children), node.muted || silenced.contains(node.id)});
        built.nodes.push_back(node.id);
    };
    for (const auto& animation : project.animations) {
        const std::uint32_t before = countOf(tables.nodes);
        forEachNode(animation->root, addNodeRow);
        tables.animations.push_back(
            {animation->name.toStdString(), countOf(tables.nodes) - before});
    }
    storeIdsIfRandom(built);
    for (const Cue& cue : project.cues) {
        tables.cues.push_back({cue.event.toStdString(), indexOf(indices, cue.plays),
                               cue.socket.toStdString(), cue.behind,
                               soundName(cue.sound).toStdString()});
    }
    addSkinRows(project, tables);
    for (const auto& character : project.characters) {
        addCharacterRows(*character, indices, tables);
    }
    return built;
}

} // namespace ks
