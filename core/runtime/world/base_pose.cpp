// What a game sets on an actor.
#include "runtime/world/world.h"

namespace ks::runtime {

Seat World::spawn(Vec position, float depth) {
    if (store.livingCount() >= m_settings.max_actors) {
        return kNoSeat;
    }
    const Seat seat = store.add();
    store[seat].position = position;
    if (catalog->isRandom()) {
        setSeed(seat, nextSeed);
    }
    ++nextSeed;
    roots.add(store, seat, depth);
    announce(seat);
    return seat;
}

void World::disturb(Seat seat) {
    const Seat root = store.rootOf(seat);
    roots.forgetReach(store[root].place);
}

void World::makeRoot(Seat seat, float depth) {
    disturb(seat);
    store[seat].set(Behind, false);
    roots.add(store, seat, depth);
}

void World::placeBase(Seat seat, Vec position) {
    Actor& actor = store[seat];
    actor.position = {};
    if (actor.extras != kNoSeat) {
        store.extras(seat).movedAt = now;
    }
    // What is left is how far a route has taken it.
    actor.position = position - scene().basePlaceOf(actor).position;
    disturb(seat);
}

void World::setPositionInFull(Seat seat, Vec position) {
    placeBase(seat, position - movedByPlays(seat));
}

void World::setVelocity(Seat seat, Vec velocity) {
    if (velocity == Vec{} && store[seat].extras == kNoSeat) {
        return;
    }
    Extras& extras = store.extras(seat);
    store[seat].position += extras.velocity * static_cast<float>(toSeconds(now - extras.movedAt));
    extras.movedAt = now;
    extras.velocity = velocity;
    store.summarise(seat);
    disturb(seat);
}

void World::declareVelocity(Seat seat, Vec velocity) {
    if (velocity != Vec{} || store[seat].extras != kNoSeat) {
        store.extras(seat).declaredVelocity = velocity;
    }
}

void World::setOrigin(Seat seat, Vec origin) {
    if (origin != Vec{} || store[seat].has(HasOrigin)) {
        store.extras(seat).origin = origin;
        store.summarise(seat);
        disturb(seat);
    }
}

/// What the game sets is the actor's own, even if it is attached again.
void World::claim(Seat seat, std::uint32_t borrowed) {
    if (store.findPast(store[seat]) != nullptr) {
        store.past(seat).borrowed &= ~borrowed;
    }
}

void World::setTurns(Seat seat, float turns) {
    claim(seat, InheritRotation);
    store[seat].turns = turns;
}

void World::setTint(Seat seat, Tint tint) {
    claim(seat, InheritTint);
    store[seat].tint = tint;
}

void World::setScale(Seat seat, Vec scale) {
    claim(seat, InheritScale);
    if (scale.largest() > store[seat].flippedScale.largest()) {
        disturb(seat);
    }
    store[seat].setScale(scale);
}

void World::setFlips(Seat seat, Vec flips) {
    claim(seat, InheritFlip);
    Actor& actor = store[seat];
    const Vec change = actor.flips() * flips;
    if (change == Vec{1, 1}) {
        return;
    }
    // Turning round must not mirror the way already travelled.
    const Vec moved = movedByPlays(seat);
    actor.setFlips(flips);
    actor.position += moved - movedByPlays(seat);
    for (const Layer* layer = store.lowestLayer(actor); layer != nullptr;
         layer = store.above(*layer)) {
        store.layer(seat, layer->index).kept.shift = layer->kept.shift * change;
    }
    disturb(seat);
}

void World::setPasses(Seat seat, std::uint32_t passes) {
    claim(seat, InheritsPasses);
    if (passes != 0 || !store[seat].has(InheritsPasses)) {
        store.extras(seat).passes = passes;
        store.summarise(seat);
        disturb(seat);
    }
}

std::uint32_t World::passesOf(Seat seat) const {
    const Extras* giver = store.findExtras(store[store.climb(seat, [](const Actor& holder) {
        return !holder.has(InheritsPasses) || !holder.has(Attached);
    })]);
    return giver != nullptr ? giver->passes : 0;
}

void World::setSeed(Seat seat, Seed seed) {
    Luck luck = store.luckOf(seat);
    luck.seed = seed;
    store.setLuck(seat, luck);
}

void World::setSpeed(Seat seat, float speed) {
    if (speed != 1 || store[seat].extras != kNoSeat) {
        store.extras(seat).ownSpeed = speed;
        applySpeed(seat);
    }
}

} // namespace ks::runtime
