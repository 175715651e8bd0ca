#include "nodes/player.h"

#include "engine/quick_calls.h"

namespace ks::godot {
namespace {

constexpr int kProcessAlways = 3;

} // namespace

std::string titleOf(const Instance& node) {
    const Variant self = node.self();
    const std::string path =
        self.call(quick::isInsideTree(node.object()) ? "get_path" : "get_name").text();
    return path.empty() ? self.call("get_class").text() : path;
}

void Player::notify(Notice notice) {
    if (notice == Notice::Frame) {
        advance(quick::frameSeconds(object()) * m_speed);
    } else if (notice == Notice::PhysicsFrame) {
        advance(quick::physicsFrameSeconds(object()) * m_speed);
    } else if (notice == Notice::Draw) {
        m_canvas.clear();
        draw();
    } else if (notice == Notice::Created) {
        setCallback(m_callback);
    }
}

void Player::redraw() {
    quick::queueRedraw(object());
}

void Player::advance(double seconds) {
    if (const ks_ticks ticks = ks_seconds(seconds); ticks >= 0) {
        step(ticks);
    } else {
        pushError(titleOf(*this) + " cannot advance by " + std::to_string(seconds) + " seconds.");
    }
}

/// The internal callbacks leave set_process() to the node's script.
void Player::setCallback(Callback callback) {
    m_callback = callback;
    self().call("set_process_internal", callback == Callback::Idle || m_isInEditor);
    self().call("set_physics_process_internal", callback == Callback::Physics && !m_isInEditor);
}

void Player::copyPlaybackTo(Player& other) const {
    other.setCallback(m_callback == Callback::Manual ? Callback::Idle : m_callback);
    other.m_speed = m_speed > 0 ? m_speed : 1;
    other.m_playsSounds = m_playsSounds;
    other.m_bus = m_bus;
}

void Player::advanceWorld(LiveWorld& world, ks_ticks ticks) {
    if (world.runtime().advance(ticks) == KS_ERROR_LIMIT && !std::exchange(m_hasMetLimit, true)) {
        pushWarning(titleOf(*this) + " ran into a limit, and dropped events, children or pieces.");
    }
}

void Player::playSounds(LiveWorld& world, const Transform2D& toNode) const {
    if (!m_playsSounds || m_isInEditor) {
        return;
    }
    kinesprite::World& runtime = world.runtime();
    // One long advance, or a crowd in step, would otherwise stack a sound on itself.
    std::set<std::string_view> played;
    for (const ks_event& event : runtime.events()) {
        if ((event.type != KS_EVENT_FRAME && event.type != KS_EVENT_NODE) ||
            !played.insert(event.name).second || !quick::isInsideTree(object())) {
            continue;
        }
        if (const Variant stream = world.soundOf(event.name)) {
            const std::optional<ks_actor_state> state = runtime.actor(event.actor).state();
            const Vector2 inNode = state ? toNode * Vector2{state->x, state->y} : Vector2{};
            playSound(stream, quick::globalTransform(object()) * inNode);
        }
    }
}

/// The viewport holds the sound, so that it rings out when the node is freed.
void Player::playSound(const Variant& stream, Vector2 place) const {
    const Variant node = self();
    const bool isInInterface = static_cast<bool>(node.call("get_canvas_layer_node"));
    const Variant speaker =
        instantiate(isInInterface ? "AudioStreamPlayer" : "AudioStreamPlayer2D");
    speaker.set("stream", stream);
    speaker.set("bus", m_bus);
    speaker.set("position", place);
    speaker.set("autoplay", true);
    if (node.call("get_tree").call("is_paused")) {
        speaker.set("process_mode", kProcessAlways);
    }
    speaker.call("add_to_group", "kinesprite_sounds");
    speaker.call("connect", "finished", speaker["queue_free"]);
    node.call("get_viewport").call("call_deferred", "add_child", speaker, false, kInternalBack);
}

void Player::bindPlayback(ClassBuilder& builder) {
    builder.method("advance", &Player::advance, {"seconds"},
                   "Moves time on at once, whatever [member speed_scale] is, and emits the signals "
                   "of what happened.");
    builder.group("Playback");
    builder.property(
        {.name = "speed_scale", .hint = Hint::Range, .hintText = "0,4,0.01,or_greater"},
        [](Player& player) { return player.m_speed; },
        [](Player& player, double speed) { player.m_speed = speed > 0 ? speed : 0; },
        "How fast it plays, with its children and pieces. 0 freezes it.");
    builder.property(
        {.name = "callback_mode", .hint = Hint::Choice, .hintText = "Physics,Idle,Manual"},
        [](Player& player) { return player.m_callback; }, &Player::setCallback,
        "When it advances. Choose Physics if hitboxes or motion must keep step with physics.");
    builder.property(
        {"plays_sounds"}, [](Player& player) { return player.m_playsSounds; },
        [](Player& player, bool plays) { player.m_playsSounds = plays; },
        "Plays the sounds of the artist's cues.");
    builder.property(
        {"sound_bus"}, [](Player& player) { return player.m_bus; },
        [](Player& player, const std::string& bus) { player.m_bus = bus; },
        "The audio bus for those sounds.");
    builder.group("");
    builder.constant("CallbackMode", "CALLBACK_PHYSICS", 0, "On each physics frame.");
    builder.constant("CallbackMode", "CALLBACK_IDLE", 1, "On each frame that is drawn.");
    builder.constant("CallbackMode", "CALLBACK_MANUAL", 2, "Only when you call [method advance].");
}

} // namespace ks::godot
