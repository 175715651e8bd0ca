#include "runtime/world/draw_order.h"

namespace ks::runtime {

void DrawOrder::add(Slot slot) {
    m_store[slot].set(Root | AwaitsPlace, true);
    m_waiting.push_back(slot);
    // A world that is never drawn must not grow without end.
    if (m_waiting.size() > 2 * m_store.size() + 64) {
        entries();
    }
}

void DrawOrder::remove(Slot slot) {
    Actor& actor = m_store[slot];
    if (actor.has(Root) && !actor.has(AwaitsPlace)) {
        const Entry key{m_store.relations(slot).depth, slot, m_store.relations(slot).serial};
        // An earlier, removed entry of the same actor may have the same key.
        auto entry = std::lower_bound(m_entries.begin(), m_entries.end(), key);
        while (entry->slot != slot) {
            ++entry;
        }
        entry->slot = kNoSlot;
        ++m_removed;
    }
    actor.set(Root | AwaitsPlace, false);
}

std::span<const DrawOrder::Entry> DrawOrder::entries() {
    if (m_removed > m_entries.size() / 16) {
        dropRemoved();
    }
    if (!m_waiting.empty()) {
        placeWaiting();
    }
    return m_entries;
}

void DrawOrder::dropRemoved() {
    std::erase_if(m_entries, [](const Entry& entry) { return entry.slot == kNoSlot; });
    m_removed = 0;
}

void DrawOrder::placeWaiting() {
    const std::size_t placed = m_entries.size();
    if (const std::size_t needed = placed + m_waiting.size(); needed > m_entries.capacity()) {
        m_entries.reserve(needed + needed / 8);
    }
    for (const Slot slot : m_waiting) {
        if (m_store[slot].has(AwaitsPlace)) {
            m_store[slot].set(AwaitsPlace, false);
            m_entries.push_back(
                {m_store.relations(slot).depth, slot, m_store.relations(slot).serial});
        }
    }
    m_waiting.clear();

    auto older = m_entries.begin() + static_cast<std::ptrdiff_t>(placed);
    if (!std::is_sorted(older, m_entries.end())) {
        std::sort(older, m_entries.end());
    }
    if (placed == 0 || older == m_entries.end() || !(*older < *(older - 1))) {
        return;
    }
    // std::inplace_merge would allocate on every call.
    m_merging.assign(older, m_entries.end());
    for (auto out = m_entries.end(); !m_merging.empty();) {
        if (older != m_entries.begin() && m_merging.back() < *(older - 1)) {
            *--out = *--older;
        } else {
            *--out = m_merging.back();
            m_merging.pop_back();
        }
    }
}

} // namespace ks::runtime
