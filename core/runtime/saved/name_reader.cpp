#include "runtime/saved/name_reader.h"

#include "runtime/saved/attach_nodes.h"
#include "runtime/saved/emit_nodes.h"

#include <algorithm>
#include <ranges>

namespace ks::runtime {

void NameReader::readPacks() {
    const std::span<const Catalog::Shelf> shelves = m_catalog.shelves();
    m_sameShelves.resize(count(limits::kPacks));
    for (std::size_t index = 0; index < m_sameShelves.size(); ++index) {
        std::uint32_t fingerprint = 0;
        fields(fingerprint);
        // The same file may have been loaded twice, so its own place comes first.
        for (std::size_t step = 0; step < shelves.size() && m_sameShelves[index] == nullptr;
             ++step) {
            const Catalog::Shelf& shelf = shelves[(index + step) % shelves.size()];
            m_sameShelves[index] = shelf.pack->fingerprint() == fingerprint ? &shelf : nullptr;
        }
    }
    for (const bool isKnown : {false, true}) {
        for (const Catalog::Shelf& shelf : std::views::reverse(shelves)) {
            if ((std::ranges::count(m_sameShelves, &shelf) > 0) == isKnown) {
                m_searchOrder.push_back(&shelf);
            }
        }
    }
}

bool NameReader::packsChanged() const {
    return std::ranges::count(m_sameShelves, nullptr) > 0;
}

template <class Meaning, class Define>
Meaning NameReader::refer(std::vector<Meaning>& known, const Meaning& nothing, const Meaning& route,
                          Define define) {
    std::uint32_t reference = RefersToNothing;
    fields(reference);
    if (reference < FirstDefinition) {
        return reference == RefersToRoute ? route : nothing;
    }
    const std::size_t index = reference - FirstDefinition;
    if (index == known.size()) {
        known.push_back(define());
    }
    return require(index < known.size()) ? known[index] : nothing;
}

template <class Has>
const Catalog::Shelf* NameReader::successorOf(std::uint32_t pack, Has has) const {
    // A new pack in the place of the old one is the likeliest.
    const std::span<const Catalog::Shelf> shelves = m_catalog.shelves();
    if (pack < shelves.size() && std::ranges::count(m_sameShelves, &shelves[pack]) == 0 &&
        has(&shelves[pack])) {
        return &shelves[pack];
    }
    const auto found = std::ranges::find_if(m_searchOrder, has);
    return found != m_searchOrder.end() ? *found : nullptr;
}

const Catalog::Shelf* NameReader::shelfOf(const SavedRole& saved) {
    const auto hasIt = [&](const Catalog::Shelf* shelf) {
        return shelf->pack->findCharacter(saved.character) != kNone;
    };
    if (!require(saved.pack < m_sameShelves.size())) {
        return nullptr;
    }
    if (const Catalog::Shelf* same = m_sameShelves[saved.pack]) {
        return require(hasIt(same)) ? same : nullptr;
    }
    return successorOf(saved.pack, hasIt);
}

std::int32_t NameReader::find(const SavedPlayable& saved) {
    if (!require(saved.pack < m_sameShelves.size())) {
        return kNone;
    }
    if (const Catalog::Shelf* same = m_sameShelves[saved.pack]) {
        return require(saved.index < same->pack->playables().size())
                   ? same->firstPlayable + static_cast<std::int32_t>(saved.index)
                   : kNone;
    }
    const Catalog::Shelf* found = successorOf(saved.pack, [&](const Catalog::Shelf* shelf) {
        return shelf->pack->findPlayable(saved.name) != kNone;
    });
    return found != nullptr ? found->firstPlayable + found->pack->findPlayable(saved.name) : kLost;
}

void NameReader::playable(std::int32_t& number) {
    number = refer(m_playables, kNone, kRoute, [this] {
        SavedPlayable saved;
        visitSaved(*this, saved);
        return find(saved);
    });
}

void NameReader::step(std::int32_t& number) {
    std::int32_t clip = kNone;
    std::uint32_t stepInClip = 0;
    playable(clip);
    if (clip != kNone) {
        fields(stepInClip);
    }
    const std::uint32_t steps = clip >= 0 ? m_catalog.stepCountOf(clip) : 0;
    number = steps > 0 ? m_catalog.stepOf(clip, std::min(stepInClip, steps - 1)) : kNone;
}

void NameReader::name(std::string& text) {
    text = refer(m_names, {}, {}, [this] {
        std::string defined;
        fields(defined);
        require(defined.size() <= limits::kNameBytes);
        return defined;
    });
}

void NameReader::outfit(OutfitNumber& number) {
    number = refer(m_outfits, {}, {}, [this] {
        Wardrobe::Names names;
        for (std::size_t left = count(limits::kSlots * limits::kPacks); left > 0; --left) {
            std::string skin;
            name(skin);
            if (const char* known = Wardrobe::labelOf(m_catalog, skin).name) {
                names.push_back(known);
            }
        }
        return m_wardrobe.numberOf(m_catalog, std::move(names));
    });
}

void NameReader::socket(std::int32_t& number) {
    number = refer(m_sockets, kNone, kNone, [this] {
        std::string name;
        fields(name);
        return m_catalog.internSocket(name);
    });
}

std::vector<NameReader::FoundAttach> NameReader::find(const SavedAttaches& saved) {
    std::vector<FoundAttach> found(saved.nodes.size(), {kLost, {}});
    if (saved.animation < 0) {
        return found;
    }
    const Catalog::Shelf& shelf = m_catalog.shelfOfPlayable(saved.animation);
    const std::span<const std::int32_t> nodes =
        shelf.pack->attachNodesOf(saved.animation - shelf.firstPlayable);
    const SavedAttaches now = attachesOf(m_catalog, saved.animation);
    const std::vector<std::int32_t> places = matchAttaches(saved, now);
    for (std::size_t index = 0; index < found.size(); ++index) {
        const auto place = static_cast<std::size_t>(places[index]);
        if (places[index] != kLost && !shelf.pack->node(nodes[place]).muted) {
            found[index] = {shelf.base + nodes[place],
                            now.nodes[place].offset - saved.nodes[index].offset};
            if (now.nodes[place].look != saved.nodes[index].look) {
                found[index].newLook = now.nodes[place].look;
            }
        }
    }
    return found;
}

void NameReader::attachNode(std::int32_t& number, Actor* child) {
    const std::int32_t table = refer(m_attachTables, kNone, kNone, [this] {
        SavedAttaches saved;
        visitSaved(*this, saved);
        m_attaches.push_back(find(saved));
        return static_cast<std::int32_t>(m_attaches.size() - 1);
    });
    number = kNone;
    if (table == kNone) {
        return;
    }
    const std::vector<FoundAttach>& nodes = m_attaches[static_cast<std::size_t>(table)];
    std::uint32_t place = 0;
    fields(place);
    if (!require(place < nodes.size() && (nodes[place].node != kLost || packsChanged()))) {
        return;
    }
    number = nodes[place].node;
    if (child != nullptr && nodes[place].moved != Vec{}) {
        child->position += nodes[place].moved;
    }
    if (const std::optional<OwnLook>& look = nodes[place].newLook; child != nullptr && look) {
        look->giveTo(*child);
    }
}

void NameReader::emitter(std::int32_t& number) {
    number = refer(m_emitters, kNone, kNone, [this] {
        SavedEmitter saved;
        visitSaved(*this, saved);
        return findEmitter(m_catalog, saved);
    });
    require(number >= 0 || (number == kLost && packsChanged()));
}

} // namespace ks::runtime
