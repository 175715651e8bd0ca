#include "runtime/saved/saver.h"

#include "runtime/saved/attach_nodes.h"
#include "runtime/saved/emit_nodes.h"
#include "runtime/saved/fields.h"
#include "runtime/saved/layout.h"
#include "runtime/saved/roles.h"

#include <unordered_map>

namespace ks::runtime {
namespace {

class Saver : public FieldWriter {
public:
    Saver(const World& world, std::vector<std::uint8_t>& bytes)
        : FieldWriter(bytes), m_state(world.state()), m_scene(world.scene()) {}

    void save() {
        const ActorStore& store = m_state.store;
        fields(m_scene.catalog.shelves().size());
        for (const Catalog::Shelf& shelf : m_scene.catalog.shelves()) {
            fields(shelf.pack->fingerprint());
        }
        fields(m_state.now, m_state.lastPlay, m_state.nextSeed, m_state.happenings,
               m_state.hitLimit, store.spawnCount(), store.seatCount());
        std::vector<Seat> tops;
        for (Seat seat = 0; seat < store.seatCount(); ++seat) {
            fields(store[seat].generation);
            if (store[seat].has(Root) && store.relations(seat).parent == kNoSeat) {
                tops.push_back(seat);
            }
        }
        fields(store.freeSeats().size());
        for (const Seat seat : store.freeSeats()) {
            fields(seat);
        }
        list(tops, 0, [this](Seat seat) { saveFamily(seat); });
        saveEvents();
    }

    void playable(std::int32_t number) {
        if (number == kRoute) {
            fields(std::uint32_t{RefersToRoute});
        } else if (refer(m_playables, number)) {
            const Catalog::Shelf& shelf = m_scene.catalog.shelfOfPlayable(number);
            SavedPlayable saved{Catalog::shelfIndexOf(shelf.base),
                                static_cast<std::uint32_t>(number - shelf.firstPlayable),
                                m_scene.catalog.playable(number).name};
            visitSaved(*this, saved);
        }
    }

    void step(std::int32_t number) {
        const Catalog::Shelf& shelf = m_scene.catalog.shelfOf(number);
        const std::int32_t clip = shelf.pack->clipOf(number - shelf.base);
        playable(number != kNone ? shelf.firstPlayable + clip : kNone);
        if (number != kNone) {
            fields(static_cast<std::uint32_t>(number - shelf.base -
                                              shelf.pack->flipbook(clip).firstStep));
        }
    }

    void socket(std::int32_t number) {
        if (refer(m_sockets, number)) {
            fields(m_scene.catalog.socketName(number));
        }
    }

    void name(const std::string& text) {
        const auto next = static_cast<std::int32_t>(m_nameNumbers.size());
        if (refer(m_names, m_nameNumbers.try_emplace(text, next).first->second)) {
            fields(text);
        }
    }

    void outfit(OutfitNumber number) {
        if (refer(m_outfits, number != 0 ? static_cast<std::int32_t>(number) : kNone)) {
            fields(m_state.wardrobe.namesOf(number).size());
            for (const char* skin : m_state.wardrobe.namesOf(number)) {
                name(skin);
            }
        }
    }

    void attachNode(std::int32_t number, const Actor* /*child*/ = nullptr) {
        if (number == kNone) {
            fields(std::uint32_t{RefersToNothing});
            return;
        }
        const Catalog::Shelf& shelf = m_scene.catalog.shelfOf(number);
        const std::int32_t animation = shelf.pack->animationOf(number - shelf.base);
        if (refer(m_attaches, shelf.firstPlayable + animation)) {
            SavedAttaches saved = attachesOf(m_scene.catalog, shelf.firstPlayable + animation);
            visitSaved(*this, saved);
        }
        const std::span<const std::int32_t> nodes = shelf.pack->attachNodesOf(animation);
        fields(static_cast<std::uint32_t>(std::ranges::lower_bound(nodes, number - shelf.base) -
                                          nodes.begin()));
    }

