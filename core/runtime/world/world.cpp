// The passing of time in a World.
#include "runtime/world/world.h"

namespace ks::runtime {

World::World(WorldState state, const ks_world_settings& settings, bool packsChanged)
    : WorldState(std::move(state)), m_settings(settings), m_present(now) {
    if (packsChanged) {
        adaptToPacks();
    }
    for (Seat seat = 0; seat < store.seatCount(); ++seat) {
        if (store[seat].has(Alive)) {
            reschedule(seat);
            if (const Role* role = store.findRole(seat); role != nullptr && role->isUndecided) {
                m_undecided.push_back(seat);
            }
            // The next advance strikes off those that report nothing.
            if (store[seat].hasOptionalParts() && !store[seat].has(Swarm)) {
                enlistReporter(seat);
            }
        }
    }
}

void World::addPack(const ks_pack& pack) {
    auto larger = std::make_shared<Catalog>(*catalog);
    larger->add(pack);
    catalog = std::move(larger);
    wardrobe.refit(*catalog);
}

bool World::advance(Ticks step, bool withEvents) {
    const Ticks end = now + step;
    m_isSeeking = !withEvents;
    events.beginAdvance();
    clearReportedMotion();
    decideAll();
    m_schedule.open(end);
    m_schedule.callAll(store);
    runRound();
    m_schedule.trim();
    now = m_present = end;
    collectReportedMotion();
    events.endAdvance();
    m_isSeeking = false;
    happenings = 0;
    return !std::exchange(hitLimit, false);
}

void World::settle(Seat seat) {
    m_schedule.open(now);
    callFamily(store.climb(seat, [](const Actor& actor) { return !actor.has(Foreseen); }));
    runRound();
}

void World::callFamily(Seat seat) {
    m_schedule.call(store, seat);
    store.forEachChild(seat, [this](Seat child) { callFamily(child); });
}

void World::runRound() {
    while (const std::optional<Schedule::Turn> turn = m_schedule.next(store)) {
        now = turn->time;
        const Due due = nextDue(turn->seat);
        switch (due.kind) {
        case Due::Kind::Cut:
            dismissIfOutOfTurn(turn->seat, due.kind);
            orphan(turn->seat);
            break;
        case Due::Kind::Happening:
            runHappenings(turn->seat, due.layer);
            break;
        case Due::Kind::Release:
            dismissIfOutOfTurn(turn->seat, due.kind);
            release(turn->seat);
            break;
        case Due::Kind::RemoveParent:
            removeParentOf(turn->seat);
            break;
        case Due::Kind::Finish:
            finish(turn->seat, due.layer);
            break;
        case Due::Kind::Expire:
            remove(turn->seat);
            break;
        }
    }
}

Clock World::goBack(Seat seat, Ticks time) {
    const Clock own = store.clockOf(store[seat]);
    if (own.speed != 1) {
        // An actor that stands still has no past to go back to, so it gets one at normal speed.
        store.extras(seat).clock = {now, own.at(now),
                                    own.speed < limits::kSlowestSpeed ? 1 : own.speed};
    }
    now = std::clamp(store.clockOf(store[seat]).when(time), -kLongestTime, now);
    m_schedule.open(m_present - 1);
    return own;
}

void World::comeBack(ks_actor actor, const Clock& ownClock) {
    runRound();
    now = m_present;
    if (const Seat seat = store.find(actor); seat != kNoSeat && ownClock.speed != 1) {
        replaceClock(seat, ownClock);
    }
    for (const ks_actor born : m_unannounced) {
        if (const Seat seat = store.find(born); seat != kNoSeat) {
            introduce(seat);
        }
    }
    m_unannounced.clear();
}

/// For one that has the same reading now. Attached children that shared the old one share this.
void World::replaceClock(Seat seat, const Clock& clock) {
    const Clock old = std::exchange(store.extras(seat).clock, clock);
    store.forEachChild(seat, [&](Seat child) {
        if (!store[child].has(Attached)) {
            return;
        }
        if (old.speed == clock.speed && store.clockOf(store[child]) == old) {
            replaceClock(child, clock);
        } else {
            applySpeed(child);
        }
    });
    reschedule(seat);
}

Ticks World::durationOf(Seat seat, int layer, const Play& play) const {
    if (play.playable >= 0) {
        const Node& root = catalog->rootOf(play.playable);
        return play.has(Once) && root.flipbook != nullptr ? root.rule.period : root.duration;
    }
    return play.playable == kRoute ? store.findLayer(store[seat], layer)->route->duration()
                                   : kEndless;
}

World::Due World::nextDue(Seat seat) const {
    const Actor& actor = store[seat];
    Due due;
    const auto offer = [&due](Ticks start, Ticks after, Due::Kind kind, int layer) {
        const Ticks time = after == kEndless ? kEndless : start + after;
        if (time < due.time || (time == due.time && kind < due.kind)) {
            due = {time, kind, layer};
        }
    };
    store.forEachPlay(seat, [&](int layer, const Play& play) {
        const Ticks duration = durationOf(seat, layer, play);
        // The start of a second cycle is no part of a clip that plays once.
        if (!play.has(Once) || play.next < duration) {
            offer(play.start, play.next, Due::Kind::Happening, layer);
        }
        offer(play.start, duration, Due::Kind::Finish, layer);
    });
    const Relations& relations = store.relations(seat);
    if (actor.has(PlaysAsAttached) && relations.attachNode >= 0) {
        const AttachRow& row = catalog->attachRow(relations.attachNode);
        if (row.release.time != kNone && actor.has(Attached)) {
            offer(actor.start, row.release.time, Due::Kind::Release, 0);
        }
        if (row.removeParent.time != kNone && !actor.has(PassedRemoveParent)) {
            offer(actor.start, row.removeParent.time, Due::Kind::RemoveParent, 0);
        }
    }
    if (const Extras* extras = store.findExtras(actor)) {
        // A slow clock may have shown this reading for a while, but nothing happens in the past.
        due.time = std::max(extras->clock.when(due.time), now);
        if (actor.has(Attached)) {
            const Ticks cut = store.clockOf(store[relations.parent]).when(extras->cutAt);
            offer(0, std::max(cut, now), Due::Kind::Cut, 0);
        } else if (actor.has(Swarm | IsPiece)) {
            offer(0, expiryOf(actor), Due::Kind::Expire, 0);
        }
    }
    due.time = std::max(due.time, now);
    return due;
}

void World::reschedule(Seat seat) {
    if (!store[seat].has(Foreseen)) {
        const Due due = nextDue(seat);
        m_schedule.set(store, seat, due.time, due.kind >= Due::Kind::Finish);
    }
}

void World::runHappenings(Seat seat, int layer) {
    const Play play = store.playOn(seat, layer);
    const Playable& playable = catalog->playable(play.playable);
    const bool spawns = playable.root->has(Spawns);
    Seat foreseen =
        spawns && now == m_present ? firstForeseen(store[seat].firstChild, layer) : kNoSeat;
    const bool isUnheard = isQuiet() && !playable.root->has(Spawns | Emits);
    const std::size_t room = m_settings.max_events - std::min(happenings, m_settings.max_events);
    m_happenings.clear();
    if (isUnheard || room == 0) {
        hitLimit = hitLimit || !isUnheard;
    } else {
        hitLimit = !listHappenings(playable, play.next, room, m_happenings) || hitLimit;
        happenings += std::max(static_cast<std::uint32_t>(m_happenings.size()), 1U);
    }
    for (const Happening& happening : m_happenings) {
        runHappening(seat, layer, play, happening, foreseen);
    }
    dropForeseen(foreseen, layer);
    Ticks next = 0;
    if (isQuiet() || room == 0) {
        const Clock clock = store.clockOf(store[seat]);
        const Ticks until = std::max(play.next, clock.at(m_schedule.horizon()) - play.start);
        next =
            nextLastingHappening(playable, (room == 0 ? until : play.next) + 1, until, clock.speed);
    } else {
        next = nextHappening(playable, play.next + 1);
    }
    store.setNextHappening(seat, layer, next);
    reschedule(seat);
}

void World::runHappening(Seat seat, int layer, const Play& play, const Happening& happening,
                         Seat& foreseen) {
    const Pack& pack = *catalog->shelfOfPlayable(play.playable).pack;
    switch (happening.kind) {
    case Happening::Kind::Looped:
        report(KS_EVENT_LOOPED, seat, layer, play);
        break;
    case Happening::Kind::StepEvents:
        for (const StepEventRow& event : pack.eventsOf(happening.step)) {
            report(KS_EVENT_FRAME, seat, layer, play, event.name.c_str());
            runCues(seat, layer, happening.node->has(Emits) ? pack.cuesOf(event.name) : nullptr,
                    happening);
        }
        break;
    case Happening::Kind::Event:
        report(KS_EVENT_NODE, seat, layer, play, happening.node->settings<EventRow>().name.c_str(),
               happening.node->settings<EventRow>().value.c_str());
        runCues(seat, layer, happening.node->cues, happening);
        break;
    case Happening::Kind::Spawn:
        runSpawn(seat, layer, play, happening, foreseen);
        break;
    case Happening::Kind::Pieces:
        throwPieces(seat, layer, happening);
        break;
    }
}

/// Unheard happenings are skipped as far as the actor's clock would get at its old speed.
void World::unskipHappenings(Seat seat) {
    store.forEachPlay(seat, [&](int layer, const Play& play) {
        if (play.playable >= 0) {
            const Ticks time = scene().timeSince(store[seat], play.start);
            const Ticks next = nextHappening(catalog->playable(play.playable), time + 1);
            store.setNextHappening(seat, layer, std::min(play.next, next));
        }
    });
}

void World::applySpeed(Seat seat) {
    const Actor& actor = store[seat];
    const Extras* extras = store.findExtras(actor);
    double speed = extras != nullptr ? extras->ownSpeed : 1;
    if (actor.has(Attached)) {
        speed = std::min(speed * store.clockOf(store[store.relations(seat).parent]).speed,
                         kFastestSpeed);
    }
    if (const Clock clock = store.clockOf(actor); speed != clock.speed) {
        store.extras(seat).clock = {now, clock.at(now), speed};
        disturb(seat);
        if (isQuiet()) {
            unskipHappenings(seat);
        }
        store.forEachChild(seat, [this](Seat child) {
            if (store[child].has(Attached)) {
                applySpeed(child);
            }
        });
    }
    reschedule(seat);
}

} // namespace ks::runtime
