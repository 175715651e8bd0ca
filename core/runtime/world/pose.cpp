#include "runtime/world/pose.h"

#include "runtime/play/sampler.h"

namespace ks::runtime {
namespace {

/// Calls `visit(route, time)` for each path of the game's that the actor is following.
template <class Visit>
void forEachRoute(const Scene& scene, const Actor& actor, Visit visit) {
    const LayerStack* stack = scene.store.findLayers(actor);
    for (int index = 0; stack != nullptr && index < kLayers; ++index) {
        const Layer& layer = scene.store.layer(actor, index);
        if (layer.playable == Layer::kRoute) {
            visit(*stack->memory[static_cast<std::size_t>(index)].route,
                  scene.store.clockOf(actor).at(scene.now) - layer.start);
        }
    }
}

Vec baseVelocityOf(const Scene& scene, const Actor& actor) {
    const Extras* extras = scene.store.findExtras(actor);
    if (extras == nullptr) {
        return {};
    }
    Vec velocity = extras->velocity;
    forEachRoute(scene, actor, [&](const Route& route, Ticks time) {
        if (time < route.duration && route.duration > 0) {
            const double speed =
                route.path.length() / toSeconds(route.duration) * extras->clock.speed;
            velocity += route.path.segmentAt(routeDistance(route, time)).direction *
                        static_cast<float>(speed);
        }
    });
    return velocity;
}

/// An actor's motion is mirrored with it, but neither turned nor scaled.
Vec motionOf(const Actor& actor, const Extras* extras, Vec unflipped) {
    const Vec motion = unflipped * actor.flips();
    return extras != nullptr ? extras->motionBasis.apply(motion) : motion;
}

/// The actor's own rotation and scale, as if it had no parent.
Basis ownBasis(const Actor& actor, float baseTurns, const PoseChange& change) {
    const Vec flips = actor.flips();
    const float turns = baseTurns + flips.x * flips.y * (change.turns + change.heading);
    return {directionOf(turns), actor.flippedScale * change.scale};
}

} // namespace

float routeDistance(const Route& route, Ticks time) {
    const double progress = time >= route.duration ? 1
                            : time <= 0
                                ? 0
                                : static_cast<double>(time) / static_cast<double>(route.duration);
    return static_cast<float>(route.path.length() * progress);
}

BasePlace basePlaceOf(const Scene& scene, const Actor& actor) {
    BasePlace place{actor.position, actor.turns};
    if (const Extras* extras = scene.store.findExtras(actor)) {
        place.position +=
            extras->velocity * static_cast<float>(toSeconds(scene.now - extras->movedAt));
        forEachRoute(scene, actor, [&](const Route& route, Ticks time) {
            const float distance = routeDistance(route, time);
            const MeasuredPath::Segment& segment = route.path.segmentAt(distance);
            place.position += segment.placeAt(distance);
            place.turns = route.faces ? segment.headingAt(distance) : place.turns;
        });
    }
    return place;
}

PoseChange keptBy(const LayerStack& stack) {
    PoseChange change = stack.memory[0].kept;
    for (const LayerMemory& memory : std::span(stack.memory).subspan(1)) {
        change.add(memory.kept);
    }
    return change;
}

Vec sampleLayers(const Scene& scene, const Actor& actor, PoseChange& change) {
    if (const LayerStack* stack = scene.store.findLayers(actor)) {
        change = keptBy(*stack);
    }
    const Clock clock = scene.store.clockOf(actor);
    Vec velocity;
    for (int index = 0; index < scene.store.layerCount(actor); ++index) {
        const Layer& layer = scene.store.layer(actor, index);
        if (layer.playable >= 0) {
            const Ticks time = std::max<Ticks>(clock.at(scene.now) - layer.start, 0);
            velocity += sampleOne(*scene.pack.playable(layer.playable).root, time, index, change);
        }
    }
    return velocity * static_cast<float>(clock.speed);
}

Mount mountOn(const Pack& pack, const Pose& parent, std::int32_t socket, std::uint32_t inherit) {
    Mount mount{.basis = parent.basis};
    if (socket != kNone) {
        const SocketPlace* place = pack.socketOf(parent.step, socket);
        mount.hasSocket = place != nullptr;
        if (place != nullptr) {
            const FramePlacement frame = pack.placementOf(parent.step);
            mount.shift = parent.basis.apply(frame.apply(place->point));
            mount.basis = parent.basis.around({{1, 0}, frame.flips}).around({place->direction});
            mount.behind = place->behind;
        }
    }
    const Vec flips = mount.basis.flips();
    if ((inherit & InheritRotation) != 0) {
        mount.inherited.direction = mount.basis.direction;
    }
    if ((inherit & InheritScale) != 0) {
        mount.inherited.scale = mount.basis.scale * flips;
    }
    if ((inherit & InheritFlip) != 0) {
        mount.inherited.scale = mount.inherited.scale * flips;
    }
    return mount;
}

Mount mountOf(const Scene& scene, const Actor& actor, const Pose& parent) {
    const Extras* extras = scene.store.findExtras(actor);
    return mountOn(scene.pack, parent, extras != nullptr ? extras->socket : kNone, actor.flags);
}

Pose compose(const Scene& scene, const Actor& actor, const PoseChange& change, const Pose* parent,
             bool snap) {
    const Extras* extras = scene.store.findExtras(actor);
    const BasePlace base = basePlaceOf(scene, actor);
    const Vec motion = motionOf(actor, extras, change.shift);
    Pose pose{base.position + motion,
              ownBasis(actor, base.turns, change),
              multiplyTints(actor.tint, change.tint),
              change.step,
              !actor.has(Hidden) && !change.hidden,
              actor.has(Behind)};
    if (parent != nullptr) {
        const Mount mount = mountOf(scene, actor, *parent);
        pose.position =
            mount.shift + mount.basis.apply(base.position) + mount.inherited.apply(motion);
        pose.basis = mount.inherited.around(pose.basis);
        pose.tint = actor.has(InheritTint) ? multiplyTints(pose.tint, parent->tint) : pose.tint;
        pose.visible =
            pose.visible && mount.hasSocket && (parent->visible || !actor.has(InheritVisibility));
        pose.behind = pose.behind || mount.behind;
    }
    if (extras != nullptr) {
        pose.position = pose.position - pose.basis.apply(extras->origin);
    }
    if (snap) {
        pose.position = {std::round(pose.position.x), std::round(pose.position.y)};
    }
    if (parent != nullptr) {
        pose.position += parent->position;
    }
    return pose;
}

Kinematics kinematicsOf(const Scene& scene, Slot slot) {
    const Actor& actor = scene.store[slot];
    PoseChange change;
    const Vec motion =
        motionOf(actor, scene.store.findExtras(actor), sampleLayers(scene, actor, change));
    const Vec own = baseVelocityOf(scene, actor);
    if (!actor.has(Attached)) {
        return {compose(scene, actor, change, nullptr, false), own + motion};
    }
    const Kinematics parent = kinematicsOf(scene, scene.store.relations(slot).parent);
    const Mount mount = mountOf(scene, actor, parent.pose);
    return {compose(scene, actor, change, &parent.pose, false),
            parent.velocity + mount.basis.apply(own) + mount.inherited.apply(motion)};
}

} // namespace ks::runtime
