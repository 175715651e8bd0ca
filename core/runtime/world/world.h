#pragma once

#include "runtime/play/happenings.h"
#include "runtime/play/living_spawns.h"
#include "runtime/world/event_log.h"
#include "runtime/world/roots.h"
#include "runtime/world/scene.h"
#include "runtime/world/schedule.h"
#include "runtime/world/wardrobe.h"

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
    Wardrobe wardrobe;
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
/// game can finish setting the actor up. Seats and arguments are trusted; the C API checks them.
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
    void settle(Seat seat);
    void addPack(const ks_pack& pack);
    /// Asks at once for the scattered records that starting a play reads one after another. The
    /// handle need not be valid.
    KS_INLINE void prefetchForPlay(ks_actor actor) const {
        store.prefetchActor(static_cast<Seat>(actor));
        m_schedule.prefetchFor(static_cast<Seat>(actor));
    }

    /// Among thousands of small worlds, waiting for each part in turn costs more than the work.
    KS_INLINE void prefetchForAdvance() const {
        prefetchWhole(this);
        store.prefetchActor(0);
        store.prefetchActor(1);
        roots.prefetchFirst();
    }

    // base_pose.cpp
    /// kNoSeat if the world is full.
    Seat spawn(Vec position, float depth);
    void setFlag(Seat seat, ActorFlag flag, bool on) { store[seat].set(flag, on); }
    void setUser(Seat seat, std::uint64_t user) { store.setUser(seat, user); }
    void setSeed(Seat seat, Seed seed);
    void setPosition(Seat seat, Vec position) {
        if (Actor& actor = store[seat]; (actor.flags & (Root | Travels)) == Root) [[likely]] {
            actor.position = position;
            roots.follow(actor);
            store.prefetchAfter(seat);
        } else {
            setPositionInFull(seat, position);
        }
    }
    void setDepth(Seat seat, float depth) {
        if (const Actor& actor = store[seat]; actor.has(Root)) [[likely]] {
            roots.setDepth(actor, depth);
        } else if (!actor.has(Attached)) {
            makeRoot(seat, depth);
        }
    }
    void setVelocity(Seat seat, Vec velocity);
    void declareVelocity(Seat seat, Vec velocity);
    void setOrigin(Seat seat, Vec origin);
    void setTurns(Seat seat, float turns);
    void setScale(Seat seat, Vec scale);
    void setFlips(Seat seat, Vec flips);
    void setTint(Seat seat, Tint tint);
    void setPasses(Seat seat, std::uint32_t passes);
    void setSpeed(Seat seat, float speed);

    // layers.cpp
    /// Stops the layer first. `elapsed` starts it that far in.
    ks_play play(Seat seat, int layer, std::int32_t playable, std::uint8_t mode = 0,
                 Ticks elapsed = 0);
    /// 0 if the queue is full.
    ks_play queue(Seat seat, int layer, std::int32_t playable, std::uint8_t mode = 0);
    void stop(Seat seat, int layer);
    void clear(Seat seat, int layer);
    void show(Seat seat, int layer, std::int32_t step);
    void follow(Seat seat, int layer, const ks_path_settings& path);

    // roles.cpp
    /// Stops layer 0 first. `mode` says what its motion does.
    ks_play playCharacter(Seat seat, Catalog::Named named, std::uint8_t mode = 0,
                          Ticks elapsed = 0);
    /// Each gives false unless the actor plays a character that has that name.
    bool setInput(Seat seat, const char* input, double value);
    bool fire(Seat seat, const char* trigger);

    // appearances.cpp
    void setFacing(Seat seat, float degrees);
    /// False if no pack has that skin.
    bool wear(Seat seat, const char* skin);
    /// Null means every slot.
    void takeOff(Seat seat, const char* slot);
    const char* skinIn(Seat seat, std::string_view slot) const;

    // family.cpp
    ks_result attach(Seat child, Seat parent, const Attachment& attachment, float velocityShare);
    void letGo(Seat child);
    void remove(Seat seat);

