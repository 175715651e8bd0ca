#pragma once

#include "runtime/play/happenings.h"
#include "runtime/play/living_spawns.h"
#include "runtime/world/event_log.h"
#include "runtime/world/roots.h"
#include "runtime/world/scene.h"
#include "runtime/world/schedule.h"

namespace ks::runtime {

struct Attachment {
    Vec offset;
    std::int32_t socket = kNone;
    bool behind = false;
    std::uint32_t inherit = InheritAll;
    bool outlivesParent = false;
};

/// All that a saved world holds. The rest of a World follows from it.
struct WorldState {
    /// It never changes, so copies of a World share it.
    std::shared_ptr<const Catalog> catalog;
    ActorStore store;
    Roots roots;
    EventLog events;
    Ticks now = 0;
    ks_play lastPlay = 0;
    /// Counts the actors that the game has spawned.
    Seed nextSeed = 0;
    /// How many happenings have run since the last advance ended, and whether any were dropped.
    std::uint32_t happenings = 0;
    bool hitLimit = false;
};

/// Actors and the changes between them. Poses are never stored: they follow from the time. Every
/// change (an event, a spawn, a release, a finish) is made at its exact tick, in the order that
/// the Schedule gives. Those that a call makes due at once wait for the next advance, so that a
/// game can finish setting the actor up. Slots and arguments are trusted; the C API checks them.
class World : private WorldState {
public:
    /// With `packsChanged`, the state's plays began on other packs than its catalog has.
    World(WorldState state, const ks_world_settings& settings, bool packsChanged = false);

    const WorldState& state() const { return *this; }
    const ks_world_settings& settings() const { return m_settings; }
    Scene scene() const { return {*catalog, store, now}; }
    /// What a play is of, or null.
    const char* nameOf(const Play& play) const;

    // Drawing keeps the Roots in order and measured, which changes nothing that happens.
    std::span<const Roots::Entry> rootsByAge() { return roots.byAge(store); }
    Roots& rootsToDraw() { return roots; }

    /// False if something past a limit was dropped. Seeking passes no events.
    bool advance(Ticks step, bool withEvents = true);
    /// Makes the changes that are due now to the actor and its descendants. For one that is
    /// Foreseen, those include its birth.
    void settle(Slot slot);
    void addPack(const ks_pack& pack);
    /// Asks at once for the scattered records that starting a play reads one after another. The
    /// handle need not be valid.
    KS_INLINE void prefetchForPlay(ks_actor actor) const {
        store.prefetchActor(static_cast<Slot>(actor));
        m_schedule.prefetchFor(static_cast<Slot>(actor));
    }

    // base_pose.cpp
    /// kNoSlot if the world is full.
    Slot spawn(Vec position, float depth);
    void setFlag(Slot slot, ActorFlag flag, bool on) { store[slot].set(flag, on); }
    void setUser(Slot slot, std::uint64_t user) { store.setUser(slot, user); }
    void setSeed(Slot slot, Seed seed);
    void setPosition(Slot slot, Vec position) {
        if (Actor& actor = store[slot]; (actor.flags & (Root | Travels)) == Root) [[likely]] {
            actor.position = position;
            roots.follow(actor);
            store.prefetchAfter(slot);
        } else {
            setPositionInFull(slot, position);
        }
    }
    void setDepth(Slot slot, float depth) {
        if (const Actor& actor = store[slot]; actor.has(Root)) [[likely]] {
            roots.setDepth(actor, depth);
        } else if (!actor.has(Attached)) {
            makeRoot(slot, depth);
        }
    }
    void setVelocity(Slot slot, Vec velocity);
    void declareVelocity(Slot slot, Vec velocity);
    void setOrigin(Slot slot, Vec origin);
    void setTurns(Slot slot, float turns);
    void setScale(Slot slot, Vec scale);
    void setFlips(Slot slot, Vec flips);
    void setTint(Slot slot, Tint tint);
    void setPasses(Slot slot, std::uint32_t passes);
    void setSpeed(Slot slot, float speed);

    // layers.cpp
    /// Stops the layer first. `elapsed` starts it that far in.
    ks_play play(Slot slot, int layer, std::int32_t playable, std::uint8_t mode = 0,
                 Ticks elapsed = 0);
    /// 0 if the queue is full.
    ks_play queue(Slot slot, int layer, std::int32_t playable, std::uint8_t mode = 0);
    void stop(Slot slot, int layer);
    void clear(Slot slot, int layer);
    void show(Slot slot, int layer, std::int32_t step);
    void follow(Slot slot, int layer, const ks_path_settings& path);

    // family.cpp
    ks_result attach(Slot child, Slot parent, const Attachment& attachment, float velocityShare);
    void letGo(Slot child);
    void remove(Slot slot);

private:
    /// The next change that an actor has coming. Within a tick they are made in this order.
    struct Due {
        enum class Kind : std::uint8_t { Cut, Happening, Release, RemoveParent, Finish, Expire };
        Ticks time = kEndless;
        Kind kind = Kind::Finish;
        int layer = 0;
    };

