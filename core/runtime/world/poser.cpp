#include "runtime/world/poser.h"

#include "runtime/float4.h"
#include "runtime/tuning.h"

namespace ks::runtime {
namespace {

/// A run ends at the shortest length, unless its groups would then be mostly empty.
constexpr std::size_t kShortestRun = 256;
constexpr std::size_t kLongestRun = 4096;
/// How many roots ahead an actor is asked for from memory.
constexpr std::ptrdiff_t kLookAhead = 32;

bool needsFullCompose(const Actor& actor, const Extras& extras) {
    const bool hangsPlainly = (actor.flags & InheritAll) == InheritAll && extras.socket == kNone;
    return (actor.has(Attached) && !hangsPlainly) || extras.origin != Vec{} ||
           extras.motionBasis != Basis{};
}

/// Headings do not add up, so groups can take only one of them for an actor.
bool hasRivalHeadings(const Scene& scene, const Actor& actor, const PoseChange& kept) {
    int headings = kept.headingLayer >= 0 ? 1 : 0;
    for (int level = 0; level < kLayers; ++level) {
        const std::int32_t playable = scene.store.layer(actor, level).playable;
        headings += playable >= 0 && scene.pack.playable(playable).root->has(Faces) ? 1 : 0;
    }
    return headings > 1;
}

void addChange(const PoseChange& change, PosedActor& posed, float& turns) {
    const Vec flips = flipsOf(posed.flags);
    posed.position += change.shift * flips;
    posed.scale = posed.scale * change.scale;
    posed.tint = multiplyTints(posed.tint, change.tint);
    posed.flags |= change.hidden ? std::uint32_t{Hidden} : 0U;
    posed.shown = change.step | PosedActor::rankOf(std::max<int>(change.stepLayer, 0), false);
    turns += flips.x * flips.y * (change.turns + change.heading);
}

KS_WIDE void findDirections(const float* turns, Vec* directions, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        const Vec direction = directionOf(turns[index]);
        directions[index].x = direction.x;
        directions[index].y = direction.y;
    }
}

Vec rounded(Vec point) {
    return {std::round(point.x), std::round(point.y)};
}

/// compose() for a child that hangs on its parent's position and inherits everything.
void hangPlainly(PosedActor& child, Vec& direction, const PosedActor& parent,
                 const Vec& parentDirection, bool snap) {
    const Float4 parentPose = Float4::load(&parent.position);
    const Float4 parentScale = parentPose.pick<2, 3, 2, 3>();
    const Float4 across = Float4::loadTwice(&parentDirection);
    const Float4 down = across.quarterTurned();
    const Float4 scaled = Float4::load(&child.position) * parentScale;
    Float4 offset = across * scaled.spread<0>() + down * scaled.spread<1>();
    if (snap) {
        offset.storeFirstTwo(&child.position);
        child.position = rounded(child.position);
        offset = Float4::loadTwice(&child.position);
    }
    (parentPose + offset).pick<0, 1, 2, 3>(scaled).store(&child.position);

    const Float4 turn = Float4::loadTwice(&direction);
    const Float4 sine = turn.spread<1>().timesSignsOf(parentScale * parentScale.pick<1, 0, 1, 0>());
    (across * turn.spread<0>() + down * sine).storeFirstTwo(&direction);
    if (parent.tint != kNoTint) {
        child.tint = multiplyTints(child.tint, parent.tint);
    }
    child.flags |= parent.flags & Hidden;
}

} // namespace

/// What gathering uses for every actor. As members, these would be fetched again after each store.
struct Poser::Gathering {
    Pool<Actor>::View actors;
    Ticks now = 0;
    std::size_t count = 0;
    std::uint32_t allFlags = 0;
};

KS_INLINE std::size_t Poser::add(const Scene& scene, Gathering& run, const Actor& actor, Slot slot,
                                 std::size_t parent) {
    const std::size_t index = run.count++;
    if (index == m_posed.room) [[unlikely]] {
        m_posed.grow();
    }
    const std::uint32_t flags = actor.flags;
    PosedActor& posed = m_posed.items[index];
    Float4::load(&actor.position).store(&posed.position);
    posed.tint = actor.tint;
    posed.flags = flags;
    posed.parent = static_cast<std::uint32_t>(parent);
    posed.shown = kNone;
    m_posed.turns[index] = actor.turns;
    m_posed.actors[index] = slot;
    run.allFlags |= flags;
    if (actor.extras != kNoSlot) [[unlikely]] {
        addExtras(scene, actor, index);
    } else if (actor.firstLayer.playable >= 0) [[likely]] {
        m_sampler.add(actor.firstLayer.playable, run.now - actor.firstLayer.start, index, flags, 0);
    }
    return index;
}

KS_INLINE void Poser::addChildren(const Scene& scene, Gathering& run, const Actor& parent,
                                  std::size_t index) {
    for (Slot slot = parent.firstChild; slot != kNoSlot;) {
        const Actor& child = run.actors[slot];
        if (!child.has(Root)) [[likely]] {
            const std::size_t childIndex = add(scene, run, child, slot, index);
            if (child.firstChild != kNoSlot) [[unlikely]] {
                run = withDescendants(scene, run, child, childIndex);
            }
        }
        slot = child.nextSibling;
    }
}

