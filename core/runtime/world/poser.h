#pragma once

#include "runtime/world/batch_sampler.h"
#include "runtime/world/pose.h"
#include "runtime/world/roster.h"

namespace ks::runtime {

/// Poses many actors at once. It gives what kinematicsOf() gives for each, far more quickly.
class Poser {
public:
    /// Poses the first run of families, and returns the roots that are left. It prefetches from
    /// `output` on, where the caller will write a quad for each figure.
    std::span<const Roster::Entry> poseRun(const Scene& scene, std::span<const Roster::Entry> roots,
                                           bool snap, const ks_quad* output);

    /// The last run, in world space.
    const Figures& figures() const { return m_figures; }
    bool anyIsBehind() const { return (m_allFlags & Behind) != 0; }

private:
    std::size_t gather(const Scene& scene, std::span<const Roster::Entry> roots,
                       const ks_quad* output);
    void addChildren(const Scene& scene, const Actor& parent, std::size_t index);
    void addDescendants(const Scene& scene, const Actor& parent, std::size_t index);
    std::size_t add(const Scene& scene, const Actor& actor, Slot slot, std::size_t parent);
    void addExtras(const Scene& scene, const Actor& actor, std::size_t index);
    void placeInWorld(const Scene& scene, bool snap);
    void composeInFull(const Scene& scene, std::size_t index, bool snap);

    BatchSampler m_sampler;
    Figures m_figures;
    std::uint32_t m_allFlags = 0;
};

} // namespace ks::runtime
