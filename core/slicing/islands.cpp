#include "slicing/islands.h"

#include "slicing/islands/packing.h"
#include "slicing/islands/patch_index.h"
#include "slicing/rows.h"

namespace ks {
namespace {

constexpr int kMostMergeRounds = 10;

bool liesWithin(const Patch& host, const Patch& part) {
    const double overlap = boxArea(host.box & part.box);
    return overlap >= 0.3 * std::min(boxArea(host.box), boxArea(part.box)) ||
           part.mass < 0.15 * host.mass;
}

/// Lets each patch absorb the lighter ones that lie within its box.
std::vector<Patch> withEnclosedAbsorbed(std::vector<Patch> patches) {
    for (int round = 0; round < kMostMergeRounds; ++round) {
        PatchIndex index(std::move(patches));
        for (int host = 0; host < index.size(); ++host) {
            for (const int part : index.within(index[host].mass > 0 ? index[host].box : QRect())) {
                if (part > host && liesWithin(index[host], index[part])) {
                    index.merge(host, part);
                }
            }
        }
        patches = index.remaining();
        if (std::ssize(patches) == index.size()) {
            break;
        }
    }
    return patches;
}

/// The gap that most sprites keep to their nearest neighbour.
int usualGap(const PatchIndex& patches) {
    const double least = patches.typicalMass() / 5;
    std::vector<int> gaps;
    for (int i = 0; i < patches.size() && patches[i].mass >= least; ++i) {
        const QRect& box = patches[i].box;
        int nearest = std::max(box.width(), box.height());
        for (const int other : patches.within(grownBy(box, nearest))) {
            if (other != i && patches[other].mass >= least) {
                nearest = std::min(nearest, gapBetween(box, patches[other].box));
            }
        }
        gaps.push_back(std::max(nearest, 0));
    }
    std::ranges::sort(gaps);
    return gaps.empty() ? 0 : gaps[gaps.size() / 2];
}

/// Gives loose parts to the nearest heavier patch whose box can take them in without running into
/// another sprite.
class StrayAdopter {
public:
    explicit StrayAdopter(std::vector<Patch> patches)
        : m_patches(std::move(patches)), m_usualGap(usualGap(m_patches)),
          m_reach(m_patches.reachOf(std::sqrt(m_patches.typicalMass()) / 2)) {}

    std::vector<Patch> adopt() {
        for (int part = m_patches.size() - 1; part >= 0; --part) {
            std::optional<int> nearest;
            int nearestGap = m_reach + 1;
            for (const int host : m_patches.within(grownBy(m_patches[part].box, m_reach + 1))) {
                const int gap = gapBetween(m_patches[part].box, m_patches[host].box);
                if (host < part && gap < nearestGap && isPartOf(part, host) &&
                    !collides(part, host)) {
                    nearest = host;
                    nearestGap = gap;
                }
            }
            if (nearest) {
                m_patches.merge(*nearest, part);
            }
        }
        return m_patches.remaining();
    }

private:
    /// Parts lie closer to each other than sprites do.
    bool isPartOf(int part, int host) const {
        const double share = m_patches[part].mass / m_patches[host].mass;
        const int gap = gapBetween(m_patches[part].box, m_patches[host].box);
        return (m_patches[part].mass < kSpeckMass && share < 0.1) ||
               (share < 0.1 && gap < 0.66 * m_usualGap) || (share < 0.8 && gap < 0.33 * m_usualGap);
    }

    bool collides(int part, int host) const {
        const std::vector<int> met = m_patches.within(m_patches[host].box | m_patches[part].box);
        return std::ranges::any_of(met, [&](int other) {
            return other != host && other != part && !isPartOf(other, host);
        });
    }

    PatchIndex m_patches;
    int m_usualGap;
    int m_reach;
};

} // namespace

std::vector<Patch> mergeIntoIslands(std::vector<Patch> patches) {
    patches = withEnclosedAbsorbed(std::move(patches));
    if (std::optional<std::vector<Patch>> sprites = packedSprites(patches)) {
        return std::move(*sprites);
    }
    for (int round = 0; round < kMostMergeRounds; ++round) {
        const std::size_t before = patches.size();
        patches = withEnclosedAbsorbed(StrayAdopter(std::move(patches)).adopt());
        if (patches.size() == before) {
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
