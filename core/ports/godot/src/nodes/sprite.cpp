#include "nodes/sprite.h"

#include "engine/quick_calls.h"
#include "nodes/stage.h"
#include "objects/values.h"

namespace ks::godot {
namespace {

constexpr ks_ticks kPauseBeforeReplay = KS_TICKS_PER_SECOND;

template <class Item>
std::size_t hashOf(std::span<const Item> items) {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(items.data()), items.size_bytes()});
}

/// Stands in for a copy of the view, which would cost each of many sprites more memory to read.
std::size_t fingerprintOf(const kinesprite::View& view) {
    return hashOf(view.quads) ^ hashOf(view.sources) ^ hashOf(view.batches);
}

} // namespace

void Sprite::notify(Notice notice) {
    if (notice == Notice::LeavingTree || notice == Notice::Dying) {
        m_waits.abandon();
        if (m_performer && !m_isInEditor && quick::isInsideTree(object())) {
            m_performer->forgetVelocity();
            const bool mayLeaveAnything =
                m_performer->isAnythingLoose() || !m_performer->actor().children().empty();
            m_lastPlace = mayLeaveAnything ? std::make_unique<LastPlace>(self()) : nullptr;
        }
        if (notice == Notice::Dying) {
            leaveRemains();
        }
    } else if (notice == Notice::Moved && m_performer && m_performer->isAnythingLoose()) {
        redraw();
    } else if (notice == Notice::Teleported && m_performer) {
        m_performer->forgetVelocity();
    } else {
        Player::notify(notice);
    }
}

Performer* Sprite::performer() {
    if (!m_pack || !m_pack->loaded()) {
        return nullptr;
    }
    if (!m_performer) {
        m_performer.emplace(m_snaps).world()->setPacks({m_pack});
        m_edition = m_performer->world()->edition();
        enter();
        setAnimation(m_animation);
    }
    LiveWorld& world = *m_performer->world();
    if (world.runtime(); std::exchange(m_edition, world.edition()) != world.edition()) {
        takeUpPack();
    }
    return &*m_performer;
}

void Sprite::enter() {
    // Every world's first actor would otherwise throw the same sparks.
    const std::uint64_t own = self().call("get_instance_id").as<std::uint64_t>() + m_entrances++;
    const std::uint64_t seed = m_seed >= 0 ? m_seed : m_isInEditor ? 0 : own ^ own >> 24U;
    m_performer->enter(m_costume, static_cast<std::uint32_t>(seed));
    m_state.clear();
    m_idleInEditor = 0;
}

void Sprite::takeUpPack() {
    m_performer->findLooseActors();
    if (!m_performer->actor().exists()) {
        m_waits.abandon();
    }
    applyCostume();
    self().call("notify_property_list_changed");
    self().call("update_configuration_warnings");
}

Transform2D Sprite::globalTransform() const {
    return quick::isInsideTree(object()) ? quick::globalTransform(object())
                                         : self().call("get_transform").as<Transform2D>();
}

void Sprite::step(ks_ticks ticks) {
    if (performer() == nullptr) {
        return;
    }
    if (m_isInEditor) {
        replayInEditor(ticks);
    }
    const Transform2D node = globalTransform();
    m_performer->follow(node);
    m_performer->measureVelocity(node.origin, secondsOf(ticks));
    advanceWorld(*m_performer->world(), ticks);
    m_performer->findPieces();

    std::vector<Report> reports = readEvents();
    if (m_readsState) {
        readState(reports);
    }
    if (quick::isVisibleInTree(object())) {
        showChanges();
    }
    if (m_followers.empty() && reports.empty()) {
        return;
    }
    // From here on scripts run, and any of them may free this node.
    const Variant alive = self();
    const bool emits = !m_isInEditor;
    for (std::size_t index = 0; alive && m_performer && index < m_followers.size(); ++index) {
        m_followers[index]->follow(*m_performer);
    }
    for (std::size_t index = 0; emits && alive && index < reports.size(); ++index) {
        alive.callWith("emit_signal", reports[index]);
    }
}

void Sprite::replayInEditor(ks_ticks ticks) {
    const std::optional<ks_actor_state> state = m_performer->actor().state();
    m_idleInEditor = state && state->playing[0] != nullptr ? 0 : m_idleInEditor + ticks;
    if (m_idleInEditor > kPauseBeforeReplay) {
        setAnimation(m_animation);
    }
}

