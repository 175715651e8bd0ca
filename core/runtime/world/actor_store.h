#pragma once

#include "runtime/pieces/pieces.h"
#include "runtime/tuning.h"
#include "runtime/world/actor.h"

#include <utility>

namespace ks::runtime {

/// Stores a World's actors, with their handles, optional parts and family links.
class ActorStore {
public:
    Seat add();
    /// Makes the actor's handle stale and drops its optional parts. The seat stays taken.
    void retire(Seat seat);
    /// Gives back the seat of a retired actor that has no links left.
    void erase(Seat seat);
    /// Makes it count as the youngest actor.
    void renew(Seat seat) {
        const Luck luck = luckOf(seat);
        m_relations[seat].serial = m_spawns++;
        if (seat < m_luck.size()) {
            setLuck(seat, luck);
        }
    }
    /// Works out the flags that follow from the actor's optional parts.
    void summarise(Seat seat);

    std::size_t livingCount() const { return m_living; }
    /// Ghosts count too.
    std::size_t size() const { return m_actors.size() - m_actors.freeSeats().size(); }
    /// One more than the highest seat ever used.
    Seat seatCount() const { return m_actors.size(); }

    /// For a ghost, the handle that it had.
    ks_actor handleOf(Seat seat) const {
        return seat == kNoSeat ? KS_NO_ACTOR : ks_actor{m_actors[seat].generation} << 32U | seat;
    }
    /// For a piece or a swarm, the actor that threw it off. For any other, itself.
    Seat throwerOf(Seat seat) const {
        seat = m_actors[seat].has(IsPiece) ? m_relations[seat].parent : seat;
        return seat != kNoSeat && m_actors[seat].has(Swarm) ? m_relations[seat].parent : seat;
    }
    /// kNoSeat if the handle is stale.
    Seat find(ks_actor handle) const {
        const auto seat = static_cast<Seat>(handle);
        const bool isLive = seat < m_actors.size() &&
                            (m_actors[seat].flags & (Alive | Swarm)) == Alive &&
                            m_actors[seat].generation == handle >> 32U;
        return isLive ? seat : kNoSeat;
    }

    Actor& operator[](Seat seat) { return m_actors[seat]; }
    const Actor& operator[](Seat seat) const { return m_actors[seat]; }
    /// The actor, its Relations and its neighbour, which is often its first child. Any seat will
    /// do.
    KS_INLINE void prefetchActor(Seat seat) const {
        if (seat < m_actors.size()) {
            prefetch(&m_actors[seat]);
            prefetch(&m_actors[seat] + 1);
            prefetchWhole(&m_relations[seat]);
        }
    }
    /// Games tend to go through their actors in the order that they spawned them.
    KS_INLINE void prefetchAfter(Seat seat) const {
        constexpr Seat ahead = 96;
        if (seat + ahead < m_actors.size()) {
            prefetch(&m_actors[seat + ahead]);
        }
    }
    Pool<Actor>::View actors() const { return m_actors.view(); }
    Relations& relations(Seat seat) { return m_relations[seat]; }
    const Relations& relations(Seat seat) const { return m_relations[seat]; }

    /// 0 for kNoSeat. A ghost keeps its own.
    std::uint64_t userOf(Seat seat) const { return seat < m_users.size() ? m_users[seat] : 0; }
    void setUser(Seat seat, std::uint64_t user);

    /// Until it is set, a seed is the serial, so that actors differ once a new pack brings effects.
    Luck luckOf(Seat seat) const {
        Luck luck = seat < m_luck.size() ? m_luck[seat] : Luck{};
        luck.seed ^= static_cast<Seed>(m_relations[seat].serial);
        return luck;
    }
    void setLuck(Seat seat, Luck luck);
    void countPlay(Seat seat, int index);
    Seed seedOfPlay(Seat seat, int index) const;

    /// Whether any actor has had another facing or outfit than the first.
    bool hasAppearances() const { return !m_facings.empty(); }
    /// By seat. Those past its end face 0.
    std::span<const float> facings() const { return m_facings; }
    OwnAppearance appearanceOf(Seat seat) const {
        if (seat >= m_facings.size()) {
            return {};
        }
        const Attire attire = m_attires[seat];
        return {{m_facings[seat], attire.outfit}, attire.ownsFacing, attire.ownsOutfit};
    }
    void setAppearance(Seat seat, const OwnAppearance& appearance);

    /// Null unless it plays a character.
    const Role* findRole(Seat seat) const {
        return seat < m_roleSeats.size() && m_roleSeats[seat] != kNoSeat
                   ? &m_roles[m_roleSeats[seat]]
                   : nullptr;
    }
    Role* findRole(Seat seat) { return const_cast<Role*>(std::as_const(*this).findRole(seat)); }
    /// The actor must have none.
    Role& addRole(Seat seat);
    void dropRole(Seat seat);

