// What a game sets on an actor.
#include "runtime/world/world.h"

namespace ks::runtime {

Slot World::spawn(Vec position, float depth) {
    if (store.livingCount() >= m_settings.max_actors) {
        return kNoSlot;
    }
    const Slot slot = store.add();
    store[slot].position = position;
    if (catalog->isRandom()) {
        setSeed(slot, nextSeed);
    }
    ++nextSeed;
    roots.add(store, slot, depth);
    announce(slot);
    return slot;
}

void World::disturb(Slot slot) {
    const Slot root = store.climb(slot, [](const Actor& actor) { return actor.has(Root); });
    roots.forgetReach(store[root].place);
}

void World::makeRoot(Slot slot, float depth) {
    disturb(slot);
    store[slot].set(Behind, false);
    roots.add(store, slot, depth);
}

void World::placeBase(Slot slot, Vec position) {
    Actor& actor = store[slot];
    actor.position = {};
    if (actor.extras != kNoSlot) {
        store.extras(slot).movedAt = now;
    }
    // What is left is how far a route has taken it.
    actor.position = position - scene().basePlaceOf(actor).position;
    disturb(slot);
}

void World::setPositionInFull(Slot slot, Vec position) {
    placeBase(slot, position - movedByPlays(slot));
}

void World::setVelocity(Slot slot, Vec velocity) {
    if (velocity == Vec{} && store[slot].extras == kNoSlot) {
        return;
    }
    Extras& extras = store.extras(slot);
    store[slot].position += extras.velocity * static_cast<float>(toSeconds(now - extras.movedAt));
    extras.movedAt = now;
    extras.velocity = velocity;
    store.summarise(slot);
    disturb(slot);
}

void World::declareVelocity(Slot slot, Vec velocity) {
    if (velocity != Vec{} || store[slot].extras != kNoSlot) {
        store.extras(slot).declaredVelocity = velocity;
    }
}

void World::setOrigin(Slot slot, Vec origin) {
    if (origin != Vec{} || store[slot].has(HasOrigin)) {
        store.extras(slot).origin = origin;
        store.summarise(slot);
        disturb(slot);
    }
}

/// What the game sets is the actor's own, even if it is attached again.
void World::claim(Slot slot, std::uint32_t borrowed) {
    if (store.findPast(store[slot]) != nullptr) {
        store.past(slot).borrowed &= ~borrowed;
    }
}

void World::setTurns(Slot slot, float turns) {
    claim(slot, InheritRotation);
    store[slot].turns = turns;
}

void World::setTint(Slot slot, Tint tint) {
    claim(slot, InheritTint);
    store[slot].tint = tint;
}

void World::setScale(Slot slot, Vec scale) {
    claim(slot, InheritScale);
    if (scale.largest() > store[slot].flippedScale.largest()) {
        disturb(slot);
    }
    store[slot].setScale(scale);
}

void World::setFlips(Slot slot, Vec flips) {
    claim(slot, InheritFlip);
    Actor& actor = store[slot];
    const Vec change = actor.flips() * flips;
    if (change == Vec{1, 1}) {
        return;
    }
    // Turning round must not mirror the way already travelled.
    const Vec moved = movedByPlays(slot);
    actor.setFlips(flips);
    actor.position += moved - movedByPlays(slot);
    for (const Layer* layer = store.lowestLayer(actor); layer != nullptr;
         layer = store.above(*layer)) {
        store.layer(slot, layer->index).kept.shift = layer->kept.shift * change;
    }
    disturb(slot);
}

void World::setPasses(Slot slot, std::uint32_t passes) {
    claim(slot, InheritsPasses);
    if (passes != 0 || !store[slot].has(InheritsPasses)) {
        store.extras(slot).passes = passes;
        store.summarise(slot);
        disturb(slot);
    }
}

std::uint32_t World::passesOf(Slot slot) const {
    const Extras* giver = store.findExtras(store[store.climb(slot, [](const Actor& holder) {
        return !holder.has(InheritsPasses) || !holder.has(Attached);
    })]);
    return giver != nullptr ? giver->passes : 0;
}

void World::setSeed(Slot slot, Seed seed) {
    Luck luck = store.luckOf(slot);
    luck.seed = seed;
    store.setLuck(slot, luck);
}

void World::setSpeed(Slot slot, float speed) {
    if (speed != 1 || store[slot].extras != kNoSlot) {
        store.extras(slot).ownSpeed = speed;
        applySpeed(slot);
    }
}

} // namespace ks::runtime
