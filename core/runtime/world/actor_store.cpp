#include "runtime/world/actor_store.h"

#include <utility>

namespace ks::runtime {

Slot ActorStore::add() {
    const Slot slot = m_actors.take();
    if (slot == m_relations.size()) {
        m_relations.append();
    }
    m_relations[slot] = {.serial = m_spawns++};
    m_actors[slot].flags = Alive | InheritsPasses;
    ++m_living;
    return slot;
}

void ActorStore::addSlot(std::uint32_t generation) {
    m_actors.append({.generation = generation});
    m_relations.append();
}

void ActorStore::retire(Slot slot) {
    Actor& actor = m_actors[slot];
    dropPast(slot);
    if (actor.has(Swarm | IsPiece)) {
        changePieces(slot, [](Pieces& pieces) { pieces.clear(); });
        m_pieces.giveBackAsItIs(extras(slot).pieces);
    }
    if (slot < m_luck.size()) {
        m_luck[slot] = {};
    }
    if (actor.extras != kNoSlot) {
        m_extras.giveBack(std::exchange(actor.extras, kNoSlot));
    }
    while (actor.firstLayer != kNoSlot) {
        m_layers.giveBack(std::exchange(actor.firstLayer, m_layers[actor.firstLayer].above));
    }
    actor.playable = kNone;
    actor.flags &= Behind | Root | Swarm;
    m_relations[slot].attachNode = kNone;
    --m_living;
}

void ActorStore::erase(Slot slot) {
    setUser(slot, 0);
    // A slot whose generations have run out is never used again, so no handle comes back to life.
    if (++m_actors[slot].generation != 0) {
        freeSlot(slot);
    }
}

void ActorStore::summarise(Slot slot) {
    Actor& actor = m_actors[slot];
    const Extras* extras = findExtras(actor);
    bool travels = extras != nullptr && (extras->velocity != Vec{} || actor.has(IsPiece));
    for (const Layer* layer = lowestLayer(actor); layer != nullptr; layer = above(*layer)) {
        travels = travels || layer->route != nullptr || layer->play.has(MovesBase);
    }
    actor.set(Travels, travels);
    actor.set(HasOrigin, extras != nullptr && extras->origin != Vec{});
    actor.set(InheritsPasses, extras == nullptr || extras->passes == 0);
}

void ActorStore::setUser(Slot slot, std::uint64_t user) {
    if (user != userOf(slot)) {
        while (m_users.size() <= slot) {
            m_users.append();
        }
        m_users[slot] = user;
    }
}

void ActorStore::setLuck(Slot slot, Luck luck) {
    if (luck != luckOf(slot)) {
        while (m_luck.size() <= slot) {
            m_luck.append();
        }
        luck.seed ^= static_cast<Seed>(m_relations[slot].serial);
        m_luck[slot] = luck;
    }
}

void ActorStore::countPlay(Slot slot, int index) {
    Luck luck = luckOf(slot);
    (index == 0 ? luck.playsBefore : layer(slot, index).playsBefore) = luck.plays++;
    setLuck(slot, luck);
}

Seed ActorStore::seedOfPlay(Slot slot, int index) const {
    const Luck luck = luckOf(slot);
    return seedOf(luck.seed,
                  index == 0 ? luck.playsBefore : findLayer(m_actors[slot], index)->playsBefore);
}

Extras& ActorStore::extras(Slot slot) {
    Actor& actor = m_actors[slot];
    if (actor.extras == kNoSlot) {
        actor.extras = m_extras.take();
    }
    return m_extras[actor.extras];
}

Past& ActorStore::past(Slot slot) {
    Extras& owner = extras(slot);
    if (owner.past == kNoSlot) {
        owner.past = m_pasts.take();
    }
    return m_pasts[owner.past];
}

void ActorStore::dropPast(Slot slot) {
    if (findPast(m_actors[slot]) != nullptr) {
        m_pasts.giveBack(std::exchange(extras(slot).past, kNoSlot));
    }
}

const Layer* ActorStore::findLayer(const Actor& actor, int index) const {
    const Layer* layer = lowestLayer(actor);
    while (layer != nullptr && layer->index != index) {
        layer = above(*layer);
    }
    return layer;
}

Slot& ActorStore::linkTo(Slot slot, int index) {
    Slot* link = &m_actors[slot].firstLayer;
    while (*link != kNoSlot && m_layers[*link].index < index) {
        link = &m_layers[*link].above;
    }
    return *link;
}

Layer& ActorStore::layer(Slot slot, int index) {
    Slot& link = linkTo(slot, index);
    if (link == kNoSlot || m_layers[link].index != index) {
        const Slot higher = std::exchange(link, m_layers.take());
        m_layers[link].above = higher;
        m_layers[link].index = index;
    }
    return m_layers[link];
}

void ActorStore::tidyLayer(Slot slot, int index) {
    const Layer* layer = findLayer(m_actors[slot], index);
    if (layer != nullptr && !layer->play.runs() && layer->play.mode == 0 &&
        layer->kept == PoseChange{} && layer->held == kNone && layer->queue.empty() &&
        layer->dismissed.empty() && layer->route == nullptr) {
        m_layers.giveBack(std::exchange(linkTo(slot, index), layer->above));
    }
}

Play ActorStore::playOn(Slot slot, int index) const {
    const Actor& actor = m_actors[slot];
    const Layer* layer = actor.firstLayer != kNoSlot ? findLayer(actor, index) : nullptr;
    if (index > 0) {
        return layer != nullptr ? layer->play : Play{};
    }
    const Relations& relations = m_relations[slot];
    return {actor.start, relations.next, actor.playable, relations.play,
            layer != nullptr ? layer->play.mode : std::uint8_t{0}};
}

void ActorStore::setPlay(Slot slot, int index, const Play& play) {
    Actor& actor = m_actors[slot];
    if (index > 0) {
        layer(slot, index).play = play;
    } else {
        actor.start = play.start;
        actor.playable = play.playable;
        m_relations[slot].next = play.next;
        m_relations[slot].play = play.id;
        if (play.mode == 0 && findLayer(actor, 0) == nullptr) {
            return;
        }
        layer(slot, 0).play.mode = play.mode;
    }
    tidyLayer(slot, index);
    summarise(slot);
}

void ActorStore::link(Slot child, Slot parent) {
    Slot next = kNoSlot;
    for (Slot before = childBefore(parent, next);
         before != kNoSlot && (m_actors[before].flags & (Swarm | Behind)) == Swarm;
         before = childBefore(parent, next)) {
        next = before;
    }
    linkBefore(child, parent, next);
}

void ActorStore::linkBefore(Slot child, Slot parent, Slot next) {
    Slot& first = m_actors[parent].firstChild;
    const Slot follower = next != kNoSlot ? next : first != kNoSlot ? first : child;
    const Slot before = std::exchange(m_relations[follower].previousSibling, child);
    m_relations[child].parent = parent;
    m_relations[child].previousSibling = first != kNoSlot ? before : child;
    m_actors[child].nextSibling = next;
    (next == first ? first : m_actors[before].nextSibling) = child;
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

void ActorStore::moveToLastChild(Slot child) {
    const Slot parent = m_relations[child].parent;
    unlink(child);
    link(child, parent);
}

} // namespace ks::runtime