    /// The actor must be a swarm or a piece.
    const Pieces& piecesOf(const Actor& actor) const { return m_pieces[findExtras(actor)->pieces]; }
    /// Calls `change(pieces)`, making them if the actor has none.
    template <class Change>
    void changePieces(Seat seat, Change change) {
        Seat& index = extras(seat).pieces;
        Pieces& pieces = m_pieces[index = index != kNoSeat ? index : m_pieces.take()];
        m_pieceCount -= pieces.list.size();
        change(pieces);
        m_pieceCount += pieces.list.size();
    }
    /// With those that have ended but are still held.
    std::size_t pieceCount() const { return m_pieceCount; }

    // Each find gives null if the actor has none; the others make it.
    const Extras* findExtras(const Actor& actor) const {
        return actor.extras != kNoSeat ? &m_extras[actor.extras] : nullptr;
    }
    const Past* findPast(const Actor& actor) const {
        const Extras* extras = findExtras(actor);
        return extras != nullptr && extras->past != kNoSeat ? &m_pasts[extras->past] : nullptr;
    }
    const Layer* findLayer(const Actor& actor, int index) const;
    Extras& extras(Seat seat);
    Past& past(Seat seat);
    Layer& layer(Seat seat, int index);
    void dropPast(Seat seat);
    /// Gives the Layer back if it no longer holds anything.
    void tidyLayer(Seat seat, int index);

    const Layer* lowestLayer(const Actor& actor) const { return layerAt(actor.firstLayer); }
    const Layer* above(const Layer& layer) const { return layerAt(layer.above); }
    Play playOn(Seat seat, int index) const;
    void setPlay(Seat seat, int index, const Play& play);
    void setNextHappening(Seat seat, int index, Ticks next) {
        (index == 0 ? m_relations[seat].next : layer(seat, index).play.next) = next;
    }
    /// Calls `visit(index, play)` for each running play, lowest first.
    template <class Visit>
    void forEachPlay(Seat seat, Visit visit) const {
        const Actor& actor = m_actors[seat];
        if (actor.playable != kNone) {
            visit(0, playOn(seat, 0));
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
    void link(Seat child, Seat parent);
    /// With kNoSeat for `next`, it comes last of all.
    void linkBefore(Seat child, Seat parent, Seat next);
    /// The child before `next`, or the last if that is kNoSeat. kNoSeat if there is none.
    Seat childBefore(Seat parent, Seat next) const {
        const Seat first = m_actors[parent].firstChild;
        return next == first ? kNoSeat
                             : m_relations[next != kNoSeat ? next : first].previousSibling;
    }
    void unlink(Seat child);
    void moveToLastChild(Seat child);
    /// Calls `visit(child)` for each, oldest first. It may erase the child that it is given.
    template <class Visit>
    void forEachChild(Seat parent, Visit visit) const {
        for (Seat child = m_actors[parent].firstChild; child != kNoSeat;) {
            const Seat next = m_actors[child].nextSibling;
            visit(child);
            child = next;
        }
    }
    /// The first of the actor and its ancestors for which `isEnd(actor)` holds, or else the last.
    template <class IsEnd>
    Seat climb(Seat seat, IsEnd isEnd) const {
        while (!isEnd(m_actors[seat]) && m_relations[seat].parent != kNoSeat) {
            seat = m_relations[seat].parent;
        }
        return seat;
    }
    /// The actor by whose depth it is drawn.
    Seat rootOf(Seat seat) const {
        return climb(seat, [](const Actor& actor) { return actor.has(Root); });
    }

    // For saved worlds, which keep every handle.
    std::uint64_t spawnCount() const { return m_spawns; }
    std::span<const Seat> freeSeats() const { return m_actors.freeSeats(); }
    /// Adds a seat that is neither free nor in use.
    void addSeat(std::uint32_t generation);
    void freeSeat(Seat seat) { m_actors.giveBack(seat, {.generation = m_actors[seat].generation}); }
    void setCounts(std::uint64_t spawns, std::size_t living) {
        m_spawns = spawns;
        m_living = living;
    }

private:
    struct Attire {
        OutfitNumber outfit : 30 = 0;
        bool ownsFacing : 1 = false;
        bool ownsOutfit : 1 = false;
    };

    const Layer* layerAt(Seat seat) const { return seat != kNoSeat ? &m_layers[seat] : nullptr; }
    /// The link that leads to that layer, or to where it would be.
    Seat& linkTo(Seat seat, int index);

    Pool<Actor> m_actors;
    PagedArray<Relations> m_relations;
    /// Only as long as a game that uses them needs.
    PagedArray<std::uint64_t> m_users;
    PagedArray<Luck> m_luck;
    /// Apart from the rest, because drawing reads them in no order.
    std::vector<float> m_facings;
    std::vector<Attire> m_attires;
    PagedArray<Seat> m_roleSeats;
    Pool<Role> m_roles;
    Pool<Extras> m_extras;
    Pool<Pieces> m_pieces;
    std::size_t m_pieceCount = 0;
    Pool<Past> m_pasts;
    Pool<Layer> m_layers;
    std::uint64_t m_spawns = 0;
    std::size_t m_living = 0;
};

} // namespace ks::runtime
