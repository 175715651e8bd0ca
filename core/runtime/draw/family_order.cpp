#include "runtime/draw/family_order.h"

namespace ks::runtime {

std::span<const std::uint32_t> FamilyOrder::of(const PosedRun& run) {
    m_order.resize(run.room);
    m_spans.resize(run.room);
    std::fill_n(m_spans.begin(), run.count, Span{});
    for (std::size_t index = run.count; index-- > 0;) {
        if (const std::uint32_t parent = run.parents[index]; parent != index) {
            m_spans[parent].size += m_spans[index].size;
            m_spans[parent].behind += run.poses[index].has(Behind) ? m_spans[index].size : 0;
        }
    }
    // From here on, `behind` and `front` are the next free places on each side of an actor.
    std::uint32_t nextFamily = 0;
    for (std::uint32_t index = 0; index < run.count; ++index) {
        const std::uint32_t parent = run.parents[index];
        std::uint32_t& next = parent == index                ? nextFamily
                              : run.poses[index].has(Behind) ? m_spans[parent].behind
                                                             : m_spans[parent].front;
        Span& span = m_spans[index];
        const std::uint32_t place = next + span.behind;
        m_order[place] = index;
        span.behind = next;
        span.front = place + 1;
        next += span.size;
    }
    return std::span(m_order).first(run.count);
}

} // namespace ks::runtime
