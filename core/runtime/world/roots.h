#pragma once

#include "runtime/tuning.h"
#include "runtime/world/actor_store.h"

#include <bit>
#include <utility>

namespace ks::runtime {

/// Where a family can be for a while, so that a view can pass over it without posing it.
struct Reach {
    /// A copy of the root's, so that a view need not fetch the actors that it passes over.
    Vec position;
    /// Holds the root and all that hangs on it, and is measured from that position.
    ks_rect own{};
    /// Holds its released descendants, in world space.
    ks_rect released{};
    /// The last time at which it holds.
    Ticks until = -1;
    /// All the passes that any of them is drawn in.
    std::uint32_t passes = 0;
};

/// The actors that are drawn by their own depth, oldest first. Changing a depth costs one store.
class Roots {
public:
    struct Entry {
        /// A number that is in the same order as the depth. Both zeros give the same one.
        static std::uint32_t keyOf(float depth) {
            const auto bits = std::bit_cast<std::uint32_t>(depth + 0.F);
            return bits ^ ((0U - (bits >> 31U)) | 0x80000000U);
        }
        float depth() const {
            return std::bit_cast<float>(key ^ (((key >> 31U) - 1U) | 0x80000000U));
        }

        std::uint32_t key = 0;
        /// kNoSeat once removed.
        Seat seat = kNoSeat;
    };

    void add(ActorStore& store, Seat seat, float depth);
    /// Does nothing for an actor that is not a root.
    void remove(ActorStore& store, Seat seat);

    float depthOf(const Actor& root) const { return m_entries[root.place].depth(); }
    void setDepth(const Actor& root, float depth) {
        m_entries[root.place].key = Entry::keyOf(depth);
        m_hasChanged = true;
    }

    void follow(const Actor& root) {
        if (root.place < m_reaches.size()) {
            m_reaches[root.place].position = root.position;
        }
    }
    void forgetReach(std::size_t place) {
        if (place < m_reaches.size()) {
            m_reaches[place].until = -1;
        }
    }

    KS_INLINE void prefetchFirst() const {
        prefetchWhole(m_entries.data());
        prefetchWhole(m_reaches.data());
    }

    /// Skip the entries without a seat.
    std::span<const Entry> byAge(ActorStore& store);
    /// One for each of those.
    std::span<Reach> reaches();
    /// Whether byAge() may give something else than it did at the last call of this.
    bool takeChange() { return std::exchange(m_hasChanged, false); }

private:
    void move(ActorStore& store, std::size_t from, std::size_t to);
    void mergeNewcomers(ActorStore& store);
    void dropRemoved(ActorStore& store);

    std::vector<Entry> m_entries;
    std::vector<Reach> m_reaches;
    /// How many of the first entries are known to be in order, and the last one's serial.
    std::size_t m_ordered = 0;
    std::uint64_t m_youngest = 0;
    std::size_t m_removed = 0;
    bool m_hasChanged = true;
    std::vector<Entry> m_newcomers;
};

} // namespace ks::runtime
