#include "runtime/world/painter.h"

#include "runtime/float4.h"
#include "runtime/tuning.h"

namespace ks::runtime {
namespace {

/// How far ahead of the writing the draw list is brought into the cache.
constexpr std::size_t kQuadsAhead = 32;

KS_INLINE void writeQuad(const PosedActor& posed, const Vec& direction, const Sprite& sprite,
                         ks_quad& quad) {
    const Float4 pose = Float4::load(&posed.position);
    const Float4 turn = Float4::loadTwice(&direction);
    const Float4 edges = Float4::load(&sprite.left) * pose.pick<2, 3, 2, 3>();
    const Float4 texture = Float4::load(&sprite.u0);
    const auto color = std::bit_cast<ks_color>(posed.tint);
    // Each holds a point on the left edge and one on the right.
    const Float4 sides = pose.pick<0, 1, 0, 1>() + turn * edges.pick<0, 0, 2, 2>();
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
}

template <class Item>
void growTo(std::vector<Item>& items, std::size_t count) {
    if (items.size() < count) {
        items.resize(count);
    }
}

} // namespace

template <class Visit>
KS_INLINE void Painter::backToFront(Visit visit) {
    const std::size_t count = m_poser.posedRun().count;
    if (m_poser.anyIsBehind()) {
        findOrder();
        for (const std::uint32_t index : std::span(m_order).first(count)) {
            visit(index);
        }
    } else {
        for (std::size_t index = 0; index < count; ++index) {
            visit(index);
        }
    }
}

ks_draw_list Painter::draw(const Scene& scene, std::span<const DrawOrder::Entry> roots, bool snap) {
    // A hidden actor's quad is written and then overwritten, so each actor needs room.
    growTo(m_quads, scene.store.size() + kQuadsAhead);
    m_quadCount = 0;
    m_batches.clear();
    while (!roots.empty()) {
        roots = m_poser.poseRun(scene, roots, snap);
        writeQuads(scene.pack);
    }
    auto end = static_cast<std::uint32_t>(m_quadCount);
    for (std::size_t index = m_batches.size(); index-- > 0;) {
        m_batches[index].quad_count = end - m_batches[index].first_quad;
        end = m_batches[index].first_quad;
    }
    return {m_quads.data(), m_quadCount, m_batches.data(), m_batches.size()};
}

std::span<const ks_actor> Painter::listActors(const Scene& scene,
                                              std::span<const DrawOrder::Entry> roots) {
    m_handles.clear();
    const PosedRun& posedRun = m_poser.posedRun();
    while (!roots.empty()) {
        roots = m_poser.poseRun(scene, roots, false);
        backToFront([&](std::size_t index) {
            if (posedRun.items[index].has(Alive)) {
                m_handles.push_back(scene.store.handleOf(posedRun.actors[index]));
            }
        });
    }
    return m_handles;
}

void Painter::findOrder() {
    const PosedRun& posedRun = m_poser.posedRun();
    growTo(m_order, posedRun.room);
    growTo(m_spans, posedRun.room);
    std::fill_n(m_spans.begin(), posedRun.count, Span{});
    for (std::size_t index = posedRun.count; index-- > 0;) {
        if (const PosedActor& posed = posedRun.items[index]; posed.parent != kNoSlot) {
            m_spans[posed.parent].size += m_spans[index].size;
            m_spans[posed.parent].behind += posed.has(Behind) ? m_spans[index].size : 0;
        }
    }
    // From here on, `behind` and `front` are the next free places on each side of an actor.
    std::uint32_t nextFamily = 0;
    for (std::uint32_t index = 0; index < posedRun.count; ++index) {
        const PosedActor& posed = posedRun.items[index];
        std::uint32_t& next = posed.parent == kNoSlot ? nextFamily
                              : posed.has(Behind)     ? m_spans[posed.parent].behind
                                                      : m_spans[posed.parent].front;
        Span& span = m_spans[index];
        const std::uint32_t place = next + span.behind;
        m_order[place] = index;
        span.behind = next;
        span.front = place + 1;
        next += span.size;
    }
}

/// False if the actor draws nothing, and so needs no batch.
KS_NO_INLINE bool Painter::startBatch(std::int32_t page, const PosedActor& posed,
                                      const ks_quad* next) {
    if (page == kNone || posed.has(Hidden)) {
        return false;
    }
    m_batches.push_back({page, static_cast<std::uint32_t>(next - m_quads.data()), 0});
    return true;
}

void Painter::writeQuads(const Pack& pack) {
    constexpr std::int32_t noPageYet = -2;
    std::int32_t page = m_batches.empty() ? noPageYet : m_batches.back().page;
    const PosedActor* posedRun = m_poser.posedRun().items.data();
    const Vec* directions = m_poser.posedRun().directions.data();
    const Sprite* sprites = &pack.spriteOf(kNone);
    ks_quad* next = m_quads.data() + m_quadCount;
    backToFront([&](std::size_t index) {
        const PosedActor& posed = posedRun[index];
        prefetch(next + kQuadsAhead);
        const Sprite& sprite = sprites[posed.stepPlusOne()];
        if (sprite.page != page) [[unlikely]] {
            if (!startBatch(sprite.page, posed, next)) {
                return;
            }
            page = sprite.page;
        }
        // Counting instead of branching, because blinking cannot be predicted.
        const std::size_t drawn = ~posed.flags / Hidden & 1U;
        writeQuad(posed, directions[index], sprite, *next);
        next += drawn;
    });
    m_quadCount = static_cast<std::size_t>(next - m_quads.data());
}

} // namespace ks::runtime
