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

bool World::isHeard(ks_event_type type, Slot slot) const {
    const bool isOfLife = type >= KS_EVENT_INTERRUPTED;
    if (m_isSeeking || (isOfLife && m_settings.life_events == 0) || store[slot].has(Foreseen)) {
        return false;
    }
    if (store[slot].has(Swarm | IsPiece) && type > KS_EVENT_NODE) {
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
    return endsSomething && !store[slot].has(Unannounced);
}

void World::report(ks_event_type type, Slot slot, int layer, const Play& play, const char* name,
                   const char* value) {
    if (!isHeard(type, slot)) {
        return;
    }
    EventLog::List& list = events.current();
    if (list.events.size() >= m_settings.max_events) {
        hitLimit = true;
        return;
    }
    value = value != nullptr ? value : nameOf(play);
    ks_event& event = list.events.emplace_back(
        ks_event{type, layer, std::max(now, m_present), store.handleOf(slot), KS_NO_ACTOR,
                 name != nullptr ? name : kTypeNames[type], value != nullptr ? value : "",
                 store.userOf(slot), 0});
    if (namesParent(type)) {
        event.other = store.handleOf(store.relations(slot).parent);
        event.other_user = store.userOf(store.relations(slot).parent);
    }
    if (m_settings.life_events != 0) {
        const Slot root = store.climb(slot, [](const Actor&) { return false; });
        list.sources.push_back({play.id, store.handleOf(root), store.userOf(root)});
    }
}

void World::reportOfActor(ks_event_type type, Slot slot) {
    report(type, slot, 0, store.playOn(slot, 0));
}

void World::reportInterrupted(Slot slot, int layer) {
    if (m_settings.life_events == 0) {
        return;
    }
    // A play that has finished has no id any more.
    if (const Play play = store.playOn(slot, layer); play.id != 0) {
        report(KS_EVENT_INTERRUPTED, slot, layer, play);
    }
    if (const Layer* record = store.findLayer(store[slot], layer)) {
        for (const Play& waiting : record->queue) {
            report(KS_EVENT_INTERRUPTED, slot, layer, waiting);
        }
    }
}

void World::announce(Slot slot) {
    if (now < m_present) {
        store[slot].set(Unannounced, true);
        m_unannounced.push_back(store.handleOf(slot));
    } else {
        reportOfActor(KS_EVENT_SPAWNED, slot);
    }
}

void World::introduce(Slot slot) {
    if (store[slot].has(Unannounced)) {
        store[slot].set(Unannounced, false);
        reportOfActor(KS_EVENT_SPAWNED, slot);
    }
}

} // namespace ks::runtime
