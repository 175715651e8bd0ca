#pragma once

#include "runtime/pieces/pieces.h"
#include "runtime/tuning.h"
#include "runtime/world/actor.h"

namespace ks::runtime {

/// Stores a World's actors, with their handles, optional parts and family links.
class ActorStore {
public:
    Slot add();
    /// Makes the actor's handle stale and drops its optional parts. The slot stays taken.
    void retire(Slot slot);
    /// Gives back the slot of a retired actor that has no links left.
    void erase(Slot slot);
    /// Makes it count as the youngest actor.
    void renew(Slot slot) {
        const Luck luck = luckOf(slot);
        m_relations[slot].serial = m_spawns++;
        if (slot < m_luck.size()) {
            setLuck(slot, luck);
        }
    }
    /// Works out the flags that follow from the actor's optional parts.
    void summarise(Slot slot);

    std::size_t livingCount() const { return m_living; }
    /// Ghosts count too.
    std::size_t size() const { return m_actors.size() - m_actors.freeSlots().size(); }
    /// One more than the highest slot ever used.
    Slot slotCount() const { return m_actors.size(); }

    /// For a ghost, the handle that it had.
    ks_actor handleOf(Slot slot) const {
        return slot == kNoSlot ? KS_NO_ACTOR : ks_actor{m_actors[slot].generation} << 32U | slot;
    }
    /// For a piece or a swarm, the actor that threw it off. For any other, itself.
    Slot throwerOf(Slot slot) const {
        slot = m_actors[slot].has(IsPiece) ? m_relations[slot].parent : slot;
        return slot != kNoSlot && m_actors[slot].has(Swarm) ? m_relations[slot].parent : slot;
    }
    /// kNoSlot if the handle is stale.
    Slot find(ks_actor handle) const {
        const auto slot = static_cast<Slot>(handle);
        const bool isLive = slot < m_actors.size() &&
                            (m_actors[slot].flags & (Alive | Swarm)) == Alive &&
                            m_actors[slot].generation == handle >> 32U;
        return isLive ? slot : kNoSlot;
    }

    Actor& operator[](Slot slot) { return m_actors[slot]; }
    const Actor& operator[](Slot slot) const { return m_actors[slot]; }
    /// The actor, its Relations and its neighbour, which is often its first child. Any slot will
    /// do.
    KS_INLINE void prefetchActor(Slot slot) const {
        if (slot < m_actors.size()) {
            prefetch(&m_actors[slot]);
            prefetch(&m_actors[slot] + 1);
            prefetchWhole(&m_relations[slot]);
        }
    }
    /// Games tend to go through their actors in the order that they spawned them.
    KS_INLINE void prefetchAfter(Slot slot) const {
        constexpr Slot ahead = 96;
        if (slot + ahead < m_actors.size()) {
            prefetch(&m_actors[slot + ahead]);
        }
    }
    Pool<Actor>::View actors() const { return m_actors.view(); }
    Relations& relations(Slot slot) { return m_relations[slot]; }
    const Relations& relations(Slot slot) const { return m_relations[slot]; }

    /// 0 for kNoSlot. A ghost keeps its own.
    std::uint64_t userOf(Slot slot) const { return slot < m_users.size() ? m_users[slot] : 0; }
    void setUser(Slot slot, std::uint64_t user);

    /// Until it is set, a seed is the serial, so that actors differ once a new pack brings effects.
    Luck luckOf(Slot slot) const {
        Luck luck = slot < m_luck.size() ? m_luck[slot] : Luck{};
        luck.seed ^= static_cast<Seed>(m_relations[slot].serial);
        return luck;
    }
    void setLuck(Slot slot, Luck luck);
    void countPlay(Slot slot, int index);
    Seed seedOfPlay(Slot slot, int index) const;

    /// The actor must be a swarm or a piece.
    const Pieces& piecesOf(const Actor& actor) const { return m_pieces[findExtras(actor)->pieces]; }
    /// Calls `change(pieces)`, making them if the actor has none.
    template <class Change>
    void changePieces(Slot slot, Change change) {
        Slot& index = extras(slot).pieces;
        Pieces& pieces = m_pieces[index = index != kNoSlot ? index : m_pieces.take()];
        m_pieceCount -= pieces.list.size();
        change(pieces);
        m_pieceCount += pieces.list.size();
    }
    /// With those that have ended but are still held.
    std::size_t pieceCount() const { return m_pieceCount; }

