#include "runtime/world/schedule.h"

#include "runtime/tuning.h"

#include <algorithm>
#include <array>
#include <functional>

namespace ks::runtime {
namespace {

/// How many turns ahead an actor is asked for from memory.
constexpr std::size_t kTurnsAhead = 8;

} // namespace

void Schedule::set(const ActorStore& store, Seat seat, Ticks time, bool isFinish) {
    if (time > kLongestTime) {
        remove(seat);
        return;
    }
    while (m_keys.size() <= seat) {
        for (Seat count = 0; count < kBlock; ++count) {
            m_keys.append(kNever);
        }
        m_blockSoonest.push_back(kNever);
    }
    const Key key = keyOf(time, isFinish);
    m_keys[seat] = key;
    m_blockSoonest[seat / kBlock] = std::min(m_blockSoonest[seat / kBlock], key);
    m_soonest = std::min(m_soonest, key);
    call(store, seat);
}

void Schedule::remove(Seat seat) {
    if (seat < m_keys.size()) {
        m_keys[seat] = kNever;
    }
}

Schedule::Entry Schedule::entryOf(const ActorStore& store, Seat seat) const {
    const std::uint64_t serial = store.relations(seat).serial;
    return {m_keys[seat], (m_keys[seat] & 1) != 0 ? ~serial : serial, seat};
}

void Schedule::call(const ActorStore& store, Seat seat) {
    if (seat < m_keys.size() && m_keys[seat] <= m_lastKey) {
        m_latecomers.push_back(entryOf(store, seat));
        std::ranges::push_heap(m_latecomers, std::greater{});
    }
}

/// Returns the soonest key of those that it leaves.
Schedule::Key Schedule::callBlock(Seat first) {
    const Key* keys = &m_keys[first];
    const Key last = m_lastKey;
    Key soonest = kNever;
    unsigned due = 0;
    for (Seat index = 0; index < kBlock; ++index) {
        const bool isDue = keys[index] <= last;
        due |= static_cast<unsigned>(isDue) << index;
        soonest = std::min(soonest, isDue ? kNever : keys[index]);
    }
    for (; due != 0; due &= due - 1) {
        m_called.push_back({.seat = first + static_cast<Seat>(std::countr_zero(due))});
    }
    return soonest;
}

/// Lists the blocks a stretch at a time before it reads them, so that their keys arrive together.
void Schedule::callDueBlocks() {
    constexpr std::size_t stretch = 64;
    const Key last = m_lastKey;
    Key soonestOfAll = kNever;
    for (std::size_t block = 0; block < m_blockSoonest.size();) {
        std::array<Seat, stretch> due;
        std::size_t count = 0;
        for (const std::size_t end = std::min(block + stretch, m_blockSoonest.size()); block < end;
             ++block) {
            const Key soonest = m_blockSoonest[block];
            due[count] = static_cast<Seat>(block);
            count += soonest <= last ? 1 : 0;
            soonestOfAll = std::min(soonestOfAll, soonest <= last ? kNever : soonest);
        }
        for (const Seat index : std::span(due).first(count)) {
            prefetchWhole(&m_keys[index * kBlock], kBlock);
        }
        for (const Seat index : std::span(due).first(count)) {
            m_blockSoonest[index] = callBlock(index * kBlock);
            soonestOfAll = std::min(soonestOfAll, m_blockSoonest[index]);
        }
    }
    m_soonest = soonestOfAll;
}

void Schedule::callAll(const ActorStore& store) {
    m_nextCalled = 0;
    if (m_soonest > m_lastKey) {
        return;
    }
    callDueBlocks();
    for (Entry& entry : m_called) {
        entry = entryOf(store, entry.seat);
    }
    // Most actors lie in order of age, and finishes, which go the other way, are few.
    const auto finishes = std::ranges::remove_if(m_called, [this](const Entry& entry) {
        const bool isFinish = (entry.key & 1) != 0;
        if (isFinish) {
            m_latecomers.push_back(entry);
        }
        return isFinish;
    });
    m_called.erase(finishes.begin(), finishes.end());
    std::ranges::make_heap(m_latecomers, std::greater{});
    if (!std::ranges::is_sorted(m_called)) {
        std::ranges::sort(m_called);
    }
}

std::optional<Schedule::Turn> Schedule::next(const ActorStore& store) {
    while (m_nextCalled < m_called.size() || !m_latecomers.empty()) {
        Entry entry;
        if (m_latecomers.empty() ||
            (m_nextCalled < m_called.size() && m_called[m_nextCalled] < m_latecomers.front())) {
            entry = m_called[m_nextCalled++];
            const Seat coming =
                m_called[std::min(m_nextCalled + kTurnsAhead, m_called.size() - 1)].seat;
            prefetch(&store[coming]);
            prefetch(&store.relations(coming).attachNode);
        } else {
            std::ranges::pop_heap(m_latecomers, std::greater{});
            entry = m_latecomers.back();
            m_latecomers.pop_back();
        }
        // An entry is out of date if its actor has been set again or has gone.
        if (entry == entryOf(store, entry.seat)) {
            m_keys[entry.seat] = kNever;
            return Turn{timeOf(entry.key), entry.seat};
        }
    }
    m_lastKey = kClosed;
    return std::nullopt;
}

} // namespace ks::runtime
