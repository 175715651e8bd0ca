#pragma once

#include "runtime/limits.h"
#include "runtime/pieces/pieces.h"
#include "runtime/world/actor.h"

#include <optional>
#include <string>

/// The fields of a saved world, in order, for both the saver and the restorer.
/// docs/programmers/saved-worlds.md describes the rest of the format.
namespace ks::runtime {

inline constexpr std::string_view kSaveMagic = "KSWD";
inline constexpr std::uint32_t kSaveVersion = 1;

/// A playable, an animation's Attach nodes, an outfit or a name is defined where it is first used,
/// and goes by its number after that. The numbers of definitions follow these.
enum SavedReference : std::uint32_t { RefersToNothing, RefersToRoute, FirstDefinition };

struct SavedPlayable {
    std::uint32_t pack = 0;
    std::uint32_t index = 0;
    std::string name;
};

/// The Attach nodes of an animation, with enough to find them again once it has been edited.
struct SavedAttaches {
    struct Node {
        /// What its child plays.
        std::string child;
        Vec offset;
        OwnLook look;
    };

    std::int32_t animation = kNone;
    std::vector<Node> nodes;
};

/// An Emit node of an animation, or one that stands for a cue.
struct SavedEmitter {
    /// The animation, or what the cue plays.
    std::int32_t playable = kNone;
    std::optional<std::string> event;
    std::uint32_t id = 0;
    /// Among the Emit nodes of the animation or the event, and how many those are.
    std::uint32_t place = 0;
    std::uint32_t count = 0;
};

struct SavedLayer {
    Layer layer;
    std::optional<Route::Plan> route;
};

/// A Role, with names in place of all that a new pack may number otherwise.
struct SavedRole {
    struct Input {
        std::string name;
        double value = 0;
    };

