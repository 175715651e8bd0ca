#include "runtime/world/schedule.h"

namespace ks::runtime {
namespace {

/// Four branches make the heap half as deep as two, for fewer cache misses.
constexpr std::size_t kBranches = 4;

} // namespace

void Schedule::set(const Entry& entry) {
    std::size_t index = m_store.relations(entry.slot).scheduleIndex;
    if (index == kNoSlot) {
        index = m_heap.size();
        m_heap.emplace_back();
    }
    sift(index, entry);
}

void Schedule::remove(Slot slot) {
    const Slot index = m_store.relations(slot).scheduleIndex;
    if (index == kNoSlot) {
        return;
    }
    m_store.relations(slot).scheduleIndex = kNoSlot;
    const Entry last = m_heap.back();
    m_heap.pop_back();
    if (index < m_heap.size()) {
        sift(index, last);
    }
}

void Schedule::trim() {
    constexpr std::size_t worthKeeping = 4096;
    if (m_heap.capacity() > worthKeeping && m_heap.size() < m_heap.capacity() / 32) {
        // shrink_to_fit does nothing when exceptions are off.
        m_heap = std::vector(m_heap);
    }
}

void Schedule::put(std::size_t index, const Entry& entry) {
    m_heap[index] = entry;
    m_store.relations(entry.slot).scheduleIndex = static_cast<Slot>(index);
}

void Schedule::sift(std::size_t index, const Entry& entry) {
    while (index > 0 && entry.precedes(m_heap[(index - 1) / kBranches])) {
        put(index, m_heap[(index - 1) / kBranches]);
        index = (index - 1) / kBranches;
    }
    while (index * kBranches + 1 < m_heap.size()) {
        std::size_t soonest = index * kBranches + 1;
        const std::size_t end = std::min(soonest + kBranches, m_heap.size());
        for (std::size_t branch = soonest + 1; branch < end; ++branch) {
            soonest = m_heap[branch].precedes(m_heap[soonest]) ? branch : soonest;
        }
        if (!m_heap[soonest].precedes(entry)) {
            break;
        }
        put(index, m_heap[soonest]);
        index = soonest;
    }
    put(index, entry);
}

} // namespace ks::runtime
