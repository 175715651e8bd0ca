// The children that Attach nodes make. Those of a play's first instant are made when the game
// starts it, so that it can read and draw them, but they stay Foreseen until their turn comes.
#include "runtime/world/kinematics.h"
#include "runtime/world/world.h"

namespace ks::runtime {
namespace {

Spawn spawnOf(const Happening& happening, const Play& play) {
    const bool isCut =
        happening.cutAfter != kEndless && !happening.node->settings<AttachRow>().keep;
    return {happening.node, play.next, isCut ? addTicks(play.next, happening.cutAfter) : kEndless,
            happening.lineage.seed};
}

} // namespace

Attachment World::attachmentOf(std::int32_t attachNode) const {
    const AttachRow& row = catalog->attachRow(attachNode);
    return {offsetOf(row), catalog->socketOf(attachNode), row.behind, row.inherit,
            row.orphan == OrphanRule::Release};
}

/// It is Foreseen. kNoSeat if there is no room for it.
Seat World::makeChild(Seat parent, int layer, const Spawn& spawn, Ticks playStart) {
    if (!makeRoomForChild(parent)) {
        return kNoSeat;
    }
    const std::int32_t node = catalog->numberOf(*spawn.node, store.playOn(parent, layer).playable);
    const Seat child = store.add();
    store.link(child, parent);
    store[child].flags |= Foreseen | RemovedWhenFinished | PlaysAsAttached | OfRunningPlay |
                          static_cast<std::uint32_t>(layer) * OfLayerLow;
    store.relations(child).attachNode = node;
    store.relations(child).bornAt = spawn.bornAt;
    if (spawn.cutAt != kEndless) {
        store.extras(child).cutAt = withinLongestTime(playStart + spawn.cutAt);
    }
    OwnLook::of(catalog->attachRow(node).look).giveTo(store[child]);
    seedChild(child, spawn.seed);
    hangAtOffset(child, attachmentOf(node));
    Ticks start = now;
    if (const Clock clock = store.clockOf(store[parent]); clock.speed != 1) {
        // A clock of its own would round apart, and its last moment could fall after its parent's.
        store.extras(child).clock = clock;
        start = std::min(withinLongestTime(playStart + spawn.bornAt), clock.at(now));
    }
    begin(child, 0, newPlay(catalog->childOf(node), 0), start);
    return child;
}

void World::seedChild(Seat child, Seed ofSpawn) {
    if (catalog->isRandom()) {
        setSeed(child,
                seedOf(store.seedOfPlay(store.relations(child).parent, store[child].parentsLayer()),
                       ofSpawn));
    }
}

void World::welcome(Seat child) {
    Relations& relations = store.relations(child);
    relations.drift = kinematicsOf(scene(), relations.parent).velocity;
    store[child].set(Foreseen, false);
    announce(child);
    reschedule(child);
}

/// Among `from` and its younger siblings.
Seat World::firstForeseen(Seat from, int layer) const {
    while (from != kNoSeat && !(store[from].has(Foreseen) && store[from].isOfPlayOn(layer))) {
        from = store[from].nextSibling;
    }
    return from;
}

void World::runSpawn(Seat parent, int layer, const Play& play, const Happening& spawn,
                     Seat& foreseen) {
    Seat child = foreseen;
    if (child != kNoSeat &&
        store.relations(child).attachNode == catalog->numberOf(*spawn.node, play.playable)) {
        foreseen = firstForeseen(store[child].nextSibling, layer);
        store.renew(child);
        store.moveToLastChild(child);
        seedChild(child, spawn.lineage.seed);
    } else {
        child = makeChild(parent, layer, spawnOf(spawn, play), play.start);
    }
    if (child != kNoSeat) {
        welcome(child);
    } else {
        hitLimit = true;
    }
}

void World::foresee(Seat seat, int layer) {
    const Play play = store.playOn(seat, layer);
    if (play.playable < 0 || !catalog->rootOf(play.playable).has(Spawns) ||
        play.next > scene().timeSince(store[seat], play.start)) {
        return;
    }
    listHappenings(catalog->playable(play.playable), play.next, m_settings.max_events,
                   m_happenings);
    Seat first = kNoSeat;
    for (const Happening& happening : m_happenings) {
        if (happening.kind == Happening::Kind::Spawn) {
            const Seat child = makeChild(seat, layer, spawnOf(happening, play), play.start);
            first = first != kNoSeat ? first : child;
        }
    }
    for (Seat child = first; child != kNoSeat && store.livingCount() < m_settings.max_actors;
         child = store[child].nextSibling) {
        foresee(child, 0);
    }
}

void World::dropForeseen(Seat from, int layer) {
    while ((from = firstForeseen(from, layer)) != kNoSeat) {
        const Seat child = std::exchange(from, store[from].nextSibling);
        store[child].set(OfRunningPlay, false);
        remove(child);
    }
}

/// When a node's child is due to end, within its parent's play.
Ticks World::endOfChild(Seat child) const {
    const Relations& relations = store.relations(child);
    return addTicks(relations.bornAt, catalog->node(relations.attachNode).attached->duration);
}

/// A game that changes a child's speed can change whether its release or its cut comes first.
void World::dismissIfOutOfTurn(Seat child, Due::Kind leavesBy) {
    const Relations& relations = store.relations(child);
    const Extras* extras = store.findExtras(store[child]);
    if (relations.attachNode < 0 || extras == nullptr || store[child].has(OutlivesParent)) {
        return;
    }
    const Ticks marker = catalog->attachRow(relations.attachNode).release.time;
    const Play play = store.playOn(relations.parent, store[child].parentsLayer());
    const bool leavesFirst =
        marker != kNone && play.start + relations.bornAt + marker < extras->cutAt;
    if (leavesFirst == (leavesBy == Due::Kind::Cut)) {
        dismiss(child);
    }
}

/// Notes that the play which spawned the child is losing it before its time.
void World::dismiss(Seat child) {
    Actor& actor = store[child];
    const Relations& relations = store.relations(child);
    const bool isOfPlay = actor.has(OfRunningPlay) && relations.attachNode >= 0;
    actor.set(OfRunningPlay, false);
    if (!isOfPlay) {
        return;
    }
    const Play play = store.playOn(relations.parent, actor.parentsLayer());
    if (play.runs() && scene().timeSince(store[relations.parent], play.start) < endOfChild(child)) {
        std::vector<std::int32_t>& nodes =
            store.layer(relations.parent, actor.parentsLayer()).dismissed;
        if (std::ranges::find(nodes, relations.attachNode) == nodes.end()) {
            nodes.push_back(relations.attachNode);
        }
    }
}

} // namespace ks::runtime
