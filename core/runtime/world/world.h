#pragma once

#include "runtime/play/happenings.h"
#include "runtime/world/event_log.h"
#include "runtime/world/painter.h"
#include "runtime/world/schedule.h"

namespace ks::runtime {

struct Attachment {
    Vec offset;
    std::int32_t socket = kNone;
    bool behind = false;
    std::uint32_t inherit = InheritAll;
    bool outlivesParent = false;
};

/// Actors and the changes between them. Poses are never stored: they follow from the time. Every
/// change (an event, a spawn, a release, a finish) is made at its exact tick, in the order that
/// the Schedule gives. Slots and arguments are trusted; the C API checks them.
class World {
public:
    World(const Pack& pack, const ks_world_settings& settings);

    const Pack& pack() const { return *m_pack; }
    const ActorStore& store() const { return m_store; }
    Ticks now() const { return m_now; }
    Scene scene() const { return {*m_pack, m_store, m_now}; }

    /// False if something past a limit was dropped. Seeking passes no events.
    bool advance(Ticks step, bool withEvents = true);
    /// Makes the changes that are due by now. Starting an animation leaves its first ones due, so
    /// that a game can finish setting the actor up; call this before reading.
    void settle() { runUntil(m_now); }
    std::span<const ks_event> events() const { return m_events.delivered(); }
    ks_draw_list draw();
    std::span<const ks_actor> actors();
    void swapPack(const Pack& pack);

    /// kNoSlot if the world is full.
    Slot spawn(Vec position, float depth);
    void remove(Slot slot);
    /// For the parts of the base pose that affect nothing else.
    Actor& edit(Slot slot) { return m_store[slot]; }
    void setPosition(Slot slot, Vec position);
    void setVelocity(Slot slot, Vec velocity);
    void setOrigin(Slot slot, Vec origin) { m_store.extras(slot).origin = origin; }
    void setUser(Slot slot, std::uint64_t user) { m_store.setUser(slot, user); }
    void setFlip(Slot slot, bool x, bool y);
    void setDepth(Slot slot, float depth);
    void setSpeed(Slot slot, float speed);

    /// `elapsed` starts it that far in.
    void play(Slot slot, int layer, std::int32_t playable, Ticks elapsed = 0);
    /// False if the queue is full.
    bool queue(Slot slot, int layer, std::int32_t playable);
    void stop(Slot slot, int layer);
    void clear(Slot slot, int layer);
    void show(Slot slot, int layer, std::int32_t step);
    void follow(Slot slot, int layer, const ks_path_settings& path);
    /// What a layer plays, or null.
    const char* nameOf(const Layer& layer) const;

    void attach(Slot child, Slot parent, const Attachment& attachment, float velocityShare);
    void release(Slot child);

private:
    /// The next change that an actor has coming. Within a tick they are made in this order.
    struct Due {
        enum class Kind : std::uint8_t { Cut, Happening, Release, RemoveParent, Finish };
        Ticks time = kEndless;
        Kind kind = Kind::Finish;
        int layer = 0;
    };

    Due nextDue(Slot slot) const;
    void reschedule(Slot slot);
    void runUntil(Ticks end);
    void wake(Slot slot, Ticks end);
    void report(ks_event_type type, Slot slot, int layer, const char* name, const char* value);
    void reportOfChild(ks_event_type type, Slot child, const char* name);
    void applySpeed(Slot slot);

    void start(Slot slot, int layer, std::int32_t playable, Ticks clockTime);
    Ticks durationOf(const Actor& actor, int layer) const;
    void runHappenings(Slot slot, int layer, Ticks end);
    void runHappening(Slot slot, int layer, const Happening& happening);
    void finish(Slot slot, int layer);
    void endRoute(Slot slot, int layer);

    void spawnChild(Slot parent, int layer, const Happening& spawn);
    void hang(Slot child, const Attachment& attachment);
    void orphan(Slot child);
    void removeParentOf(Slot child);
    void detach(Slot child);
    void eraseIfSpent(Slot slot);

    const Pack* m_pack;
    ks_world_settings m_settings;
    ActorStore m_store;
    Schedule m_schedule{m_store};
    DrawOrder m_drawOrder{m_store};
    Painter m_painter;
    EventLog m_events;
    std::vector<Happening> m_happenings;
    Ticks m_now = 0;
    /// Events before this time are not reported: those of a head start, or of a seek.
    Ticks m_quietBefore = 0;
    /// How many more happenings this advance may run.
    std::size_t m_budget;
    bool m_hitLimit = false;
};

/// What an Attach node says about how its child hangs.
Attachment attachmentOf(const Node& node);

} // namespace ks::runtime

/// The C API's opaque type.
struct ks_world : ks::runtime::World {
    using World::World;
};
