#include "runtime/draw/culling.h"

#include "runtime/float4.h"
#include "runtime/pieces/flight.h"
#include "runtime/tuning.h"

#include <limits>

namespace ks::runtime {
namespace {

constexpr float kFar = std::numeric_limits<float>::infinity();
constexpr ks_rect kNowhere{kFar, kFar, -kFar, -kFar};
constexpr ks_rect kEverywhere{-kFar, -kFar, kFar, kFar};
/// How far ahead a family that needs measuring is asked for from memory.
constexpr std::size_t kRootsAhead = 128;

/// Works out the Reach of one family. It goes by the Extents of what plays, not by poses.
class Surveyor {
public:
    Surveyor(const Scene& scene, Seat root) : m_scene(scene), m_store(scene.store) {
        // Families that were spawned together must not all need measuring in the same frame.
        const Ticks span = kTicksPerSecond / 2 + kTicksPerSecond / 64 * (root / 2 % 61);
        m_span = static_cast<double>(span);
        m_reach.position = m_store[root].position;
        m_reach.own = boxOf(root, m_reach.position);
        m_reach.until = m_changes ? scene.now + span : kEndless;
    }

    const Reach& reach() const { return m_reach; }

private:
    /// Where an actor's position can be, and how far from that it and its children can draw.
    struct Bulk {
        Vec centre;
        float wander = 0;
        float radius = 0;
    };

    ks_rect boxOf(Seat seat, Vec origin) {
        const Actor& actor = m_store[seat];
        m_reach.passes |= actor.has(Alive) && actor.has(InheritsPasses) ? KS_PASS_WORLD : 0U;
        const auto [centre, wander, radius] = bulkOf(seat);
        // Poses are rounded to floats, and perhaps to whole pixels.
        const float reach = (wander + radius) * 1.01F + centre.largest() * 1e-5F + 1;
        const Vec at = centre - origin;
        return reach + std::abs(at.x) + std::abs(at.y) < kFar
                   ? ks_rect{at.x - reach, at.y - reach, at.x + reach, at.y + reach}
                   : kEverywhere;
    }

    Bulk bulkOf(Seat seat) {
        const Actor& actor = m_store[seat];
        Bulk bulk{m_scene.basePlaceOf(actor).position};
        Extent look{.scale = actor.flippedScale.largest()};
        float origin = 0;
        if (const Extras* extras = m_store.findExtras(actor)) {
            origin = extras->origin.length();
            bulk.wander = perSpan(extras->velocity.length());
            m_reach.passes |= extras->passes;
        }
        if (actor.has(Alive) && actor.has(Swarm | IsPiece)) {
            addPieces(actor, bulk, look);
        }
        const double speed = m_store.clockOf(actor).speed;
        for (const Layer* layer = m_store.lowestLayer(actor); layer != nullptr;
             layer = m_store.above(*layer)) {
            bulk.centre += layer->kept.shift * actor.flips();
            const float swing = layer->kept.anchor.length() + layer->kept.pivot.length();
            look.add({.art = radiusOf(layer->kept.step),
                      .scale = std::max(layer->kept.scale.largest(), swing > 0 ? 1.F : 0.F),
                      .swing = swing});
            bulk.wander +=
                layer->route != nullptr ? perSpan(layer->route->plan().speed * speed) : 0;
        }
        m_store.forEachPlay(seat, [&](int, const Play& play) {
            if (play.playable >= 0) {
                addPlay(actor, play, speed, bulk);
                look.add(m_scene.catalog.rootOf(play.playable).extent);
            }
        });
        float children = 0;
        m_store.forEachChild(seat, [&](Seat child) { addChild(child, children); });
        // A child may hang on a socket, and may not inherit a scale that would shrink it.
        bulk.radius =
            look.scale * (origin + look.art + look.swing) + std::max(look.scale, 1.F) * children;
        return bulk;
    }

