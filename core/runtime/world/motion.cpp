// Plays whose motion moves the base pose or is only reported. While one of the first kind runs, its
// motion adds as any other's does, and the base position makes up for each change that would jump.
#include "runtime/world/kinematics.h"
#include "runtime/world/world.h"

namespace ks::runtime {

/// The change of base position that takes the sprite as far as that motion does.
Vec World::inBaseSpace(Seat seat, Vec motion) const {
    const Actor& actor = store[seat];
    if (!actor.has(Attached) || inheritsWholeBasis(actor.flags)) {
        return motion;
    }
    const Placement mount = mountOf(scene(), seat).placement;
    return mount.basis().unapply(mount.inheriting(actor.flags).basis().apply(motion));
}

Vec World::movedByPlays(Seat seat) const {
    const Actor& actor = store[seat];
    if (!actor.has(Travels)) {
        return {};
    }
    Vec moved;
    store.forEachPlay(seat, [&](int, const Play& play) {
        if (play.has(MovesBase)) {
            moved += scene().motionOf(actor, play, scene().sampleNow(actor, play).change.shift);
        }
    });
    return moved != Vec{} ? inBaseSpace(seat, moved) : moved;
}

/// A play that starts part-way has not moved its sprite so far.
void World::skipMotion(Seat seat, int layer, const Play& play, Ticks elapsed) {
    if (play.has(MovesBase)) {
        const Vec shift = scene().sampleAt(play, elapsed).change.shift;
        store[seat].position += inBaseSpace(seat, scene().motionOf(store[seat], play, shift)) * -1;
    } else if (play.has(ReportsMotion)) {
        store.layer(seat, layer).travelled = scene().sampleAt(play, elapsed).change.shift;
    }
}

void World::enlistReporter(Seat seat) {
    if (!store[seat].has(Reporter)) {
        store[seat].set(Reporter, true);
        m_reporters.push_back(store.handleOf(seat));
    }
}

void World::collectMotion(Seat seat, int layer, Vec shift) {
    const Vec before = std::exchange(store.layer(seat, layer).travelled, shift);
    store.extras(seat).moved += (shift - before) * store[seat].flips();
}

void World::clearReportedMotion() {
    std::erase_if(m_reporters, [this](ks_actor actor) {
        const Seat seat = store.find(actor);
        if (seat == kNoSeat) {
            return true;
        }
        if (store[seat].extras != kNoSeat) {
            store.extras(seat).moved = {};
        }
        bool reports = false;
        store.forEachPlay(seat, [&](int, const Play& play) { reports |= play.has(ReportsMotion); });
        store[seat].set(Reporter, reports);
        return !reports;
    });
}

void World::collectReportedMotion() {
    for (const ks_actor actor : m_reporters) {
        if (const Seat seat = store.find(actor); seat != kNoSeat) {
            store.forEachPlay(seat, [&](int layer, const Play& play) {
                if (play.has(ReportsMotion)) {
                    collectMotion(seat, layer, scene().sampleNow(store[seat], play).change.shift);
                }
            });
        }
    }
}

} // namespace ks::runtime
