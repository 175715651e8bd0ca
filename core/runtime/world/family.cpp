// The life of attachments in a World: spawning, releasing and removing.
#include "runtime/limits.h"
#include "runtime/world/world.h"

namespace ks::runtime {

Attachment attachmentOf(const Node& node) {
    const auto& row = node.settings<AttachRow>();
    return {{static_cast<float>(row.x), static_cast<float>(row.y)},
            node.socket,
            row.behind,
            row.inherit,
            row.orphan == OrphanRule::Release};
}

void World::spawnChild(Slot parent, int layer, const Happening& spawn) {
    if (m_store.size() >= m_settings.max_actors ||
        m_store.ancestorCount(parent) >= limits::kGenerations) {
        m_hitLimit = true;
        return;
    }
    const auto& row = spawn.node->settings<AttachRow>();
    const Slot child = m_store.add();
    m_store.link(child, parent);
    hang(child, attachmentOf(*spawn.node));

    Relations& relations = m_store.relations(child);
    relations.attachNode = m_pack->indexOf(*spawn.node);
    relations.spawnVelocity = kinematicsOf(scene(), parent).velocity;
    Actor& actor = m_store[child];
    actor.set(RemovedWhenFinished | std::uint32_t{OwnedByLayer0} << static_cast<unsigned>(layer),
              true);
    actor.set(AwaitsRelease, row.release.time != kNone);
    actor.set(AwaitsRemoveParent, row.removeParent.time != kNone);
    if (spawn.cutAfter != kEndless && !row.keep) {
        const Layer& running = m_store.layer(m_store[parent], layer);
        m_store.extras(child).cutAt = running.start + running.next + spawn.cutAfter;
    }
    // A new clock reads the world's time, whatever its speed.
    actor.firstLayer = {m_now, nextHappening(m_pack->playable(row.plays), 0), row.plays};
    applySpeed(child);
}

void World::hang(Slot child, const Attachment& attachment) {
    Actor& actor = m_store[child];
    actor.set(InheritAll, false);
    actor.set(Attached | attachment.inherit, true);
    actor.set(Behind, attachment.behind);
    actor.set(OutlivesParent, attachment.outlivesParent);
    setPosition(child, attachment.offset);
    // Drawing takes an actor without Extras to hang in the plainest way.
    if (attachment.socket != kNone || attachment.inherit != InheritAll || actor.extras != kNoSlot) {
        m_store.extras(child).socket = attachment.socket;
    }
}

void World::attach(Slot child, Slot parent, const Attachment& attachment, float velocityShare) {
    m_drawOrder.remove(child);
    const Slot former = m_store.relations(child).parent;
    if (former != kNoSlot) {
        m_store.unlink(child);
    }
    m_store.link(child, parent);
    eraseIfSpent(former);

    m_store.relations(child).attachNode = kNone;
    m_store[child].set(AwaitsRelease | AwaitsRemoveParent | OwnedByAnyLayer, false);
    Extras& extras = m_store.extras(child);
    extras.velocity = {};
    extras.motionBasis = {};
    extras.cutAt = kEndless;
    extras.velocityShare = velocityShare;
    hang(child, attachment);
    applySpeed(child);
}

void World::release(Slot child) {
    reportOfChild(KS_EVENT_RELEASED, child, "released");
    detach(child);
    applySpeed(child);
}

/// Moves all that the child inherits into its own base pose, so that nothing jumps.
void World::detach(Slot child) {
    Actor& actor = m_store[child];
    const Relations& relations = m_store.relations(child);
    const Kinematics parent = kinematicsOf(scene(), relations.parent);
    const Mount mount = mountOf(scene(), actor, parent.pose);
    const Vec offset = basePlaceOf(scene(), actor).position;
    Extras& extras = m_store.extras(child);

    Vec drift = parent.velocity * extras.velocityShare;
    if (relations.attachNode != kNone) {
        const auto& row = m_pack->node(relations.attachNode).settings<AttachRow>();
        drift = (row.velocityMoment == VelocityMoment::Release ? parent.velocity
                                                               : relations.spawnVelocity) *
                static_cast<float>(row.velocityShare);
    }
    extras.velocity = drift + mount.basis.apply(extras.velocity);
    setPosition(child, parent.pose.position + mount.shift + mount.basis.apply(offset));

    const Vec flips = mount.inherited.flips();
    extras.motionBasis = {mount.inherited.direction, mount.inherited.scale * flips};
    actor.flippedScale = actor.flippedScale * extras.motionBasis.scale;
    actor.turns = turnsOf(mount.inherited.direction) + mount.inherited.handedness() * actor.turns;
    actor.setFlips(actor.has(FlippedX) != (flips.x < 0), actor.has(FlippedY) != (flips.y < 0));
    if (actor.has(InheritTint)) {
        actor.tint = multiplyTints(actor.tint, parent.pose.tint);
    }
    actor.set(Behind, actor.has(Behind) || mount.behind);
    actor.set(Attached | AwaitsRelease | OwnedByAnyLayer, false);
}

void World::reportOfChild(ks_event_type type, Slot child, const char* name) {
    report(type, child, 0, name, nameOf(m_store[child].firstLayer));
}

void World::orphan(Slot child) {
    if (m_store[child].has(OutlivesParent)) {
        release(child);
    } else {
        remove(child);
    }
}

void World::removeParentOf(Slot child) {
    reportOfChild(KS_EVENT_REMOVE_PARENT, child, "remove-parent");
    m_store[child].set(AwaitsRemoveParent, false);
    reschedule(child);
    const Slot parent = m_store.relations(child).parent;
    if (m_store[parent].has(Alive) && !m_store[parent].has(Survives)) {
        remove(parent);
    }
}

void World::remove(Slot slot) {
    m_store.forEachChild(slot, [&](Slot child) {
        if (m_store[child].has(Attached)) {
            orphan(child);
        }
    });
    m_schedule.remove(slot);
    m_store.retire(slot);
    eraseIfSpent(slot);
}

void World::eraseIfSpent(Slot slot) {
    while (slot != kNoSlot && m_store[slot].has(Ghost) && m_store[slot].firstChild == kNoSlot) {
        const Slot parent = m_store.relations(slot).parent;
        m_drawOrder.remove(slot);
        if (parent != kNoSlot) {
            m_store.unlink(slot);
        }
        m_store.erase(slot);
        slot = parent;
    }
}

} // namespace ks::runtime