    // world.cpp: the passing of time.
    Due nextDue(Slot slot) const;
    Ticks durationOf(Slot slot, int layer, const Play& play) const;
    void reschedule(Slot slot);
    void runRound();
    void callFamily(Slot slot);
    void runHappenings(Slot slot, int layer);
    void runHappening(Slot slot, int layer, const Play& play, const Happening& happening,
                      Slot& foreseen);
    void unskipHappenings(Slot slot);
    void applySpeed(Slot slot);
    /// Goes back to when the actor's clock read `time`, so that something can be started then.
    /// comeBack() plays that forward to the present again.
    Clock goBack(Slot slot, Ticks time);
    void comeBack(ks_actor actor, const Clock& ownClock);
    void replaceClock(Slot slot, const Clock& clock);

    // reports.cpp
    bool isQuiet() const { return m_isSeeking || now < m_present; }
    bool isHeard(ks_event_type type, Slot slot) const;
    void report(ks_event_type type, Slot slot, int layer, const Play& play,
                const char* name = nullptr, const char* value = nullptr);
    void reportOfActor(ks_event_type type, Slot slot);
    void reportInterrupted(Slot slot, int layer);
    /// Reports a birth. One in the past waits for introduce(), since the actor may not live to now.
    void announce(Slot slot);
    void introduce(Slot slot);

    // base_pose.cpp
    void setPositionInFull(Slot slot, Vec position);
    void placeBase(Slot slot, Vec position);
    void makeRoot(Slot slot, float depth);
    /// Its mask of passes, or the one that it inherits.
    std::uint32_t passesOf(Slot slot) const;
    void claim(Slot slot, std::uint32_t borrowed);
    /// Says that the family's Reach may no longer hold.
    void disturb(Slot slot);

    // layers.cpp
    Play newPlay(std::int32_t playable, std::uint8_t mode);
    void begin(Slot slot, int layer, Play play, Ticks start);
    void finish(Slot slot, int layer);
    void keepResult(Slot slot, int layer, const Play& ended, Ticks duration);
    void endPlay(Slot slot, int layer);
    void dropLastingChildren(Slot slot, int layer, ActorFlag ofKind);

    // motion.cpp: plays whose motion does not simply add.
    Vec inBaseSpace(Slot slot, Vec motion) const;
    Vec movedByPlays(Slot slot) const;
    void skipMotion(Slot slot, int layer, const Play& play, Ticks elapsed);
    void enlistReporter(Slot slot);
    void collectMotion(Slot slot, int layer, Vec shift);
    void clearReportedMotion();
    void collectReportedMotion();

    // spawning.cpp: the children of Attach nodes.
    Attachment attachmentOf(std::int32_t attachNode) const;
    Slot makeChild(Slot parent, int layer, const Spawn& spawn, Ticks playStart);
    void seedChild(Slot child, Seed ofSpawn);
    void welcome(Slot child);
    Slot firstForeseen(Slot from, int layer) const;
    void runSpawn(Slot parent, int layer, const Play& play, const Happening& spawn, Slot& foreseen);
    void foresee(Slot slot, int layer);
    void dropForeseen(Slot from, int layer);
    Ticks endOfChild(Slot child) const;
    void dismissIfOutOfTurn(Slot child, Due::Kind leavesBy);
    void dismiss(Slot child);

    // emitting.cpp: the pieces of Emit nodes and cues.
    void runCues(Slot slot, int layer, const Node* cues, const Happening& event);
    void throwPieces(Slot slot, int layer, const Happening& pieces);
    Slot swarmFor(Slot slot, std::int32_t emitter, std::uint32_t rank, bool behind);
    void spawnPiece(Slot swarm, const Launch& launch, const Piece& piece);
    Ticks expiryOf(const Actor& actor) const;

    // family.cpp
    bool makeRoom(Slot parent, Slot child);
    void uproot(Slot slot);
    void hang(Slot child, const Attachment& attachment);
    void hangAtOffset(Slot child, const Attachment& attachment);
    void orphan(Slot child);
    void removeParentOf(Slot child);
    void eraseIfSpent(Slot slot);

    // release.cpp
    void release(Slot child);
    void detach(Slot child);
    void throwPlays(Slot child, const Basis& basis);
    void takeBackPose(Slot child);

    // reload.cpp
    void adaptToPacks();
    void adaptPlays(Slot slot);
    void adaptFamily(Slot slot, std::size_t& budget);
    void refit(Slot child);
    void reconcile(Slot slot, int layer, Ticks start, std::size_t& budget);
    void retime(Slot child, const Spawn& spawn, Ticks playStart);
    ks_actor spawnInPast(Slot parent, int layer, const Spawn& spawn, Ticks playStart);

    ks_world_settings m_settings;
    Schedule m_schedule;
    /// Where the last advance ended. `now` is earlier while the World catches up on the past.
    Ticks m_present;
    bool m_isSeeking = false;
    bool m_isReloading = false;
    std::vector<ks_actor> m_reporters;
    std::vector<ks_actor> m_unannounced;
    std::vector<Happening> m_happenings;
};

} // namespace ks::runtime
