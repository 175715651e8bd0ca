#include "runtime/draw/depth_sorter.h"

#include "runtime/tuning.h"

#include <algorithm>
#include <numeric>

namespace ks::runtime {
namespace {

struct Survey {
    std::uint32_t least = 0;
    std::uint32_t most = 0;
    /// The bits in which any two keys differ.
    std::uint32_t varying = 0;
    std::uint32_t descents = 0;
};

KS_WIDE Survey surveyOf(std::span<const Roots::Entry> entries) {
    Survey survey{entries.front().key, entries.front().key};
    for (std::size_t index = 1; index < entries.size(); ++index) {
        const std::uint32_t before = entries[index - 1].key;
        const std::uint32_t key = entries[index].key;
        survey.least = std::min(survey.least, key);
        survey.most = std::max(survey.most, key);
        survey.varying |= key ^ before;
        survey.descents |= key < before ? 1U : 0U;
    }
    return survey;
}

/// Each digit's counts follow those of the one below it.
template <unsigned Digits>
void countDigits(std::span<const Roots::Entry> entries, std::uint32_t least, unsigned shift,
                 unsigned width, std::uint32_t* counts) {
    const std::uint32_t values = 1U << width;
    for (const Roots::Entry& entry : entries) {
        std::uint32_t rest = (entry.key - least) >> shift;
        for (unsigned digit = 0; digit < Digits; ++digit, rest >>= width) {
            ++counts[digit * values + (rest & (values - 1))];
        }
    }
}

} // namespace

std::span<const Roots::Entry> DepthSorter::sort(std::span<const Roots::Entry> entries) {
    const Survey survey = entries.empty() ? Survey{} : surveyOf(entries);
    if (survey.descents == 0) {
        return entries;
    }
    // Wider digits take fewer passes, but each pass counts up to the largest digit.
    const int lowest = std::countr_zero(survey.varying);
    const int bits = 32 - std::countl_zero(survey.most - survey.least) - lowest;
    const int widest =
        std::clamp(31 - std::countl_zero(static_cast<std::uint32_t>(entries.size())), 4, 14);
    const int passes = (bits + widest - 1) / widest;
    const int width = (bits + passes - 1) / passes;
    const std::uint32_t mask = (1U << static_cast<unsigned>(width)) - 1;
    m_starts.assign(static_cast<std::size_t>(passes) << static_cast<unsigned>(width), 0);
    // Counting three digits at once hides the wait for each count to be stored.
    for (int pass = 0; pass < passes; pass += 3) {
        const auto count = passes - pass >= 3   ? countDigits<3>
                           : passes - pass == 2 ? countDigits<2>
                                                : countDigits<1>;
        count(entries, survey.least, static_cast<unsigned>(lowest + pass * width),
              static_cast<unsigned>(width), &m_starts[static_cast<std::size_t>(pass) * (mask + 1)]);
    }
    for (int pass = 0; pass < passes; ++pass) {
        const auto shift = static_cast<unsigned>(lowest + pass * width);
        std::uint32_t* starts = &m_starts[static_cast<std::size_t>(pass) * (mask + 1)];
        std::exclusive_scan(starts, starts + mask + 1, starts, 0U);
        std::vector<Roots::Entry>& buffer = m_buffers[static_cast<std::size_t>(pass % 2)];
        if (buffer.size() < entries.size()) {
            buffer = std::vector<Roots::Entry>(entries.size() + entries.size() / 8);
        }
        Roots::Entry* sorted = buffer.data();
        for (const Roots::Entry entry : entries) {
            sorted[starts[(entry.key - survey.least) >> shift & mask]++] = entry;
        }
        entries = {sorted, entries.size()};
    }
    return entries;
}

} // namespace ks::runtime
