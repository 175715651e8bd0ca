// Plays whose motion moves the base pose or is only reported. While one of the first kind runs, its
// motion adds as any other's does, and the base position makes up for each change that would jump.
#include "runtime/world/kinematics.h"
#include "runtime/world/world.h"

namespace ks::runtime {

/// The change of base position that takes the sprite as far as that motion does.
Vec World::inBaseSpace(Slot slot, Vec motion) const {
    const Actor& actor = store[slot];
    if (!actor.has(Attached) || inheritsWholeBasis(actor.flags)) {
        return motion;
    }
    const Placement mount = mountOf(scene(), slot).placement;
    return mount.basis().unapply(mount.inheriting(actor.flags).basis().apply(motion));
}

Vec World::movedByPlays(Slot slot) const {
    const Actor& actor = store[slot];
    if (!actor.has(Travels)) {
        return {};
    }
    Vec moved;
    store.forEachPlay(slot, [&](int, const Play& play) {
        if (play.has(MovesBase)) {
            moved += scene().motionOf(actor, play, scene().sampleNow(actor, play).change.shift);
        }
    });
    return moved != Vec{} ? inBaseSpace(slot, moved) : moved;
}

/// A play that starts part-way has not moved its sprite so far.
void World::skipMotion(Slot slot, int layer, const Play& play, Ticks elapsed) {
    if (play.has(MovesBase)) {
        const Vec shift = scene().sampleAt(play, elapsed).change.shift;
        store[slot].position += inBaseSpace(slot, scene().motionOf(store[slot], play, shift)) * -1;
    } else if (play.has(ReportsMotion)) {
        store.layer(slot, layer).travelled = scene().sampleAt(play, elapsed).change.shift;
    }
}

void World::enlistReporter(Slot slot) {
    if (!store[slot].has(Reporter)) {
        store[slot].set(Reporter, true);
        m_reporters.push_back(store.handleOf(slot));
    }
}

void World::collectMotion(Slot slot, int layer, Vec shift) {
    const Vec before = std::exchange(store.layer(slot, layer).travelled, shift);
    store.extras(slot).moved += (shift - before) * store[slot].flips();
}

void World::clearReportedMotion() {
    std::erase_if(m_reporters, [this](ks_actor actor) {
        const Slot slot = store.find(actor);
        if (slot == kNoSlot) {
            return true;
        }
        if (store[slot].extras != kNoSlot) {
            store.extras(slot).moved = {};
        }
        bool reports = false;
        store.forEachPlay(slot, [&](int, const Play& play) { reports |= play.has(ReportsMotion); });
        store[slot].set(Reporter, reports);
        return !reports;
    });
}

void World::collectReportedMotion() {
    for (const ks_actor actor : m_reporters) {
        if (const Slot slot = store.find(actor); slot != kNoSlot) {
            store.forEachPlay(slot, [&](int layer, const Play& play) {
                if (play.has(ReportsMotion)) {
                    collectMotion(slot, layer, scene().sampleNow(store[slot], play).change.shift);
                }
            });
        }
    }
}

} // namespace ks::runtime
