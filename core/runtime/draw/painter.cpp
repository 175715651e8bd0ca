#include "runtime/draw/painter.h"

#include "runtime/draw/culling.h"
#include "runtime/float4.h"
#include "runtime/tuning.h"

#include <ranges>

namespace ks::runtime {
namespace {

/// How far ahead of the writing the draw list is brought into the cache.
constexpr std::size_t kQuadsAhead = 96;
constexpr std::int32_t kNoBatchYet = -2;
/// A batch's key is its page as the Catalog numbers it, with its blend in bits that no page uses.
constexpr int kBlendShift = 16;
static_assert(limits::kPages <= 1 << kBlendShift && kBlendShift + 2 <= Catalog::kBaseShift);

/// Each holds a point on the left edge and one on the right.
struct Corners {
    Float4 top;
    Float4 bottom;
};

/// `inSprite` holds the edges of the art, as a Sprite does.
KS_INLINE Corners writeQuad(const Pose& pose, const Vec& direction, Float4 inSprite,
                            const Sprite& sprite, ks_quad& quad) {
    const auto [place, turn] = pose.placement(direction);
    const Float4 edges = inSprite * place.pick<2, 3, 2, 3>();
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

bool isInPasses(const Pose& pose, std::uint32_t passes) {
    return pose.has(InOtherPass) != ((passes & KS_PASS_WORLD) != 0);
}

auto inOrder(const PosedRun& run) {
    return std::views::iota(std::size_t{0}, run.count);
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

void Painter::beginQuads() {
    m_quadCount = 0;
    m_batchKey = kNoBatchYet;
    m_batches.clear();
}

void Painter::endQuads() {
    auto end = static_cast<std::uint32_t>(m_quadCount);
    for (std::size_t index = m_batches.size(); index-- > 0;) {
        m_batches[index].quad_count = end - m_batches[index].first_quad;
        end = m_batches[index].first_quad;
    }
}

KS_NO_INLINE std::size_t Painter::startBatch(const Catalog& catalog, std::int32_t key,
                                             const ks_quad* first, std::size_t drawn) {
    if (key == kNone || drawn == 0) {
        return 0;
    }
    m_batchKey = key;
    const std::int32_t page = key & ~(3 << kBlendShift);
    m_batches.push_back({catalog.shelfOf(page).pack, catalog.indexOf(page),
                         static_cast<ks_blend>(key >> kBlendShift & 3),
                         static_cast<std::uint32_t>(first - m_quads.data()), 0});
    return drawn;
}

template <bool Blends, class Order, class Finish>
void Painter::writeQuads(const WorldState& world, const PosedRun& run, Order order, Finish finish) {
    // A hidden sprite's quad is written and then overwritten, so each needs room.
    growTo(m_quads, m_quadCount + order.size() * world.wardrobe.mostGarments() + kQuadsAhead);
    if (world.wardrobe.isInUse()) {
        writeLayers<Blends, Lookup::Outfit>(world, run, order, finish);
    } else if (world.catalog->shelves().size() > 1) {
        writeLayers<Blends, Lookup::AnyPack>(world, run, order, finish);
    } else {
        writeLayers<Blends, Lookup::OnePack>(world, run, order, finish);
    }
}

template <bool Blends, Painter::Lookup Looks, class Order, class Finish>
KS_NO_INLINE void Painter::writeLayers(const WorldState& world, const PosedRun& run, Order order,
                                       Finish finish) {
    const Catalog& catalog = *world.catalog;
    const Pose* poses = run.poses.data();
    const Vec* directions = run.directions.data();
    const Catalog::Shelf* shelves = catalog.shelves().data();
    ks_quad* next = m_quads.data() + m_quadCount;
    std::int32_t batchKey = m_batchKey;
    for (const std::size_t index : order) {
        const Pose pose = poses[index];
        constexpr bool isOnlyPack = Looks == Lookup::OnePack;
        const Catalog::Shelf& shelf = shelves[isOnlyPack ? 0 : Catalog::shelfIndexOf(pose.step)];
        const std::uint32_t row =
            isOnlyPack ? static_cast<std::uint32_t>(pose.step + 1) : Catalog::rowOf(pose.step);
        const auto write = [&](const Sprite& sprite, Float4 edges) KS_INLINE_LAMBDA {
            prefetch(next + kQuadsAhead);
            const std::int32_t key = sprite.page | (isOnlyPack ? 0 : shelf.base) |
                                     (Blends ? blendOf(pose.flags) << kBlendShift : 0);
            const std::size_t drawn =
                finish(index, pose, writeQuad(pose, directions[index], edges, sprite, *next), next)
                    ? 1
                    : 0;
            if (key != batchKey) [[unlikely]] {
                next += startBatch(catalog, key, next, drawn);
                batchKey = m_batchKey;
            } else {
                // Counting instead of branching, because blinking cannot be predicted.
                next += drawn;
            }
        };
        const Sprite& own = shelf.sprites[row];
        const OutfitNumber outfit = Looks == Lookup::Outfit ? run.outfits[index] : 0;
        if (outfit == 0) {
            write(own, Float4::load(&own.left));
            continue;
        }
        const std::int32_t frame = shelf.pack->frameOf(pose.step - shelf.base);
        const Float4 placement = Float4::load(&shelf.sockets[row].frame);
        for (const auto [skin, isBody] :
             world.wardrobe.garmentsOf(outfit, Catalog::shelfIndexOf(pose.step))) {
            if (const Sprite* art = skin != nullptr ? skin->spriteOf(frame) : nullptr) {
                write(*art, placement.pick<0, 1, 0, 1>() +
                                Float4::load(&art->left) * placement.pick<2, 3, 2, 3>());
            } else if (isBody) {
                write(own, Float4::load(&own.left));
            }
        }
    }
    m_quadCount = static_cast<std::size_t>(next - m_quads.data());
}

template <class WriteActors, class WritePieces>
void Painter::backToFront(const Poser::Job& job, WriteActors writeActors, WritePieces writePieces) {
    const PosedRun& run = m_poser.posedRun();
    if (!m_poser.anyHas(Behind | Swarm)) {
        writeActors(inOrder(run));
        return;
    }
    std::span<const std::uint32_t> order = m_familyOrder.of(run);
    while (m_poser.anyHas(Swarm)) {
        const auto found = std::ranges::find_if(order, [&](std::uint32_t index) {
            return run.poses[index].has(Swarm) && run.poses[index].has(Alive);
        });
        if (found == order.end()) {
            break;
        }
        writeActors(std::span(order.begin(), found));
        order = {found + 1, order.end()};
        if (const Pose& swarm = run.poses[*found]; isInPasses(swarm, job.passes)) {
            const Pieces& pieces = job.scene.store.piecesOf(job.scene.store[swarm.actor]);
            const PieceArtist artist(job.scene.catalog, pieces.emitter);
            FlightReader reader(pieces, artist.node(), job.scene.now);
            while (m_piecePoser.poseRun(job.scene, artist, reader, job.snap)) {
                writePieces(*found, m_piecePoser.posedRun());
            }
        }
    }
    writeActors(order);
}

ks_draw_list Painter::draw(World& world) {
    const Scene scene = world.scene();
    const Poser::Job job{scene, kAllPasses, world.settings().snap_to_pixels != 0,
                         world.state().wardrobe.isInUse()};
    const auto write = [&](const PosedRun& run, auto order) {
        writeQuads<false>(world.state(), run, order,
                          [](std::size_t, const Pose& pose, const Corners&, const ks_quad*) {
                              return !pose.has(Hidden);
                          });
    };
    growTo(m_quads, scene.store.size() + kQuadsAhead);
    beginQuads();
    for (auto roots = allRoots(world); !roots.empty();) {
        roots = m_poser.poseRun(job, roots);
        backToFront(
            job, [&](auto order) { write(m_poser.posedRun(), order); },
            [&](std::size_t, const PosedRun& pieces) { write(pieces, inOrder(pieces)); });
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
    const Poser::Job job{scene, view.passes, world.settings().snap_to_pixels != 0,
                         world.state().wardrobe.isInUse()};
    // `describe(index, pose, source)` gives a quad its actor and depth, and says if it is drawn.
    const auto write = [&](const PosedRun& posed, auto order, auto describe) {
        growTo(m_sources, m_quadCount + order.size() * world.state().wardrobe.mostGarments());
        writeQuads<true>(world.state(), posed, order,
                         [=, sources = m_sources.data(), flashes = posed.flashes.data(),
                          this](std::size_t index, const Pose& pose, const Corners& corners,
                                const ks_quad* quad) {
                             ks_quad_source& source = sources[quad - m_quads.data()];
                             std::memcpy(&source.flash, &flashes[index], sizeof source.flash);
                             return describe(index, pose, source) && !pose.has(Hidden) &&
                                    (!isBounded || reachesInto(corners, bounds));
                         });
    };
    const auto writeActors = [&](auto order) {
        write(
            run, order,
            [&, passes = view.passes](std::size_t index, const Pose& pose, ks_quad_source& source) {
                source.actor = scene.store.handleOf(
                    pose.has(IsPiece) ? scene.store.throwerOf(pose.actor) : pose.actor);
                source.depth = m_depths[index];
                return isInPasses(pose, passes);
            });
    };
    const auto writePieces = [&](std::size_t swarm, const PosedRun& pieces) {
        const ks_actor thrower =
            scene.store.handleOf(scene.store.throwerOf(run.poses[swarm].actor));
        write(pieces, inOrder(pieces),
              [thrower, depth = m_depths[swarm]](std::size_t, const Pose&, ks_quad_source& source) {
                  source.actor = thrower;
                  source.depth = depth;
                  return true;
              });
    };
    findRootsInView(world, view, m_rootsInView);
    beginQuads();
    for (auto roots = m_viewSorter.sort(m_rootsInView); !roots.empty();) {
        const Roots::Entry* root = roots.data();
        roots = m_poser.poseRun(job, roots);
        growTo(m_depths, run.count);
        for (std::size_t index = 0; index < run.count; ++index) {
            const std::uint32_t parent = run.parents[index];
            m_depths[index] = parent == index ? root++->depth() : m_depths[parent];
        }
        backToFront(job, writeActors, writePieces);
    }
    endQuads();
    return {m_quads.data(), m_sources.data(), m_quadCount, m_batches.data(), m_batches.size()};
}

std::span<const ks_actor> Painter::listActors(World& world) {
    const Scene scene = world.scene();
    m_handles.clear();
    for (auto roots = allRoots(world); !roots.empty();) {
        roots = m_poser.poseRun({scene}, roots);
        for (const std::uint32_t index : m_familyOrder.of(m_poser.posedRun())) {
            const Pose& pose = m_poser.posedRun().poses[index];
            if (pose.has(Alive) && !pose.has(Swarm | IsPiece)) {
                m_handles.push_back(scene.store.handleOf(pose.actor));
            }
        }
    }
    return m_handles;
}

} // namespace ks::runtime
