#include "runtime/draw/depth_sorter.h"

#include "runtime/tuning.h"

#include <algorithm>
#include <numeric>

namespace ks::runtime {
namespace {

/// A number that is in the same order as the depth. Both zeros give the same one.
std::uint32_t keyOf(const Roots::Entry& entry) {
    const auto bits = std::bit_cast<std::uint32_t>(entry.depth + 0.F);
    return bits ^ ((0U - (bits >> 31U)) | 0x80000000U);
}

struct Survey {
    /// The bits in which any two keys differ.
    std::uint32_t varying = 0;
    bool isSorted = true;
};

KS_WIDE Survey surveyOf(std::span<const Roots::Entry> entries) {
    std::uint32_t varying = 0;
    std::uint32_t descents = 0;
    for (std::size_t index = 1; index < entries.size(); ++index) {
        const std::uint32_t before = keyOf(entries[index - 1]);
        const std::uint32_t key = keyOf(entries[index]);
        varying |= key ^ before;
        descents |= key < before ? 1U : 0U;
    }
    return {varying, descents == 0};
}

/// Each digit's counts follow those of the one below it.
template <unsigned Digits>
void countDigits(std::span<const Roots::Entry> entries, unsigned shift, unsigned width,
                 std::uint32_t* counts) {
    const std::uint32_t values = 1U << width;
    for (const Roots::Entry& entry : entries) {
        std::uint32_t rest = keyOf(entry) >> shift;
        for (unsigned digit = 0; digit < Digits; ++digit, rest >>= width) {
            ++counts[digit * values + (rest & (values - 1))];
        }
    }
}

} // namespace

std::span<const Roots::Entry> DepthSorter::sort(std::span<const Roots::Entry> entries) {
    const Survey survey = surveyOf(entries);
    if (survey.isSorted) {
        return entries;
    }
    // Wider digits take fewer passes, but each pass counts up to the largest digit.
    const int lowest = std::countr_zero(survey.varying);
    const int bits = 32 - std::countl_zero(survey.varying) - lowest;
    const int widest =
        std::clamp(31 - std::countl_zero(static_cast<std::uint32_t>(entries.size())), 4, 11);
    const int passes = (bits + widest - 1) / widest;
    const int width = (bits + passes - 1) / passes;
    const std::uint32_t mask = (1U << static_cast<unsigned>(width)) - 1;
    m_starts.assign(static_cast<std::size_t>(passes) << static_cast<unsigned>(width), 0);
    // Counting three digits at once hides the wait for each count to be stored.
    for (int pass = 0; pass < passes; pass += 3) {
        const auto count = passes - pass >= 3   ? countDigits<3>
                           : passes - pass == 2 ? countDigits<2>
                                                : countDigits<1>;
        count(entries, static_cast<unsigned>(lowest + pass * width), static_cast<unsigned>(width),
              &m_starts[static_cast<std::size_t>(pass) * (mask + 1)]);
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
        for (const Roots::Entry& entry : entries) {
            sorted[starts[keyOf(entry) >> shift & mask]++] = entry;
        }
        entries = {sorted, entries.size()};
    }
    return entries;
}

} // namespace ks::runtime