    // Each find gives null if the actor has none; the others make it.
    const Extras* findExtras(const Actor& actor) const {
        return actor.extras != kNoSlot ? &m_extras[actor.extras] : nullptr;
    }
    const Past* findPast(const Actor& actor) const {
        const Extras* extras = findExtras(actor);
        return extras != nullptr && extras->past != kNoSlot ? &m_pasts[extras->past] : nullptr;
    }
    const Layer* findLayer(const Actor& actor, int index) const;
    Extras& extras(Slot slot);
    Past& past(Slot slot);
    Layer& layer(Slot slot, int index);
    void dropPast(Slot slot);
    /// Gives the Layer back if it no longer holds anything.
    void tidyLayer(Slot slot, int index);

    const Layer* lowestLayer(const Actor& actor) const { return layerAt(actor.firstLayer); }
    const Layer* above(const Layer& layer) const { return layerAt(layer.above); }
    Play playOn(Slot slot, int index) const;
    void setPlay(Slot slot, int index, const Play& play);
    void setNextHappening(Slot slot, int index, Ticks next) {
        (index == 0 ? m_relations[slot].next : layer(slot, index).play.next) = next;
    }
    /// Calls `visit(index, play)` for each running play, lowest first.
    template <class Visit>
    void forEachPlay(Slot slot, Visit visit) const {
        const Actor& actor = m_actors[slot];
        if (actor.playable != kNone) {
            visit(0, playOn(slot, 0));
        }
        for (const Layer* layer = lowestLayer(actor); layer != nullptr; layer = above(*layer)) {
            if (layer->play.runs()) {
                visit(layer->index, layer->play);
            }
        }
    }
    Clock clockOf(const Actor& actor) const {
        const Extras* extras = findExtras(actor);
        return extras != nullptr ? extras->clock : Clock{};
    }

    /// Makes it the parent's last child, apart from the swarms that are drawn in front.
    void link(Slot child, Slot parent);
    /// With kNoSlot for `next`, it comes last of all.
    void linkBefore(Slot child, Slot parent, Slot next);
    /// The child before `next`, or the last if that is kNoSlot. kNoSlot if there is none.
    Slot childBefore(Slot parent, Slot next) const {
        const Slot first = m_actors[parent].firstChild;
        return next == first ? kNoSlot
                             : m_relations[next != kNoSlot ? next : first].previousSibling;
    }
    void unlink(Slot child);
    void moveToLastChild(Slot child);
    /// Calls `visit(child)` for each, oldest first. It may erase the child that it is given.
    template <class Visit>
    void forEachChild(Slot parent, Visit visit) const {
        for (Slot child = m_actors[parent].firstChild; child != kNoSlot;) {
            const Slot next = m_actors[child].nextSibling;
            visit(child);
            child = next;
        }
    }
    /// The first of the actor and its ancestors for which `isEnd(actor)` holds, or else the last.
    template <class IsEnd>
    Slot climb(Slot slot, IsEnd isEnd) const {
        while (!isEnd(m_actors[slot]) && m_relations[slot].parent != kNoSlot) {
            slot = m_relations[slot].parent;
        }
        return slot;
    }

    // For saved worlds, which keep every handle.
    std::uint64_t spawnCount() const { return m_spawns; }
    std::span<const Slot> freeSlots() const { return m_actors.freeSlots(); }
    /// Adds a slot that is neither free nor in use.
    void addSlot(std::uint32_t generation);
    void freeSlot(Slot slot) { m_actors.giveBack(slot, {.generation = m_actors[slot].generation}); }
    void setCounts(std::uint64_t spawns, std::size_t living) {
        m_spawns = spawns;
        m_living = living;
    }

private:
    const Layer* layerAt(Slot slot) const { return slot != kNoSlot ? &m_layers[slot] : nullptr; }
    /// The link that leads to that layer, or to where it would be.
    Slot& linkTo(Slot slot, int index);

    Pool<Actor> m_actors;
    PagedArray<Relations> m_relations;
    /// Only as long as a game that uses them needs.
    PagedArray<std::uint64_t> m_users;
    PagedArray<Luck> m_luck;
    Pool<Extras> m_extras;
    Pool<Pieces> m_pieces;
    std::size_t m_pieceCount = 0;
    Pool<Past> m_pasts;
    Pool<Layer> m_layers;
    std::uint64_t m_spawns = 0;
    std::size_t m_living = 0;
};

} // namespace ks::runtime
