#include "slicing/islands.h"

#include "slicing/rows.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr int kWidestPadding = 10;

double areaOf(const QRect& box) {
    return static_cast<double>(box.width()) * box.height();
}

QRect grownBy(const QRect& box, int reach) {
    return box.adjusted(-reach, -reach, reach, reach);
}

/// The clear pixels between two boxes; negative if they overlap.
int gapBetween(const QRect& a, const QRect& b) {
    return std::max({a.left() - b.right(), b.left() - a.right(), a.top() - b.bottom(),
                     b.top() - a.bottom()}) -
           1;
}

/// Finds the patches near a place without looking at them all.
class PatchIndex {
public:
    explicit PatchIndex(const std::vector<Patch>& patches) {
        for (const Patch& patch : patches) {
            m_bounds |= patch.box;
        }
        const double count = static_cast<double>(patches.size()) + 1;
        m_side = std::max(8, static_cast<int>(std::sqrt(areaOf(m_bounds) / count)));
        m_columns = m_bounds.width() / m_side + 1;
        m_buckets.resize(static_cast<std::size_t>(m_columns) * (m_bounds.height() / m_side + 1));
        for (std::size_t i = 0; i < patches.size(); ++i) {
            forBuckets(patches[i].box, [&](int bucket) { m_buckets[bucket].push_back(i); });
        }
    }

    /// May visit a patch more than once, and some that lie a little outside.
    template <class Visit>
    void forNear(const QRect& area, Visit visit) const {
        forBuckets(area, [&](int bucket) { std::ranges::for_each(m_buckets[bucket], visit); });
    }
    const QRect& bounds() const { return m_bounds; }

private:
    template <class Visit>
    void forBuckets(const QRect& area, Visit visit) const {
        const QRect part = (area & m_bounds).translated(-m_bounds.topLeft());
        if (part.isEmpty()) {
            return;
        }
        for (int y = part.top() / m_side; y <= part.bottom() / m_side; ++y) {
            for (int x = part.left() / m_side; x <= part.right() / m_side; ++x) {
                visit(y * m_columns + x);
            }
        }
    }

    QRect m_bounds;
    int m_side = 0;
    int m_columns = 0;
    std::vector<std::vector<std::size_t>> m_buckets;
};

/// Lets each patch, heaviest first, absorb the lighter ones within `reach` that `belongs` accepts,
/// until nothing changes.
template <class Belongs>
void absorbWhere(std::vector<Patch>& patches, int reach, Belongs belongs) {
    constexpr int kMostRounds = 12;
    for (int round = 0; round < kMostRounds; ++round) {
        std::ranges::stable_sort(patches, std::greater(), &Patch::mass);
        const PatchIndex index(patches);
        for (std::size_t i = 0; i < patches.size(); ++i) {
            if (patches[i].mass == 0) {
                continue;
            }
            index.forNear(grownBy(patches[i].box, reach), [&](std::size_t j) {
                if (j > i && patches[j].mass > 0 && belongs(patches[i], patches[j])) {
                    patches[i].absorb(patches[j]);
                    patches[j].mass = 0;
                }
            });
        }
        if (std::erase_if(patches, [](const Patch& patch) { return patch.mass == 0; }) == 0) {
            return;
        }
    }
}

/// The mass of the patch that a typical pixel of art belongs to.
double typicalMass(const std::vector<Patch>& heaviestFirst) {
    double rest = 0;
    for (const Patch& patch : heaviestFirst) {
        rest += patch.mass / 2;
    }
    for (const Patch& patch : heaviestFirst) {
        rest -= patch.mass;
        if (rest <= 0) {
            return patch.mass;
        }
    }
    return 0;
}

/// The gap that most sprites keep to their nearest neighbour.
int usualGap(const std::vector<Patch>& heaviestFirst) {
    const double least = typicalMass(heaviestFirst) / 5;
    const PatchIndex index(heaviestFirst);
    std::vector<int> gaps;
    for (std::size_t i = 0; i < heaviestFirst.size() && heaviestFirst[i].mass >= least; ++i) {
        const QRect& box = heaviestFirst[i].box;
        int nearest = std::max(box.width(), box.height());
        index.forNear(grownBy(box, nearest), [&](std::size_t j) {
            if (j != i && heaviestFirst[j].mass >= least) {
                nearest = std::min(nearest, gapBetween(box, heaviestFirst[j].box));
            }
        });
        gaps.push_back(std::max(nearest, 0));
    }
    std::ranges::sort(gaps);
    return gaps.empty() ? 0 : gaps[gaps.size() / 2];
}

