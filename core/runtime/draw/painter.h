#pragma once

#include "runtime/draw/depth_sorter.h"
#include "runtime/draw/family_order.h"
#include "runtime/draw/piece_poser.h"
#include "runtime/draw/poser.h"
#include "runtime/world/world.h"

namespace ks::runtime {

/// Turns a World's actors and pieces into quads, back to front. It allocates only when a World has
/// grown.
class Painter {
public:
    ks_draw_list draw(World& world);
    /// It takes any World, whereas the others keep what they know of one.
    ks_view drawView(World& world, const ks_view_settings& view);
    std::span<const ks_actor> listActors(World& world);
    /// Call it when the World is replaced.
    void forgetOrder() { m_allRoots.reset(); }

private:
    /// How much a quad has to look up. Each has a loop of its own, so that no world pays for more.
    enum class Lookup : std::uint8_t { OnePack, AnyPack, Outfit };

    std::span<const Roots::Entry> allRoots(World& world);
    /// Goes through the poser's run with `writeActors(indices)`, and through the pieces of its
    /// swarms with `writePieces(index of the swarm, run of pieces)`.
    template <class WriteActors, class WritePieces>
    void backToFront(const Poser::Job& job, WriteActors writeActors, WritePieces writePieces);
    /// `finish(index, pose, corners, quad)` keeps or drops each quad.
    template <bool Blends, class Order, class Finish>
    void writeQuads(const WorldState& world, const PosedRun& run, Order order, Finish finish);
    template <bool Blends, Lookup Looks, class Order, class Finish>
    void writeLayers(const WorldState& world, const PosedRun& run, Order order, Finish finish);
    /// Returns `drawn`, which is 0 or 1, or else 0 if the key has no page. With 0 it starts
    /// nothing. Testing that here keeps the compiler from branching on it for every quad.
    std::size_t startBatch(const Catalog& catalog, std::int32_t key, const ks_quad* first,
                           std::size_t drawn);
    void beginQuads();
    void endQuads();

    Poser m_poser;
    PiecePoser m_piecePoser;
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
    std::int32_t m_batchKey = 0;
    std::vector<ks_view_batch> m_batches;
    std::vector<ks_batch> m_plainBatches;
    std::vector<ks_actor> m_handles;
};

} // namespace ks::runtime
