#include "slicing/patches.h"

#include "runtime/limits.h"

namespace ks {
namespace {

struct ArtRun {
    int left = 0;
    int right = 0;
    int patch = -1;
};

/// Patches that can be joined as later rows connect them.
class PatchForest {
public:
    int add(const Patch& patch) {
        m_parents.push_back(static_cast<int>(m_patches.size()));
        m_patches.push_back(patch);
        return m_parents.back();
    }
    void grow(int index, const Patch& patch) { m_patches[root(index)].absorb(patch); }
    void join(int a, int b) {
        a = root(a);
        b = root(b);
        if (a != b) {
            m_patches[a].absorb(m_patches[b]);
            m_parents[b] = a;
        }
    }
    std::ptrdiff_t size() const { return std::ssize(m_patches); }
    std::vector<Patch> roots() const {
        std::vector<Patch> found;
        for (int i = 0; i < size(); ++i) {
            if (m_parents[i] == i) {
                found.push_back(m_patches[i]);
            }
        }
        return found;
    }

private:
    int root(int index) {
        while (m_parents[index] != index) {
            index = m_parents[index] = m_parents[m_parents[index]];
        }
        return index;
    }

    std::vector<Patch> m_patches;
    std::vector<int> m_parents;
};

void addRow(const Ink& ink, int y, const std::vector<ArtRun>& above, std::vector<ArtRun>& runs,
            PatchForest& forest) {
    const InkPixel* row = ink.row(y);
    auto first = above.begin();
    for (int x = 0; x < ink.width(); ++x) {
        if (!ink.isArt(row[x])) {
            continue;
        }
        ArtRun run{.left = x};
        int opacity = 0;
        for (; x < ink.width() && ink.isArt(row[x]); ++x) {
            opacity += row[x].alpha;
        }
        run.right = x - 1;
        const Patch patch{QRect(run.left, y, x - run.left, 1), opacity / 255.0};
        while (first != above.end() && first->right < run.left - 1) {
            ++first;
        }
        for (auto other = first; other != above.end() && other->left <= run.right + 1; ++other) {
            if (run.patch < 0) {
                run.patch = other->patch;
                forest.grow(run.patch, patch);
            } else {
                forest.join(run.patch, other->patch);
            }
        }
        if (run.patch < 0) {
            run.patch = forest.add(patch);
        }
        runs.push_back(run);
    }
}

} // namespace

std::optional<std::vector<Patch>> findPatches(const Ink& ink) {
    // A sprite starts as several patches, one for each peak of its outline.
    constexpr int kMostBeginnings = 20 * limits::kFrames;
    PatchForest forest;
    std::vector<ArtRun> above;
    std::vector<ArtRun> runs;
    for (int y = 0; y < ink.height(); ++y) {
        addRow(ink, y, above, runs, forest);
        if (forest.size() > kMostBeginnings) {
            return std::nullopt;
        }
        above.swap(runs);
        runs.clear();
    }
    std::vector<Patch> patches = forest.roots();
    if (std::ssize(patches) > limits::kFrames) {
        return std::nullopt;
    }
    return patches;
}

} // namespace ks
