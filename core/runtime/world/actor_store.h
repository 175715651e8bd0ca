#pragma once

#include "runtime/world/actor.h"

namespace ks::runtime {

/// Stores a World's actors, with their handles and family links.
class ActorStore {
public:
    Slot add();
    /// Makes the actor's handle stale and drops its optional parts. The slot stays taken.
    void retire(Slot slot);
    /// Gives back the slot of a retired actor that has no links left.
    void erase(Slot slot);

    /// Ghosts count too.
    std::size_t size() const { return m_actors.inUse(); }
    /// One more than the highest slot ever used.
    Slot slotCount() const { return m_actors.size(); }

    /// For a ghost, the handle that it had.
    ks_actor handleOf(Slot slot) const;
    /// kNoSlot if the handle is stale.
    Slot find(ks_actor handle) const;

    Actor& operator[](Slot slot) { return m_actors[slot]; }
    const Actor& operator[](Slot slot) const { return m_actors[slot]; }
    Pool<Actor>::View actors() const { return m_actors.view(); }
    Relations& relations(Slot slot) { return m_relations[slot]; }
    const Relations& relations(Slot slot) const { return m_relations[slot]; }

    /// 0 for kNoSlot. A ghost keeps its own.
    std::uint64_t userOf(Slot slot) const { return slot < m_users.size() ? m_users[slot] : 0; }
    void setUser(Slot slot, std::uint64_t user);

    // Each find gives null if the actor has none; the others make it.
    const Extras* findExtras(const Actor& actor) const {
        return actor.extras != kNoSlot ? &m_extras[actor.extras] : nullptr;
    }
    const LayerStack* findLayers(const Actor& actor) const {
        const Extras* extras = findExtras(actor);
        return extras != nullptr && extras->layers != kNoSlot ? &m_layers[extras->layers] : nullptr;
    }
    Extras& extras(Slot slot);
    LayerStack& layers(Slot slot);

    /// 1, unless it has a LayerStack.
    int layerCount(const Actor& actor) const { return findLayers(actor) != nullptr ? kLayers : 1; }
    const Layer& layer(const Actor& actor, int index) const {
        return index == 0 ? actor.firstLayer
                          : findLayers(actor)->upper[static_cast<std::size_t>(index - 1)];
    }
    Layer& editLayer(Slot slot, int index);
    LayerMemory& memory(Slot slot, int layer) {
        return layers(slot).memory[static_cast<std::size_t>(layer)];
    }
    Clock clockOf(const Actor& actor) const {
        const Extras* extras = findExtras(actor);
        return extras != nullptr ? extras->clock : Clock{};
    }

    /// Makes it the parent's last child.
    void link(Slot child, Slot parent);
    void unlink(Slot child);
    /// Calls `visit(child)` for each, oldest first. It may erase the child that it is given.
    template <class Visit>
    void forEachChild(Slot parent, Visit visit) const {
        for (Slot child = m_actors[parent].firstChild; child != kNoSlot;) {
            const Slot next = m_actors[child].nextSibling;
            visit(child);
            child = next;
        }
    }
    int ancestorCount(Slot slot) const;
    /// 1 for an actor without children.
    int generationsFrom(Slot slot) const;
    bool descendsFrom(Slot slot, Slot ancestor) const;

private:
    Pool<Actor> m_actors;
    PagedArray<Relations> m_relations;
    /// Only as long as a game that uses them needs.
    PagedArray<std::uint64_t> m_users;
    Pool<Extras> m_extras;
    Pool<LayerStack> m_layers;
    std::uint64_t m_spawns = 0;
};

} // namespace ks::runtime
