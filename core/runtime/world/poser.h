#pragma once

#include "runtime/world/draw_order.h"
#include "runtime/world/lane_sampler.h"
#include "runtime/world/pose.h"

namespace ks::runtime {

/// Poses many actors at once. It gives what kinematicsOf() gives for each, far more quickly.
class Poser {
public:
    /// Poses the first run of families, and returns the roots that are left.
    std::span<const DrawOrder::Entry> poseRun(const Scene& scene,
                                              std::span<const DrawOrder::Entry> roots, bool snap);

    /// The last run, in world space.
    const PosedRun& posedRun() const { return m_posed; }
    bool anyIsBehind() const { return (m_allFlags & Behind) != 0; }

private:
    struct Gathering;

    std::size_t gather(const Scene& scene, std::span<const DrawOrder::Entry> roots);
    void addChildren(const Scene& scene, Gathering& run, const Actor& parent, std::size_t index);
    Gathering withDescendants(const Scene& scene, Gathering run, const Actor& parent,
                              std::size_t index);
    std::size_t add(const Scene& scene, Gathering& run, const Actor& actor, Slot slot,
                    std::size_t parent);
    void addExtras(const Scene& scene, const Actor& actor, std::size_t index);
    void placeInWorld(const Scene& scene, bool snap);
    void composeInFull(const Scene& scene, std::size_t index, bool snap);

    LaneSampler m_sampler;
    PosedRun m_posed;
    std::uint32_t m_allFlags = 0;
};

} // namespace ks::runtime
