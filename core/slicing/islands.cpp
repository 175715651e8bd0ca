#include "slicing/islands.h"

#include "slicing/rows.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr int kWidestPadding = 10;
/// Less art than this is never a sprite of its own.
constexpr double kSpeckMass = 5;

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

bool liesWithin(const Patch& host, const Patch& part) {
    const double overlap = areaOf(host.box & part.box);
    return overlap > 0 && (overlap >= 0.3 * std::min(areaOf(host.box), areaOf(part.box)) ||
                           part.mass < 0.05 * host.mass);
}

/// Drops the patches that were absorbed, and returns whether there were any.
bool tidy(std::vector<Patch>& patches) {
    const auto dropped = std::erase_if(patches, [](const Patch& patch) { return patch.mass == 0; });
    std::ranges::stable_sort(patches, std::greater(), &Patch::mass);
    return dropped > 0;
}

/// Lets each patch absorb the lighter ones that lie within its box.
bool absorbEnclosed(std::vector<Patch>& heaviestFirst) {
    const PatchIndex index(heaviestFirst);
    for (std::size_t i = 0; i < heaviestFirst.size(); ++i) {
        Patch& host = heaviestFirst[i];
        index.forNear(host.mass > 0 ? host.box : QRect(), [&](std::size_t j) {
            if (j > i && heaviestFirst[j].mass > 0 && liesWithin(host, heaviestFirst[j])) {
                host.absorb(heaviestFirst[j]);
                heaviestFirst[j].mass = 0;
            }
        });
    }
    return tidy(heaviestFirst);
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

/// Whether a box sits where a packing tool would put it: just `gap` after a neighbour or at the
/// edge, both to the left and above, or else lined up with that neighbour.
bool isSeated(const std::vector<Patch>& patches, const PatchIndex& index, const QRect& box,
              int gap) {
    bool left = box.left() == index.bounds().left();
    bool top = box.top() == index.bounds().top();
    bool linedUp = false;
    const QRect around = grownBy(box, gap + 1);
    index.forNear(around, [&](std::size_t j) {
        const QRect& other = patches[j].box;
        if (patches[j].mass == 0 || !other.intersects(around)) {
            return;
        }
        left = left || box.left() - other.right() - 1 == gap;
        top = top || box.top() - other.bottom() - 1 == gap;
        linedUp = linedUp || (gapBetween(box, other) == gap &&
                              (box.top() == other.top() || box.left() == other.left()));
    });
    return linedUp || (left && top);
}

struct Packing {
    int gap = 0;
    /// The share of the art that is seated at that gap.
    double share = 0;
};

Packing findPacking(const std::vector<Patch>& patches) {
    const PatchIndex index(patches);
    Packing best;
    for (int gap = 1; gap <= kWidestPadding && patches.size() > 2; ++gap) {
        double seated = 0;
        double total = 0;
        for (const Patch& patch : patches) {
            const double weight = std::sqrt(patch.mass);
            total += weight;
            seated += isSeated(patches, index, patch.box, gap) ? weight : 0;
        }
        if (seated / total > best.share) {
            best = {gap, seated / total};
        }
    }
    return best;
}

/// Gives loose parts to the nearest heavier patch whose box can take them in without running into
/// another sprite.
class StrayAdopter {
public:
    explicit StrayAdopter(std::vector<Patch>& heaviestFirst)
        : m_patches(heaviestFirst), m_index(heaviestFirst), m_packing(findPacking(heaviestFirst)),
          m_usualGap(usualGap(heaviestFirst)),
          m_reach(std::max(4, static_cast<int>(std::sqrt(typicalMass(heaviestFirst)) / 2))) {
        for (const Patch& patch : m_patches) {
            m_seated.push_back(isPacked() && patch.mass >= kSpeckMass &&
                               isSeated(m_patches, m_index, patch.box, m_packing.gap));
        }
    }

    bool adopt() {
        for (std::size_t i = m_patches.size(); i-- > 0;) {
            std::optional<std::size_t> nearest;
            int nearestGap = m_reach + 1;
            m_index.forNear(grownBy(m_patches[i].box, m_reach + 1), [&](std::size_t host) {
                const int gap = gapBetween(m_patches[i].box, m_patches[host].box);
                if (host < i && gap < nearestGap && isPartOf(i, host) && !collides(i, host)) {
                    nearest = host;
                    nearestGap = gap;
                }
            });
            if (nearest) {
                m_patches[*nearest].absorb(m_patches[i]);
                m_patches[i].mass = 0;
            }
        }
        return tidy(m_patches);
    }

private:
    bool isPacked() const { return m_packing.share > 0.55; }

    bool isPartOf(std::size_t part, std::size_t host) const {
        const double share = m_patches[part].mass / m_patches[host].mass;
        const int gap = gapBetween(m_patches[part].box, m_patches[host].box);
        if (isPacked()) {
            return gap < m_packing.gap ? share < 0.5 || !m_seated[part] || !m_seated[host]
                                       : !m_seated[part] && share < 0.3;
        }
        // Parts lie closer to each other than sprites do.
        return (m_patches[part].mass < kSpeckMass && share < 0.1) ||
               (share < 0.1 && 3 * gap < 2 * m_usualGap) || (share < 0.5 && 3 * gap < m_usualGap);
    }

    bool collides(std::size_t part, std::size_t host) const {
        const QRect united = m_patches[host].box | m_patches[part].box;
        bool found = false;
        m_index.forNear(united, [&](std::size_t other) {
            const Patch& patch = m_patches[other];
            found = found || (other != host && other != part && patch.mass > 0 &&
                              patch.box.intersects(united) && !isPartOf(other, host));
        });
        return found;
    }

    std::vector<Patch>& m_patches;
    PatchIndex m_index;
    Packing m_packing;
    int m_usualGap;
    int m_reach;
    std::vector<bool> m_seated;
};

} // namespace

double packedShare(const std::vector<Patch>& islands) {
    return findPacking(islands).share;
}

std::vector<Patch> mergeIntoIslands(std::vector<Patch> patches) {
    constexpr int kMostRounds = 10;
    tidy(patches);
    for (int round = 0; round < kMostRounds; ++round) {
        if (!absorbEnclosed(patches) && !StrayAdopter(patches).adopt()) {
            break;
        }
    }
    return patches;
}

std::vector<QRect> islandFrames(const std::vector<Patch>& islands) {
    std::vector<QRect> boxes(islands.size());
    std::ranges::transform(islands, boxes.begin(), &Patch::box);
    return inReadingOrder(boxes);
}

} // namespace ks
