#include "runtime/draw/poser.h"

#include "runtime/tuning.h"

namespace ks::runtime {
namespace {

/// A run ends at the shortest length, unless its groups would then be mostly empty.
constexpr std::size_t kShortestRun = 512;
constexpr std::size_t kLongestRun = 4096;
/// How many roots ahead an actor is asked for from memory.
constexpr std::ptrdiff_t kLookAhead = 32;

} // namespace

/// What gathering uses for every actor. As members, these would be fetched again after each store.
struct Poser::Gathering {
    Pool<Actor>::View actors;
    Ticks now = 0;
    std::size_t count = 0;
};

KS_INLINE std::size_t Poser::add(const Job& job, Gathering& run, const Actor& actor, Seat seat,
                                 std::size_t parent) {
    const std::size_t index = run.count++;
    if (index == m_posed.room) [[unlikely]] {
        m_posed.grow();
    }
    startPose(m_posed.poses[index], actor, seat);
    m_posed.parents[index] = static_cast<std::uint32_t>(parent);
    m_posed.turns[index] = actor.turns;
    if (actor.hasOptionalParts()) [[unlikely]] {
        postpone(job, actor, index);
    } else if (actor.playable >= 0) [[likely]] {
        m_sampler.add(actor.playable, run.now - actor.start, index, actor.flags, 0);
    }
    return index;
}

KS_INLINE void Poser::addChildren(const Job& job, Gathering& run, const Actor& parent,
                                  std::size_t index) {
    for (Seat seat = parent.firstChild; seat != kNoSeat;) {
        const Actor& child = run.actors[seat];
        if (!child.has(Root)) [[likely]] {
            const std::size_t childIndex = add(job, run, child, seat, index);
            if (child.firstChild != kNoSeat) [[unlikely]] {
                run = withDescendants(job, run, child, childIndex);
            }
        }
        seat = child.nextSibling;
    }
}

KS_NO_INLINE Poser::Gathering Poser::withDescendants(const Job& job, Gathering run,
                                                     const Actor& parent, std::size_t index) {
    addChildren(job, run, parent, index);
    return run;
}

void Poser::addKept(const Layer& layer, std::size_t index) {
    Pose& pose = m_posed.poses[index];
    addChange(layer.kept, layer.kept.shift * flipsOf(pose.flags), pose, m_posed.turns[index],
              m_posed.headings[index]);
}

/// Optional parts lie elsewhere in memory, so they are asked for now and read after gathering.
KS_NO_INLINE void Poser::postpone(const Job& job, const Actor& actor, std::size_t index) {
    prefetchWhole(job.scene.store.findExtras(actor));
    prefetchWhole(job.scene.store.lowestLayer(actor));
    m_postponed.push_back(index);
}

KS_INLINE void Poser::addOptionalParts(const Job& job, std::size_t index) {
    const Scene& scene = job.scene;
    Pose& pose = m_posed.poses[index];
    const Actor& actor = scene.store[pose.actor];
    if (actor.has(Travels)) {
        const BasePlace base = scene.basePlaceOf(actor);
        pose.position = base.position;
        m_posed.turns[index] = base.turns;
        if (actor.has(IsPiece)) {
            addFlightLook(scene, actor, pose);
        }
    }
    if (!actor.has(InheritsPasses)) {
        const bool isDrawn = (scene.store.findExtras(actor)->passes & job.passes) != 0;
        pose.flags |= isDrawn != ((job.passes & KS_PASS_WORLD) != 0) ? InOtherPass : 0U;
    }
    std::uint32_t mode = 0;
    for (const Layer* layer = scene.store.lowestLayer(actor); layer != nullptr;
         layer = scene.store.above(*layer)) {
        if (layer->index == 0) {
            addKept(*layer, index);
            mode = layer->play.mode;
        } else {
            m_upperLayers[static_cast<std::size_t>(layer->index - 1)].push_back({layer, index});
        }
    }
    if (actor.playable >= 0) {
        m_sampler.add(actor.playable, scene.timeSince(actor, actor.start), index, actor.flags,
                      mode);
    }
}

void Poser::sampleUpperLayers(const Scene& scene) {
    for (std::vector<UpperLayer>& waiting : m_upperLayers) {
        m_sampler.goUpALayer();
        for (const auto [layer, index] : waiting) {
            addKept(*layer, index);
            if (const Play& play = layer->play; play.playable >= 0) {
                const Actor& actor = scene.store[m_posed.poses[index].actor];
                m_sampler.add(play.playable, scene.timeSince(actor, play.start), index, actor.flags,
                              play.mode);
            }
        }
        waiting.clear();
        m_sampler.finish();
    }
}

template <bool HasFacings>
KS_NO_INLINE std::size_t Poser::gather(const Job& job, std::span<const Roots::Entry> roots) {
    Gathering run{job.scene.store.actors(), job.scene.now};
    const std::span<const float> facings = job.scene.store.facings();
    const Roots::Entry* next = roots.data();
    const Roots::Entry* const end = next + roots.size();
    for (std::size_t goal = kShortestRun; run.count < goal && next != end;
         goal = std::min(m_sampler.variety() * kLaneCount, kLongestRun)) {
        for (; run.count < goal && next != end; ++next) {
            if (end - next > kLookAhead && next[kLookAhead].seat != kNoSeat) [[likely]] {
                // A first child often lies next to its parent.
                const Actor* coming = &run.actors[next[kLookAhead].seat];
                prefetch(coming);
                prefetch(coming + 1);
                if (HasFacings && next[kLookAhead].seat < facings.size()) {
                    prefetch(&facings[next[kLookAhead].seat]);
                }
            }
            if (const Seat seat = next->seat; seat != kNoSeat) [[likely]] {
                const Actor& root = run.actors[seat];
                addChildren(job, run, root, add(job, run, root, seat, run.count));
            }
        }
    }
    m_posed.count = run.count;
    return static_cast<std::size_t>(next - roots.data());
}

KS_NO_INLINE void Poser::addAppearances(const Job& job) {
    const Catalog& catalog = job.scene.catalog;
    const std::span<const float> facings = job.scene.store.facings();
    const std::span<Pose> poses(m_posed.poses.data(), m_posed.count);
    for (Pose& pose : poses) {
        pose.step =
            catalog.turned(pose.step, pose.actor < facings.size() ? facings[pose.actor] : 0);
    }
    for (std::size_t index = 0; job.dresses && index < poses.size(); ++index) {
        m_posed.outfits[index] = job.scene.store.appearanceOf(poses[index].actor).shown.outfit;
    }
}

KS_NO_INLINE void Poser::placeInWorld(const Job& job) {
    const Scene scene = job.scene;
    const bool snap = job.snap;
    Pose* poses = m_posed.poses.data();
    Vec* directions = m_posed.directions.data();
    const std::uint32_t* parents = m_posed.parents.data();
    std::uint32_t allFlags = 0;
    for (std::size_t index = 0, count = m_posed.count; index < count; ++index) {
        const std::uint32_t parent = parents[index];
        compose(scene, poses[index], directions[index], poses[parent], directions[parent], snap);
        allFlags |= poses[index].flags;
    }
    m_allFlags = allFlags;
}

std::span<const Roots::Entry> Poser::poseRun(const Job& job, std::span<const Roots::Entry> roots) {
    m_sampler.begin(job.scene, m_posed);
    const std::size_t taken =
        job.scene.store.hasAppearances() ? gather<true>(job, roots) : gather<false>(job, roots);
    for (const std::size_t index : m_postponed) {
        addOptionalParts(job, index);
    }
    m_postponed.clear();
    m_sampler.finish();
    sampleUpperLayers(job.scene);
    if (job.scene.catalog.hasAppearances()) {
        addAppearances(job);
    }
    m_posed.findDirections();
    placeInWorld(job);
    for (std::size_t index = 0; m_posed.hasFlashes && index < m_posed.count; ++index) {
        m_posed.flashes[index] = inheritFlash(m_posed.poses[index], m_posed.flashes[index],
                                              m_posed.flashes[m_posed.parents[index]]);
    }
    return roots.subspan(taken);
}

} // namespace ks::runtime
