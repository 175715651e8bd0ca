#pragma once

#include "runtime/tuning.h"
#include "runtime/world/actor_store.h"

#include <optional>

namespace ks::runtime {

/// When each actor next has something coming. Noting a time costs one store, and only the actors
/// whose time has come are ever put in order.
class Schedule {
public:
    struct Turn {
        Ticks time = 0;
        Seat seat = kNoSeat;
    };

    /// Finishes come last in their tick, and youngest first, so that a child that ends with its
    /// parent is not orphaned. All else goes oldest first.
    void set(const ActorStore& store, Seat seat, Ticks time, bool isFinish);
    void remove(Seat seat);
    KS_INLINE void prefetchFor(Seat seat) const {
        if (seat < m_keys.size()) {
            prefetch(&m_keys[seat]);
        }
    }

    /// Starts a round in which turns are given up to and including that time. They go only to the
    /// actors that are called or set during the round.
    void open(Ticks horizon) { m_lastKey = keyOf(horizon, true); }
    Ticks horizon() const { return timeOf(m_lastKey); }
    void call(const ActorStore& store, Seat seat);
    void callAll(const ActorStore& store);
    /// Takes the next turn off the schedule. The round is over once there is none.
    std::optional<Turn> next(const ActorStore& store);
    /// Gives back the room that a burst took.
    void trim() { m_trimmer.clear(m_called); }

private:
    using Key = std::int64_t;
    static constexpr Key kNever = kEndless;
    static constexpr Key kClosed = -kEndless;
    static constexpr Seat kBlock = 16;
    static_assert(PagedArray<Key>::kPageSize % kBlock == 0);

    struct Entry {
        Key key = 0;
        std::uint64_t rank = 0;
        Seat seat = kNoSeat;

        auto operator<=>(const Entry&) const = default;
    };

    static Key keyOf(Ticks time, bool isFinish) { return 2 * time + (isFinish ? 1 : 0); }
    static Ticks timeOf(Key key) { return key >> 1; }
    Entry entryOf(const ActorStore& store, Seat seat) const;
    Key callBlock(Seat first);
    void callDueBlocks();

    PagedArray<Key> m_keys;
    /// No key of each block of seats is less than this, and none at all is less than the other.
    std::vector<Key> m_blockSoonest;
    Key m_soonest = kNever;

    Key m_lastKey = kClosed;
    /// Those that callAll() found, in order, and a heap of those that came due since.
    std::vector<Entry> m_called;
    std::size_t m_nextCalled = 0;
    std::vector<Entry> m_latecomers;
    Trimmer m_trimmer;
};

} // namespace ks::runtime
