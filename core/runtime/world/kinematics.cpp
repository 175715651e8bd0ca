#include "runtime/world/kinematics.h"

namespace ks::runtime {
namespace {

/// Its pose within its mount, with the velocity of its animations' motion.
Kinematics animated(const Scene& scene, Seat seat) {
    const Actor& actor = scene.store[seat];
    const BasePlace base = scene.basePlaceOf(actor);
    const auto speed = static_cast<float>(scene.store.clockOf(actor).speed);
    Kinematics own{};
    startPose(own.pose, actor, seat);
    own.pose.position = own.travelled = base.position;
    if (actor.has(IsPiece)) {
        addFlightLook(scene, actor, own.pose);
    }
    float turns = base.turns;
    float heading = 0;
    const auto add = [&](const PoseChange& change, Vec motion) {
        addChange(change, motion, own.pose, turns, heading);
        own.travelled += motion;
    };
    for (int index = 0; index < (actor.firstLayer != kNoSeat ? kLayers : 1); ++index) {
        if (const Layer* layer = scene.store.findLayer(actor, index)) {
            add(layer->kept, layer->kept.shift * actor.flips());
        }
        if (const Play play = scene.store.playOn(seat, index); play.playable >= 0) {
            const Node& root = scene.catalog.rootOf(play.playable);
            const auto [change, velocity, jolt, flash, blend] =
                scene.sampleAt(play, scene.timeSince(actor, play.start),
                               root.has(Shakes) ? scene.store.seedOfPlay(seat, index) : 0);
            add(change, scene.motionOf(actor, play, change.shift));
            own.velocity += scene.motionOf(actor, play, velocity * speed);
            if (root.has(Shakes | Flashes | Blends)) {
                addEffects(jolt, flash, blend, own.pose, own.flash);
            }
        }
    }
    own.pose.step =
        scene.catalog.turned(own.pose.step, scene.store.appearanceOf(seat).shown.facing);
    own.direction = directionOf(turns + heading);
    return own;
}

} // namespace

Mount Kinematics::mount(const Catalog& catalog, std::int32_t socket) const {
    const auto [placed, flags] = mountOn(catalog, pose, direction, socket);
    return {placed.movedTo(placement().place + placed.place), flags};
}

Kinematics kinematicsOf(const Scene& scene, Seat seat) {
    const Actor& actor = scene.store[seat];
    Kinematics own = animated(scene, seat);
    Kinematics parent{};
    if (actor.has(Attached)) {
        parent = kinematicsOf(scene, scene.store.relations(seat).parent);
        const Placement mount = parent.mount(scene.catalog, actor.socket()).placement;
        own.velocity = parent.velocity + mount.basis().apply(scene.baseVelocityOf(actor)) +
                       mount.inheriting(actor.flags).basis().apply(own.velocity);
    } else {
        own.velocity = scene.baseVelocityOf(actor) + own.velocity;
    }
    compose(scene, own.pose, own.direction, parent.pose, parent.direction, false);
    own.flash = inheritFlash(own.pose, own.flash, parent.flash);
    return own;
}

Kinematics kinematicsOf(const Scene& scene, const PieceArtist& artist, const Flights& flights,
                        std::size_t lane) {
    const PieceArtist::Art art = artist.artOf(flights.seed[lane], flights.launch[lane]->step);
    Kinematics own{artist.poseOf(flights, lane)};
    own.pose.step = art.step;
    const Vec flips = flipsOf(own.pose.flags);
    const auto [change, velocity, jolt, flash, blend] =
        scene.sampleAt({.playable = art.playable}, static_cast<Ticks>(flights.age[lane]),
                       seedOfPiecesPlay(flights.seed[lane]));
    float turns = flights.turns[lane];
    float heading = 0;
    addChange(change, change.shift * flips, own.pose, turns, heading);
    addEffects(jolt, flash, blend, own.pose, own.flash);
    own.direction = directionOf(turns + heading);
    own.pose.step = scene.catalog.turned(own.pose.step, flights.launch[lane]->appearance.facing);
    own.velocity = Vec{flights.velocityX[lane], flights.velocityY[lane]} + velocity * flips;
    return own;
}

Mount mountOf(const Scene& scene, Seat seat) {
    return kinematicsOf(scene, scene.store.relations(seat).parent)
        .mount(scene.catalog, scene.store[seat].socket());
}

} // namespace ks::runtime
