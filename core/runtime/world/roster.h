#pragma once

#include "runtime/world/cast.h"

#include <span>

namespace ks::runtime {

/// The roots of families in draw order: by depth, then by spawn order.
/// Changes are gathered and sorted in together when the order is next read.
class Roster {
public:
    struct Entry {
        float depth = 0;
        /// kNoSlot once removed.
        Slot slot = kNoSlot;
        std::uint64_t serial = 0;

        bool operator<(const Entry& other) const {
            return depth != other.depth ? depth < other.depth : serial < other.serial;
        }
    };

    explicit Roster(Cast& cast) : m_cast(cast) {}

    void add(Slot slot);
    /// Does nothing for an actor that is not a root. Call it before changing a root's depth.
    void remove(Slot slot);
    /// Skip the entries without a slot.
    std::span<const Entry> entries();

private:
    void dropRemoved();
    void placeWaiting();

    Cast& m_cast;
    std::vector<Entry> m_entries;
    std::size_t m_removed = 0;
    /// Only those that still have the flag AwaitsPlace count.
    std::vector<Slot> m_waiting;
    std::vector<Entry> m_merging;
};

} // namespace ks::runtime
