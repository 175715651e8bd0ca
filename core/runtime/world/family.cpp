// Attaching and removing. A released child stays linked to its parent, but only so that it is drawn
// beside it. That link gives way whenever it would make a cycle or too many generations.
#include "runtime/world/world.h"

namespace ks::runtime {
namespace {

bool isFree(const Actor& actor) {
    return !actor.has(Attached);
}

/// How many links lie between the actor and its ancestor, which kNoSlot makes the furthest.
int linksUpTo(const ActorStore& store, Slot slot, Slot ancestor) {
    int count = 0;
    for (; slot != ancestor && store.relations(slot).parent != kNoSlot; ++count) {
        slot = store.relations(slot).parent;
    }
    return count;
}

/// 1 for an actor without attached children.
int attachedGenerations(const ActorStore& store, Slot slot) {
    int below = 0;
    store.forEachChild(slot, [&](Slot child) {
        if (store[child].has(Attached)) {
            below = std::max(below, attachedGenerations(store, child));
        }
    });
    return below + 1;
}

/// Lists the released descendants whose own attached ones would lie past `room` generations.
void findTooDeep(const ActorStore& store, Slot slot, int room, std::vector<Slot>& found) {
    store.forEachChild(slot, [&](Slot child) {
        if (isFree(store[child]) && attachedGenerations(store, child) >= room) {
            found.push_back(child);
        } else {
            findTooDeep(store, child, room - 1, found);
        }
    });
}

} // namespace

/// False if the attached generations alone are too many. kNoSlot stands for a new child.
bool World::makeRoom(Slot parent, Slot child) {
    const Slot top = store.climb(parent, isFree);
    const int generations = child != kNoSlot ? attachedGenerations(store, child) : 1;
    if (linksUpTo(store, parent, top) + generations > limits::kGenerations) {
        return false;
    }
    const Actor* joining = child != kNoSlot ? &store[child] : nullptr;
    const bool makesCycle =
        store.climb(parent, [&](const Actor& actor) { return &actor == joining; }) == child;
    if (makesCycle || linksUpTo(store, parent, kNoSlot) + generations > limits::kGenerations) {
        uproot(top);
    }
    if (child != kNoSlot) {
        std::vector<Slot> tooDeep;
        findTooDeep(store, child, limits::kGenerations - linksUpTo(store, parent, kNoSlot),
                    tooDeep);
        for (const Slot released : tooDeep) {
            uproot(released);
        }
    }
    return true;
}

/// Makes a released actor forget its parent. It keeps the depth at which it was drawn.
void World::uproot(Slot slot) {
    const Slot parent = store.relations(slot).parent;
    const Slot root = store.climb(slot, [](const Actor& actor) { return actor.has(Root); });
    if (root != slot) {
        makeRoot(slot, roots.depthOf(store[root]));
    }
    dismiss(slot);
    store.unlink(slot);
    eraseIfSpent(parent);
}

void World::hang(Slot child, const Attachment& attachment) {
    Actor& actor = store[child];
    actor.set(InheritAll, false);
    actor.set(Attached | attachment.inherit, true);
    actor.set(Behind, attachment.behind);
    actor.set(OutlivesParent, attachment.outlivesParent);
    actor.set(OnSocket, attachment.socket != kNone);
    actor.place = static_cast<std::uint32_t>(attachment.socket);
}

void World::hangAtOffset(Slot child, const Attachment& attachment) {
    hang(child, attachment);
    setPosition(child, attachment.offset);
}

ks_result World::attach(Slot child, Slot parent, const Attachment& attachment,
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
    const Slot former = relations.parent;
    if (former != kNoSlot) {
        store.unlink(child);
    }
    store.link(child, parent);
    eraseIfSpent(former);

    relations.attachNode = kNone;
    relations.drift = {velocityShare, velocityShare};
    store[child].set(PlaysAsAttached, false);
    if (store[child].extras != kNoSlot) {
        store.extras(child).cutAt = kEndless;
    }
    takeBackPose(child);
    hangAtOffset(child, attachment);
    applySpeed(child);
    return KS_OK;
}

void World::letGo(Slot child) {
    dismiss(child);
    release(child);
}

void World::orphan(Slot child) {
    if (store[child].has(OutlivesParent) && !store[child].has(Foreseen)) {
        release(child);
    } else {
        store[child].set(OfRunningPlay, false);
        remove(child);
    }
}

void World::removeParentOf(Slot child) {
    const Slot parent = store.relations(child).parent;
    const bool hasParent = parent != kNoSlot && store[parent].has(Alive);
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

void World::remove(Slot slot) {
    store.forEachChild(slot, [this](Slot child) {
        store[child].set(OfRunningPlay, false);
        if (store[child].has(Attached)) {
            orphan(child);
        }
    });
    for (int layer = 0; layer < kLayers; ++layer) {
        reportInterrupted(slot, layer);
    }
    reportOfActor(KS_EVENT_REMOVED, slot);
    dismiss(slot);
    m_schedule.remove(slot);
    store.retire(slot);
    eraseIfSpent(slot);
}

void World::eraseIfSpent(Slot slot) {
    while (slot != kNoSlot && !store[slot].has(Alive) && store[slot].firstChild == kNoSlot) {
        const Slot parent = store.relations(slot).parent;
        roots.remove(store, slot);
        if (parent != kNoSlot) {
            store.unlink(slot);
        }
        store.erase(slot);
        slot = parent;
    }
}

} // namespace ks::runtime
