// The events that a World gives its game.
#include "runtime/world/world.h"

namespace ks::runtime {
namespace {

/// By type. The first two always have a name from the artist.
constexpr std::array kTypeNames{
    "", "", "looped", "finished", "released", "remove-parent", "interrupted", "spawned", "removed"};

bool namesParent(ks_event_type type) {
    return type >= KS_EVENT_RELEASED && type != KS_EVENT_INTERRUPTED;
}

} // namespace

const char* World::nameOf(const Play& play) const {
    if (play.playable < 0) {
        return play.playable == kRoute ? "path" : nullptr;
    }
    return catalog->playable(play.playable).name;
}

bool World::isHeard(ks_event_type type, Seat seat) const {
    const bool isOfLife = type >= KS_EVENT_INTERRUPTED;
    if (m_isSeeking || (isOfLife && m_settings.life_events == 0) || store[seat].has(Foreseen)) {
        return false;
    }
    if (store[seat].has(Swarm | IsPiece) && type > KS_EVENT_NODE) {
        return false;
    }
    if (!isQuiet()) {
        return true;
    }
    // Of the past, the game hears only what ends a play or an actor that it knows of.
    const bool endsSomething =
        type == KS_EVENT_REMOVE_PARENT
            ? m_isReloading
            : m_settings.life_events != 0 && (isOfLife || type == KS_EVENT_FINISHED);
    return endsSomething && !store[seat].has(Unannounced);
}

void World::report(ks_event_type type, Seat seat, int layer, const Play& play, const char* name,
                   const char* value) {
    if (!isHeard(type, seat)) {
        return;
    }
    EventLog::List& list = events.current();
    if (list.events.size() >= m_settings.max_events) {
        hitLimit = true;
        return;
    }
    value = value != nullptr ? value : nameOf(play);
    ks_event& event = list.events.emplace_back(
        ks_event{type, layer, std::max(now, m_present), store.handleOf(seat), KS_NO_ACTOR,
                 name != nullptr ? name : kTypeNames[type], value != nullptr ? value : "",
                 store.userOf(seat), 0});
    if (namesParent(type)) {
        event.other = store.handleOf(store.relations(seat).parent);
        event.other_user = store.userOf(store.relations(seat).parent);
    }
    if (m_settings.life_events != 0) {
        const Seat root = store.climb(seat, [](const Actor&) { return false; });
        list.sources.push_back({play.id, store.handleOf(root), store.userOf(root)});
    }
}

void World::reportOfActor(ks_event_type type, Seat seat) {
    report(type, seat, 0, store.playOn(seat, 0));
}

void World::reportInterrupted(Seat seat, int layer) {
    if (m_settings.life_events == 0) {
        return;
    }
    // A play that has finished has no id any more.
    if (const Play play = store.playOn(seat, layer); play.id != 0) {
        report(KS_EVENT_INTERRUPTED, seat, layer, play);
    }
    if (const Layer* record = store.findLayer(store[seat], layer)) {
        for (const Play& waiting : record->queue) {
            report(KS_EVENT_INTERRUPTED, seat, layer, waiting);
        }
    }
}

void World::announce(Seat seat) {
    if (now < m_present) {
        store[seat].set(Unannounced, true);
        m_unannounced.push_back(store.handleOf(seat));
    } else {
        reportOfActor(KS_EVENT_SPAWNED, seat);
    }
}

void World::introduce(Seat seat) {
    if (store[seat].has(Unannounced)) {
        store[seat].set(Unannounced, false);
        reportOfActor(KS_EVENT_SPAWNED, seat);
    }
}

} // namespace ks::runtime
