#pragma once

#include "runtime/world/poser.h"

namespace ks::runtime {

/// Turns a World's actors into quads, back to front. It allocates only when a World has grown.
class Painter {
public:
    ks_draw_list draw(const Scene& scene, std::span<const DrawOrder::Entry> roots, bool snap);
    std::span<const ks_actor> listActors(const Scene& scene,
                                         std::span<const DrawOrder::Entry> roots);

private:
    /// A family's share of the draw order.
    struct Span {
        std::uint32_t size = 1;
        std::uint32_t behind = 0;
        std::uint32_t front = 0;
    };

    /// Calls `visit(index)` for each actor of the poser's run.
    template <class Visit>
    void backToFront(Visit visit);
    void findOrder();
    void writeQuads(const Pack& pack);
    bool startBatch(std::int32_t page, const PosedActor& posed, const ks_quad* next);

    Poser m_poser;
    std::vector<Span> m_spans;
    std::vector<std::uint32_t> m_order;

    std::vector<ks_quad> m_quads;
    std::size_t m_quadCount = 0;
    std::vector<ks_batch> m_batches;
    std::vector<ks_actor> m_handles;
};

} // namespace ks::runtime
