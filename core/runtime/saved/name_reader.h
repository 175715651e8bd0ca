#pragma once

#include "runtime/saved/fields.h"
#include "runtime/saved/layout.h"
#include "runtime/world/catalog.h"
#include "runtime/world/wardrobe.h"

namespace ks::runtime {

/// Reads what a saved world says of its packs, and finds it in the packs that the world has now.
/// What it cannot find is kLost.
class NameReader : public FieldReader {
public:
    NameReader(Bytes bytes, Catalog& catalog, Wardrobe& wardrobe)
        : FieldReader(bytes), m_catalog(catalog), m_wardrobe(wardrobe) {}

    void readPacks();
    /// Whether any of the saved packs is not among the catalog's.
    bool packsChanged() const;

    void playable(std::int32_t& number);
    /// A step past the end of its shortened clip becomes the last, and a lost one kNone.
    void step(std::int32_t& number);
    void socket(std::int32_t& number);
    /// Moves the child by the change in the node's offset, and gives it any new look.
    void attachNode(std::int32_t& number, Actor* child = nullptr);
    void emitter(std::int32_t& number);
    void name(std::string& text);
    /// It leaves out the skins that no pack has.
    void outfit(OutfitNumber& number);
    /// The shelf that has its character now, or null.
    const Catalog::Shelf* shelfOf(const SavedRole& saved);

private:
    struct FoundAttach {
        std::int32_t node = kNone;
        Vec moved;
        std::optional<OwnLook> newLook;
    };

    /// Reads a reference. `define()` reads a new definition and gives its meaning.
    template <class Meaning, class Define>
    Meaning refer(std::vector<Meaning>& known, const Meaning& nothing, const Meaning& route,
                  Define define);
    /// Where to look for something of a pack that has gone: the first shelf for which `has` holds.
    template <class Has>
    const Catalog::Shelf* successorOf(std::uint32_t pack, Has has) const;
    std::int32_t find(const SavedPlayable& saved);
    std::vector<FoundAttach> find(const SavedAttaches& saved);

    Catalog& m_catalog;
    Wardrobe& m_wardrobe;
    /// For each saved pack, the shelf that holds the same one, or null.
    std::vector<const Catalog::Shelf*> m_sameShelves;
    /// The catalog's shelves in the order to search them: new packs first, then by newness.
    std::vector<const Catalog::Shelf*> m_searchOrder;
    std::vector<std::int32_t> m_playables, m_sockets, m_attachTables, m_emitters;
    std::vector<std::vector<FoundAttach>> m_attaches;
    std::vector<std::string> m_names;
    std::vector<OutfitNumber> m_outfits;
};

} // namespace ks::runtime
