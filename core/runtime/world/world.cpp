// The passing of time, and the base pose.
#include "runtime/world/world.h"

namespace ks::runtime {

World::World(const Pack& pack, const ks_world_settings& settings)
    : m_pack(&pack), m_settings(settings), m_budget(settings.max_events) {}

bool World::advance(Ticks step, bool withEvents) {
    const Ticks end = m_now + step;
    m_quietBefore = withEvents ? m_now : kEndless;
    runUntil(end);
    m_quietBefore = end;
    m_schedule.trim();
    m_events.deliver();
    m_budget = m_settings.max_events;
    const bool complete = !m_hitLimit;
    m_hitLimit = false;
    return complete;
}

void World::runUntil(Ticks end) {
    while (const Schedule::Entry* entry = m_schedule.dueBy(end)) {
        m_now = entry->time;
        wake(entry->slot, end);
    }
    m_now = end;
}

World::Due World::nextDue(Slot slot) const {
    const Actor& actor = m_cast[slot];
    Due due;
    const auto offer = [&due](Ticks start, Ticks after, Due::Kind kind, int layer) {
        const Ticks time = after == kEndless ? kEndless : start + after;
        if (time < due.time || (time == due.time && kind < due.kind)) {
            due = {time, kind, layer};
        }
    };
    for (int index = 0; index < m_cast.layerCount(actor); ++index) {
        if (const Layer& layer = m_cast.layer(actor, index); layer.playable != kNone) {
            offer(layer.start, layer.next, Due::Kind::Happening, index);
            offer(layer.start, durationOf(actor, index), Due::Kind::Finish, index);
        }
    }
    const Ledger& ledger = m_cast.ledger(slot);
    if (actor.has(AwaitsRelease)) {
        offer(actor.firstLayer.start, m_pack->node(ledger.attachNode).row->releaseTime,
              Due::Kind::Release, 0);
    }
    if (actor.has(AwaitsRemoveParent)) {
        offer(actor.firstLayer.start, m_pack->node(ledger.attachNode).row->removeTime,
              Due::Kind::RemoveParent, 0);
    }
    due.time = m_cast.clockOf(actor).when(due.time);
    if (const Extras* extras = m_cast.findExtras(actor); extras != nullptr && actor.has(Attached)) {
        offer(0, m_cast.clockOf(m_cast[ledger.parent]).when(extras->cutAt), Due::Kind::Cut, 0);
    }
    return due;
}

void World::reschedule(Slot slot) {
    const Due due = nextDue(slot);
    if (due.time == kEndless) {
        m_schedule.remove(slot);
        return;
    }
    // Finishes come last and youngest first, so a child that ends with its parent is not orphaned.
    const std::uint64_t serial = m_cast.ledger(slot).serial;
    m_schedule.set({due.time, due.kind == Due::Kind::Finish ? ~serial : serial, slot});
}

void World::wake(Slot slot, Ticks end) {
    const Due due = nextDue(slot);
    switch (due.kind) {
    case Due::Kind::Cut:
        orphan(slot);
        break;
    case Due::Kind::Happening:
        runHappenings(slot, due.layer, end);
        break;
    case Due::Kind::Release:
        release(slot);
        break;
    case Due::Kind::RemoveParent:
        removeParentOf(slot);
        break;
    case Due::Kind::Finish:
        finish(slot, due.layer);
        break;
    }
}

void World::report(ks_event_type type, Slot slot, int layer, const char* name, const char* value) {
    if (m_now < m_quietBefore) {
        return;
    }
    if (m_events.pendingCount() >= m_settings.max_events) {
        m_hitLimit = true;
        return;
    }
    const bool namesParent = type == KS_EVENT_RELEASED || type == KS_EVENT_REMOVE_PARENT;
    const Slot other = namesParent ? m_cast.ledger(slot).parent : kNoSlot;
    m_events.add({type, layer, m_now, m_cast.handleOf(slot), m_cast.handleOf(other), name,
                  value != nullptr ? value : "", m_cast.userOf(slot), m_cast.userOf(other)});
}

ks_draw_list World::draw() {
    settle();
    return m_painter.draw(scene(), m_roster.entries(), m_settings.snap_to_pixels != 0);
}

std::span<const ks_actor> World::actors() {
    settle();
    return m_painter.listActors(scene(), m_roster.entries());
}

Slot World::spawn(Vec position, float depth) {
    if (m_cast.size() >= m_settings.max_actors) {
        return kNoSlot;
    }
    const Slot slot = m_cast.add();
    m_cast[slot].position = position;
    m_cast.ledger(slot).depth = depth;
    m_roster.add(slot);
    return slot;
}

void World::setPosition(Slot slot, Vec position) {
    Actor& actor = m_cast[slot];
    actor.position = {};
    if (actor.extras != kNoSlot) {
        m_cast.extras(slot).movedAt = m_now;
    }
    // What is left is how far a path of the game's has taken it.
    actor.position = position - basePlaceOf(scene(), actor).position;
}

void World::setVelocity(Slot slot, Vec velocity) {
    if (velocity == Vec{} && m_cast[slot].extras == kNoSlot) {
        return;
    }
    Extras& extras = m_cast.extras(slot);
    m_cast[slot].position +=
        extras.velocity * static_cast<float>(toSeconds(m_now - extras.movedAt));
    extras.movedAt = m_now;
    extras.velocity = velocity;
}

void World::setFlip(Slot slot, bool x, bool y) {
    Actor& actor = m_cast[slot];
    const Vec before = actor.flips();
    actor.setFlips(x, y);
    // Turning round must not mirror the way already travelled.
    for (int layer = 0; m_cast.findLayers(actor) != nullptr && layer < kLayers; ++layer) {
        Vec& shift = m_cast.memory(slot, layer).kept.shift;
        shift = shift * before * actor.flips();
    }
}

void World::setDepth(Slot slot, float depth) {
    if (m_cast[slot].has(Root) && m_cast.ledger(slot).depth == depth) {
        return;
    }
    m_roster.remove(slot);
    m_cast.ledger(slot).depth = depth;
    if (!m_cast[slot].has(Attached)) {
        m_cast[slot].set(Behind, false);
        m_roster.add(slot);
    }
}

void World::setSpeed(Slot slot, float speed) {
    m_cast.extras(slot).ownSpeed = speed;
    applySpeed(slot);
}

void World::applySpeed(Slot slot) {
    const Actor& actor = m_cast[slot];
    const Extras* extras = m_cast.findExtras(actor);
    double speed = extras != nullptr ? extras->ownSpeed : 1;
    if (actor.has(Attached)) {
        speed = std::min(speed * m_cast.clockOf(m_cast[m_cast.ledger(slot).parent]).speed,
                         kFastestSpeed);
    }
    if (const Clock clock = m_cast.clockOf(actor); speed != clock.speed) {
        m_cast.extras(slot).clock = {m_now, clock.at(m_now), speed};
        m_cast.forEachChild(slot, [&](Slot child) {
            if (m_cast[child].has(Attached)) {
                applySpeed(child);
            }
        });
    }
    reschedule(slot);
}

} // namespace ks::runtime
