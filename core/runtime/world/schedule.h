#pragma once

#include "runtime/world/actor_store.h"

namespace ks::runtime {

/// The actors that have something coming, soonest first. The others cost an advance nothing.
class Schedule {
public:
    struct Entry {
        Ticks time = 0;
        /// Orders the entries of one tick.
        std::uint64_t rank = 0;
        Slot slot = kNoSlot;

        bool precedes(const Entry& other) const {
            return time != other.time ? time < other.time : rank < other.rank;
        }
    };

    explicit Schedule(ActorStore& store) : m_store(store) {}

    /// The soonest entry if its time has come, else null.
    const Entry* dueBy(Ticks time) const {
        return !m_heap.empty() && m_heap.front().time <= time ? &m_heap.front() : nullptr;
    }
    /// Adds or moves the actor's one entry.
    void set(const Entry& entry);
    void remove(Slot slot);
    /// Gives back the room that a burst of spawns took.
    void trim();

private:
    void put(std::size_t index, const Entry& entry);
    void sift(std::size_t index, const Entry& entry);

    ActorStore& m_store;
    std::vector<Entry> m_heap;
};

} // namespace ks::runtime