    void emitter(std::int32_t number) {
        if (refer(m_emitters, number)) {
            SavedEmitter saved = describeEmitter(m_scene.catalog, number);
            visitSaved(*this, saved);
        }
    }

private:
    using Numbering = std::unordered_map<std::int32_t, std::uint32_t>;

    /// True if its definition must follow.
    bool refer(Numbering& known, std::int32_t number) {
        if (number == kNone) {
            fields(std::uint32_t{RefersToNothing});
            return false;
        }
        const auto [entry, isNew] =
            known.try_emplace(number, FirstDefinition + static_cast<std::uint32_t>(known.size()));
        fields(entry->second);
        return isNew;
    }

    void saveFamily(Seat seat) {
        saveActor(seat);
        m_state.store.forEachChild(seat, [this](Seat child) { saveFamily(child); });
    }

    void saveActor(Seat seat) {
        const ActorStore& store = m_state.store;
        const Actor& actor = store[seat];
        SavedActor saved{seat,
                         actor,
                         store.relations(seat),
                         store.userOf(seat),
                         actor.has(Root) ? m_state.roots.depthOf(actor) : 0,
                         actor.socket(),
                         store.luckOf(seat)};
        if (actor.has(Alive) && actor.has(Swarm | IsPiece)) {
            saved.pieces = store.piecesOf(actor);
        }
        saved.actor.flags &= SavedFlags;
        if (const OwnAppearance own = store.appearanceOf(seat); own != OwnAppearance{}) {
            saved.appearance = own;
        }
        if (const Role* role = store.findRole(seat)) {
            saved.role = describeRole(m_scene.catalog, *role);
        }
        if (const Extras* extras = store.findExtras(actor)) {
            saved.extras = *extras;
        }
        if (const Past* past = store.findPast(actor)) {
            saved.past = *past;
        }
        for (const Layer* layer = store.lowestLayer(actor); layer != nullptr;
             layer = store.above(*layer)) {
            SavedLayer& copy =
                saved.layers[static_cast<std::size_t>(layer->index)].emplace(SavedLayer{*layer});
            if (layer->route != nullptr) {
                copy.route = layer->route->plan();
            }
            // With another pack, the sprite must go on from where this one has taken it.
            if (const Play play = store.playOn(seat, layer->index); play.has(MovesBase)) {
                copy.layer.travelled = m_scene.sampleNow(actor, play).change.shift;
            }
        }
        store.forEachChild(seat, [&](Seat) { ++saved.childCount; });
        visitSaved(*this, saved);
    }

    void saveEvents() {
        const EventLog::List& waiting = m_state.events.waiting();
        fields(waiting.events.size());
        for (std::size_t index = 0; index < waiting.events.size(); ++index) {
            const ks_event& event = waiting.events[index];
            SavedEvent saved{event,
                             static_cast<std::uint32_t>(event.type),
                             static_cast<std::uint32_t>(event.layer),
                             event.name,
                             event.value,
                             waiting.sources.empty() ? ks_event_source{} : waiting.sources[index]};
            visitSaved(*this, saved);
        }
    }

    const WorldState& m_state;
    Scene m_scene;
    Numbering m_playables, m_sockets, m_attaches, m_emitters, m_names, m_outfits;
    std::unordered_map<std::string, std::int32_t> m_nameNumbers;
};

} // namespace

void saveWorld(const World& world, std::vector<std::uint8_t>& bytes) {
    bytes.assign(kSaveMagic.begin(), kSaveMagic.end());
    bytes.resize(kHeaderSize);
    Saver(world, bytes).save();
    std::size_t place = kSaveMagic.size();
    for (const std::uint32_t word : {kSaveVersion, static_cast<std::uint32_t>(bytes.size()),
                                     checksum(Bytes(bytes).subspan(kHeaderSize))}) {
        for (unsigned shift = 0; shift < 32; shift += 8) {
            bytes[place++] = static_cast<std::uint8_t>(word >> shift);
        }
    }
}

} // namespace ks::runtime
