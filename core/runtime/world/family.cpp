// Attaching and removing. A released child stays linked to its parent, but only so that it is drawn
// beside it. That link gives way whenever it would make a cycle or too many generations.
#include "runtime/world/world.h"

namespace ks::runtime {
namespace {

bool isFree(const Actor& actor) {
    return !actor.has(Attached);
}

/// How many links lie between the actor and its ancestor, which kNoSeat makes the furthest.
int linksUpTo(const ActorStore& store, Seat seat, Seat ancestor) {
    int count = 0;
    for (; seat != ancestor && store.relations(seat).parent != kNoSeat; ++count) {
        seat = store.relations(seat).parent;
    }
    return count;
}

/// 1 for an actor without attached children.
int attachedGenerations(const ActorStore& store, Seat seat) {
    int below = 0;
    store.forEachChild(seat, [&](Seat child) {
        if (store[child].has(Attached)) {
            below = std::max(below, attachedGenerations(store, child));
        }
    });
    return below + 1;
}

/// Lists the released descendants whose own attached ones would lie past `room` generations.
void findTooDeep(const ActorStore& store, Seat seat, int room, std::vector<Seat>& found) {
    store.forEachChild(seat, [&](Seat child) {
        if (isFree(store[child]) && attachedGenerations(store, child) >= room) {
            found.push_back(child);
        } else {
            findTooDeep(store, child, room - 1, found);
        }
    });
}

} // namespace

/// False if the attached generations alone are too many. kNoSeat stands for a new child.
bool World::makeRoom(Seat parent, Seat child) {
    const Seat top = store.climb(parent, isFree);
    const int generations = child != kNoSeat ? attachedGenerations(store, child) : 1;
    if (linksUpTo(store, parent, top) + generations > limits::kGenerations) {
        return false;
    }
    const Actor* joining = child != kNoSeat ? &store[child] : nullptr;
    const bool makesCycle =
        store.climb(parent, [&](const Actor& actor) { return &actor == joining; }) == child;
    if (makesCycle || linksUpTo(store, parent, kNoSeat) + generations > limits::kGenerations) {
        uproot(top);
    }
    if (child != kNoSeat) {
        std::vector<Seat> tooDeep;
        findTooDeep(store, child, limits::kGenerations - linksUpTo(store, parent, kNoSeat),
                    tooDeep);
        for (const Seat released : tooDeep) {
            uproot(released);
        }
    }
    return true;
}

/// Makes a released actor forget its parent. It keeps the depth at which it was drawn.
void World::uproot(Seat seat) {
    const Seat parent = store.relations(seat).parent;
    const Seat root = store.rootOf(seat);
    if (root != seat) {
        makeRoot(seat, roots.depthOf(store[root]));
    }
    dismiss(seat);
    store.unlink(seat);
    eraseIfSpent(parent);
}

void World::hang(Seat child, const Attachment& attachment) {
    Actor& actor = store[child];
    actor.set(InheritAll, false);
    actor.set(Attached | attachment.inherit, true);
    actor.set(Behind, attachment.behind);
    actor.set(OutlivesParent, attachment.outlivesParent);
    actor.set(OnSocket, attachment.socket != kNone);
    actor.place = static_cast<std::uint32_t>(attachment.socket);
    if (store.hasAppearances()) {
        inheritAppearance(child, store.appearanceOf(store.relations(child).parent).shown);
    }
}

void World::hangAtOffset(Seat child, const Attachment& attachment) {
    hang(child, attachment);
    setPosition(child, attachment.offset);
}

ks_result World::attach(Seat child, Seat parent, const Attachment& attachment,
                        float velocityShare) {
    const Actor* joining = &store[child];
    if (joining->has(IsPiece) || store.climb(parent, [&](const Actor& actor) {
            return &actor == joining || isFree(actor);
        }) == child) {
        return KS_ERROR_ARGUMENT;
    }
    if (!makeRoom(parent, child)) {
        return KS_ERROR_LIMIT;
    }
    dismiss(child);
    disturb(child);
    roots.remove(store, child);
    Relations& relations = store.relations(child);
    const Seat former = relations.parent;
    if (former != kNoSeat) {
        store.unlink(child);
    }
    store.link(child, parent);
    eraseIfSpent(former);

    relations.attachNode = kNone;
    relations.drift = {velocityShare, velocityShare};
    store[child].set(PlaysAsAttached, false);
    if (store[child].extras != kNoSeat) {
        store.extras(child).cutAt = kEndless;
    }
    takeBackPose(child);
    hangAtOffset(child, attachment);
    applySpeed(child);
    return KS_OK;
}

void World::letGo(Seat child) {
    dismiss(child);
    release(child);
}

void World::orphan(Seat child) {
    if (store[child].has(OutlivesParent) && !store[child].has(Foreseen)) {
        release(child);
    } else {
        store[child].set(OfRunningPlay, false);
        remove(child);
    }
}

void World::removeParentOf(Seat child) {
    const Seat parent = store.relations(child).parent;
    const bool hasParent = parent != kNoSeat && store[parent].has(Alive);
    // A reload may bring a child whose marker has passed, and the game must hear of what it does.
    if (m_isReloading && hasParent && !store[parent].has(Unannounced)) {
        introduce(child);
    }
    reportOfActor(KS_EVENT_REMOVE_PARENT, child);
    store[child].set(PassedRemoveParent, true);
    reschedule(child);
    if (hasParent && !store[parent].has(Survives)) {
        remove(parent);
    }
}

void World::remove(Seat seat) {
    store.forEachChild(seat, [this](Seat child) {
        store[child].set(OfRunningPlay, false);
        if (store[child].has(Attached)) {
            orphan(child);
        }
    });
    for (int layer = 0; layer < kLayers; ++layer) {
        reportInterrupted(seat, layer);
    }
    if (store.findRole(seat) != nullptr) {
        endRole(seat);
    }
    reportOfActor(KS_EVENT_REMOVED, seat);
    dismiss(seat);
    m_schedule.remove(seat);
    store.retire(seat);
    eraseIfSpent(seat);
}

void World::eraseIfSpent(Seat seat) {
    while (seat != kNoSeat && !store[seat].has(Alive) && store[seat].firstChild == kNoSeat) {
        const Seat parent = store.relations(seat).parent;
        roots.remove(store, seat);
        if (parent != kNoSeat) {
            store.unlink(seat);
        }
        store.erase(seat);
        seat = parent;
    }
}

} // namespace ks::runtime