private:
    /// The next change that an actor has coming. Within a tick they are made in this order.
    struct Due {
        enum class Kind : std::uint8_t { Cut, Happening, Release, RemoveParent, Finish, Expire };
        Ticks time = kEndless;
        Kind kind = Kind::Finish;
        int layer = 0;
    };

    // world.cpp: the passing of time.
    Due nextDue(Seat seat) const;
    Ticks durationOf(Seat seat, int layer, const Play& play) const;
    void reschedule(Seat seat);
    void runRound();
    void callFamily(Seat seat);
    void runHappenings(Seat seat, int layer);
    void runHappening(Seat seat, int layer, const Play& play, const Happening& happening,
                      Seat& foreseen);
    void unskipHappenings(Seat seat);
    void applySpeed(Seat seat);
    /// Goes back to when the actor's clock read `time`, so that something can be started then.
    /// comeBack() plays that forward to the present again.
    Clock goBack(Seat seat, Ticks time);
    void comeBack(ks_actor actor, const Clock& ownClock);
    void replaceClock(Seat seat, const Clock& clock);

    // reports.cpp
    bool isQuiet() const { return m_isSeeking || now < m_present; }
    bool isHeard(ks_event_type type, Seat seat) const;
    void report(ks_event_type type, Seat seat, int layer, const Play& play,
                const char* name = nullptr, const char* value = nullptr);
    void reportOfActor(ks_event_type type, Seat seat);
    void reportInterrupted(Seat seat, int layer);
    /// Reports a birth. One in the past waits for introduce(), since the actor may not live to now.
    void announce(Seat seat);
    void introduce(Seat seat);

    // base_pose.cpp
    void setPositionInFull(Seat seat, Vec position);
    void placeBase(Seat seat, Vec position);
    void makeRoot(Seat seat, float depth);
    /// Its mask of passes, or the one that it inherits.
    std::uint32_t passesOf(Seat seat) const;
    void claim(Seat seat, std::uint32_t borrowed);
    /// Says that the family's Reach may no longer hold.
    void disturb(Seat seat);

    // layers.cpp
    Play newPlay(std::int32_t playable, std::uint8_t mode);
    void begin(Seat seat, int layer, Play play, Ticks start);
    /// The layer must run nothing.
    ks_play startPlay(Seat seat, int layer, std::int32_t playable, std::uint8_t mode,
                      Ticks elapsed);
    /// These two leave a character in place.
    void stopPlay(Seat seat, int layer);
    void dropKept(Seat seat, int layer);
    void finish(Seat seat, int layer);
    void keepResult(Seat seat, int layer, const Play& ended, Ticks duration);
    void endPlay(Seat seat, int layer);
    void dropLastingChildren(Seat seat, int layer, ActorFlag ofKind);

    // roles.cpp
    void askToDecide(Seat seat, Role& role);
    void decideAll();
    /// `ended` is when, on the actor's clock, what it played came to its end, if it just has.
    void decide(Seat seat, std::optional<Ticks> ended = std::nullopt);

    void beginState(Seat seat, const Role& role, Ticks start);
    void keepPhase(Seat seat, const Role& role, const Play& earlier);
    void goOnAfter(Seat seat, Role& role, Ticks ended);
    void endRole(Seat seat);
    void adaptRole(Seat seat);

    // appearances.cpp
    /// Also gives it to the attached descendants that have none of their own.
    void setAppearance(Seat seat, const OwnAppearance& appearance);
    void inheritAppearance(Seat child, Appearance parents);
    void setOutfit(Seat seat, Wardrobe::Names names);

    // motion.cpp: plays whose motion does not simply add.
    Vec inBaseSpace(Seat seat, Vec motion) const;
    Vec movedByPlays(Seat seat) const;
    void skipMotion(Seat seat, int layer, const Play& play, Ticks elapsed);
    void enlistReporter(Seat seat);
    void collectMotion(Seat seat, int layer, Vec shift);
    void clearReportedMotion();
    void collectReportedMotion();

    // spawning.cpp: the children of Attach nodes.
    Attachment attachmentOf(std::int32_t attachNode) const;
    Seat makeChild(Seat parent, int layer, const Spawn& spawn, Ticks playStart);
    void seedChild(Seat child, Seed ofSpawn);
    void welcome(Seat child);
    Seat firstForeseen(Seat from, int layer) const;
    void runSpawn(Seat parent, int layer, const Play& play, const Happening& spawn, Seat& foreseen);
    void foresee(Seat seat, int layer);
    void dropForeseen(Seat from, int layer);
    Ticks endOfChild(Seat child) const;
    void dismissIfOutOfTurn(Seat child, Due::Kind leavesBy);
    void dismiss(Seat child);

    // emitting.cpp: the pieces of Emit nodes and cues.
    void runCues(Seat seat, int layer, const Node* cues, const Happening& event);
    void throwPieces(Seat seat, int layer, const Happening& pieces);
    Seat swarmFor(Seat seat, std::int32_t emitter, std::uint32_t rank, bool behind);
    void spawnPiece(Seat swarm, const Launch& launch, const Piece& piece);
    Ticks expiryOf(const Actor& actor) const;

    // family.cpp
    bool makeRoom(Seat parent, Seat child);
    bool makeRoomForChild(Seat parent) {
        return store.livingCount() < m_settings.max_actors && makeRoom(parent, kNoSeat);
    }
    void uproot(Seat seat);
    void hang(Seat child, const Attachment& attachment);
    void hangAtOffset(Seat child, const Attachment& attachment);
    void orphan(Seat child);
    void removeParentOf(Seat child);
    void eraseIfSpent(Seat seat);

    // release.cpp
    void release(Seat child);
    void detach(Seat child);
    void throwPlays(Seat child, const Basis& basis);
    void takeBackPose(Seat child);

    // reload.cpp
    void adaptToPacks();
    void adaptPlays(Seat seat);
    void adaptFamily(Seat seat, std::size_t& budget);
    void refit(Seat child);
    void reconcile(Seat seat, int layer, Ticks start, std::size_t& budget);
    void retime(Seat child, const Spawn& spawn, Ticks playStart);
    ks_actor spawnInPast(Seat parent, int layer, const Spawn& spawn, Ticks playStart);

    ks_world_settings m_settings;
    Schedule m_schedule;
    /// Where the last advance ended. `now` is earlier while the World catches up on the past.
    Ticks m_present;
    bool m_isSeeking = false;
    bool m_isReloading = false;
    std::vector<ks_actor> m_reporters;
    std::vector<ks_actor> m_unannounced;
    std::vector<Seat> m_undecided;
    std::vector<Happening> m_happenings;
};

} // namespace ks::runtime
