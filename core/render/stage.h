#pragma once

#include "render/loaded_pack.h"
#include "runtime/ticks.h"

#include <QTransform>

#include <optional>
#include <span>
#include <string>

namespace ks {

/// A clip, animation or character played on the lead actor from some moment on, as a game would.
struct ScriptedPlay {
    std::string name;
    int layer = 0;
    Ticks time = 0;
};

/// Something that a game does to the lead actor at one moment.
struct ScriptedCall {
    enum class Kind : std::uint8_t {
        /// These two name an input or a trigger, and do nothing if the character has none such.
        SetInput,
        Fire,
        Face,
        /// Sets flipX if the value is not 0.
        Flip,
        /// Puts it at the position, from where it goes on with the velocity.
        Move,
    };

    Ticks time = 0;
    Kind kind = Kind::SetInput;
    std::string name;
    double value = 0;
    QPointF position;
    QPointF velocity;
    bool operator==(const ScriptedCall&) const = default;
};

/// Everything that decides what a Stage shows at a given time.
struct StageScript {
    /// In order of time.
    std::vector<ScriptedPlay> plays;
    bool flipX = false;
    /// Keeps the lead actor when a child would remove it.
    bool survives = false;
    std::uint32_t seed = 0;
    /// Skins by name. Those that the pack lacks are left out.
    std::vector<std::string> outfit;
    double facing = 0;
    /// In order of time. Each comes after the plays of its moment.
    std::vector<ScriptedCall> calls;
};

struct StageEvent {
    ks_event_type type = KS_EVENT_FRAME;
    Ticks time = 0;
    QString name;
    QString value;
};

/// One actor at the Stage's current time.
struct StageActor {
    ks_actor handle = KS_NO_ACTOR;
    ks_actor_state state{};
    /// From the sprite's own space, where its position is 0,0, to the world.
    QTransform spriteToWorld;
    /// From the pixels of its untrimmed frame to the world.
    QTransform frameToWorld;
    /// While attached: from the space that its offset is measured in to the world.
    QTransform mountToWorld;
    /// The pack's index of the Attach node that spawned it, or -1.
    int attachNode = -1;
    /// Its position without what pivots and shakes add; within its mount while it is attached.
    QPointF travelled;
};

/// One piece of an Emit node or a cue, at the Stage's current time.
struct StagePiece {
    /// Its place, velocity, look and frame. `playing[0]` and `time[0]` say what it plays, if
    /// anything, and how old it is.
    ks_actor_state state{};
    Ticks born = 0;
    /// With `born` and `emitNode`, this tells it from the others for all of its life.
    std::uint32_t seed = 0;
    /// The pack's index of the Emit node that threw it off, or -1 for a cue.
    int emitNode = -1;
};

/// A World with one lead actor at 0,0 that can be moved to any time, backwards too.
/// The preview, the command line and baking all play through it.
class Stage {
public:
    /// Starts at time 0. Throws Error if a play names nothing in the pack.
    Stage(LoadedPack pack, StageScript script);
    /// Plays one clip or animation.
    Stage(LoadedPack pack, const QString& name);

    /// Plays on and returns the events since the last call, those of time 0 included.
    /// An earlier time seeks.
    std::vector<StageEvent> advanceTo(Ticks time);
    /// Goes to any time without reporting events.
    void seek(Ticks time);
    /// Adds to the script. The call's time must be no earlier than the stage's or the last call's,
    /// and it is made by the next advanceTo() or seek() that reaches that time.
    void addCall(ScriptedCall call) { m_script.calls.push_back(std::move(call)); }

    Ticks time() const;
    /// Whether events or children were dropped because there were too many.
    bool hitLimit() const { return m_hitLimit; }
    /// Valid until the next call of any function that is not const.
    ks_view draw();
    /// Back to front, hidden ones too.
    std::vector<StageActor> actors();
    /// Nothing once the lead actor has been removed.
    std::optional<ks_actor_state> leadState() const;
    /// In order of birth.
    std::vector<StagePiece> pieces() const;
    /// When the last of the pieces that are alive now ends, leaving out those that never do. The
    /// current time if there is none.
    Ticks whenPiecesEnd() const;

    const LoadedPack& pack() const { return m_pack; }
    ks_world* world() const { return m_world.get(); }
    ks_actor lead() const { return m_lead; }

private:
    void restart();
    void play(Ticks time, std::vector<StageEvent>* events);
    void step(Ticks time, std::vector<StageEvent>* events);

    LoadedPack m_pack;
    StageScript m_script;
    std::unique_ptr<ks_world, void (*)(ks_world*)> m_world{nullptr, ks_world_destroy};
    ks_actor m_lead = KS_NO_ACTOR;
    std::size_t m_nextPlay = 0;
    std::size_t m_nextCall = 0;
    std::vector<StageEvent> m_openingEvents;
    bool m_hitLimit = false;
};

} // namespace ks
