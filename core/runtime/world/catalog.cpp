#include "runtime/world/catalog.h"

#include <ranges>

namespace ks::runtime {

Catalog::Catalog(std::span<const ks_pack* const> packs) {
    for (const ks_pack* pack : packs) {
        add(*pack);
    }
}

void Catalog::add(const ks_pack& pack) {
    Shelf shelf{&pack, &pack.spriteOf(kNone), &pack.socketsOf(kNone),
                static_cast<std::int32_t>(m_shelves.size() << kBaseShift),
                static_cast<std::int32_t>(m_playables.size())};
    if (!m_shelves.empty()) {
        const Shelf& last = m_shelves.back();
        shelf.firstPage =
            last.firstPage + static_cast<std::int32_t>(last.pack->tables().pages.size());
    }
    for (const Playable& playable : pack.playables()) {
        m_playables.push_back({playable, m_shelves.size()});
    }
    for (const std::string_view name : pack.socketNames()) {
        shelf.socketNames.push_back(internSocket(name));
    }

    m_hasAppearances = m_hasAppearances || pack.turnings() != nullptr || !pack.skins().empty();
    m_shelves.push_back(std::move(shelf));
    m_isRandom = m_isRandom || pack.isRandom();
}

std::int32_t Catalog::internSocket(std::string_view name) {
    const auto [entry, isNew] =
        m_socketByName.emplace(name, static_cast<std::int32_t>(m_socketNames.size()));
    if (isNew) {
        m_socketNames.emplace_back(name);
    }
    return entry->second;
}

std::vector<const ks_pack*> Catalog::packs() const {
    std::vector<const ks_pack*> packs;
    for (const Shelf& shelf : m_shelves) {
        packs.push_back(shelf.pack);
    }
    return packs;
}

Catalog::Named Catalog::find(std::string_view name) const {
    for (const Shelf& shelf : std::views::reverse(m_shelves)) {
        if (const std::int32_t index = shelf.pack->findPlayable(name); index != kNone) {
            return {shelf.firstPlayable + index};
        }
        if (const std::int32_t index = shelf.pack->findCharacter(name); index != kNone) {
            return {shelf.firstPlayable,
                    &shelf.pack->characters()[static_cast<std::size_t>(index)]};
        }
    }
    return {};
}

std::int32_t Catalog::findSocket(std::string_view name) const {
    for (const Shelf& shelf : m_shelves) {
        if (const std::int32_t index = shelf.pack->findSocketName(name); index != kNone) {
            return shelf.socketNames[static_cast<std::size_t>(index)];
        }
    }
    return kNone;
}

std::uint32_t Catalog::stepCountOf(std::int32_t playable) const {
    const Shelf& shelf = shelfOfPlayable(playable);
    const std::vector<ClipRow>& clips = shelf.pack->tables().clips;
    const auto row = static_cast<std::size_t>(playable - shelf.firstPlayable);
    return row < clips.size() ? clips[row].stepCount : 0;
}

std::int32_t Catalog::stepOf(std::int32_t clip, std::uint32_t stepInClip) const {
    const Shelf& shelf = shelfOfPlayable(clip);
    return shelf.base + shelf.pack->flipbook(clip - shelf.firstPlayable).firstStep +
           static_cast<std::int32_t>(stepInClip);
}

} // namespace ks::runtime
