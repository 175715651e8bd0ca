#include "project/checks/input_region.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr int kMostRegionCuts = 500;

double justAbove(double value) {
    return std::nextafter(value, std::numeric_limits<double>::infinity());
}

double justBelow(double value) {
    return -justAbove(-value);
}

} // namespace

InputRegion::InputRegion(const std::vector<InputTest>& tests) {
    for (const InputTest& test : tests) {
        Span& span = m_spans[test.input];
        span.least = test.above ? std::max(span.least, justAbove(*test.above)) : span.least;
        span.most = test.below ? std::min(span.most, justBelow(*test.below)) : span.most;
    }
}

bool InputRegion::isEmpty() const {
    return std::ranges::any_of(
        m_spans, [](const auto& entry) { return entry.second.least > entry.second.most; });
}

bool InputRegion::holdsRest() const {
    return std::ranges::all_of(m_spans, [](const auto& entry) {
        return entry.second.least <= 0 && entry.second.most >= 0;
    });
}

bool InputRegion::isCoveredBy(const std::vector<const InputRegion*>& others) const {
    int budget = kMostRegionCuts;
    return isCoveredFrom(others, 0, budget);
}

bool InputRegion::meets(const InputRegion& other) const {
    return std::ranges::all_of(other.m_spans, [this](const auto& entry) {
        const auto found = m_spans.find(entry.first);
        const Span own = found != m_spans.end() ? found->second : Span();
        return std::max(own.least, entry.second.least) <= std::min(own.most, entry.second.most);
    });
}

bool InputRegion::isCoveredFrom(const std::vector<const InputRegion*>& others, std::size_t first,
                                int& budget) const {
    while (first < others.size() && !meets(*others[first])) {
        ++first;
    }
    if (first == others.size() || --budget < 0) {
        return false;
    }
    // Each part that sticks out of that one is cut off, and must lie in the later ones.
    InputRegion rest = *this;
    for (const auto& [input, cover] : others[first]->m_spans) {
        const Span own = rest.m_spans[input];
        const auto isCovered = [&, &input = input](Span part) {
            rest.m_spans[input] = part;
            return rest.isCoveredFrom(others, first + 1, budget);
        };
        if ((own.least < cover.least && !isCovered({own.least, justBelow(cover.least)})) ||
            (own.most > cover.most && !isCovered({justAbove(cover.most), own.most}))) {
            return false;
        }
        rest.m_spans[input] = {std::max(own.least, cover.least), std::min(own.most, cover.most)};
    }
    return true;
}

} // namespace ks
