#include "runtime/draw/painter.h"

#include "runtime/draw/culling.h"
#include "runtime/float4.h"
#include "runtime/tuning.h"

namespace ks::runtime {
namespace {

/// How far ahead of the writing the draw list is brought into the cache.
constexpr std::size_t kQuadsAhead = 96;
constexpr std::int32_t kNoPageYet = -2;

/// Each holds a point on the left edge and one on the right.
struct Corners {
    Float4 top;
    Float4 bottom;
};

KS_INLINE Corners writeQuad(const Pose& pose, const Vec& direction, const Sprite& sprite,
                            ks_quad& quad) {
    const auto [place, turn] = pose.placement(direction);
    const Float4 edges = Float4::load(&sprite.left) * place.pick<2, 3, 2, 3>();
    const Float4 texture = Float4::load(&sprite.u0);
    const auto color = std::bit_cast<ks_color>(pose.tint);
    const Float4 sides = place.pick<0, 1, 0, 1>() + turn * edges.pick<0, 0, 2, 2>();
    const Float4 down = turn.quarterTurned();
    const Float4 top = sides + down * edges.spread<1>();
    const Float4 bottom = sides + down * edges.spread<3>();
    const auto write = [color](ks_vertex& vertex, Float4 placeAndTexel) {
        placeAndTexel.store(&vertex);
        std::memcpy(&vertex.color, &color, sizeof color);
    };
    write(quad.corners[0], top.pick<0, 1, 0, 1>(texture));
    write(quad.corners[1], top.pick<2, 3, 2, 1>(texture));
    write(quad.corners[2], bottom.pick<2, 3, 2, 3>(texture));
    write(quad.corners[3], bottom.pick<0, 1, 0, 3>(texture));
    return {top, bottom};
}

/// Whether the box round the corners shares any area with the bounds.
KS_INLINE bool reachesInto(const Corners& corners, Float4 bounds) {
    const Float4 least = bounds.pick<0, 1, 0, 1>();
    const Float4 most = bounds.pick<2, 3, 2, 3>();
    const unsigned pastLeast = least.lessThan(corners.top) | least.lessThan(corners.bottom);
    const unsigned shortOfMost = corners.top.lessThan(most) | corners.bottom.lessThan(most);
    return ((pastLeast | pastLeast >> 2U) & (shortOfMost | shortOfMost >> 2U) & 3U) == 3;
}

template <class Item>
void growTo(std::vector<Item>& items, std::size_t count) {
    if (items.size() < count) {
        items.resize(count);
    }
}

} // namespace

std::span<const Roots::Entry> Painter::allRoots(World& world) {
    if (world.rootsToDraw().takeChange() || !m_allRoots) {
        m_allRoots = m_allSorter.sort(world.rootsByAge());
    }
    return *m_allRoots;
}

template <class Visit>
KS_INLINE void Painter::backToFront(Visit visit) {
    if (m_poser.anyIsBehind()) {
        for (const std::uint32_t index : m_familyOrder.of(m_poser.posedRun())) {
            visit(index);
        }
    } else {
        for (std::size_t index = 0, count = m_poser.posedRun().count; index < count; ++index) {
            visit(index);
        }
    }
}

void Painter::beginQuads() {
    m_quadCount = 0;
    m_page = kNoPageYet;
    m_batches.clear();
}

void Painter::endQuads() {
    auto end = static_cast<std::uint32_t>(m_quadCount);
    for (std::size_t index = m_batches.size(); index-- > 0;) {
        m_batches[index].quad_count = end - m_batches[index].first_quad;
        end = m_batches[index].first_quad;
    }
}

KS_NO_INLINE void Painter::startBatch(const Catalog& catalog, std::int32_t page,
                                      const ks_quad* first) {
    m_page = page;
    m_batches.push_back({catalog.shelfOf(page).pack, catalog.indexOf(page), KS_BLEND_NORMAL,
                         static_cast<std::uint32_t>(first - m_quads.data()), 0});
}

template <class Finish>
KS_NO_INLINE void Painter::writeQuads(const Catalog& catalog, Finish finish) {
    // A hidden actor's quad is written and then overwritten, so each actor needs room.
    growTo(m_quads, m_quadCount + m_poser.posedRun().count + kQuadsAhead);
    const Pose* poses = m_poser.posedRun().poses.data();
    const Vec* directions = m_poser.posedRun().directions.data();
    const Catalog::Shelf* shelves = catalog.shelves().data();
    ks_quad* next = m_quads.data() + m_quadCount;
    std::int32_t batchPage = m_page;
    backToFront([&](std::size_t index) {
        const Pose& pose = poses[index];
        prefetch(next + kQuadsAhead);
        const Catalog::Shelf& shelf = shelves[Catalog::shelfIndexOf(pose.step)];
        const Sprite& sprite = shelf.sprites[Catalog::rowOf(pose.step)];
        const std::int32_t page = sprite.page | shelf.base;
        // Counting instead of branching, because blinking cannot be predicted.
        const std::size_t drawn =
            finish(index, pose, writeQuad(pose, directions[index], sprite, *next), next) ? 1 : 0;
        if (page != batchPage) [[unlikely]] {
            if (page == kNone || drawn == 0) {
                return;
            }
            startBatch(catalog, batchPage = page, next);
        }
        next += drawn;
    });
    m_quadCount = static_cast<std::size_t>(next - m_quads.data());
}

ks_draw_list Painter::draw(World& world) {
    const Scene scene = world.scene();
    growTo(m_quads, scene.store.size() + kQuadsAhead);
    beginQuads();
    for (auto roots = allRoots(world); !roots.empty();) {
        roots = m_poser.poseRun({scene, kAllPasses, world.settings().snap_to_pixels != 0}, roots);
        writeQuads(scene.catalog, [](std::size_t, const Pose& pose, const Corners&,
                                     const ks_quad*) { return !pose.has(Hidden); });
    }
    endQuads();
    m_plainBatches.clear();
    const std::span<const Catalog::Shelf> shelves = scene.catalog.shelves();
    for (const ks_view_batch& batch : m_batches) {
        const auto shelf = std::ranges::find(shelves, batch.pack, &Catalog::Shelf::pack);
        m_plainBatches.push_back(
            {shelf->firstPage + batch.page, batch.first_quad, batch.quad_count});
    }
    return {m_quads.data(), m_quadCount, m_plainBatches.data(), m_plainBatches.size()};
}

ks_view Painter::drawView(World& world, const ks_view_settings& view) {
    const Scene scene = world.scene();
    const PosedRun& run = m_poser.posedRun();
    const bool isBounded = view.bounds != nullptr;
    const Float4 bounds = isBounded ? Float4::load(view.bounds) : Float4::of(0, 0, 0, 0);
    const std::uint32_t shown = (view.passes & KS_PASS_WORLD) != 0 ? 0U : InOtherPass;
    findRootsInView(world, view, m_rootsInView);
    beginQuads();
    for (auto roots = m_viewSorter.sort(m_rootsInView); !roots.empty();) {
        const Roots::Entry* root = roots.data();
        roots = m_poser.poseRun({scene, view.passes, world.settings().snap_to_pixels != 0}, roots);
        growTo(m_depths, run.count);
        growTo(m_sources, m_quadCount + run.count);
        for (std::size_t index = 0; index < run.count; ++index) {
            const std::uint32_t parent = run.parents[index];
            m_depths[index] = parent == index ? root++->depth() : m_depths[parent];
        }
        writeQuads(scene.catalog, [&](std::size_t index, const Pose& pose, const Corners& corners,
                                      const ks_quad* quad) {
            m_sources[static_cast<std::size_t>(quad - m_quads.data())] = {
                scene.store.handleOf(pose.actor), m_depths[index], {}};
            return (pose.flags & (Hidden | InOtherPass)) == shown &&
                   (!isBounded || reachesInto(corners, bounds));
        });
    }
    endQuads();
    return {m_quads.data(), m_sources.data(), m_quadCount, m_batches.data(), m_batches.size()};
}

std::span<const ks_actor> Painter::listActors(World& world) {
    const Scene scene = world.scene();
    m_handles.clear();
    for (auto roots = allRoots(world); !roots.empty();) {
        roots = m_poser.poseRun({scene}, roots);
        backToFront([&](std::size_t index) {
            if (const Pose& pose = m_poser.posedRun().poses[index]; pose.has(Alive)) {
                m_handles.push_back(scene.store.handleOf(pose.actor));
            }
        });
    }
    return m_handles;
}

} // namespace ks::runtime
