// Once a pack has changed, what is running goes on as if it had been started on the new one. The
// restorer has looked up every name by then, and marked those that have gone as kLost.
#include "runtime/world/world.h"

#include <map>

namespace ks::runtime {
namespace {

std::vector<ks_actor> livingActors(const ActorStore& store, std::uint32_t without = 0) {
    std::vector<ks_actor> actors;
    for (Seat seat = 0; seat < store.seatCount(); ++seat) {
        if (store[seat].has(Alive) && !store[seat].has(without | Swarm)) {
            actors.push_back(store.handleOf(seat));
        }
    }
    return actors;
}

/// For each spawn, the child that it already has, or kNoSeat. The children that are left over stay
/// in `children`. One whose node has been moved in time goes to that node's first free spawn.
std::vector<Seat> match(const ActorStore& store, const Catalog& catalog, std::int32_t playable,
                        std::span<const Spawn> spawns, std::vector<Seat>& children) {
    using Birth = std::pair<std::int32_t, Ticks>;
    std::multimap<Birth, Seat> waiting;
    for (const Seat child : children) {
        waiting.emplace(Birth{store.relations(child).attachNode, store.relations(child).bornAt},
                        child);
    }
    std::vector<Seat> matches(spawns.size(), kNoSeat);
    for (const bool isExact : {true, false}) {
        for (std::size_t index = 0; index < spawns.size(); ++index) {
            const Birth birth{catalog.numberOf(*spawns[index].node, playable),
                              isExact ? spawns[index].bornAt : -kEndless};
            const auto found = waiting.lower_bound(birth);
            if (matches[index] == kNoSeat && found != waiting.end() &&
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
void putInOrder(ActorStore& store, Seat parent, std::span<const ks_actor> wanted) {
    std::vector<Seat> children;
    for (const ks_actor actor : wanted) {
        if (const Seat child = store.find(actor);
            child != kNoSeat && store.relations(child).parent == parent) {
            children.push_back(child);
        }
    }
    std::size_t found = 0;
    store.forEachChild(parent, [&](Seat child) {
        found += found < children.size() && children[found] == child ? 1 : 0;
    });
    if (found < children.size()) {
        for (const Seat child : children) {
            store.moveToLastChild(child);
        }
    }
}

} // namespace

void World::adaptToPacks() {
    m_isReloading = true;
    for (Seat seat = 0; seat < store.seatCount(); ++seat) {
        if (store[seat].has(Alive) && store[seat].has(Swarm) &&
            store.piecesOf(store[seat]).emitter == kLost) {
            remove(seat);
        }
    }
    for (const ks_actor actor : livingActors(store)) {
        if (const Seat seat = store.find(actor); seat != kNoSeat) {
            adaptPlays(seat);
        }
    }
    std::size_t budget = m_settings.max_events + 64 * store.size();
    for (const ks_actor actor : livingActors(store, Attached | OfRunningPlay)) {
        if (const Seat seat = store.find(actor); seat != kNoSeat) {
            adaptFamily(seat, budget);
        }
    }
    for (const ks_actor actor : livingActors(store)) {
        for (int layer = 0; layer < kLayers; ++layer) {
            foresee(store.find(actor), layer);
        }
    }
    for (const ks_actor actor : livingActors(store)) {
        if (const Seat seat = store.find(actor);
            seat != kNoSeat && store.findRole(seat) != nullptr) {
            adaptRole(seat);
        }
    }
    m_isReloading = false;
}

/// The part that needs no other actor to have been adapted.
void World::adaptPlays(Seat seat) {
    Actor& actor = store[seat];
    std::int32_t& node = store.relations(seat).attachNode;
    const bool isLostPiece = actor.has(IsPiece) && store.piecesOf(actor).emitter == kLost;
    if (actor.has(Foreseen) || isLostPiece ||
        (node == kLost && actor.has(Attached | OfRunningPlay))) {
        actor.set(OfRunningPlay, false);
        remove(seat);
        return;
    }
    node = node == kLost ? kNone : node;
    if (actor.has(PlaysAsAttached) && node >= 0 && actor.playable != kRoute) {
        actor.playable = catalog->childOf(node);
    }
    if (actor.playable == kLost && actor.has(RemovedWhenFinished) &&
        store.findRole(seat) == nullptr) {
        remove(seat);
        return;
    }
    if (const Role* role = store.findRole(seat); role != nullptr && role->character == nullptr) {
        stop(seat, 0);
    }
    for (int layer = 0; layer < kLayers; ++layer) {
        const Play play = store.playOn(seat, layer);
        if (play.has(MovesBase | ReportsMotion)) {
            // Whatever the new motion is, it takes over from where the old one had got to.
            const Vec shift = scene().sampleNow(actor, play).change.shift;
            const Vec before = std::exchange(store.layer(seat, layer).travelled, shift);
            actor.position += inBaseSpace(seat, scene().motionOf(actor, play, before - shift));
        }
        if (play.playable == kLost) {
            stopPlay(seat, layer);
        } else if (play.playable >= 0) {
            // What has happened does not happen again.
            const Ticks time = scene().timeSince(actor, play.start);
            store.setNextHappening(seat, layer,
                                   nextHappening(catalog->playable(play.playable),
                                                 play.next <= time ? time : time + 1));
        }
        if (store.findLayer(actor, layer) != nullptr) {
            std::erase_if(store.layer(seat, layer).queue, [&](const Play& waiting) {
                if (waiting.playable == kLost) {
                    report(KS_EVENT_INTERRUPTED, seat, layer, waiting);
                }
                return waiting.playable == kLost;
            });
            store.tidyLayer(seat, layer);
        }
    }
}

/// Parents go first, because they say when their children were born.
void World::adaptFamily(Seat seat, std::size_t& budget) {
    const ks_actor actor = store.handleOf(seat);
    if (store[seat].has(Attached) && store.relations(seat).attachNode >= 0) {
        refit(seat);
    }
    std::array<Ticks, kLayers> starts{};
    for (int layer = 0; layer < kLayers; ++layer) {
        Play play = store.playOn(seat, layer);
        starts[static_cast<std::size_t>(layer)] = play.start;
        // A play that is past its new end finishes now.
        const Ticks overdue =
            scene().timeSince(store[seat], play.start) - durationOf(seat, layer, play);
        if (overdue > 0) {
            play.start += overdue;
            store.setPlay(seat, layer, play);
        }
    }
    for (int layer = 0; layer < kLayers && store.find(actor) != kNoSeat; ++layer) {
        reconcile(seat, layer, starts[static_cast<std::size_t>(layer)], budget);
    }
    std::vector<ks_actor> children;
    if (store.find(actor) != kNoSeat) {
        store.forEachChild(seat, [&](Seat child) {
            if (store[child].has(Attached | OfRunningPlay)) {
                children.push_back(store.handleOf(child));
            }
        });
    }
    for (const ks_actor child : children) {
        if (store.find(child) != kNoSeat) {
            adaptFamily(store.find(child), budget);
        }
    }
}

/// Hangs a child as its node now says, and releases it where it would have been released.
void World::refit(Seat child) {
    const Actor& actor = store[child];
    const std::int32_t node = store.relations(child).attachNode;
    // The restorer has moved it by the change in offset, which keeps what the game has added.
    hang(child, attachmentOf(node));
    Ticks leaves = kEndless;
    if (actor.extras != kNoSeat && actor.has(OutlivesParent)) {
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
void World::reconcile(Seat seat, int layer, Ticks start, std::size_t& budget) {
    const ks_actor actor = store.handleOf(seat);
    const Play play = store.playOn(seat, layer);
    const Ticks time = std::min(scene().timeSince(store[seat], start), kLongestTime);
    std::optional<std::vector<Spawn>> spawns =
        play.playable >= 0 ? livingSpawns(catalog->rootOf(play.playable), time, budget)
                           : std::nullopt;
    if (!spawns) {
        return;
    }
    std::erase_if(*spawns, [&](const Spawn& spawn) { return spawn.bornAt >= play.next; });
    std::vector<Seat> children;
    store.forEachChild(seat, [&](Seat child) {
        // One that has outlived its time is left to finish.
        const Relations& relations = store.relations(child);
        if (store[child].isOfPlayOn(layer) && relations.attachNode >= 0 &&
            endOfChild(child) > time) {
            children.push_back(child);
        }
    });
    const std::vector<Seat> matches = match(store, *catalog, play.playable, *spawns, children);
    const Layer* record = store.findLayer(store[seat], layer);
    const std::vector<std::int32_t> dismissed =
        record != nullptr ? record->dismissed : std::vector<std::int32_t>();

    for (const Seat child : children) {
        store[child].set(OfRunningPlay, false);
        remove(child);
    }
    std::vector<ks_actor> inOrder(matches.size(), KS_NO_ACTOR);
    for (std::size_t index = 0; index < matches.size(); ++index) {
        if (matches[index] != kNoSeat) {
            // With a twin missing, it may have been taken for that twin, whose seed is not its own.
            if (std::ranges::count(dismissed, store.relations(matches[index]).attachNode) == 0) {
                seedChild(matches[index], (*spawns)[index].seed);
            }
            retime(matches[index], (*spawns)[index], start);
            inOrder[index] = store.handleOf(matches[index]);
        }
    }
    for (std::size_t index = 0; index < matches.size() && store.find(actor) != kNoSeat; ++index) {
        const Spawn& spawn = (*spawns)[index];
        const std::int32_t node = catalog->numberOf(*spawn.node, play.playable);
        if (matches[index] == kNoSeat && std::ranges::find(dismissed, node) == dismissed.end()) {
            inOrder[index] = spawnInPast(seat, layer, spawn, start);
        }
    }
    // With one missing, children of the same node and moment may have been taken for each other.
    if (dismissed.empty()) {
        putInOrder(store, seat, inOrder);
    }
}

void World::retime(Seat child, const Spawn& spawn, Ticks playStart) {
    Actor& actor = store[child];
    Relations& relations = store.relations(child);

    const Ticks delay = spawn.bornAt - std::exchange(relations.bornAt, spawn.bornAt);
    if (delay != 0 && actor.has(PlaysAsAttached) && actor.playable >= 0) {
        const Ticks start =
            std::min(withinLongestTime(actor.start + delay), store.clockOf(actor).at(now));
        // Its own children stay as they are until its play is reconciled in turn.
        store.forEachChild(child, [&](Seat below) {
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
    if (cutAt != kEndless || actor.extras != kNoSeat) {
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

ks_actor World::spawnInPast(Seat parent, int layer, const Spawn& spawn, Ticks playStart) {
    const ks_actor actor = store.handleOf(parent);
    const Clock clock = goBack(parent, playStart + spawn.bornAt);
    const Seat child = makeChild(parent, layer, spawn, playStart);
    const ks_actor born = store.handleOf(child);
    if (child != kNoSeat) {
        welcome(child);
    }
    hitLimit = hitLimit || child == kNoSeat;
    comeBack(actor, clock);
    return born;
}

} // namespace ks::runtime
