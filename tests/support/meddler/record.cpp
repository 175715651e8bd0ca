#include "tests/support/meddler/record.h"

#include <bit>

namespace ks::test {
namespace {

std::string textOf(const char* text) {
    return text != nullptr ? text : "-";
}

std::string textOf(auto number) {
    return std::to_string(number);
}

/// One step of FNV-1a.
std::uint64_t mixed(std::uint64_t hash, std::uint32_t value) {
    return (hash ^ value) * 0x100000001b3;
}

} // namespace

template <class... Values>
void Record::addFacts(const Values&... values) {
    (facts.append(textOf(values)).append(" "), ...);
    facts.back() = '\n';
}

void Record::addTint(ks_color tint) {
    for (const std::uint8_t part : {tint.r, tint.g, tint.b, tint.a}) {
        shades.push_back(part);
    }
}

std::size_t Record::numberOf(ks_actor actor) {
    return m_numbers.emplace(actor, m_numbers.size()).first->second;
}

std::size_t Record::numberOfPlay(ks_play play) {
    return m_playNumbers.emplace(play, m_playNumbers.size()).first->second;
}

void Record::addEvents(const kinesprite::World& world) {
    for (const ks_event& event : world.events()) {
        const std::size_t actor = numberOf(event.actor);
        addFacts("event", int{event.type}, event.layer, event.time, event.name, event.value, actor,
                 event.user, numberOf(event.other), event.other_user);
    }
}

void Record::addQuads(std::span<const ks_quad> quads) {
    addFacts("quads", quads.size());
    for (const ks_quad& quad : quads) {
        for (const ks_vertex& corner : quad.corners) {
            measures.insert(measures.end(), {corner.x, corner.y, corner.u, corner.v});
        }
        addTint(quad.corners[0].color);
    }
}

void Record::addCorners(std::span<const ks_quad> quads) {
    addFacts("quads", quads.size());
    for (const ks_quad& quad : quads) {
        measures.insert(measures.end(), {quad.corners[0].x, quad.corners[0].y});
    }
}

void Record::addStates(kinesprite::World& world) {
    for (const ks_actor handle : world.actors()) {
        const kinesprite::Actor actor = world.actor(handle);
        const ks_actor_state state = actor.state().value();
        const std::size_t number = numberOf(handle);
        addFacts("actor", number, numberOf(state.parent), state.attached, state.user,
                 actor.children().size(), state.flip_x, state.flip_y, state.visible,
                 world.pack().name(KS_KIND_FRAME, state.frame),
                 world.pack().name(KS_KIND_CLIP, state.clip), state.step);
        // Half a turn is as good as half a turn back.
        const float rotation = state.rotation < -179.9F ? state.rotation + 360 : state.rotation;
        measures.insert(measures.end(),
                        {state.x, state.y, state.velocity_x, state.velocity_y, rotation,
                         state.scale_x, state.scale_y, state.bounds.left, state.bounds.top,
                         state.bounds.right, state.bounds.bottom});
        addTint(state.tint);
        for (int layer = 0; layer < KS_LAYERS; ++layer) {
            if (state.playing[layer] != nullptr) {
                addFacts(" plays", layer, state.playing[layer], state.time[layer]);
            }
        }
        if (state.character != nullptr) {
            addFacts(" is", state.character, state.state, state.bridging);
        }
        if (const std::optional<ks_socket> socket = actor.socket("hand")) {
            addFacts(" socket", socket->behind);
            measures.insert(measures.end(), {socket->x, socket->y});
        }
        for (const ks_hitbox& hitbox : actor.hitboxes()) {
            addFacts(" hitbox", hitbox.name);
            measures.insert(measures.end(), {hitbox.corners[1].x, hitbox.corners[1].y});
        }
    }
}

void Record::addEventSources(const kinesprite::World& world) {
    for (const ks_event_source& source : world.eventSources()) {
        addFacts("source", numberOfPlay(source.play), numberOf(source.root), source.root_user);
    }
}

void Record::addView(kinesprite::World& world, std::uint32_t passes, ks_rect bounds) {
    const kinesprite::View view = world.drawView(passes, bounds);
    addQuads(view.quads);
    for (const ks_quad_source& source : view.sources) {
        addFacts("of", numberOf(source.actor));
        measures.push_back(source.depth);
        if (source.flash.a != 0) {
            addTint(source.flash);
        }
    }
    for (const ks_view_batch& batch : view.batches) {
        addFacts("batch", batch.page, batch.first_quad, batch.quad_count);
    }
}

void Record::addPlays(kinesprite::World& world) {
    for (const ks_actor handle : world.actors()) {
        const ks_actor_state state = world.actor(handle).state().value();
        for (const ks_play play : state.play) {
            addFacts("play", numberOfPlay(play));
        }
        measures.insert(measures.end(), {state.moved.x, state.moved.y});
    }
}

std::uint64_t Record::hashOfFacts() const {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char letter : facts) {
        hash = mixed(hash, letter);
    }
    return hash;
}

std::uint64_t Record::hash() const {
    std::uint64_t hash = hashOfFacts();
    for (const std::vector<float>* numbers : {&measures, &shades}) {
        for (const float number : *numbers) {
            hash = mixed(hash, std::bit_cast<std::uint32_t>(number == 0 ? 0.F : number));
        }
    }
    return hash;
}

} // namespace ks::test
