#include "nodes/performer.h"

#include "objects/values.h"

#include <algorithm>

namespace ks::godot {
namespace {

/// A looping child that outlived its node would hang in the scene, where no script could reach it.
void removeWithEndlessChildren(kinesprite::Actor actor, const kinesprite::Pack& pack) {
    for (const kinesprite::Actor child : actor.children()) {
        const std::optional<ks_actor_state> state = child.state();
        if (state && state->attached != 0 && pack.duration(state->playing[0]) == KS_ENDLESS) {
            removeWithEndlessChildren(child, pack);
        }
    }
    actor.remove();
}

} // namespace

void Costume::applySettings(kinesprite::Actor actor) const {
    actor.setFlip(flipsH, flipsV);
    actor.setOrigin(origin.x, origin.y);
    // A world in which no actor has ever had a facing draws more quickly.
    if (const std::optional<ks_actor_state> state = actor.state();
        state && state->facing != facing) {
        actor.setFacing(facing);
    }
    actor.setSurvives(survives);
}

void Costume::putOn(kinesprite::Actor actor) const {
    applySettings(actor);
    actor.takeOff();
    for (const auto& [slot, skin] : skins) {
        actor.wear(skin.c_str());
    }
    for (const auto& [input, value] : inputs) {
        actor.setInput(input.c_str(), value);
    }
}

Performer::Performer(bool snaps) {
    setSnaps(snaps);
}

void Performer::setSnaps(bool snaps) {
    ks_world_settings settings = KS_WORLD_SETTINGS_INIT;
    settings.snap_to_pixels = snaps;
    settings.life_events = 1;
    m_world->setSettings(settings);
}

void Performer::enter(const Costume& costume, std::uint32_t seed) {
    kinesprite::World& world = m_world->runtime();
    removeWithEndlessChildren(actor(), world.pack());
    if (!holder().exists()) {
        m_holder = world.spawn().handle();
        m_anchor = {};
    }
    m_actor = world.spawn().handle();
    actor().attachTo(holder());
    actor().setSeed(seed);
    costume.putOn(actor());
}

void Performer::leave() {
    removeWithEndlessChildren(actor(), m_world->runtime().pack());
    holder().remove();
}

void Performer::findLooseActors() {
    kinesprite::World& world = m_world->runtime();
    m_hasLooseActors = std::ranges::any_of(world.actors(), [&](ks_actor each) {
        const std::optional<ks_actor_state> state = world.actor(each).state();
        return each != m_holder && state && state->attached == 0;
    });
}

void Performer::follow(const Transform2D& node) {
    m_anchor.place(holder(), node, isAnythingLoose(), m_world->settings().snap_to_pixels != 0);
}

void Performer::measureVelocity(Vector2 nodeOrigin, double seconds) {
    m_anchor.measureVelocity(holder(), nodeOrigin, seconds);
}

std::optional<std::pair<Transform2D, bool>> Performer::socket(const std::string& name) const {
    std::vector<kinesprite::Actor> family{actor()};
    for (std::size_t index = 0; index < family.size(); ++index) {
        const kinesprite::Actor member = family[index];
        const std::optional<ks_actor_state> state = member.state();
        if (!state || state->attached == 0) {
            continue;
        }
        if (const std::optional<ks_socket> found = member.socket(name.c_str())) {
            // The angle already points where a flip has turned it, so only y is left to mirror.
            const float mirror = state->flip_x != state->flip_y ? -1 : 1;
            const auto inWorld =
                Transform2D::of({found->x, found->y}, found->angle * kRadiansPerDegree,
                                {state->scale_x, state->scale_y * mirror});
            return std::pair(toNode() * inWorld, found->behind != 0);
        }
        std::ranges::copy(member.children(), std::back_inserter(family));
    }
    return std::nullopt;
}

std::vector<std::array<Vector2, 4>> Performer::hitboxes(const std::string& name) const {
    kinesprite::World& world = m_world->runtime();
    std::vector<std::array<Vector2, 4>> boxes;
    for (const ks_actor each : world.actors()) {
        for (const ks_hitbox& hitbox : world.actor(each).hitboxes()) {
            if (name.empty() || name == hitbox.name) {
                for (Vector2& corner : boxes.emplace_back(cornersOf(hitbox))) {
                    corner = toNode() * corner;
                }
            }
        }
    }
    return boxes;
}

Dictionary Performer::save() const {
    return dictionaryOf({{"world", m_world->save()},
                         {"holder", m_holder},
                         {"actor", m_actor},
                         {"to_scene", m_anchor.toScene()}});
}

Error Performer::restore(const Dictionary& saved) {
    const Error error = m_world->restore(Bytes(saved["world"]));
    if (error == Error::Ok) {
        m_holder = saved["holder"].as<ks_actor>();
        m_actor = saved["actor"].as<ks_actor>();
        m_anchor.reset(saved["to_scene"].as<Transform2D>());
        findLooseActors();
        findPieces();
    }
    return error;
}

} // namespace ks::godot