/// On how many of its left and top sides a patch lies just `gap` from a neighbour, or at the edge.
int seatedSides(const std::vector<Patch>& patches, const PatchIndex& index, const QRect& box,
                int gap) {
    bool left = box.left() == index.bounds().left();
    bool top = box.top() == index.bounds().top();
    const QRect around = grownBy(box, gap + 1);
    index.forNear(around, [&](std::size_t j) {
        const QRect& other = patches[j].box;
        if (other.intersects(around)) {
            left = left || box.left() - other.right() - 1 == gap;
            top = top || box.top() - other.bottom() - 1 == gap;
        }
    });
    return (left ? 1 : 0) + (top ? 1 : 0);
}

/// Gives each light patch to the nearest much heavier one whose box can take it in without running
/// into another sprite. In a packed atlas, a light patch in a place of its own is a small sprite.
void adoptStrays(std::vector<Patch>& patches, int gap, bool packed) {
    const PatchIndex index(patches);
    const double typical = typicalMass(patches);
    const int reach = std::max(4, static_cast<int>(std::sqrt(typical) / 2));
    const double strayShare = packed ? 0.3 : 0.06;
    for (std::size_t i = patches.size(); i-- > 0;) {
        const Patch stray = patches[i];
        const bool speck = stray.mass < 5;
        if (packed && !speck && seatedSides(patches, index, stray.box, gap) == 2) {
            continue;
        }
        const auto collides = [&](std::size_t host) {
            const QRect united = grownBy(patches[host].box | stray.box, packed ? gap : 0);
            bool found = false;
            index.forNear(united, [&](std::size_t k) {
                found = found ||
                        (k != host && k != i && patches[k].mass > strayShare * patches[host].mass &&
                         patches[k].box.intersects(united));
            });
            return found;
        };
        std::optional<std::size_t> nearest;
        int nearestGap = reach + 1;
        index.forNear(grownBy(stray.box, reach + 1), [&](std::size_t j) {
            const int distance = gapBetween(stray.box, patches[j].box);
            if (distance < nearestGap && stray.mass < strayShare * patches[j].mass &&
                !collides(j)) {
                nearest = j;
                nearestGap = distance;
            }
        });
        if (nearest) {
            patches[*nearest].absorb(stray);
            patches[i].mass = 0;
        }
    }
    std::erase_if(patches, [](const Patch& patch) { return patch.mass == 0; });
}

bool liesWithin(const Patch& host, const Patch& part) {
    const double overlap = areaOf(host.box & part.box);
    return overlap > 0 && (overlap >= 0.3 * std::min(areaOf(host.box), areaOf(part.box)) ||
                           part.mass < 0.15 * host.mass);
}

} // namespace

double packedShare(const std::vector<Patch>& islands) {
    const int gap = usualGap(islands);
    if (gap > kWidestPadding || islands.size() < 3) {
        return 0;
    }
    const PatchIndex index(islands);
    double seated = 0;
    double total = 0;
    for (const Patch& island : islands) {
        total += island.mass;
        seated += seatedSides(islands, index, island.box, gap) == 2 ? island.mass : 0;
    }
    return seated / total;
}

std::vector<Patch> mergeIntoIslands(std::vector<Patch> patches) {
    absorbWhere(patches, 0, liesWithin);
    const int gap = usualGap(patches);
    const bool packed = packedShare(patches) > 0.6;
    // Parts lie closer to each other than sprites do.
    const int close = packed ? gap : gap / 3;
    const auto isPart = [&](const Patch& host, const Patch& part) {
        return liesWithin(host, part) ||
               (gapBetween(host.box, part.box) < close && (packed || part.mass < 0.5 * host.mass));
    };
    absorbWhere(patches, close, isPart);
    adoptStrays(patches, gap, packed);
    absorbWhere(patches, close, isPart);
    return patches;
}

std::vector<QRect> islandFrames(const std::vector<Patch>& islands) {
    std::vector<QRect> boxes(islands.size());
    std::ranges::transform(islands, boxes.begin(), &Patch::box);
    return inReadingOrder(boxes);
}

} // namespace ks
