#include "nodes/sprite.h"

#include "objects/actor.h"
#include "objects/values.h"

namespace ks::godot {
namespace {

bool isLayer(int layer) {
    return layer >= 0 && layer < KS_LAYERS;
}

std::string playingOn(kinesprite::Actor actor, int layer) {
    const std::optional<ks_actor_state> state = actor.state();
    return state && isLayer(layer) && state->playing[layer] != nullptr ? state->playing[layer] : "";
}

} // namespace

void Sprite::reportUnknown(const char* kind, const std::string& name) const {
    pushError(titleOf(*this) +
              (m_pack ? ": " + m_pack->title() + " has no " + kind + " \"" + name + "\"."
                      : " has no pack, so it has no " + std::string(kind) + " \"" + name + "\"."));
}

Variant Sprite::start(const std::string& name, int layer, ks_entry entry, double from) {
    const ks_ticks duration = m_pack ? m_pack->runtime().duration(name.c_str()) : -1;
    if (duration < 0) {
        reportUnknown("clip, animation or character", name);
        return false;
    }
    if (layer == 0 && entry != KS_ENTRY_QUEUE && !m_performer) {
        m_animation.clear();
    }
    if (!performer()->actor().exists()) {
        // A hurt or an explosion on top must not bring back a sprite that has been removed.
        if (layer != 0) {
            return false;
        }
        enter();
    }
    const kinesprite::Pack& pack = m_pack->runtime();
    const kinesprite::Actor actor = m_performer->actor();
    const bool isCharacter = pack.find(KS_KIND_CHARACTER, name.c_str()) >= 0;
    const bool neverStarts =
        entry == KS_ENTRY_QUEUE && pack.duration(playingOn(actor, layer).c_str()) == KS_ENDLESS;
    ks_play_settings settings = KS_PLAY_SETTINGS_INIT;
    settings.layer = layer;
    settings.start = ks_seconds(from);
    settings.entry = entry;
    // A character's motion is never undone, so it would carry the sprite away from its node.
    const bool reportsMotion = isCharacter || (m_motion != Motion::Adds && !m_isInEditor);
    settings.motion = reportsMotion ? KS_MOTION_REPORTED : KS_MOTION_ADDS;
    ks_play started = 0;
    ks_result result = actor.start(name.c_str(), settings, &started);
    if (result == KS_OK && started == 0) {
        // It has finished, and starts again as an AnimatedSprite2D's animation does.
        settings.entry = KS_ENTRY_RESTART;
        result = actor.start(name.c_str(), settings, &started);
    }
    if (result != KS_OK) {
        pushError(titleOf(*this) + " cannot play \"" + name + "\" on layer " +
                  std::to_string(layer) + ": " + ks_result_text(result) + ".");
        return false;
    }
    m_readsState |= reportsMotion;
    if (layer == 0 && entry != KS_ENTRY_QUEUE) {
        m_animation = name;
    }
    if (isCharacter) {
        m_costume.putOn(actor);
    }
    redraw();
    const bool isClip = pack.find(KS_KIND_CLIP, name.c_str()) >= 0;
    if (neverStarts || (duration == KS_ENDLESS && !isClip)) {
        return !neverStarts;
    }
    return m_waits.signalOf(started, duration == KS_ENDLESS);
}

Variant Sprite::play(const std::string& name, int layer) {
    return start(name, layer, KS_ENTRY_IF_NEW, 0);
}

void Sprite::stop(int layer) {
    if (performer() == nullptr) {
        return;
    }
    const kinesprite::Actor actor = m_performer->actor();
    const std::optional<ks_actor_state> state = actor.state();
    if (actor.clear(layer) == KS_OK && layer == 0 && state->clip >= 0) {
        actor.show(ks_pack_name(state->pack, KS_KIND_CLIP, state->clip), state->step);
    }
    redraw();
}

void Sprite::fire(const std::string& trigger) {
    if (performer() == nullptr || m_pack->runtime().find(KS_KIND_TRIGGER, trigger.c_str()) < 0) {
        reportUnknown("trigger", trigger);
    } else {
        m_performer->actor().fire(trigger.c_str());
    }
}

Dictionary Sprite::saveState() {
    if (performer() == nullptr) {
        return {};
    }
    const Dictionary properties;
    for (const char* name : {"flip_h", "flip_v", "origin", "facing", "survives"}) {
        properties.set(name, self()[name]);
    }
    for (const Field& own : ownProperties()) {
        properties.set(own.name, self()[own.name]);
    }
    Dictionary saved = m_performer->save();
    saved.set("animation", m_animation);
    saved.set("properties", properties);
    return saved;
}

Error Sprite::restoreState(const Dictionary& saved) {
    const Error error = performer() != nullptr ? m_performer->restore(saved) : Error::Unavailable;
    if (error != Error::Ok) {
        return error;
    }
    m_waits.abandon();
    m_readsState = true;
    m_animation = saved["animation"].text();
    // The actor is already as they say, and must not pass through the node's old values.
    std::optional<Performer> restored = std::exchange(m_performer, std::nullopt);
    const Dictionary properties(saved["properties"]);
    const Array names(properties.call("keys"));
    for (std::int64_t index = 0; index < names.size(); ++index) {
        self().set(names[index], properties[names[index]]);
    }
    m_performer = std::move(restored);
    redraw();
    return Error::Ok;
}

void Sprite::bindPlaying(ClassBuilder& builder) {
    builder.method(
        "play", &Sprite::play, {"name", {"layer", 0}},
        "Plays a clip, animation or character, unless the layer already runs it. Layers 1 to 3 "
        "play on top of layer 0, and leave nothing when they finish.\nAwait the result to get "
        "[code]true[/code] when it finishes, or [code]false[/code] if it is interrupted or the "
        "node leaves the tree. A looping clip gives [code]true[/code] after one pass, and anything "
        "else that never ends gives it at once.");
    builder.method(
        "restart",
        [](Sprite& sprite, const std::string& name, int layer, double from) {
            return sprite.start(name, layer, KS_ENTRY_RESTART, from);
        },
        {"name", {"layer", 0}, {"from", 0.0}},
        "Is like [method play], but always starts again, [param from] seconds into it.");
    builder.method(
        "queue",
        [](Sprite& sprite, const std::string& name, int layer) {
            return sprite.start(name, layer, KS_ENTRY_QUEUE, 0);
        },
        {"name", {"layer", 0}}, "Is like [method play], but waits for the layer's earlier plays.");
    builder.method("stop", &Sprite::stop, {{"layer", 0}},
                   "Ends what the layer plays, and undoes it. Layer 0 goes on showing its frame.");
    builder.method(
        "get_playing",
        [](Sprite& sprite, int layer) {
            return sprite.performer() != nullptr ? playingOn(sprite.m_performer->actor(), layer)
                                                 : "";
        },
        {{"layer", 0}}, "What the layer runs, or an empty string.");
    builder.method("fire", &Sprite::fire, {"trigger"},
                   "Starts the states of its character that wait for the trigger.");
    builder.method(
        "get_state", [](Sprite& sprite) { return sprite.m_state; }, {},
        "The state that its character showed at the last advance, or an empty string.");
    builder.method(
        "take_motion", [](Sprite& sprite) { return std::exchange(sprite.m_untakenMotion, {}); }, {},
        "With [constant MOTION_REPORTED], how far its animations have gone since the last call, in "
        "global pixels. Divide it by the frame's delta for a body's velocity.");
    builder.method(
        "get_actor",
        [](Sprite& sprite) {
            const Performer* performer = sprite.performer();
            return performer != nullptr ? Actor::of(performer->world(), performer->actor().handle())
                                        : Ref<Actor>();
        },
        {},
        "Its actor, for all that the node has no method for, such as holding one step. It is null "
        "without a pack.");
    builder.method("save_state", &Sprite::saveState, {},
                   "All that it plays, with its children, pieces, skins and inputs. "
                   "[method FileAccess.store_var] can save the result.");
    builder.method("restore_state", &Sprite::restoreState, {"saved"},
                   "Goes on from what [method save_state] gave. Restore the node's transform too.");
}

} // namespace ks::godot
