#include "runtime/world/painter.h"

namespace ks::runtime {
namespace {

/// Long enough to fill batches when many animations are mixed.
constexpr std::size_t kRunLength = 2048;

/// The common case of compose(), for an actor without Extras that inherits everything or nothing.
Pose composePlain(const Actor& actor, const Effect& effect, const Pose* parent) {
    Pose pose{actor.position + effect.shift * actor.flips(),
              ownBasis(actor, actor.turns, effect),
              multiplyTints(actor.tint, effect.tint),
              effect.step,
              (static_cast<unsigned>(effect.hidden) | (actor.flags & Hidden)) == 0,
              actor.has(Behind)};
    if (parent != nullptr) {
        pose.position = parent->toWorld(pose.position);
        pose.basis = parent->basis.around(pose.basis);
        pose.tint = multiplyTints(pose.tint, parent->tint);
        pose.visible =
            (static_cast<unsigned>(pose.visible) & static_cast<unsigned>(parent->visible)) != 0;
    }
    return pose;
}

void writeQuad(const Pose& pose, const Sprite& sprite, ks_quad& quad) {
    const Vec direction = pose.basis.direction;
    const Vec across = direction * pose.basis.scale.x;
    const Vec down = Vec{-direction.y, direction.x} * pose.basis.scale.y;
    const Vec left = pose.position + across * sprite.left;
    const Vec right = pose.position + across * sprite.right;
    const Vec top = down * sprite.top;
    const Vec bottom = down * sprite.bottom;
    const auto color = std::bit_cast<ks_color>(pose.tint);
    const auto corner = [color](Vec at, float u, float v) {
        return ks_vertex{at.x, at.y, u, v, color};
    };
    quad = {{corner(left + top, sprite.u0, sprite.v0), corner(right + top, sprite.u1, sprite.v0),
             corner(right + bottom, sprite.u1, sprite.v1),
             corner(left + bottom, sprite.u0, sprite.v1)}};
}

template <class Item>
void growTo(std::vector<Item>& items, std::size_t count) {
    if (items.size() < count) {
        items.resize(count);
    }
}

} // namespace

ks_draw_list Painter::draw(const Scene& scene, std::span<const Roster::Entry> roots, bool snap) {
    // A hidden actor's quad is written and then overwritten, so each actor needs room.
    growTo(m_quads, scene.cast.size());
    m_quadCount = 0;
    m_batches.clear();
    while (!roots.empty()) {
        roots = poseRun(scene, roots, snap);
        writeQuads(scene.pack);
    }
    auto end = static_cast<std::uint32_t>(m_quadCount);
    for (auto batch = m_batches.rbegin(); batch != m_batches.rend(); ++batch) {
        batch->quad_count = end - batch->first_quad;
        end = batch->first_quad;
    }
    return {m_quads.data(), m_quadCount, m_batches.data(), m_batches.size()};
}

std::span<const ks_actor> Painter::listActors(const Scene& scene,
                                              std::span<const Roster::Entry> roots) {
    m_handles.clear();
    while (!roots.empty()) {
        roots = poseRun(scene, roots, false);
        for (std::size_t place = 0; place < m_count; ++place) {
            const Member& member = m_members[indexAt(place)];
            if (member.actor->has(Alive)) {
                m_handles.push_back(scene.cast.handleOf(member.slot));
            }
        }
    }
    return m_handles;
}

std::span<const Roster::Entry> Painter::poseRun(const Scene& scene,
                                                std::span<const Roster::Entry> roots, bool snap) {
    roots = gather(scene.cast, roots);
    growTo(m_effects, m_members.size());
    growTo(m_poses, m_members.size());
    sample(scene);
    composeAll(scene, snap);
    if (m_anyBehind) {
        orderBackToFront();
    }
    return roots;
}

std::span<const Roster::Entry> Painter::gather(const Cast& cast,
                                               std::span<const Roster::Entry> roots) {
    m_count = 0;
    std::size_t taken = 0;
    for (; taken < roots.size() && m_count < kRunLength; ++taken) {
        if (roots[taken].slot != kNoSlot) {
            gatherFamily(cast, roots[taken].slot, kNoSlot);
        }
    }
    return roots.subspan(taken);
}

void Painter::gatherFamily(const Cast& cast, Slot slot, std::uint32_t parent) {
    const auto index = static_cast<std::uint32_t>(m_count++);
    if (index == m_members.size()) {
        m_members.resize(m_count + m_count / 2);
    }
    m_members[index] = {&cast[slot], slot, parent};
    cast.forEachChild(slot, [&](Slot child) {
        if (!cast[child].has(Root)) {
            gatherFamily(cast, child, index);
        }
    });
}

void Painter::sample(const Scene& scene) {
    std::fill_n(m_effects.begin(), m_count, Effect{});
    m_sampler.begin(scene.pack, m_effects.data());
    for (std::uint32_t index = 0; index < m_count; ++index) {
        const Actor& actor = *m_members[index].actor;
        if (actor.extras != kNoSlot) {
            sampleAllLayers(scene, index);
        } else if (actor.firstLayer.playable >= 0) {
            m_sampler.add(actor.firstLayer.playable, scene.now - actor.firstLayer.start,
                          {index, 0});
        }
    }
    m_sampler.finish();
}

void Painter::sampleAllLayers(const Scene& scene, std::uint32_t index) {
    const Actor& actor = *m_members[index].actor;
    if (const LayerStack* stack = scene.cast.findLayers(actor)) {
        m_effects[index] = keptBy(*stack);
    }
    const Ticks time = scene.cast.clockOf(actor).at(scene.now);
    for (int level = 0; level < scene.cast.layerCount(actor); ++level) {
        const Layer& layer = scene.cast.layer(actor, level);
        if (layer.playable >= 0) {
            m_sampler.add(layer.playable, std::max<Ticks>(time - layer.start, 0),
                          {index, static_cast<std::int8_t>(level)});
        }
    }
}

void Painter::composeAll(const Scene& scene, bool snap) {
    bool anyBehind = false;
    for (std::size_t index = 0; index < m_count; ++index) {
        const Member& member = m_members[index];
        const Actor& actor = *member.actor;
        const Pose* parent = actor.has(Attached) ? &m_poses[member.parent] : nullptr;
        const bool isPlain = actor.extras == kNoSlot && !snap &&
                             (parent == nullptr || (actor.flags & InheritAll) == InheritAll);
        if (isPlain) {
            m_poses[index] = composePlain(actor, m_effects[index], parent);
        } else {
            m_poses[index] = compose(scene, actor, m_effects[index], parent, snap);
        }
        anyBehind = anyBehind || m_poses[index].behind;
    }
    m_anyBehind = anyBehind;
}

void Painter::orderBackToFront() {
    growTo(m_order, m_members.size());
    growTo(m_spans, m_members.size());
    std::fill_n(m_spans.begin(), m_count, Span{});
    for (std::size_t index = m_count; index-- > 0;) {
        if (const std::uint32_t parent = m_members[index].parent; parent != kNoSlot) {
            m_spans[parent].size += m_spans[index].size;
            m_spans[parent].behind += m_poses[index].behind ? m_spans[index].size : 0;
        }
    }
    // From here on, `behind` and `front` are the next free places on each side of an actor.
    std::uint32_t nextFamily = 0;
    for (std::uint32_t index = 0; index < m_count; ++index) {
        const std::uint32_t parent = m_members[index].parent;
        std::uint32_t& next = parent == kNoSlot       ? nextFamily
                              : m_poses[index].behind ? m_spans[parent].behind
                                                      : m_spans[parent].front;
        Span& span = m_spans[index];
        const std::uint32_t place = next + span.behind;
        m_order[place] = index;
        span.behind = next;
        span.front = place + 1;
        next += span.size;
    }
}

void Painter::writeQuads(const Pack& pack) {
    std::int32_t page = m_batches.empty() ? kNone : m_batches.back().page;
    std::size_t written = m_quadCount;
    for (std::size_t place = 0; place < m_count; ++place) {
        const Pose& pose = m_poses[indexAt(place)];
        const Sprite& sprite = pack.spriteOf(pose.step);
        if (sprite.page == kNone) {
            continue;
        }
        if (sprite.page != page) {
            if (!pose.visible) {
                continue;
            }
            page = sprite.page;
            m_batches.push_back({page, static_cast<std::uint32_t>(written), 0});
        }
        // Counting instead of branching, because blinking cannot be predicted.
        writeQuad(pose, sprite, m_quads[written]);
        written += static_cast<std::size_t>(pose.visible);
    }
    m_quadCount = written;
}

} // namespace ks::runtime
