#pragma once

#include "runtime/world/actor_store.h"

#include <span>

namespace ks::runtime {

/// The roots of families in draw order: by depth, then by spawn order.
/// Changes are gathered and sorted in together when the order is next read.
class DrawOrder {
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

    explicit DrawOrder(ActorStore& store) : m_store(store) {}

    void add(Slot slot);
    /// Does nothing for an actor that is not a root. Call it before changing a root's depth.
    void remove(Slot slot);
    /// Skip the entries without a slot.
    std::span<const Entry> entries();

private:
    void dropRemoved();
    void placeWaiting();

    ActorStore& m_store;
    std::vector<Entry> m_entries;
    std::size_t m_removed = 0;
    /// Only those that still have the flag AwaitsPlace count.
    std::vector<Slot> m_waiting;
    std::vector<Entry> m_merging;
};

} // namespace ks::runtime
