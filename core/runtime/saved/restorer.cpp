#include "runtime/saved/restorer.h"

#include "runtime/saved/name_reader.h"
#include "runtime/saved/roles.h"

#include <algorithm>

namespace ks::runtime {
namespace {

Refusal checkSaveHeader(Bytes saved) {
    if (saved.size() < kSaveMagic.size() ||
        !std::ranges::equal(kSaveMagic, saved.first(kSaveMagic.size()))) {
        return {"it is not a saved Kinesprite world", KS_ERROR_BAD_SAVE};
    }
    if (saved.size() >= kHeaderSize && wordAt(saved, kVersionPlace) > kSaveVersion) {
        return {"the world was saved by a newer Kinesprite", KS_ERROR_NEWER_SAVE};
    }
    const auto size = static_cast<std::uint32_t>(saved.size());
    if (saved.size() < kHeaderSize || wordAt(saved, kSizePlace) > size) {
        return {"the saved world is cut short", KS_ERROR_BAD_SAVE};
    }
    if (wordAt(saved, kSizePlace) < size) {
        return {"the saved world is longer than its header says", KS_ERROR_BAD_SAVE};
    }
    if (wordAt(saved, kVersionPlace) == 0 ||
        wordAt(saved, kChecksumPlace) != checksum(saved.subspan(kHeaderSize))) {
        return {"the saved world is damaged: its checksum is wrong", KS_ERROR_BAD_SAVE};
    }
    return {};
}

/// Whether its flags agree with its place in the family, as the World takes for granted.
bool fitsFamily(const SavedActor& saved, const Actor* parent) {
    const Actor& actor = saved.actor;
    const bool hasLivingParent = parent != nullptr && parent->has(Alive) && !parent->has(Swarm);
    if ((actor.flags & ~SavedFlags) != 0 || (parent == nullptr && !actor.has(Root))) {
        return false;
    }
    if (!actor.has(Alive)) {
        return !actor.has(~(Behind | Root | Swarm)) && saved.childCount > 0;
    }
    return actor.has(OnSocket) == (saved.socket != kNone) &&
           (hasLivingParent || !actor.has(Attached | OfRunningPlay)) &&
           (actor.has(Attached) ? !actor.has(Root) : !actor.has(OnSocket | Foreseen));
}

bool hasSoundPieces(const SavedActor& saved) {
    const Actor& actor = saved.actor;
    if (!actor.has(Alive) || !actor.has(Swarm | IsPiece)) {
        return true;
    }
    std::uint64_t count = 0;
    for (const Launch& launch : saved.pieces.launches) {
        count += launch.count;
    }
    const bool isBareSwarm =
        !actor.has(IsPiece) && actor.playable == kNone && saved.relations.attachNode == kNone &&
        std::ranges::none_of(saved.layers, [](const auto& layer) { return layer.has_value(); });
    return count == saved.pieces.list.size() && saved.extras &&
           !actor.has(Attached | OfRunningPlay) && (actor.has(Swarm) ? isBareSwarm : count == 1);
}

bool isSoundPlay(const Play& play, const std::optional<SavedLayer>& saved) {
    const bool hasHappenings = play.playable >= 0 || play.playable == kLost;
    return (play.playable == kRoute) == (saved && saved->route) && play.mode <= AllModes &&
           (hasHappenings ? play.next >= 0 : play.next == kEndless);
}

bool hasSoundLayers(const SavedActor& saved) {
    const auto isSoundEntry = [](const Play& waiting) {
        return (waiting.playable >= 0 || waiting.playable == kLost) && waiting.mode <= AllModes;
    };
    const Play first{.next = saved.relations.next, .playable = saved.actor.playable};
    if (!isSoundPlay(first, saved.layers[0]) ||
        (saved.layers[0] && saved.layers[0]->layer.play.runs())) {
        return false;
    }
    return std::ranges::all_of(saved.layers, [&](const std::optional<SavedLayer>& part) {
        return !part || ((&part == saved.layers.data() || isSoundPlay(part->layer.play, part)) &&
                         std::ranges::all_of(part->layer.queue, isSoundEntry));
    });
}

bool hasSoundRole(const SavedActor& saved) {
    if (!saved.role) {
        return true;
    }
    const std::uint8_t motion = saved.role->role.motion;
    return (motion == MovesBase || motion == ReportsMotion) &&
           !saved.actor.has(Swarm | Foreseen | PlaysAsAttached) &&
           (!saved.layers[0] || saved.layers[0]->layer.queue.empty());
}

class Restorer : public NameReader {
public:
    Restorer(Bytes bytes, Catalog& catalog, WorldState& state)
        : NameReader(bytes, catalog, state.wardrobe), m_state(state), m_store(state.store) {}