    void addPieces(const Actor& actor, Bulk& bulk, Extent& look) {
        const Pieces& pieces = m_store.piecesOf(actor);
        const Node& emitter = m_scene.catalog.node(pieces.emitter);
        const PieceBounds bounds =
            boundsUntil(pieces, emitter, m_scene.now + static_cast<Ticks>(m_span));
        m_changes = true;
        bulk.centre += bounds.centre;
        bulk.wander += bounds.wander;
        if (actor.has(IsPiece)) {
            bulk.centre = bulk.centre - m_scene.flightOf(actor).position;
            look.scale *= bounds.scale;
            return;
        }
        look = {};
        float motion = 0;
        for (const Node* choice : emitter.choices) {
            look = {.art = std::max(look.art, choice->extent.art),
                    .scale = std::max(look.scale, choice->extent.scale),
                    .swing = std::max(look.swing, choice->extent.swing)};
            motion = std::max(motion, choice->extent.distanceWithin(bounds.age));
        }
        for (const Launch& launch : pieces.launches) {
            look.art = std::max(look.art, radiusOf(launch.step));
        }
        look.scale *= bounds.scale;
        bulk.wander += motion;
    }

    void addPlay(const Actor& actor, const Play& play, double speed, Bulk& bulk) {
        const Extent& extent = m_scene.catalog.rootOf(play.playable).extent;
        const Past* past = play.has(Thrown) ? m_store.findPast(actor) : nullptr;
        float wander = extent.sway;
        if (extent.drift > 0) {
            m_changes = true;
            bulk.centre +=
                m_scene.motionOf(actor, play, m_scene.sampleNow(actor, play).change.shift);
            wander += extent.distanceWithin(m_span * speed);
        }
        bulk.wander +=
            past != nullptr ? wander * std::max(past->thrown.scale.largest(), 1.F) : wander;
    }

    void addChild(Seat seat, float& furthest) {
        const Actor& child = m_store[seat];
        if (child.has(Attached)) {
            const auto [centre, wander, radius] = bulkOf(seat);
            // If it inherits only in part, its offset and its motion may point different ways.
            const Vec offset = m_scene.basePlaceOf(child).position;
            const float reach = offset.length() + (centre - offset).length() + wander + radius + 1;
            furthest = reach <= furthest ? furthest : reach < kFar ? reach : kFar;
        } else if (!child.has(Root)) {
            const ks_rect box = boxOf(seat, {});
            ks_rect& all = m_reach.released;
            all = {std::min(all.left, box.left), std::min(all.top, box.top),
                   std::max(all.right, box.right), std::max(all.bottom, box.bottom)};
        }
    }

    float perSpan(double perSecond) {
        m_changes = m_changes || perSecond != 0;
        return static_cast<float>(perSecond * m_span / kTicksPerSecond);
    }

    float radiusOf(std::int32_t step) const {
        const Pack& pack = *m_scene.catalog.shelfOf(step).pack;
        return step != kNone ? pack.flipbook(pack.clipOf(m_scene.catalog.indexOf(step))).radius : 0;
    }

    const Scene& m_scene;
    const ActorStore& m_store;
    double m_span;
    /// Whether the Reach holds only for that span.
    bool m_changes = false;
    Reach m_reach{.released = kNowhere};
};

/// `box` and `view` are both left, top, right and bottom.
KS_INLINE bool misses(Float4 box, Float4 view) {
    return box.pick<2, 3, 2, 3>(view).lessThan(view.pick<0, 1, 0, 1>(box)) != 0;
}

} // namespace

void findRootsInView(World& world, const ks_view_settings& view, std::vector<Roots::Entry>& roots) {
    const std::span<const Roots::Entry> entries = world.rootsByAge();
    Reach* reaches = world.rootsToDraw().reaches().data();
    const Scene scene = world.scene();
    const Float4 bounds = Float4::load(view.bounds != nullptr ? view.bounds : &kEverywhere);
    const std::uint32_t passes = view.passes;
    roots.clear();
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (const std::size_t coming = index + kRootsAhead;
            coming < entries.size() && reaches[coming].until < scene.now) [[unlikely]] {
            scene.store.prefetchActor(entries[coming].seat);
            scene.store.prefetchActor(entries[coming].seat + 1);
        }
        const Seat seat = entries[index].seat;
        if (seat == kNoSeat) {
            continue;
        }
        Reach& reach = reaches[index];
        if (reach.until < scene.now) [[unlikely]] {
            reach = Surveyor(scene, seat).reach();
        }
        const Float4 own = Float4::load(&reach.own) + Float4::loadTwice(&reach.position);
        if ((reach.passes & passes) != 0 &&
            !(misses(own, bounds) && misses(Float4::load(&reach.released), bounds))) {
            roots.push_back(entries[index]);
        }
    }
}

} // namespace ks::runtime
