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
    const Actor& actor = m_store[slot];
    Due due;
    const auto offer = [&due](Ticks start, Ticks after, Due::Kind kind, int layer) {
        const Ticks time = after == kEndless ? kEndless : start + after;
        if (time < due.time || (time == due.time && kind < due.kind)) {
            due = {time, kind, layer};
        }
    };
    for (int index = 0; index < m_store.layerCount(actor); ++index) {
        if (const Layer& layer = m_store.layer(actor, index); layer.playable != kNone) {
            offer(layer.start, layer.next, Due::Kind::Happening, index);
            offer(layer.start, durationOf(actor, index), Due::Kind::Finish, index);
        }
    }
    const Relations& relations = m_store.relations(slot);
    if (actor.has(AwaitsRelease)) {
        offer(actor.firstLayer.start,
              m_pack->node(relations.attachNode).settings<AttachRow>().release.time,
              Due::Kind::Release, 0);
    }
    if (actor.has(AwaitsRemoveParent)) {
        offer(actor.firstLayer.start,
              m_pack->node(relations.attachNode).settings<AttachRow>().removeParent.time,
              Due::Kind::RemoveParent, 0);
    }
    due.time = m_store.clockOf(actor).when(due.time);
    if (const Extras* extras = m_store.findExtras(actor);
        extras != nullptr && actor.has(Attached)) {
        offer(0, m_store.clockOf(m_store[relations.parent]).when(extras->cutAt), Due::Kind::Cut, 0);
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
    const std::uint64_t serial = m_store.relations(slot).serial;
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
    const Slot other = namesParent ? m_store.relations(slot).parent : kNoSlot;
    m_events.add({type, layer, m_now, m_store.handleOf(slot), m_store.handleOf(other), name,
                  value != nullptr ? value : "", m_store.userOf(slot), m_store.userOf(other)});
}

ks_draw_list World::draw() {
    settle();
    return m_painter.draw(scene(), m_drawOrder.entries(), m_settings.snap_to_pixels != 0);
}

std::span<const ks_actor> World::actors() {
    settle();
    return m_painter.listActors(scene(), m_drawOrder.entries());
}

Slot World::spawn(Vec position, float depth) {
    if (m_store.size() >= m_settings.max_actors) {
        return kNoSlot;
    }
    const Slot slot = m_store.add();
    m_store[slot].position = position;
    m_store.relations(slot).depth = depth;
    m_drawOrder.add(slot);
    return slot;
}

void World::setPosition(Slot slot, Vec position) {
    Actor& actor = m_store[slot];
    actor.position = {};
    if (actor.extras != kNoSlot) {
        m_store.extras(slot).movedAt = m_now;
    }
    // What is left is how far a path of the game's has taken it.
    actor.position = position - basePlaceOf(scene(), actor).position;
}

void World::setVelocity(Slot slot, Vec velocity) {
    if (velocity == Vec{} && m_store[slot].extras == kNoSlot) {
        return;
    }
    Extras& extras = m_store.extras(slot);
    m_store[slot].position +=
        extras.velocity * static_cast<float>(toSeconds(m_now - extras.movedAt));
    extras.movedAt = m_now;
    extras.velocity = velocity;
}

void World::setFlip(Slot slot, bool x, bool y) {
    Actor& actor = m_store[slot];
    const Vec before = actor.flips();
    actor.setFlips(x, y);
    // Turning round must not mirror the way already travelled.
    for (int layer = 0; m_store.findLayers(actor) != nullptr && layer < kLayers; ++layer) {
        Vec& shift = m_store.memory(slot, layer).kept.shift;
        shift = shift * before * actor.flips();
    }
}

void World::setDepth(Slot slot, float depth) {
    if (m_store[slot].has(Root) && m_store.relations(slot).depth == depth) {
        return;
    }
    m_drawOrder.remove(slot);
    m_store.relations(slot).depth = depth;
    if (!m_store[slot].has(Attached)) {
        m_store[slot].set(Behind, false);
        m_drawOrder.add(slot);
    }
}

void World::setSpeed(Slot slot, float speed) {
    m_store.extras(slot).ownSpeed = speed;
    applySpeed(slot);
}

void World::applySpeed(Slot slot) {
    const Actor& actor = m_store[slot];
    const Extras* extras = m_store.findExtras(actor);
    double speed = extras != nullptr ? extras->ownSpeed : 1;
    if (actor.has(Attached)) {
        speed = std::min(speed * m_store.clockOf(m_store[m_store.relations(slot).parent]).speed,
                         kFastestSpeed);
    }
    if (const Clock clock = m_store.clockOf(actor); speed != clock.speed) {
        m_store.extras(slot).clock = {m_now, clock.at(m_now), speed};
        m_store.forEachChild(slot, [&](Slot child) {
            if (m_store[child].has(Attached)) {
                applySpeed(child);
            }
        });
    }
    reschedule(slot);
}

} // namespace ks::runtime
