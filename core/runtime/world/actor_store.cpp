#include "runtime/world/actor_store.h"

#include <utility>

namespace ks::runtime {

Seat ActorStore::add() {
    const Seat seat = m_actors.take();
    if (seat == m_relations.size()) {
        m_relations.append();
    }
    m_relations[seat] = {.serial = m_spawns++};
    m_actors[seat].flags = Alive | InheritsPasses;
    ++m_living;
    return seat;
}

void ActorStore::addSeat(std::uint32_t generation) {
    m_actors.append({.generation = generation});
    m_relations.append();
}

void ActorStore::retire(Seat seat) {
    Actor& actor = m_actors[seat];
    dropPast(seat);
    dropRole(seat);
    setAppearance(seat, {});
    if (actor.has(Swarm | IsPiece)) {
        changePieces(seat, [](Pieces& pieces) { pieces.clear(); });
        m_pieces.giveBackAsItIs(extras(seat).pieces);
    }
    if (seat < m_luck.size()) {
        m_luck[seat] = {};
    }
    if (actor.extras != kNoSeat) {
        m_extras.giveBack(std::exchange(actor.extras, kNoSeat));
    }
    while (actor.firstLayer != kNoSeat) {
        m_layers.giveBack(std::exchange(actor.firstLayer, m_layers[actor.firstLayer].above));
    }
    actor.playable = kNone;
    actor.flags &= Behind | Root | Swarm;
    m_relations[seat].attachNode = kNone;
    --m_living;
}

void ActorStore::erase(Seat seat) {
    setUser(seat, 0);
    // A seat whose generations have run out is never used again, so no handle comes back to life.
    if (++m_actors[seat].generation != 0) {
        freeSeat(seat);
    }
}

void ActorStore::summarise(Seat seat) {
    Actor& actor = m_actors[seat];
    const Extras* extras = findExtras(actor);
    bool travels = extras != nullptr && (extras->velocity != Vec{} || actor.has(IsPiece));
    for (const Layer* layer = lowestLayer(actor); layer != nullptr; layer = above(*layer)) {
        travels = travels || layer->route != nullptr || layer->play.has(MovesBase);
    }
    actor.set(Travels, travels);
    actor.set(HasOrigin, extras != nullptr && extras->origin != Vec{});
    actor.set(InheritsPasses, extras == nullptr || extras->passes == 0);
}

void ActorStore::setUser(Seat seat, std::uint64_t user) {
    if (user != userOf(seat)) {
        while (m_users.size() <= seat) {
            m_users.append();
        }
        m_users[seat] = user;
    }
}

void ActorStore::setLuck(Seat seat, Luck luck) {
    if (luck != luckOf(seat)) {
        while (m_luck.size() <= seat) {
            m_luck.append();
        }
        luck.seed ^= static_cast<Seed>(m_relations[seat].serial);
        m_luck[seat] = luck;
    }
}

void ActorStore::setAppearance(Seat seat, const OwnAppearance& appearance) {
    if (seat >= m_facings.size()) {
        if (appearance == OwnAppearance{}) {
            return;
        }
        m_facings.resize(seat + 1);
        m_attires.resize(seat + 1);
    }
    m_facings[seat] = appearance.shown.facing;
    m_attires[seat] = {appearance.shown.outfit, appearance.ownsFacing, appearance.ownsOutfit};
}

Role& ActorStore::addRole(Seat seat) {
    while (m_roleSeats.size() <= seat) {
        m_roleSeats.append(kNoSeat);
    }
    return m_roles[m_roleSeats[seat] = m_roles.take()];
}

void ActorStore::dropRole(Seat seat) {
    if (findRole(seat) != nullptr) {
        m_roles.giveBack(std::exchange(m_roleSeats[seat], kNoSeat));
    }
}

void ActorStore::countPlay(Seat seat, int index) {
    Luck luck = luckOf(seat);
    (index == 0 ? luck.playsBefore : layer(seat, index).playsBefore) = luck.plays++;
    setLuck(seat, luck);
}

Seed ActorStore::seedOfPlay(Seat seat, int index) const {
    const Luck luck = luckOf(seat);
    return seedOf(luck.seed,
                  index == 0 ? luck.playsBefore : findLayer(m_actors[seat], index)->playsBefore);
}

Extras& ActorStore::extras(Seat seat) {
    Actor& actor = m_actors[seat];
    if (actor.extras == kNoSeat) {
        actor.extras = m_extras.take();
    }
    return m_extras[actor.extras];
}

Past& ActorStore::past(Seat seat) {
    Extras& owner = extras(seat);
    if (owner.past == kNoSeat) {
        owner.past = m_pasts.take();
    }
    return m_pasts[owner.past];
}

void ActorStore::dropPast(Seat seat) {
    if (findPast(m_actors[seat]) != nullptr) {
        m_pasts.giveBack(std::exchange(extras(seat).past, kNoSeat));
    }
}

const Layer* ActorStore::findLayer(const Actor& actor, int index) const {
    const Layer* layer = lowestLayer(actor);
    while (layer != nullptr && layer->index != index) {
        layer = above(*layer);
    }
    return layer;
}

Seat& ActorStore::linkTo(Seat seat, int index) {
    Seat* link = &m_actors[seat].firstLayer;
    while (*link != kNoSeat && m_layers[*link].index < index) {
        link = &m_layers[*link].above;
    }
    return *link;
}

Layer& ActorStore::layer(Seat seat, int index) {
    Seat& link = linkTo(seat, index);
    if (link == kNoSeat || m_layers[link].index != index) {
        const Seat higher = std::exchange(link, m_layers.take());
        m_layers[link].above = higher;
        m_layers[link].index = index;
    }
    return m_layers[link];
}

void ActorStore::tidyLayer(Seat seat, int index) {
    const Layer* layer = findLayer(m_actors[seat], index);
    if (layer != nullptr && !layer->play.runs() && layer->play.mode == 0 &&
        layer->kept == PoseChange{} && layer->held == kNone && layer->queue.empty() &&
        layer->dismissed.empty() && layer->route == nullptr) {
        m_layers.giveBack(std::exchange(linkTo(seat, index), layer->above));
    }
}

Play ActorStore::playOn(Seat seat, int index) const {
    const Actor& actor = m_actors[seat];
    const Layer* layer = actor.firstLayer != kNoSeat ? findLayer(actor, index) : nullptr;
    if (index > 0) {
        return layer != nullptr ? layer->play : Play{};
    }
    const Relations& relations = m_relations[seat];
    return {actor.start, relations.next, actor.playable, relations.play,
            layer != nullptr ? layer->play.mode : std::uint8_t{0}};
}

void ActorStore::setPlay(Seat seat, int index, const Play& play) {
    Actor& actor = m_actors[seat];
    if (index > 0) {
        layer(seat, index).play = play;
    } else {
        actor.start = play.start;
        actor.playable = play.playable;
        m_relations[seat].next = play.next;
        m_relations[seat].play = play.id;
        if (play.mode == 0 && findLayer(actor, 0) == nullptr) {
            return;
        }
        layer(seat, 0).play.mode = play.mode;
    }
    tidyLayer(seat, index);
    summarise(seat);
}

void ActorStore::link(Seat child, Seat parent) {
    Seat next = kNoSeat;
    for (Seat before = childBefore(parent, next);
         before != kNoSeat && (m_actors[before].flags & (Swarm | Behind)) == Swarm;
         before = childBefore(parent, next)) {
        next = before;
    }
    linkBefore(child, parent, next);
}

void ActorStore::linkBefore(Seat child, Seat parent, Seat next) {
    Seat& first = m_actors[parent].firstChild;
    const Seat follower = next != kNoSeat ? next : first != kNoSeat ? first : child;
    const Seat before = std::exchange(m_relations[follower].previousSibling, child);
    m_relations[child].parent = parent;
    m_relations[child].previousSibling = first != kNoSeat ? before : child;
    m_actors[child].nextSibling = next;
    (next == first ? first : m_actors[before].nextSibling) = child;
}

void ActorStore::unlink(Seat child) {
    Relations& entry = m_relations[child];
    Seat& first = m_actors[entry.parent].firstChild;
    const Seat next = m_actors[child].nextSibling;
    m_relations[next != kNoSeat ? next : first].previousSibling = entry.previousSibling;
    (child == first ? first : m_actors[entry.previousSibling].nextSibling) = next;
    m_actors[child].nextSibling = kNoSeat;
    entry.previousSibling = kNoSeat;
    entry.parent = kNoSeat;
}

void ActorStore::moveToLastChild(Seat child) {
    const Seat parent = m_relations[child].parent;
    unlink(child);
    link(child, parent);
}

} // namespace ks::runtime
