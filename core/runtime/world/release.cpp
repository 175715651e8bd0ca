// A child that leaves its parent takes what it inherited into its own base pose, so that nothing
// jumps. It gives that back if it is attached again.
#include "runtime/world/kinematics.h"
#include "runtime/world/world.h"

namespace ks::runtime {

void World::release(Seat child) {
    reportOfActor(KS_EVENT_RELEASED, child);
    detach(child);
    applySpeed(child);
}

void World::detach(Seat child) {
    Actor& actor = store[child];
    const Relations& relations = store.relations(child);
    const Kinematics parent = kinematicsOf(scene(), relations.parent);
    const Mount mount = parent.mount(*catalog, actor.socket());
    const Basis inherited = mount.placement.inheriting(actor.flags).basis();
    const Vec position = mount.placement.apply(scene().basePlaceOf(actor).position);

    Vec drift = parent.velocity * relations.drift;
    if (relations.attachNode >= 0) {
        const AttachRow& row = catalog->attachRow(relations.attachNode);
        drift =
            (row.velocityMoment == VelocityMoment::Release ? parent.velocity : relations.drift) *
            static_cast<float>(row.velocityShare);
    }
    Extras& extras = store.extras(child);
    extras.velocity = drift + mount.placement.basis().apply(extras.velocity);
    store.summarise(child);
    placeBase(child, position);

    const Tint tint = actor.has(InheritTint) ? parent.pose.tint : kNoTint;
    const std::uint32_t passes = passesOf(child);
    if (inherited != Basis{} || tint != kNoTint || passes != extras.passes) {
        const Vec flips = inherited.flips();
        const Basis thrown{inherited.direction, inherited.scale * flips};
        store.past(child) = {thrown,        actor.scale(),
                             actor.flips(), actor.turns,
                             actor.tint,    InheritAll | (actor.flags & InheritsPasses)};
        actor.flippedScale = actor.flippedScale * thrown.scale;
        actor.turns = turnsOf(inherited.direction) + inherited.handedness() * actor.turns;
        actor.setFlips(actor.flips() * flips);
        actor.tint = multiplyTints(actor.tint, tint);
        extras.passes = passes;
        throwPlays(child, thrown);
        store.summarise(child);
    }
    actor.flags |= mount.flags & Behind;
    // It can be Foreseen here only if a damaged save said so, and no play came to welcome it.
    actor.set(Attached | OnSocket | Foreseen, false);
}

/// The motion that it has made or has under way keeps its direction. Later plays start afresh.
void World::throwPlays(Seat child, const Basis& basis) {
    if (basis == Basis{}) {
        return;
    }
    const Vec flips = store[child].flips();
    const auto moves = [this](const Play& play) {
        return play.playable >= 0 && catalog->rootOf(play.playable).has(Moves);
    };
    for (int layer = 0; layer < kLayers; ++layer) {
        if (Play play = store.playOn(child, layer); moves(play)) {
            play.mode |= Thrown;
            store.setPlay(child, layer, play);
        }
        if (store.findLayer(store[child], layer) != nullptr) {
            Layer& record = store.layer(child, layer);
            record.kept.shift = basis.apply(record.kept.shift * flips) * flips;
            for (Play& waiting : record.queue) {
                waiting.mode |= Thrown;
            }
        }
    }
}

void World::takeBackPose(Seat child) {
    Actor& actor = store[child];
    if (actor.extras == kNoSeat) {
        return;
    }
    Extras& extras = store.extras(child);
    extras.velocity = extras.declaredVelocity = {};
    if (const Past* past = store.findPast(actor)) {
        for (int layer = 0; layer < kLayers; ++layer) {
            if (store.findLayer(actor, layer) != nullptr) {
                Layer& record = store.layer(child, layer);
                record.play.mode &= ~Thrown;
                record.kept.shift =
                    past->thrown.unapply(record.kept.shift * actor.flips()) * actor.flips();
                for (Play& waiting : record.queue) {
                    waiting.mode &= ~Thrown;
                }
                store.tidyLayer(child, layer);
            }
        }
        const auto borrowed = [past](std::uint32_t part) { return (past->borrowed & part) != 0; };
        actor.setScale(borrowed(InheritScale) ? past->scale : actor.scale());
        actor.setFlips(borrowed(InheritFlip) ? past->flips : actor.flips());
        actor.turns = borrowed(InheritRotation) ? past->turns : actor.turns;
        actor.tint = borrowed(InheritTint) ? past->tint : actor.tint;
        extras.passes = borrowed(InheritsPasses) ? 0 : extras.passes;
        store.dropPast(child);
    }
    store.summarise(child);
}

} // namespace ks::runtime
