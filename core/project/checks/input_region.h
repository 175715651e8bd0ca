#pragma once

#include "project/model/character.h"

#include <limits>
#include <map>

namespace ks {

/// The values of the inputs at which some tests all hold.
class InputRegion {
public:
    explicit InputRegion(const std::vector<InputTest>& tests);

    bool isEmpty() const;
    /// Whether it holds the moment at which every input is 0.
    bool holdsRest() const;
    /// Whether all of it lies in the others together. It is false where that takes long to tell.
    bool isCoveredBy(const std::vector<const InputRegion*>& others) const;

private:
    /// With both its ends.
    struct Span {
        double least = -std::numeric_limits<double>::infinity();
        double most = std::numeric_limits<double>::infinity();
    };

    bool meets(const InputRegion& other) const;
    bool isCoveredFrom(const std::vector<const InputRegion*>& others, std::size_t first,
                       int& budget) const;

    /// An input that is left out may have any value.
    std::map<QString, Span> m_spans;
};

} // namespace ks