std::vector<Sprite::Report> Sprite::readEvents() {
    const kinesprite::World& world = m_performer->world()->runtime();
    const std::span<const ks_event> events = world.events();
    std::vector<Report> reports;
    if (events.empty()) {
        return reports;
    }
    playSounds(*m_performer->world(), m_performer->toNode());
    const ks_actor own = m_performer->actor().handle();
    const bool isHeard = static_cast<bool>(self().call("has_connections", "event"));
    bool hasFamilyChanged = false;
    for (std::size_t index = 0; const ks_event& event : events) {
        const ks_play play = world.eventSources()[index++].play;
        hasFamilyChanged |= event.type == KS_EVENT_RELEASED || event.type == KS_EVENT_REMOVED;
        m_waits.settle(event.type, play);
        if (isHeard && event.type < KS_EVENT_INTERRUPTED) {
            reports.push_back({"event", event.name, event.value});
        }
        if (event.actor == own && event.type == KS_EVENT_FINISHED) {
            reports.push_back({"finished", event.value});
        } else if (event.actor == own && event.type == KS_EVENT_LOOPED) {
            reports.push_back({"looped", event.value});
        } else if (event.actor == own && event.type == KS_EVENT_REMOVED) {
            reports.push_back({"removed"});
        }
    }
    if (hasFamilyChanged) {
        m_performer->findLooseActors();
    }
    return reports;
}

void Sprite::readState(std::vector<Report>& reports) {
    const ks_actor_state state = m_performer->actor().state().value_or(ks_actor_state{});
    if (const char* name = state.state != nullptr ? state.state : ""; m_state != name) {
        m_state = name;
        reports.push_back({"state_changed", name});
    }
    const Vector2 moved{state.moved.x, state.moved.y};
    if (moved == Vector2{} || m_isInEditor) {
        return;
    }
    if (m_motion == Motion::Reported) {
        m_untakenMotion = m_untakenMotion + globalTransform().turned(moved);
    } else {
        const Variant node = self();
        node.call("translate", node.call("get_transform").as<Transform2D>().turned(moved));
    }
}

template <class Use>
void Sprite::useView(Use use) {
    if (m_performer->isAnythingLoose() && !std::exchange(m_hearsOfMoves, true)) {
        self().call("set_notify_transform", true);
    }
    kinesprite::World& world = m_performer->world()->runtime();
    LoadedPack& pack = *m_pack->loaded();
    const std::scoped_lock lock(pack.workspaceMutex);
    const kinesprite::View view = world.drawView(KS_PASS_WORLD, std::nullopt, &pack.workspace);
    const std::size_t fingerprint = fingerprintOf(view);
    use(view, std::exchange(m_fingerprint, fingerprint) != fingerprint);
}

/// Asking Godot for a redraw costs more than the drawing does, so it asks only if a script draws
/// too.
void Sprite::showChanges() {
    useView([this](const kinesprite::View& view, bool hasChanged) {
        if (!hasChanged && !m_canvas.usesFurtherItems()) {
            return;
        }
        if (m_drawsAlone) {
            m_canvas.clear();
            m_canvas.draw(view, *m_performer->world(), m_performer->toNode());
        } else {
            redraw();
        }
    });
}

void Sprite::draw() {
    const Variant node = self();
    m_drawsAlone = !node.call("has_connections", "draw") && !node.call("has_method", "_draw") &&
                   !node.call("has_method", "_notification");
    if (performer() == nullptr) {
        return;
    }
    // What is loose must stay in place, even if a script has moved the node since its advance.
    m_performer->follow(globalTransform());
    useView([this](const kinesprite::View& view, bool /*hasChanged*/) {
        m_canvas.draw(view, *m_performer->world(), m_performer->toNode());
    });
}

void Sprite::leaveRemains() {
    if (!m_lastPlace || !m_performer) {
        return;
    }
    m_performer->follow(m_lastPlace->transform());
    m_performer->leave();
    if (isEmpty(m_performer->world()->runtime())) {
        return;
    }
    const Variant heir = instantiate(Stage::kName);
    Stage& stage = *instanceIn<Stage>(heir);
    stage.playRemains(m_performer->world(), m_performer->toNode());
    copyPlaybackTo(stage);
    heir.call("add_to_group", "kinesprite_remains");
    m_lastPlace->giveTo(heir);
}

void Sprite::bind(ClassBuilder& builder) {
    builder.describe(
        "Plays a clip, animation or character of a Kinesprite pack.",
        "Give it a [member pack] and pick an [member animation]. Add a [KinespriteSocket] or a "
        "[KinespriteHitbox] below it to follow its parts. When it is freed, its released children "
        "and pieces play on in a [KinespriteStage] of the group [code]kinesprite_remains[/code].");
    bindProperties(builder);
    bindPlayback(builder);
    bindPlaying(builder);
    const Field name{"name", kTypeOf<std::string>};
    builder.signal("event", {name, {"value", kTypeOf<std::string>}},
                   "The sprite or one of its children reached an event. The name is the artist's, "
                   "or else looped, finished, released or remove-parent. The value is an Event "
                   "node's, or else the name of what is playing.");
    builder.signal("finished", {name}, "A clip or animation of the sprite ended.");
    builder.signal("looped", {name}, "A clip or animation of the sprite began another pass.");
    builder.signal("state_changed", {name}, "Its character shows another state.");
    builder.signal("removed", {},
                   "A child, such as an explosion, removed the sprite. The node stays, and shows "
                   "the sprite again when layer 0 next plays. Connect this to "
                   "[method Node.queue_free] to be rid of it.");
}

} // namespace ks::godot
