#include "runtime/world/actor_store.h"

namespace ks::runtime {

Slot ActorStore::add() {
    const Slot slot = m_actors.take();
    if (slot == m_relations.size()) {
        m_relations.append();
    }
    m_relations[slot] = {.serial = m_spawns++, .generation = m_relations[slot].generation};
    m_actors[slot].flags = Alive;
    return slot;
}

void ActorStore::retire(Slot slot) {
    Actor& actor = m_actors[slot];
    if (const Extras* extras = findExtras(actor)) {
        if (extras->layers != kNoSlot) {
            m_layers.giveBack(extras->layers);
        }
        m_extras.giveBack(actor.extras);
    }
    actor.extras = kNoSlot;
    actor.firstLayer = {};
    actor.flags = (actor.flags & (Behind | Root | AwaitsPlace)) | Ghost;
}

void ActorStore::erase(Slot slot) {
    setUser(slot, 0);
    // A slot whose generations have run out is never used again, so no handle comes back to life.
    if (++m_relations[slot].generation != 0) {
        m_actors.giveBack(slot);
    } else {
        m_actors[slot] = {};
    }
}

ks_actor ActorStore::handleOf(Slot slot) const {
    return slot == kNoSlot ? KS_NO_ACTOR : ks_actor{m_relations[slot].generation} << 32U | slot;
}

Slot ActorStore::find(ks_actor handle) const {
    const auto slot = static_cast<Slot>(handle);
    const bool isLive =
        slot < m_actors.size() && m_actors[slot].has(Alive) && handleOf(slot) == handle;
    return isLive ? slot : kNoSlot;
}

void ActorStore::setUser(Slot slot, std::uint64_t user) {
    if (user != userOf(slot)) {
        while (m_users.size() <= slot) {
            m_users.append();
        }
        m_users[slot] = user;
    }
}

Extras& ActorStore::extras(Slot slot) {
    Actor& actor = m_actors[slot];
    if (actor.extras == kNoSlot) {
        actor.extras = m_extras.take();
    }
    return m_extras[actor.extras];
}

LayerStack& ActorStore::layers(Slot slot) {
    Extras& owner = extras(slot);
    if (owner.layers == kNoSlot) {
        owner.layers = m_layers.take();
    }
    return m_layers[owner.layers];
}

Layer& ActorStore::editLayer(Slot slot, int index) {
    return index == 0 ? m_actors[slot].firstLayer
                      : layers(slot).upper[static_cast<std::size_t>(index - 1)];
}

void ActorStore::link(Slot child, Slot parent) {
    Slot& first = m_actors[parent].firstChild;
    m_relations[child].parent = parent;
    if (first == kNoSlot) {
        first = child;
    } else {
        const Slot last = m_relations[first].previousSibling;
        m_actors[last].nextSibling = child;
        m_relations[child].previousSibling = last;
    }
    m_relations[first].previousSibling = child;
}

void ActorStore::unlink(Slot child) {
    Relations& entry = m_relations[child];
    Slot& first = m_actors[entry.parent].firstChild;
    const Slot next = m_actors[child].nextSibling;
    m_relations[next != kNoSlot ? next : first].previousSibling = entry.previousSibling;
    (child == first ? first : m_actors[entry.previousSibling].nextSibling) = next;
    m_actors[child].nextSibling = kNoSlot;
    entry.previousSibling = kNoSlot;
    entry.parent = kNoSlot;
}

int ActorStore::ancestorCount(Slot slot) const {
    int count = 0;
    for (; m_relations[slot].parent != kNoSlot; slot = m_relations[slot].parent) {
        ++count;
    }
    return count;
}

int ActorStore::generationsFrom(Slot slot) const {
    int below = 0;
    forEachChild(slot, [&](Slot child) { below = std::max(below, generationsFrom(child)); });
    return below + 1;
}

bool ActorStore::descendsFrom(Slot slot, Slot ancestor) const {
    while (slot != kNoSlot && slot != ancestor) {
        slot = m_relations[slot].parent;
    }
    return slot == ancestor;
}

} // namespace ks::runtime
