#pragma once

#include "runtime/draw/depth_sorter.h"
#include "runtime/draw/family_order.h"
#include "runtime/draw/poser.h"
#include "runtime/world/world.h"

namespace ks::runtime {

/// Turns a World's actors into quads, back to front. It allocates only when a World has grown.
class Painter {
public:
    ks_draw_list draw(World& world);
    ks_view drawView(World& world, const ks_view_settings& view);
    std::span<const ks_actor> listActors(World& world);
    /// Call it when the World is replaced.
    void forgetOrder() { m_allRoots.reset(); }

private:
    std::span<const Roots::Entry> allRoots(World& world);
    /// Calls `visit(index)` for each actor of the poser's run.
    template <class Visit>
    void backToFront(Visit visit);
    /// Writes the quads of the poser's run. `finish(index, pose, corners, quad)` keeps or drops
    /// each.
    template <class Finish>
    void writeQuads(const Catalog& catalog, Finish finish);
    void startBatch(const Catalog& catalog, std::int32_t page, const ks_quad* first);
    void beginQuads();
    void endQuads();

    Poser m_poser;
    FamilyOrder m_familyOrder;
    DepthSorter m_allSorter, m_viewSorter;
    /// In order of depth, as they were at the last draw.
    std::optional<std::span<const Roots::Entry>> m_allRoots;
    std::vector<Roots::Entry> m_rootsInView;
    /// For each actor of the run.
    std::vector<float> m_depths;

    std::vector<ks_quad> m_quads;
    std::vector<ks_quad_source> m_sources;
    std::size_t m_quadCount = 0;
    /// Of the last batch, as the Catalog numbers it.
    std::int32_t m_page = 0;
    std::vector<ks_view_batch> m_batches;
    std::vector<ks_batch> m_plainBatches;
    std::vector<ks_actor> m_handles;
};

} // namespace ks::runtime
