// Once a pack has changed, what is running goes on as if it had been started on the new one. The
// restorer has looked up every name by then, and marked those that have gone as kLost.
#include "runtime/world/world.h"

#include <map>

namespace ks::runtime {
namespace {

std::vector<ks_actor> livingActors(const ActorStore& store, std::uint32_t without = 0) {
    std::vector<ks_actor> actors;
    for (Slot slot = 0; slot < store.slotCount(); ++slot) {
        if (store[slot].has(Alive) && !store[slot].has(without | Swarm)) {
            actors.push_back(store.handleOf(slot));
        }
    }
    return actors;
}

/// For each spawn, the child that it already has, or kNoSlot. The children that are left over stay
/// in `children`. One whose node has been moved in time goes to that node's first free spawn.
std::vector<Slot> match(const ActorStore& store, const Catalog& catalog, std::int32_t playable,
                        std::span<const Spawn> spawns, std::vector<Slot>& children) {
    using Birth = std::pair<std::int32_t, Ticks>;
    std::multimap<Birth, Slot> waiting;
    for (const Slot child : children) {
        waiting.emplace(Birth{store.relations(child).attachNode, store.relations(child).bornAt},
                        child);
    }
    std::vector<Slot> matches(spawns.size(), kNoSlot);
    for (const bool isExact : {true, false}) {
        for (std::size_t index = 0; index < spawns.size(); ++index) {
            const Birth birth{catalog.numberOf(*spawns[index].node, playable),
                              isExact ? spawns[index].bornAt : -kEndless};
            const auto found = waiting.lower_bound(birth);
            if (matches[index] == kNoSlot && found != waiting.end() &&
                (isExact ? found->first == birth : found->first.first == birth.first)) {
                matches[index] = found->second;
                waiting.erase(found);
            }
        }
    }
    children.clear();
    for (const auto& [birth, child] : waiting) {
        children.push_back(child);
    }
    return matches;
}

/// Puts those of them that are still the parent's children in this order, unless they are in it.
void putInOrder(ActorStore& store, Slot parent, std::span<const ks_actor> wanted) {
    std::vector<Slot> children;
    for (const ks_actor actor : wanted) {
        if (const Slot child = store.find(actor);
            child != kNoSlot && store.relations(child).parent == parent) {
            children.push_back(child);
        }
    }
    std::size_t found = 0;
    store.forEachChild(parent, [&](Slot child) {
        found += found < children.size() && children[found] == child ? 1 : 0;
    });
    if (found < children.size()) {
        for (const Slot child : children) {
            store.moveToLastChild(child);
        }
    }
}

} // namespace

void World::adaptToPacks() {
    m_isReloading = true;
    for (Slot slot = 0; slot < store.slotCount(); ++slot) {
        if (store[slot].has(Alive) && store[slot].has(Swarm) &&
            store.piecesOf(store[slot]).emitter == kLost) {
            remove(slot);
        }
    }
    for (const ks_actor actor : livingActors(store)) {
        if (const Slot slot = store.find(actor); slot != kNoSlot) {
            adaptPlays(slot);
        }
    }
    std::size_t budget = m_settings.max_events + 64 * store.size();
    for (const ks_actor actor : livingActors(store, Attached | OfRunningPlay)) {
        if (const Slot slot = store.find(actor); slot != kNoSlot) {
            adaptFamily(slot, budget);
        }
    }
    for (const ks_actor actor : livingActors(store)) {
        for (int layer = 0; layer < kLayers; ++layer) {
            foresee(store.find(actor), layer);
        }
    }
    m_isReloading = false;
}

/// The part that needs no other actor to have been adapted.
void World::adaptPlays(Slot slot) {
    Actor& actor = store[slot];
    std::int32_t& node = store.relations(slot).attachNode;
    const bool isLostPiece = actor.has(IsPiece) && store.piecesOf(actor).emitter == kLost;
    if (actor.has(Foreseen) || isLostPiece ||
        (node == kLost && actor.has(Attached | OfRunningPlay))) {
        actor.set(OfRunningPlay, false);
        remove(slot);
        return;
    }
    node = node == kLost ? kNone : node;
    if (actor.has(PlaysAsAttached) && node >= 0 && actor.playable != kRoute) {
        actor.playable = catalog->childOf(node);
    }
    if (actor.playable == kLost && actor.has(RemovedWhenFinished)) {
        remove(slot);
        return;
    }
    for (int layer = 0; layer < kLayers; ++layer) {
        const Play play = store.playOn(slot, layer);
        if (play.has(MovesBase | ReportsMotion)) {
            // Whatever the new motion is, it takes over from where the old one had got to.
            const Vec shift = scene().sampleNow(actor, play).change.shift;
            const Vec before = std::exchange(store.layer(slot, layer).travelled, shift);
            actor.position += inBaseSpace(slot, scene().motionOf(actor, play, before - shift));
        }
        if (play.playable == kLost) {
            stop(slot, layer);
        } else if (play.playable >= 0) {
            // What has happened does not happen again.
            const Ticks time = scene().timeSince(actor, play.start);
            store.setNextHappening(slot, layer,
                                   nextHappening(catalog->playable(play.playable),
                                                 play.next <= time ? time : time + 1));
        }
        if (store.findLayer(actor, layer) != nullptr) {
            std::erase_if(store.layer(slot, layer).queue, [&](const Play& waiting) {
                if (waiting.playable == kLost) {
                    report(KS_EVENT_INTERRUPTED, slot, layer, waiting);
                }
                return waiting.playable == kLost;
            });
            store.tidyLayer(slot, layer);
        }
    }
}

/// Parents go first, because they say when their children were born.
void World::adaptFamily(Slot slot, std::size_t& budget) {
    const ks_actor actor = store.handleOf(slot);
    if (store[slot].has(Attached) && store.relations(slot).attachNode >= 0) {
        refit(slot);
    }
    std::array<Ticks, kLayers> starts{};
    for (int layer = 0; layer < kLayers; ++layer) {
        Play play = store.playOn(slot, layer);
        starts[static_cast<std::size_t>(layer)] = play.start;
        // A play that is past its new end finishes now.
        const Ticks overdue =
            scene().timeSince(store[slot], play.start) - durationOf(slot, layer, play);
        if (overdue > 0) {
            play.start += overdue;
            store.setPlay(slot, layer, play);
        }
    }
    for (int layer = 0; layer < kLayers && store.find(actor) != kNoSlot; ++layer) {
        reconcile(slot, layer, starts[static_cast<std::size_t>(layer)], budget);
    }
    std::vector<ks_actor> children;
    if (store.find(actor) != kNoSlot) {
        store.forEachChild(slot, [&](Slot child) {
            if (store[child].has(Attached | OfRunningPlay)) {
                children.push_back(store.handleOf(child));
            }
        });
    }
    for (const ks_actor child : children) {
        if (store.find(child) != kNoSlot) {
            adaptFamily(store.find(child), budget);
        }
    }
}

/// Hangs a child as its node now says, and releases it where it would have been released.
void World::refit(Slot child) {
    const Actor& actor = store[child];
    const std::int32_t node = store.relations(child).attachNode;
    // The restorer has moved it by the change in offset, which keeps what the game has added.
    hang(child, attachmentOf(node));
    Ticks leaves = kEndless;
    if (actor.extras != kNoSlot && actor.has(OutlivesParent)) {
        leaves =
            store.clockOf(store[store.relations(child).parent]).when(store.extras(child).cutAt);
    }
    if (const Ticks marker = catalog->attachRow(node).release.time;
        marker != kNone && actor.has(PlaysAsAttached)) {
        leaves = std::min(leaves, store.clockOf(actor).when(actor.start + marker));
    }
    if (leaves < now) {
        reportOfActor(KS_EVENT_RELEASED, child);
        now = withinLongestTime(leaves);
        detach(child);
        now = m_present;
        applySpeed(child);
    }
}

/// Gives a running play the children that it would have by now, and no others.
void World::reconcile(Slot slot, int layer, Ticks start, std::size_t& budget) {
    const ks_actor actor = store.handleOf(slot);
    const Play play = store.playOn(slot, layer);
    const Ticks time = std::min(scene().timeSince(store[slot], start), kLongestTime);
    std::optional<std::vector<Spawn>> spawns =
        play.playable >= 0 ? livingSpawns(catalog->rootOf(play.playable), time, budget)
                           : std::nullopt;
    if (!spawns) {
        return;
    }
    std::erase_if(*spawns, [&](const Spawn& spawn) { return spawn.bornAt >= play.next; });
    std::vector<Slot> children;
    store.forEachChild(slot, [&](Slot child) {
        // One that has outlived its time is left to finish.
        const Relations& relations = store.relations(child);
        if (store[child].isOfPlayOn(layer) && relations.attachNode >= 0 &&
            endOfChild(child) > time) {
            children.push_back(child);
        }
    });
    const std::vector<Slot> matches = match(store, *catalog, play.playable, *spawns, children);
    const Layer* record = store.findLayer(store[slot], layer);
    const std::vector<std::int32_t> dismissed =
        record != nullptr ? record->dismissed : std::vector<std::int32_t>();

    for (const Slot child : children) {
        store[child].set(OfRunningPlay, false);
        remove(child);
    }
    std::vector<ks_actor> inOrder(matches.size(), KS_NO_ACTOR);
    for (std::size_t index = 0; index < matches.size(); ++index) {
        if (matches[index] != kNoSlot) {
            // With a twin missing, it may have been taken for that twin, whose seed is not its own.
            if (std::ranges::count(dismissed, store.relations(matches[index]).attachNode) == 0) {
                seedChild(matches[index], (*spawns)[index].seed);
            }
            retime(matches[index], (*spawns)[index], start);
            inOrder[index] = store.handleOf(matches[index]);
        }
    }
    for (std::size_t index = 0; index < matches.size() && store.find(actor) != kNoSlot; ++index) {
        const Spawn& spawn = (*spawns)[index];
        const std::int32_t node = catalog->numberOf(*spawn.node, play.playable);
        if (matches[index] == kNoSlot && std::ranges::find(dismissed, node) == dismissed.end()) {
            inOrder[index] = spawnInPast(slot, layer, spawn, start);
        }
    }
    // With one missing, children of the same node and moment may have been taken for each other.
    if (dismissed.empty()) {
        putInOrder(store, slot, inOrder);
    }
}

void World::retime(Slot child, const Spawn& spawn, Ticks playStart) {
    Actor& actor = store[child];
    Relations& relations = store.relations(child);

    const Ticks delay = spawn.bornAt - std::exchange(relations.bornAt, spawn.bornAt);
    if (delay != 0 && actor.has(PlaysAsAttached) && actor.playable >= 0) {
        const Ticks start =
            std::min(withinLongestTime(actor.start + delay), store.clockOf(actor).at(now));
        // Its own children stay as they are until its play is reconciled in turn.
        store.forEachChild(child, [&](Slot below) {
            if (Ticks& bornAt = store.relations(below).bornAt; store[below].isOfPlayOn(0)) {
                bornAt = withinLongestTime(bornAt + actor.start - start);
            }
        });
        actor.start = start;
        relations.next = nextHappening(catalog->playable(actor.playable),
                                       scene().timeSince(actor, actor.start) + 1);
    }
    const Ticks cutAt =
        spawn.cutAt != kEndless ? withinLongestTime(playStart + spawn.cutAt) : kEndless;
    if (cutAt != kEndless || actor.extras != kNoSlot) {
        store.extras(child).cutAt = cutAt;
    }
    const Ticks marker = catalog->attachRow(relations.attachNode).release.time;
    const bool leftTooSoon = !actor.has(Attached | Root) && actor.has(PlaysAsAttached) &&
                             (marker == kNone || marker > scene().timeSince(actor, actor.start)) &&
                             cutAt > store.clockOf(store[relations.parent]).at(now);
    if (leftTooSoon) {
        takeBackPose(child);
        hangAtOffset(child, attachmentOf(relations.attachNode));
        applySpeed(child);
    }
}

ks_actor World::spawnInPast(Slot parent, int layer, const Spawn& spawn, Ticks playStart) {
    const ks_actor actor = store.handleOf(parent);
    const Clock clock = goBack(parent, playStart + spawn.bornAt);
    const Slot child = makeChild(parent, layer, spawn, playStart);
    const ks_actor born = store.handleOf(child);
    if (child != kNoSlot) {
        welcome(child);
    }
    hitLimit = hitLimit || child == kNoSlot;
    comeBack(actor, clock);
    return born;
}

} // namespace ks::runtime
