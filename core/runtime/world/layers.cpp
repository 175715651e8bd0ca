// What a World plays on an actor's layers.
#include "runtime/world/world.h"

namespace ks::runtime {

Play World::newPlay(std::int32_t playable, std::uint8_t mode) {
    lastPlay += lastPlay == ~ks_play{0} ? 2 : 1;
    // A play without motion needs no record of what to do with it.
    if (playable >= 0 && !catalog->rootOf(playable).has(Moves)) {
        mode &= LeavesNothing | Remembered | Once;
    }
    return {.playable = playable, .id = lastPlay, .mode = mode};
}

void World::begin(Seat seat, int layer, Play play, Ticks start) {
    play.start = start;
    play.next = play.playable >= 0 ? nextHappening(catalog->playable(play.playable), 0) : kEndless;
    store.setPlay(seat, layer, play);
    if (catalog->isRandom()) {
        store.countPlay(seat, layer);
    }
    if (play.has(ReportsMotion)) {
        enlistReporter(seat);
    }
    disturb(seat);
    reschedule(seat);
}

ks_play World::play(Seat seat, int layer, std::int32_t playable, std::uint8_t mode, Ticks elapsed) {
    stop(seat, layer);
    return startPlay(seat, layer, playable, mode, elapsed);
}

ks_play World::startPlay(Seat seat, int layer, std::int32_t playable, std::uint8_t mode,
                         Ticks elapsed) {
    const Play play = newPlay(playable, mode);
    const Ticks start = withinLongestTime(store.clockOf(store[seat]).at(now) - elapsed);
    if (elapsed > 0) {
        const ks_actor actor = store.handleOf(seat);
        // Catching up at once also puts the children next to their parent in memory.
        const Clock clock = goBack(seat, start);
        begin(seat, layer, play, start);
        skipMotion(seat, layer, play, elapsed);
        comeBack(actor, clock);
        seat = store.find(actor);
    } else {
        begin(seat, layer, play, start);
    }
    if (seat != kNoSeat) {
        foresee(seat, layer);
    }
    return play.id;
}

ks_play World::queue(Seat seat, int layer, std::int32_t playable, std::uint8_t mode) {
    if (!store.playOn(seat, layer).runs()) {
        return play(seat, layer, playable, mode);
    }
    std::vector<Play>& waiting = store.layer(seat, layer).queue;
    return waiting.size() < limits::kQueue ? waiting.emplace_back(newPlay(playable, mode)).id : 0;
}

void World::stop(Seat seat, int layer) {
    stopPlay(seat, layer);
    if (layer == 0 && store.findRole(seat) != nullptr) {
        // A character leaves nothing behind.
        dropKept(seat, 0);
        endRole(seat);
    }
}

void World::stopPlay(Seat seat, int layer) {
    const Play play = store.playOn(seat, layer);
    if (!play.runs()) {
        return;
    }
    store.forEachChild(seat, [&](Seat child) {
        if (store[child].isOfPlayOn(layer) && store[child].has(Attached)) {
            store[child].set(OfRunningPlay, false);
            orphan(child);
        }
    });
    reportInterrupted(seat, layer);
    Actor& actor = store[seat];
    if (play.has(MovesBase)) {
        const Vec shift = scene().sampleNow(actor, play).change.shift;
        actor.position += inBaseSpace(seat, scene().motionOf(actor, play, shift));
    }
    if (store.findLayer(actor, layer) != nullptr) {
        store.layer(seat, layer).queue.clear();
    }
    endPlay(seat, layer);
    reschedule(seat);
}

/// What stopping and finishing share. It leaves the layer's queue alone.
void World::endPlay(Seat seat, int layer) {
    Actor& actor = store[seat];
    store.forEachChild(seat, [&](Seat child) {
        store[child].flags &= store[child].isOfPlayOn(layer) ? ~OfRunningPlay : ~0U;
    });
    if (layer == 0) {
        actor.set(PlaysAsAttached, false);
    }
    if (store.findLayer(actor, layer) != nullptr) {
        Layer& record = store.layer(seat, layer);
        record.dismissed.clear();
        record.travelled = {};
        if (record.route != nullptr) {
            const BasePlace place = scene().basePlaceOf(actor);
            record.route.reset();
            placeBase(seat, place.position);
            actor.turns = place.turns;
        }
    }
    store.setPlay(seat, layer, {});
    disturb(seat);
}

void World::clear(Seat seat, int layer) {
    stop(seat, layer);
    dropKept(seat, layer);
}

void World::dropKept(Seat seat, int layer) {
    dropLastingChildren(seat, layer, Attached);
    if (store.findLayer(store[seat], layer) != nullptr) {
        store.layer(seat, layer).kept = {};
        store.layer(seat, layer).held = kNone;
        store.tidyLayer(seat, layer);
        disturb(seat);
    }
}

/// A child that would never end, or that its node keeps, is part of what a play leaves behind.
void World::dropLastingChildren(Seat seat, int layer, ActorFlag ofKind) {
    store.forEachChild(seat, [&](Seat child) {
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

void World::show(Seat seat, int layer, std::int32_t step) {
    stop(seat, layer);
    Layer& record = store.layer(seat, layer);
    record.kept.step = step;
    record.held = kNone;
    disturb(seat);
}

void World::follow(Seat seat, int layer, const ks_path_settings& path) {
    stop(seat, layer);
    Route::Plan plan{{scene().basePlaceOf(store[seat]).position + movedByPlays(seat)},
                     path.speed,
                     path.curved != 0,
                     path.faces_direction != 0};
    for (const ks_point point : std::span(path.points, path.point_count)) {
        plan.points.push_back({point.x, point.y});
    }
    store.layer(seat, layer).route = std::make_shared<const Route>(std::move(plan));
    begin(seat, layer, newPlay(kRoute, 0), store.clockOf(store[seat]).at(now));
}

void World::finish(Seat seat, int layer) {
    Play ended = store.playOn(seat, layer);
    const Ticks duration = durationOf(seat, layer, ended);
    report(KS_EVENT_FINISHED, seat, layer, ended);
    ended.id = 0;
    const Layer* record = store.findLayer(store[seat], layer);
    const bool hasQueue = record != nullptr && !record->queue.empty();
    Role* role = layer == 0 ? store.findRole(seat) : nullptr;
    if (layer == 0 && store[seat].has(RemovedWhenFinished) && !hasQueue && role == nullptr) {
        // It goes on playing while its children are released, which need its pose.
        store.setPlay(seat, layer, ended);
        remove(seat);
        return;
    }
    if (ended.has(LeavesNothing)) {
        dropLastingChildren(seat, layer, OfRunningPlay);
    }
    if (ended.playable >= 0) {
        keepResult(seat, layer, ended, duration);
    }
    endPlay(seat, layer);
    if (hasQueue) {
        std::vector<Play>& waiting = store.layer(seat, layer).queue;
        const Play next = waiting.front();
        waiting.erase(waiting.begin());
        begin(seat, layer, next, ended.start + duration);
    } else {
        reschedule(seat);
    }
    if (role != nullptr) {
        goOnAfter(seat, *role, ended.start + duration);
    }
}

void World::keepResult(Seat seat, int layer, const Play& ended, Ticks duration) {
    Actor& actor = store[seat];
    PoseChange result = scene().sampleAt(ended, duration).change;
    const Vec motion = scene().motionOf(actor, ended, result.shift);
    if (ended.has(ReportsMotion)) {
        collectMotion(seat, layer, result.shift);
    } else if (ended.has(MovesBase)) {
        actor.position += inBaseSpace(seat, motion);
    }
    if (!ended.has(LeavesNothing)) {
        result.shift = ended.has(MovesBase) ? Vec{} : motion * actor.flips();
        Layer& record = store.layer(seat, layer);
        record.kept.add(result);
        record.kept.turns = static_cast<float>(withinHalfTurn(record.kept.turns));
        const bool isHeld = layer == 0 || ended.has(Remembered) || record.kept != PoseChange{};
        record.held = isHeld ? ended.playable : kNone;
    }
}

} // namespace ks::runtime
