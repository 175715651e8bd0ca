#pragma once

#include "runtime/world/batch_sampler.h"
#include "runtime/world/pose.h"
#include "runtime/world/roster.h"

namespace ks::runtime {

/// Turns a World's actors into quads, a run of whole families at a time so that what it works on
/// stays in the processor's cache. It allocates only when a World has grown.
class Painter {
public:
    ks_draw_list draw(const Scene& scene, std::span<const Roster::Entry> roots, bool snap);
    std::span<const ks_actor> listActors(const Scene& scene, std::span<const Roster::Entry> roots);

private:
    /// An actor of the run. Parents come before their children.
    struct Member {
        const Actor* actor = nullptr;
        Slot slot = kNoSlot;
        std::uint32_t parent = kNoSlot;
    };
    /// A family's share of the draw order.
    struct Span {
        std::uint32_t size = 1;
        std::uint32_t behind = 0;
        std::uint32_t front = 0;
    };

    /// Poses the next run, and returns the roots that are left.
    std::span<const Roster::Entry> poseRun(const Scene& scene, std::span<const Roster::Entry> roots,
                                           bool snap);
    std::span<const Roster::Entry> gather(const Cast& cast, std::span<const Roster::Entry> roots);
    void gatherFamily(const Cast& cast, Slot slot, std::uint32_t parent);
    void sample(const Scene& scene);
    void sampleAllLayers(const Scene& scene, std::uint32_t index);
    void composeAll(const Scene& scene, bool snap);
    void orderBackToFront();
    void writeQuads(const Pack& pack);

    std::size_t indexAt(std::size_t place) const { return m_anyBehind ? m_order[place] : place; }

    BatchSampler m_sampler;
    std::size_t m_count = 0;
    std::vector<Member> m_members;
    std::vector<Effect> m_effects;
    std::vector<Pose> m_poses;
    bool m_anyBehind = false;
    std::vector<Span> m_spans;
    std::vector<std::uint32_t> m_order;

    std::vector<ks_quad> m_quads;
    std::size_t m_quadCount = 0;
    std::vector<ks_batch> m_batches;
    std::vector<ks_actor> m_handles;
};

} // namespace ks::runtime