KS_NO_INLINE Poser::Gathering Poser::withDescendants(const Scene& scene, Gathering run,
                                                     const Actor& parent, std::size_t index) {
    addChildren(scene, run, parent, index);
    return run;
}

KS_NO_INLINE void Poser::addExtras(const Scene& scene, const Actor& actor, std::size_t index) {
    PosedActor& posed = m_posed.items[index];
    float& turns = m_posed.turns[index];
    if (needsFullCompose(actor, *scene.store.findExtras(actor))) {
        posed = {{}, {1, 1}, kNoTint, PosedActor::kOnlyChange, posed.parent, kNone};
        turns = 0;
    } else {
        const BasePlace base = basePlaceOf(scene, actor);
        posed.position = base.position;
        turns = base.turns;
    }
    const LayerStack* stack = scene.store.findLayers(actor);
    if (stack != nullptr) {
        PoseChange change = keptBy(*stack);
        const bool goesAlone = hasRivalHeadings(scene, actor, change);
        if (goesAlone) {
            sampleLayers(scene, actor, change);
        }
        addChange(change, posed, turns);
        if (goesAlone) {
            return;
        }
    }
    const Ticks time = scene.store.clockOf(actor).at(scene.now);
    for (int level = 0; level < (stack != nullptr ? kLayers : 1); ++level) {
        if (const Layer& layer = scene.store.layer(actor, level); layer.playable >= 0) {
            m_sampler.add(layer.playable, std::max<Ticks>(time - layer.start, 0), index,
                          posed.flags, level);
        }
    }
}

KS_NO_INLINE std::size_t Poser::gather(const Scene& scene,
                                       std::span<const DrawOrder::Entry> roots) {
    Gathering run{scene.store.actors(), scene.now};
    const DrawOrder::Entry* next = roots.data();
    const DrawOrder::Entry* const end = next + roots.size();
    for (std::size_t goal = kShortestRun; run.count < goal && next != end;
         goal = std::min(m_sampler.variety() * kLaneCount, kLongestRun)) {
        for (; run.count < goal && next != end; ++next) {
            if (end - next > kLookAhead && next[kLookAhead].slot != kNoSlot) [[likely]] {
                // A first child often lies next to its parent.
                const Actor* coming = &run.actors[next[kLookAhead].slot];
                prefetch(coming);
                prefetch(coming + 1);
            }
            if (const Slot slot = next->slot; slot != kNoSlot) [[likely]] {
                const Actor& root = run.actors[slot];
                addChildren(scene, run, root, add(scene, run, root, slot, kNoSlot));
            }
        }
    }
    m_posed.count = run.count;
    m_allFlags = run.allFlags;
    return static_cast<std::size_t>(next - roots.data());
}

KS_NO_INLINE void Poser::composeInFull(const Scene& scene, std::size_t index, bool snap) {
    PosedActor& posed = m_posed.items[index];
    const Actor& actor = scene.store[m_posed.actors[index]];
    const PoseChange change{.shift = posed.position,
                            .scale = posed.scale,
                            .turns = m_posed.turns[index],
                            .tint = posed.tint,
                            .step = posed.step(),
                            .hidden = posed.has(Hidden)};
    Pose parent;
    if (actor.has(Attached)) {
        const PosedActor& holder = m_posed.items[posed.parent];
        parent = {holder.position,
                  {m_posed.directions[posed.parent], holder.scale},
                  holder.tint,
                  holder.step(),
                  !holder.has(Hidden)};
    }
    const Pose pose = compose(scene, actor, change, actor.has(Attached) ? &parent : nullptr, snap);
    posed.position = pose.position;
    posed.scale = pose.basis.scale;
    posed.tint = pose.tint;
    posed.flags = Alive | (pose.visible ? 0U : Hidden) | (pose.behind ? Behind : 0U);
    m_posed.directions[index] = pose.basis.direction;
    m_allFlags |= posed.flags;
}

void Poser::placeInWorld(const Scene& scene, bool snap) {
    PosedActor* posedRun = m_posed.items.data();
    Vec* directions = m_posed.directions.data();
    for (std::size_t index = 0, count = m_posed.count; index < count; ++index) {
        PosedActor& posed = posedRun[index];
        if (posed.has(Attached)) {
            hangPlainly(posed, directions[index], posedRun[posed.parent], directions[posed.parent],
                        snap);
        } else if (posed.has(PosedActor::kOnlyChange)) {
            composeInFull(scene, index, snap);
        } else if (snap) {
            posed.position = rounded(posed.position);
        }
    }
}

std::span<const DrawOrder::Entry>
Poser::poseRun(const Scene& scene, std::span<const DrawOrder::Entry> roots, bool snap) {
    m_sampler.begin(scene.pack, m_posed);
    const std::size_t taken = gather(scene, roots);
    m_sampler.finish();
    findDirections(m_posed.turns.data(), m_posed.directions.data(), m_posed.count);
    placeInWorld(scene, snap);
    return roots.subspan(taken);
}

} // namespace ks::runtime