    /// Only for what needs no name.
    Role role;
    std::uint32_t pack = 0;
    std::string character;
    std::optional<std::string> state, before;
    /// Those that are not 0.
    std::vector<Input> inputs;
    std::vector<std::string> fired;
};

struct SavedActor {
    Seat seat = kNoSeat;
    Actor actor;
    Relations relations;
    std::uint64_t user = 0;
    float depth = 0;
    std::int32_t socket = kNone;
    Luck luck;
    std::optional<OwnAppearance> appearance;
    std::optional<SavedRole> role;
    /// Of a swarm or a piece.
    Pieces pieces;
    std::optional<Extras> extras;
    std::optional<Past> past;
    std::array<std::optional<SavedLayer>, kLayers> layers;
    /// They follow it, oldest first, each with its own descendants.
    std::uint32_t childCount = 0;
};

struct SavedEvent {
    ks_event event{};
    std::uint32_t type = 0;
    std::uint32_t layer = 0;
    std::string name, value;
    ks_event_source source{};
};

template <class Io>
void visitSaved(Io& io, SavedPlayable& playable) {
    io.fields(playable.pack, playable.index, playable.name);
}

template <class Io>
void visitSaved(Io& io, SavedAttaches& saved) {
    io.playable(saved.animation);
    io.list(saved.nodes, limits::kNodes, [&](SavedAttaches::Node& node) {
        io.fields(node.child, node.offset, node.look.scale, node.look.turns, node.look.tint,
                  node.look.blend);
    });
}

template <class Io>
void visitSaved(Io& io, std::string& text) {
    io.name(text);
}

template <class Io>
void visitSaved(Io& io, Appearance& appearance) {
    io.fields(appearance.facing);
    io.outfit(appearance.outfit);
}

template <class Io>
void visitSaved(Io& io, OwnAppearance& own) {
    visitSaved(io, own.shown);
    io.fields(own.ownsFacing, own.ownsOutfit);
}

template <class Io>
void visitSaved(Io& io, Pieces& pieces) {
    io.emitter(pieces.emitter);
    io.fields(pieces.rank, pieces.lastBirth, pieces.tidied);
    constexpr std::size_t anyCount = 0xFFFFFFFF;
    io.list(pieces.launches, anyCount, [&](Launch& launch) {
        io.fields(launch.time, launch.scale, launch.drift, launch.count);
        io.step(launch.step);
        visitSaved(io, launch.appearance);
    });
    io.list(pieces.list, anyCount, [&](Piece& piece) {
        auto delay = static_cast<std::uint32_t>(piece.delay);
        io.fields(piece.start, piece.turns, delay, piece.seed);
        piece.delay = static_cast<std::int32_t>(delay);
    });
}

template <class Io>
void visitSaved(Io& io, SavedEvent& saved) {
    ks_event& event = saved.event;
    io.fields(saved.type, saved.layer, event.time, event.actor, event.other, saved.name,
              saved.value, event.user, event.other_user);
    io.fields(saved.source.play, saved.source.root, saved.source.root_user);
}

template <class Io>
void visitSaved(Io& io, Extras& extras) {
    io.fields(extras.clock.since, extras.clock.reading, extras.clock.speed, extras.ownSpeed,
              extras.movedAt, extras.velocity, extras.declaredVelocity, extras.moved, extras.origin,
              extras.passes);
    io.timeOrNever(extras.cutAt);
}

template <class Io>
void visitSaved(Io& io, Past& past) {
    io.fields(past.thrown.direction, past.thrown.scale, past.scale, past.flips, past.turns,
              past.tint, past.borrowed);
}

template <class Io>
void visitSaved(Io& io, Route::Plan& plan) {
    io.list(plan.points, limits::kPoints + 1, [&](Vec& point) { io.fields(point); });
    io.fields(plan.speed, plan.curved, plan.faces);
}

template <class Io, class Part>
void visitSaved(Io& io, std::optional<Part>& part) {
    bool isThere = part.has_value();
    io.fields(isThere);
    if (isThere) {
        visitSaved(io, part ? *part : part.emplace());
    }
}

template <class Io>
void visitSaved(Io& io, SavedEmitter& saved) {
    io.playable(saved.playable);
    visitSaved(io, saved.event);
    io.fields(saved.id, saved.place, saved.count);
}

template <class Io>
void visitSaved(Io& io, SavedRole& saved) {
    Role& role = saved.role;
    io.fields(saved.pack, role.play, role.motion, role.changedAt, role.isBridging,
              role.isUndecided);
    io.name(saved.character);
    visitSaved(io, saved.state);
    visitSaved(io, saved.before);
    io.list(saved.inputs, limits::kInputs, [&](SavedRole::Input& input) {
        io.name(input.name);
        io.fields(input.value);
    });
    io.list(saved.fired, limits::kStates, [&](std::string& trigger) { io.name(trigger); });
}

template <class Io>
void visitSaved(Io& io, SavedLayer& saved) {
    Layer& layer = saved.layer;
    io.playable(layer.play.playable);
    io.fields(layer.play.start, layer.play.id, layer.play.mode, layer.playsBefore, layer.travelled);
    io.timeOrNever(layer.play.next);
    PoseChange& kept = layer.kept;
    io.fields(kept.shift, kept.scale, kept.turns, kept.heading, kept.hasHeading, kept.tint,
              kept.hidden, kept.anchor, kept.pivot);
    io.step(kept.step);
    io.playable(layer.held);
    io.list(layer.queue, limits::kQueue, [&](Play& waiting) {
        io.playable(waiting.playable);
        io.fields(waiting.id, waiting.mode);
    });
    io.list(layer.dismissed, limits::kExpandedNodes,
            [&](std::int32_t& node) { io.attachNode(node); });
    visitSaved(io, saved.route);
}

template <class Io>
void visitSaved(Io& io, SavedActor& saved) {
    Actor& actor = saved.actor;
    Relations& relations = saved.relations;
    io.fields(saved.seat, actor.flags, relations.serial, saved.user, saved.childCount);
    if (actor.has(Root)) {
        io.fields(saved.depth);
    }
    if (!actor.has(Alive)) {
        return;
    }
    io.fields(actor.position, actor.flippedScale, actor.turns, actor.tint);
    io.playable(actor.playable);
    io.fields(actor.start, relations.play);
    io.timeOrNever(relations.next);
    io.socket(saved.socket);
    // An attached child keeps its distance from where its node puts it.
    io.attachNode(relations.attachNode, actor.has(Attached) ? &actor : nullptr);
    io.fields(relations.bornAt, relations.drift);
    io.fields(saved.luck.seed, saved.luck.plays, saved.luck.playsBefore);
    if (actor.has(Swarm | IsPiece)) {
        visitSaved(io, saved.pieces);
    }
    visitSaved(io, saved.extras);
    visitSaved(io, saved.past);
    visitSaved(io, saved.appearance);
    visitSaved(io, saved.role);
    for (std::optional<SavedLayer>& layer : saved.layers) {
        visitSaved(io, layer);
    }
}

} // namespace ks::runtime
