#include "runtime/world/roots.h"

#include <algorithm>

namespace ks::runtime {

void Roots::add(ActorStore& store, Seat seat, float depth) {
    // A world that is never drawn must not grow without end.
    if (m_removed > m_entries.size() / 2) {
        byAge(store);
    }
    if (m_entries.size() == m_entries.capacity()) {
        m_entries.reserve(m_entries.size() + m_entries.size() / 4 + 64);
    }
    Actor& actor = store[seat];
    actor.set(Root, true);
    actor.place = static_cast<std::uint32_t>(m_entries.size());
    forgetReach(actor.place);
    const std::uint64_t serial = store.relations(seat).serial;
    m_ordered += m_ordered == m_entries.size() && serial >= m_youngest ? 1 : 0;
    m_youngest = std::max(m_youngest, serial);
    m_entries.push_back({Entry::keyOf(depth), seat});
    m_hasChanged = true;
}

void Roots::remove(ActorStore& store, Seat seat) {
    Actor& actor = store[seat];
    if (!actor.has(Root)) {
        return;
    }
    actor.set(Root, false);
    m_entries[actor.place].seat = kNoSeat;
    for (++m_removed; !m_entries.empty() && m_entries.back().seat == kNoSeat; --m_removed) {
        m_entries.pop_back();
    }
    m_ordered = std::min(m_ordered, m_entries.size());
    m_hasChanged = true;
}

std::span<const Roots::Entry> Roots::byAge(ActorStore& store) {
    if (m_ordered < m_entries.size()) {
        mergeNewcomers(store);
    }
    if (m_removed > m_entries.size() / 8) {
        dropRemoved(store);
    }
    return m_entries;
}

std::span<Reach> Roots::reaches() {
    m_reaches.resize(m_entries.size());
    return m_reaches;
}

void Roots::move(ActorStore& store, std::size_t from, std::size_t to) {
    m_entries[to] = m_entries[from];
    if (m_entries[to].seat == kNoSeat) {
        return;
    }
    store[m_entries[to].seat].place = static_cast<std::uint32_t>(to);
    if (std::max(from, to) < m_reaches.size()) {
        m_reaches[to] = m_reaches[from];
    } else {
        forgetReach(to);
    }
}

/// A released child becomes a root when it is given a depth, and may be older than other roots.
void Roots::mergeNewcomers(ActorStore& store) {
    const auto serialOf = [&](const Entry& entry) { return store.relations(entry.seat).serial; };
    m_newcomers.assign(m_entries.begin() + static_cast<std::ptrdiff_t>(m_ordered), m_entries.end());
    m_removed -= std::erase_if(m_newcomers, [](Entry entry) { return entry.seat == kNoSeat; });
    std::ranges::sort(m_newcomers, {}, serialOf);
    m_entries.resize(m_ordered + m_newcomers.size());
    for (std::size_t older = m_ordered, to = m_entries.size(); !m_newcomers.empty();) {
        const Entry newcomer = m_newcomers.back();
        --to;
        if (older > 0 && (m_entries[older - 1].seat == kNoSeat ||
                          serialOf(m_entries[older - 1]) > serialOf(newcomer))) {
            move(store, --older, to);
        } else {
            m_entries[to] = newcomer;
            store[newcomer.seat].place = static_cast<std::uint32_t>(to);
            forgetReach(to);
            m_newcomers.pop_back();
        }
    }
    m_ordered = m_entries.size();
}

void Roots::dropRemoved(ActorStore& store) {
    std::size_t count = 0;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        if (m_entries[index].seat != kNoSeat) {
            move(store, index, count++);
        }
    }
    m_entries.resize(count);
    m_ordered = count;
    m_removed = 0;
}

} // namespace ks::runtime
