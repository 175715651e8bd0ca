#include "runtime/world/wardrobe.h"

#include <array>
#include <ranges>

namespace ks::runtime {

Wardrobe::Label Wardrobe::labelOf(const Catalog& catalog, std::string_view skin) {
    for (const Catalog::Shelf& shelf : std::views::reverse(catalog.shelves())) {
        if (const std::int32_t index = shelf.pack->findSkin(skin); index != kNone) {
            const Tables& tables = shelf.pack->tables();
            const SkinRow& row = tables.skins[static_cast<std::size_t>(index)];
            return {row.name.c_str(), tables.slotRows[row.slot].name.c_str()};
        }
    }
    return {};
}

OutfitNumber Wardrobe::numberOf(const Catalog& catalog, Names names) {
    if (names.empty()) {
        return 0;
    }
    // By the text, so that what is saved does not depend on where the packs lie.
    std::ranges::sort(names, {}, [](const char* name) { return std::string_view(name); });
    const auto [entry, isNew] = m_numbers.try_emplace(std::move(names));
    if (isNew) {
        if (m_free.empty()) {
            m_free.push_back(static_cast<OutfitNumber>(m_outfits.size()));
            m_outfits.emplace_back();
        }
        entry->second = m_free.back();
        m_free.pop_back();
        m_outfits[entry->second].names = entry->first;
        fit(catalog, m_outfits[entry->second]);
    }
    return entry->second;
}

void Wardrobe::fit(const Catalog& catalog, Outfit& outfit) {
    for (const Catalog::Shelf& shelf : catalog.shelves().subspan(outfit.garments.size())) {
        std::array<const Skin*, limits::kSlots> bySlot{};
        for (const char* name : outfit.names) {
            if (const std::int32_t index = shelf.pack->findSkin(name); index != kNone) {
                const Skin& skin = shelf.pack->skins()[static_cast<std::size_t>(index)];
                bySlot[skin.row().slot] = &skin;
            }
        }
        const std::int32_t body = shelf.pack->findSlot(kBodySlotName);
        std::vector<Garment>& garments = outfit.garments.emplace_back();
        if (body == kNone) {
            garments.push_back({nullptr, true});
        }
        for (std::int32_t slot = 0; slot < limits::kSlots; ++slot) {
            if (const Skin* skin = bySlot[static_cast<std::size_t>(slot)];
                skin != nullptr || slot == body) {
                garments.push_back({skin, slot == body});
            }
        }
        m_mostGarments = std::max(m_mostGarments, garments.size());
    }
}

void Wardrobe::refit(const Catalog& catalog) {
    for (const auto& [names, number] : m_numbers) {
        fit(catalog, m_outfits[number]);
    }
}

bool Wardrobe::needsSweep(std::size_t wearers) const {
    constexpr std::size_t fewest = 256;
    constexpr std::size_t wearersForEach = 16;
    return m_numbers.size() > 2 * m_keptBySweep + fewest + wearers / wearersForEach;
}

void Wardrobe::sweep(const std::vector<bool>& isWorn) {
    std::erase_if(m_numbers, [&](const auto& entry) {
        if (!isWorn[entry.second]) {
            m_outfits[entry.second] = {};
            m_free.push_back(entry.second);
        }
        return !isWorn[entry.second];
    });
    m_keptBySweep = m_numbers.size();
}

} // namespace ks::runtime