    void restore(bool hasLifeEvents) {
        readPacks();
        std::uint64_t spawns = 0;
        fields(m_state.now, m_state.lastPlay, m_state.nextSeed, m_state.happenings,
               m_state.hitLimit, spawns);
        require(m_state.now >= 0);
        m_isTaken.resize(count(limits::kActors));
        for (std::size_t seat = 0; seat < m_isTaken.size() && isSound(); ++seat) {
            std::uint32_t generation = 0;
            fields(generation);
            m_store.addSeat(generation);
        }
        for (std::size_t left = count(m_isTaken.size()); left > 0; --left) {
            Seat seat = kNoSeat;
            fields(seat);
            if (claim(seat)) {
                m_store.freeSeat(seat);
            }
        }
        for (std::size_t left = count(m_isTaken.size()); left > 0 && isSound(); --left) {
            restoreFamily(kNoSeat, 0);
        }
        m_store.setCounts(spawns, m_living);
        for (std::size_t left = count(bytesLeft()); left > 0 && isSound(); --left) {
            restoreEvent(hasLifeEvents);
        }
        require(bytesLeft() == 0);
    }

private:
    /// Each seat may be used once.
    bool claim(Seat seat) {
        if (require(isSound() && seat < m_isTaken.size() && !m_isTaken[seat] &&
                    m_store[seat].generation != 0)) {
            m_isTaken[seat] = true;
        }
        return isSound();
    }

    void restoreFamily(Seat parent, int generation) {
        const auto [seat, childCount] = restoreActor(parent);
        for (std::uint32_t left = childCount;
             left > 0 && require(generation < limits::kGenerations); --left) {
            restoreFamily(seat, generation + 1);
        }
    }

    std::pair<Seat, std::uint32_t> restoreActor(Seat parent) {
        SavedActor saved;
        visitSaved(*this, saved);
        const bool hasSoundClock =
            saved.extras ? isSpeed(saved.extras->clock.speed) && isSpeed(saved.extras->ownSpeed)
                         : saved.actor.start <= m_state.now;
        require(fitsFamily(saved, parent != kNoSeat ? &m_store[parent] : nullptr) &&
                hasSoundLayers(saved) && hasSoundPieces(saved) && hasSoundRole(saved) &&
                hasSoundClock);
        const Seat seat = saved.seat;
        if (!claim(seat)) {
            return {};
        }
        saved.actor.generation = m_store[seat].generation;
        saved.actor.place = static_cast<std::uint32_t>(saved.socket);
        m_store[seat] = saved.actor;
        m_store.relations(seat) = saved.relations;
        m_store.setUser(seat, saved.user);
        if (parent != kNoSeat) {
            m_store.linkBefore(seat, parent, kNoSeat);
        }
        if (saved.actor.has(Root)) {
            m_state.roots.add(m_store, seat, saved.depth);
        }
        if (saved.actor.has(Alive)) {
            ++m_living;
            restoreOptionalParts(saved);
        }
        return {seat, saved.childCount};
    }

    void restoreOptionalParts(SavedActor& saved) {
        if (saved.extras) {
            m_store.extras(saved.seat) = *saved.extras;
        }
        m_store.setLuck(saved.seat, saved.luck);
        m_store.setAppearance(saved.seat, saved.appearance.value_or(OwnAppearance{}));
        if (saved.role) {
            restoreRole(*saved.role, shelfOf(*saved.role), m_store.addRole(saved.seat));
        }
        if (saved.actor.has(Swarm | IsPiece)) {
            m_store.changePieces(saved.seat,
                                 [&](Pieces& pieces) { pieces = std::move(saved.pieces); });
        }
        if (saved.past) {
            m_store.past(saved.seat) = *saved.past;
        }
        for (int index = 0; index < kLayers; ++index) {
            if (std::optional<SavedLayer>& part = saved.layers[static_cast<std::size_t>(index)]) {
                Layer& layer = m_store.layer(saved.seat, index) = std::move(part->layer);
                layer.index = index;
                layer.held = std::max(layer.held, kNone);
                std::erase_if(layer.dismissed, [](std::int32_t node) { return node < 0; });
                if (part->route) {
                    layer.route = std::make_shared<const Route>(std::move(*part->route));
                }
            }
        }
        m_store.summarise(saved.seat);
    }

    void restoreEvent(bool hasLifeEvents) {
        SavedEvent saved;
        visitSaved(*this, saved);
        if (!require(saved.type <= KS_EVENT_REMOVED && saved.layer < kLayers) ||
            (saved.type >= KS_EVENT_INTERRUPTED && !hasLifeEvents)) {
            return;
        }
        EventLog::List& list = m_state.events.current();
        saved.event.type = static_cast<ks_event_type>(saved.type);
        saved.event.layer = static_cast<std::int32_t>(saved.layer);
        saved.event.name = list.keep(saved.name);
        saved.event.value = list.keep(saved.value);
        list.events.push_back(saved.event);
        if (hasLifeEvents) {
            list.sources.push_back(saved.source);
        }
    }

    WorldState& m_state;
    ActorStore& m_store;
    std::vector<bool> m_isTaken;
    std::size_t m_living = 0;
};

} // namespace

Refusal restoreWorld(Bytes saved, std::span<const ks_pack* const> packs, World& world) {
    if (const Refusal refusal = checkSaveHeader(saved)) {
        return refusal;
    }
    const ks_world_settings settings = world.settings();
    const auto catalog = std::make_shared<Catalog>(packs);
    WorldState state{catalog};
    Restorer restorer(saved.subspan(kHeaderSize), *catalog, state);
    restorer.restore(settings.life_events != 0);
    if (!restorer.isSound()) {
        return {"the saved world is damaged: its contents make no sense", KS_ERROR_BAD_SAVE};
    }
    if (state.store.livingCount() > settings.max_actors ||
        state.store.pieceCount() > settings.max_pieces) {
        return {"the saved world has more actors or pieces than this world allows", KS_ERROR_LIMIT};
    }
    world = World(std::move(state), settings, restorer.packsChanged());
    return {};
}

} // namespace ks::runtime
