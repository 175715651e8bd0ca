// What a World plays on an actor's layers.
#include "runtime/world/world.h"

namespace ks::runtime {

Play World::newPlay(std::int32_t playable, std::uint8_t mode) {
    lastPlay += lastPlay == ~ks_play{0} ? 2 : 1;
    // A play without motion needs no record of what to do with it.
    if (playable >= 0 && !catalog->rootOf(playable).has(Moves)) {
        mode &= LeavesNothing | Remembered;
    }
    return {.playable = playable, .id = lastPlay, .mode = mode};
}

void World::begin(Slot slot, int layer, Play play, Ticks start) {
    play.start = start;
    play.next = play.playable >= 0 ? nextHappening(catalog->playable(play.playable), 0) : kEndless;
    store.setPlay(slot, layer, play);
    if (catalog->isRandom()) {
        store.countPlay(slot, layer);
    }
    if (play.has(ReportsMotion)) {
        enlistReporter(slot);
    }
    disturb(slot);
    reschedule(slot);
}

ks_play World::play(Slot slot, int layer, std::int32_t playable, std::uint8_t mode, Ticks elapsed) {
    stop(slot, layer);
    const Play play = newPlay(playable, mode);
    const Ticks start = withinLongestTime(store.clockOf(store[slot]).at(now) - elapsed);
    if (elapsed > 0) {
        const ks_actor actor = store.handleOf(slot);
        // Catching up at once also puts the children next to their parent in memory.
        const Clock clock = goBack(slot, start);
        begin(slot, layer, play, start);
        skipMotion(slot, layer, play, elapsed);
        comeBack(actor, clock);
        slot = store.find(actor);
    } else {
        begin(slot, layer, play, start);
    }
    if (slot != kNoSlot) {
        foresee(slot, layer);
    }
    return play.id;
}

ks_play World::queue(Slot slot, int layer, std::int32_t playable, std::uint8_t mode) {
    if (!store.playOn(slot, layer).runs()) {
        return play(slot, layer, playable, mode);
    }
    std::vector<Play>& waiting = store.layer(slot, layer).queue;
    return waiting.size() < limits::kQueue ? waiting.emplace_back(newPlay(playable, mode)).id : 0;
}

void World::stop(Slot slot, int layer) {
    const Play play = store.playOn(slot, layer);
    if (!play.runs()) {
        return;
    }
    store.forEachChild(slot, [&](Slot child) {
        if (store[child].isOfPlayOn(layer) && store[child].has(Attached)) {
            store[child].set(OfRunningPlay, false);
            orphan(child);
        }
    });
    reportInterrupted(slot, layer);
    Actor& actor = store[slot];
    if (play.has(MovesBase)) {
        const Vec shift = scene().sampleNow(actor, play).change.shift;
        actor.position += inBaseSpace(slot, scene().motionOf(actor, play, shift));
    }
    if (store.findLayer(actor, layer) != nullptr) {
        store.layer(slot, layer).queue.clear();
    }
    endPlay(slot, layer);
    reschedule(slot);
}

/// What stopping and finishing share. It leaves the layer's queue alone.
void World::endPlay(Slot slot, int layer) {
    Actor& actor = store[slot];
    store.forEachChild(slot, [&](Slot child) {
        store[child].flags &= store[child].isOfPlayOn(layer) ? ~OfRunningPlay : ~0U;
    });
    if (layer == 0) {
        actor.set(PlaysAsAttached, false);
    }
    if (store.findLayer(actor, layer) != nullptr) {
        Layer& record = store.layer(slot, layer);
        record.dismissed.clear();
        record.travelled = {};
        if (record.route != nullptr) {
            const BasePlace place = scene().basePlaceOf(actor);
            record.route.reset();
            placeBase(slot, place.position);
            actor.turns = place.turns;
        }
    }
    store.setPlay(slot, layer, {});
    disturb(slot);
}

void World::clear(Slot slot, int layer) {
    stop(slot, layer);
    dropLastingChildren(slot, layer, Attached);
    if (store.findLayer(store[slot], layer) != nullptr) {
        store.layer(slot, layer).kept = {};
        store.layer(slot, layer).held = kNone;
        store.tidyLayer(slot, layer);
        disturb(slot);
    }
}

/// A child that would never end, or that its node keeps, is part of what a play leaves behind.
void World::dropLastingChildren(Slot slot, int layer, ActorFlag ofKind) {
    store.forEachChild(slot, [&](Slot child) {
        const Actor& actor = store[child];
        const std::int32_t node = store.relations(child).attachNode;
        if (!actor.has(Attached) || !actor.has(ofKind) || node < 0 ||
            actor.parentsLayer() != layer) {
            return;
        }
        if (catalog->node(node).attached->duration == kEndless) {
            remove(child);
        } else if (catalog->attachRow(node).keep) {
            orphan(child);
        }
    });
}

void World::show(Slot slot, int layer, std::int32_t step) {
    stop(slot, layer);
    Layer& record = store.layer(slot, layer);
    record.kept.step = step;
    record.held = kNone;
    disturb(slot);
}

void World::follow(Slot slot, int layer, const ks_path_settings& path) {
    stop(slot, layer);
    Route::Plan plan{{scene().basePlaceOf(store[slot]).position + movedByPlays(slot)},
                     path.speed,
                     path.curved != 0,
                     path.faces_direction != 0};
    for (const ks_point point : std::span(path.points, path.point_count)) {
        plan.points.push_back({point.x, point.y});
    }
    store.layer(slot, layer).route = std::make_shared<const Route>(std::move(plan));
    begin(slot, layer, newPlay(kRoute, 0), store.clockOf(store[slot]).at(now));
}

void World::finish(Slot slot, int layer) {
    Play ended = store.playOn(slot, layer);
    const Ticks duration = durationOf(slot, layer, ended);
    report(KS_EVENT_FINISHED, slot, layer, ended);
    ended.id = 0;
    const Layer* record = store.findLayer(store[slot], layer);
    const bool hasQueue = record != nullptr && !record->queue.empty();
    if (layer == 0 && store[slot].has(RemovedWhenFinished) && !hasQueue) {
        // It goes on playing while its children are released, which need its pose.
        store.setPlay(slot, layer, ended);
        remove(slot);
        return;
    }
    if (ended.has(LeavesNothing)) {
        dropLastingChildren(slot, layer, OfRunningPlay);
    }
    if (ended.playable >= 0) {
        keepResult(slot, layer, ended, duration);
    }
    endPlay(slot, layer);
    if (hasQueue) {
        std::vector<Play>& waiting = store.layer(slot, layer).queue;
        const Play next = waiting.front();
        waiting.erase(waiting.begin());
        begin(slot, layer, next, ended.start + duration);
    } else {
        reschedule(slot);
    }
}

void World::keepResult(Slot slot, int layer, const Play& ended, Ticks duration) {
    Actor& actor = store[slot];
    PoseChange result = scene().sampleAt(ended, duration).change;
    const Vec motion = scene().motionOf(actor, ended, result.shift);
    if (ended.has(ReportsMotion)) {
        collectMotion(slot, layer, result.shift);
    } else if (ended.has(MovesBase)) {
        actor.position += inBaseSpace(slot, motion);
    }
    if (!ended.has(LeavesNothing)) {
        result.shift = ended.has(MovesBase) ? Vec{} : motion * actor.flips();
        Layer& record = store.layer(slot, layer);
        record.kept.add(result);
        record.kept.turns = static_cast<float>(withinHalfTurn(record.kept.turns));
        const bool isHeld = layer == 0 || ended.has(Remembered) || record.kept != PoseChange{};
        record.held = isHeld ? ended.playable : kNone;
    }
}

} // namespace ks::runtime
