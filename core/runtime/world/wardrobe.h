#pragma once

#include "runtime/appearance.h"
#include "runtime/world/catalog.h"

namespace ks::runtime {

/// The outfits that a World's sprites wear, each held once however many wear it. A skin goes by its
/// name, so it shows on the frames of every pack that has a skin of that name.
class Wardrobe {
public:
    /// They lie in the packs.
    using Names = std::vector<const char*>;

    /// One skin of an outfit. The body's may be null, and shows a frame's own art where it has
    /// none.
    struct Garment {
        const Skin* skin = nullptr;
        bool isBody = false;
    };

    /// As the newest pack that has the skin holds them. Both are null if there is no such skin.
    struct Label {
        const char* name = nullptr;
        const char* slot = nullptr;
    };
    static Label labelOf(const Catalog& catalog, std::string_view skin);

    OutfitNumber numberOf(const Catalog& catalog, Names names);
    const Names& namesOf(OutfitNumber outfit) const { return m_outfits[outfit].names; }
    /// From back to front, for the frames of one pack. Not for outfit 0.
    std::span<const Garment> garmentsOf(OutfitNumber outfit, std::size_t shelf) const {
        return m_outfits[outfit].garments[shelf];
    }
    /// No outfit has more garments than this. It is 1 while nothing has been worn.
    std::size_t mostGarments() const { return m_mostGarments; }
    bool isInUse() const { return !m_numbers.empty(); }

    /// Call it when the catalog has gained a pack.
    void refit(const Catalog& catalog);

    /// Whether enough outfits have been made since the last sweep to pay for looking at `wearers`.
    bool needsSweep(std::size_t wearers) const;
    /// One more than the highest number.
    std::size_t size() const { return m_outfits.size(); }
    /// Forgets each outfit that is not worn, so that its number can be used again.
    void sweep(const std::vector<bool>& isWorn);

private:
    struct Outfit {
        Names names;
        /// For each shelf.
        std::vector<std::vector<Garment>> garments;
    };

    void fit(const Catalog& catalog, Outfit& outfit);

    std::vector<Outfit> m_outfits{1};
    std::map<Names, OutfitNumber> m_numbers;
    std::vector<OutfitNumber> m_free;
    std::size_t m_keptBySweep = 0;
    std::size_t m_mostGarments = 1;
};

} // namespace ks::runtime
