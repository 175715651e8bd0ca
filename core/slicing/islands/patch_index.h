#pragma once

#include "slicing/patches.h"

#include <algorithm>
#include <cmath>

namespace ks {

inline double boxArea(const QRect& box) {
    return static_cast<double>(box.width()) * box.height();
}

inline QRect grownBy(const QRect& box, int reach) {
    return box.adjusted(-reach, -reach, reach, reach);
}

/// The clear pixels between two boxes; negative if they overlap.
inline int gapBetween(const QRect& a, const QRect& b) {
    return std::max({a.left() - b.right(), b.left() - a.right(), a.top() - b.bottom(),
                     b.top() - a.bottom()}) -
           1;
}

/// Patches, heaviest first, that can be merged and found by place.
class PatchIndex {
public:
    explicit PatchIndex(std::vector<Patch> patches);

    int size() const { return static_cast<int>(m_patches.size()); }
    /// A patch that was merged into another has no mass.
    const Patch& operator[](int index) const { return m_patches[index]; }
    const QRect& bounds() const { return m_bounds; }
    /// The median mass. Each patch counts by its breadth, so neither dust nor a giant decides it.
    double typicalMass() const;

    /// `wanted`, but no further than keeps a search among thick dust short.
    int reachOf(double wanted) const;

    /// The patches whose boxes meet `area`, heaviest first.
    std::vector<int> within(const QRect& area) const;
    void merge(int host, int part);
    /// Those that were not merged into others.
    std::vector<Patch> remaining() const;

private:
    /// The columns and rows of the buckets that `area` meets.
    QRect bucketsOf(const QRect& area) const;
    void enter(int index, const QRect& enteredBuckets);

    std::vector<Patch> m_patches;
    QRect m_bounds;
    int m_side = 0;
    int m_columns = 0;
    std::vector<std::vector<int>> m_buckets;
};

} // namespace ks
