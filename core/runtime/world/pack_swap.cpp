// Carrying a World's actors over to another pack.
#include "runtime/pack/translation.h"
#include "runtime/world/world.h"

namespace ks::runtime {
namespace {

/// A socket name that no frame has.
constexpr std::int32_t kLostSocket = -2;

void translateMemory(LayerMemory& memory, const Translation& translation) {
    memory.kept.step = translation.step(memory.kept.step);
    if (memory.kept.step == kNone) {
        memory.kept.stepLayer = -1;
    }
    for (std::int32_t& playable : memory.queue) {
        playable = translation.playable(playable);
    }
    std::erase(memory.queue, kNone);
}

/// What has already happened does not happen again; an animation now past its end finishes now.
void translateLayer(Layer& layer, Ticks clockTime, const Translation& translation, const Pack& to) {
    layer.playable = translation.playable(layer.playable);
    const Playable& playable = to.playable(layer.playable);
    const Ticks elapsed = std::clamp<Ticks>(clockTime - layer.start, 0, playable.root->duration);
    layer.start = clockTime - elapsed;
    layer.next = nextHappening(playable, elapsed + 1);
}

} // namespace

void World::swapPack(const Pack& pack) {
    settle();
    const Translation translation(*m_pack, pack);
    const auto forEachActor = [this](auto visit) {
        for (Slot slot = 0; slot < m_store.slotCount(); ++slot) {
            if (m_store[slot].has(Alive)) {
                visit(slot, m_store[slot], m_store.relations(slot));
            }
        }
    };

    // What has no counterpart ends first, while the old pack can still say where things are.
    forEachActor([&](Slot slot, Actor& actor, const Relations& relations) {
        const auto isGone = [&](int layer) {
            const std::int32_t playable = m_store.layer(actor, layer).playable;
            return playable >= 0 && translation.playable(playable) == kNone;
        };
        const bool lostItsNode = actor.has(Attached) && relations.attachNode != kNone &&
                                 translation.attachNode(relations.attachNode) == kNone;
        if (lostItsNode || (actor.has(RemovedWhenFinished) && isGone(0))) {
            remove(slot);
            return;
        }
        for (int layer = 0; layer < m_store.layerCount(actor); ++layer) {
            if (isGone(layer)) {
                stop(slot, layer);
            }
        }
    });
    m_events.leavePack();

    const Pack& old = *m_pack;
    m_pack = &pack;
    forEachActor([&](Slot slot, Actor& actor, Relations& relations) {
        const Ticks clockTime = m_store.clockOf(actor).at(m_now);
        const Ticks age = clockTime - actor.firstLayer.start;
        for (int index = 0; index < m_store.layerCount(actor); ++index) {
            if (Layer& layer = m_store.editLayer(slot, index); layer.playable >= 0) {
                translateLayer(layer, clockTime, translation, pack);
            }
            if (m_store.findLayers(actor) != nullptr) {
                translateMemory(m_store.memory(slot, index), translation);
            }
        }
        if (actor.extras != kNoSlot && m_store.extras(slot).socket != kNone) {
            const std::int32_t socket = translation.socket(m_store.extras(slot).socket);
            m_store.extras(slot).socket = socket != kNone ? socket : kLostSocket;
        }
        if (relations.attachNode == kNone) {
            return;
        }
        const Attachment before = attachmentOf(old.node(relations.attachNode));
        relations.attachNode = translation.attachNode(relations.attachNode);
        const AttachRow* row = relations.attachNode != kNone
                                   ? pack.node(relations.attachNode).row->as<AttachRow>()
                                   : nullptr;
        actor.set(AwaitsRelease,
                  actor.has(AwaitsRelease) && row != nullptr && row->release.time >= age);
        actor.set(AwaitsRemoveParent,
                  actor.has(AwaitsRemoveParent) && row != nullptr && row->removeParent.time >= age);
        if (actor.has(Attached)) {
            Attachment after = attachmentOf(pack.node(relations.attachNode));
            // Keeps whatever the game has added to the artist's offset.
            after.offset += basePlaceOf(scene(), actor).position - before.offset;
            hang(slot, after);
        }
    });
    forEachActor([&](Slot slot, const Actor&, const Relations&) { reschedule(slot); });
}

} // namespace ks::runtime
