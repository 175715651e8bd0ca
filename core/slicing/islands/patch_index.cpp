#include "slicing/islands/patch_index.h"

namespace ks {

PatchIndex::PatchIndex(std::vector<Patch> patches) : m_patches(std::move(patches)) {
    std::ranges::stable_sort(m_patches, std::greater(), &Patch::mass);
    for (const Patch& patch : m_patches) {
        m_bounds |= patch.box;
    }
    m_side = std::max(8, static_cast<int>(std::sqrt(boxArea(m_bounds) / (size() + 1))));
    m_columns = m_bounds.width() / m_side + 1;
    m_buckets.resize(static_cast<std::size_t>(m_columns) * (m_bounds.height() / m_side + 1));
    for (int i = 0; i < size(); ++i) {
        enter(i, {});
    }
}

QRect PatchIndex::bucketsOf(const QRect& area) const {
    const QRect part = (area & m_bounds).translated(-m_bounds.topLeft());
    return part.isEmpty() ? QRect()
                          : QRect(QPoint(part.left() / m_side, part.top() / m_side),
                                  QPoint(part.right() / m_side, part.bottom() / m_side));
}

void PatchIndex::enter(int index, const QRect& enteredBuckets) {
    const QRect buckets = bucketsOf(m_patches[index].box);
    if (buckets == enteredBuckets) {
        return;
    }
    for (int y = buckets.top(); y <= buckets.bottom(); ++y) {
        for (int x = buckets.left(); x <= buckets.right(); ++x) {
            if (!enteredBuckets.contains(x, y)) {
                m_buckets[y * m_columns + x].push_back(index);
            }
        }
    }
}

double PatchIndex::typicalMass() const {
    double rest = 0;
    for (const Patch& patch : m_patches) {
        rest += std::sqrt(patch.mass) / 2;
    }
    for (const Patch& patch : m_patches) {
        rest -= std::sqrt(patch.mass);
        if (rest <= 0) {
            return patch.mass;
        }
    }
    return 0;
}

int PatchIndex::reachOf(double wanted) const {
    constexpr double kMostPixelsSearched = 1e7;
    const double affordable = std::sqrt(kMostPixelsSearched / (size() + 1));
    return std::max(4, static_cast<int>(std::min(wanted, affordable)));
}

std::vector<int> PatchIndex::within(const QRect& area) const {
    std::vector<int> found;
    const QRect buckets = bucketsOf(area);
    for (int y = buckets.top(); y <= buckets.bottom(); ++y) {
        for (int x = buckets.left(); x <= buckets.right(); ++x) {
            for (const int index : m_buckets[y * m_columns + x]) {
                if (m_patches[index].mass > 0 && gapBetween(m_patches[index].box, area) < 0) {
                    found.push_back(index);
                }
            }
        }
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

void PatchIndex::merge(int host, int part) {
    const QRect entered = bucketsOf(m_patches[host].box);
    m_patches[host].absorb(m_patches[part]);
    m_patches[part].mass = 0;
    enter(host, entered);
}

std::vector<Patch> PatchIndex::remaining() const {
    std::vector<Patch> patches = m_patches;
    std::erase_if(patches, [](const Patch& patch) { return patch.mass == 0; });
    return patches;
}

} // namespace ks
