#pragma once

#include "runtime/draw/lane_sampler.h"
#include "runtime/world/roots.h"

namespace ks::runtime {

/// Stands for every pass at once.
inline constexpr std::uint32_t kAllPasses = 0xFFFFFFFF;

/// Poses many actors at once. It gives what kinematicsOf() gives for each, far more quickly.
class Poser {
public:
    struct Job {
        const Scene& scene;
        std::uint32_t passes = kAllPasses;
        bool snap = false;
        /// Whether to find the outfits.
        bool dresses = false;
    };

    /// Poses the first run of families, and returns the roots that are left.
    std::span<const Roots::Entry> poseRun(const Job& job, std::span<const Roots::Entry> roots);

    /// The last run, in world space.
    const PosedRun& posedRun() const { return m_posed; }
    bool anyHas(std::uint32_t anyOf) const { return (m_allFlags & anyOf) != 0; }

private:
    struct Gathering;

    /// A layer that waits for the ones below it to be sampled.
    struct UpperLayer {
        const Layer* layer;
        std::size_t index;
    };

    template <bool HasFacings>
    std::size_t gather(const Job& job, std::span<const Roots::Entry> roots);
    void addChildren(const Job& job, Gathering& run, const Actor& parent, std::size_t index);
    Gathering withDescendants(const Job& job, Gathering run, const Actor& parent,
                              std::size_t index);
    std::size_t add(const Job& job, Gathering& run, const Actor& actor, Seat seat,
                    std::size_t parent);
    void postpone(const Job& job, const Actor& actor, std::size_t index);
    void addOptionalParts(const Job& job, std::size_t index);
    void addKept(const Layer& layer, std::size_t index);
    void sampleUpperLayers(const Scene& scene);
    void addAppearances(const Job& job);
    void placeInWorld(const Job& job);

    LaneSampler m_sampler;
    PosedRun m_posed;
    std::vector<std::size_t> m_postponed;
    std::array<std::vector<UpperLayer>, kLayers - 1> m_upperLayers;
    std::uint32_t m_allFlags = 0;
};

} // namespace ks::runtime
