#include "tests/support/sequel/sequel.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace ks::test {
namespace {

using Json = nlohmann::ordered_json;
using Packs = std::vector<kinesprite::Pack>;

Json rounded(std::initializer_list<float> numbers) {
    Json list = Json::array();
    for (const double number : numbers) {
        list.push_back(std::round(number * 1000) / 1000);
    }
    return list;
}

/// As text, so that it is compared exactly.
std::string whole(std::uint64_t number) {
    return std::to_string(number);
}

std::string hexOf(ks_color color) {
    std::string text;
    for (const std::uint8_t part : {color.r, color.g, color.b, color.a}) {
        text += {"0123456789abcdef"[part / 16], "0123456789abcdef"[part % 16]};
    }
    return text;
}

void addCharacter(Json& to, kinesprite::Actor actor, const ks_actor_state& state,
                  const Packs& packs) {
    if (state.character != nullptr) {
        to["character"] = Json::array({state.character, state.state != nullptr ? state.state : ""});
    }
    if (state.bridging != 0) {
        to["bridging"] = true;
    }
    if (state.facing != 0) {
        to["facing"] = state.facing;
    }
    for (const kinesprite::Pack& pack : packs) {
        for (int slot = 0; slot < pack.count(KS_KIND_SLOT); ++slot) {
            const char* name = pack.name(KS_KIND_SLOT, slot);
            if (const char* skin = actor.skin(name)) {
                to["skins"][name] = skin;
            }
        }
    }
}

Json actorJson(kinesprite::Actor actor, const Packs& packs) {
    const ks_actor_state state = actor.state().value();
    const char* frame = ks_pack_name(state.pack, KS_KIND_FRAME, state.frame);
    Json json{{"handle", whole(actor.handle())},
              {"user", whole(state.user)},
              {"frame", frame != nullptr ? frame : ""},
              {"place", rounded({state.x, state.y, state.velocity_x, state.velocity_y})}};
    if (state.parent != KS_NO_ACTOR) {
        json[state.attached != 0 ? "attached" : "released"] = whole(state.parent);
    }
    for (int layer = 0; layer < KS_LAYERS; ++layer) {
        if (state.playing[layer] != nullptr) {
            json["layer" + std::to_string(layer)] = {state.playing[layer], state.play[layer],
                                                     state.time[layer]};
        }
    }
    if (state.moved.x != 0 || state.moved.y != 0) {
        json["moved"] = rounded({state.moved.x, state.moved.y});
    }
    if (state.flash.a != 0) {
        json["flash"] = hexOf(state.flash);
    }
    if (state.blend != KS_BLEND_NORMAL) {
        json["blend"] = state.blend;
    }
    addCharacter(json, actor, state, packs);
    return json;
}

/// Pieces and skins show only here. Two opposite corners tell a quad's size, turn and flips.
Json quadsJson(kinesprite::World& world) {
    const kinesprite::View view = world.drawView(~0U);
    Json list = Json::array();
    for (const ks_view_batch& batch : view.batches) {
        for (std::uint32_t at = batch.first_quad; at < batch.first_quad + batch.quad_count; ++at) {
            const auto& corners = view.quads[at].corners;
            Json quad = rounded({corners[0].x, corners[0].y, corners[2].x, corners[2].y});
            const ks_color flash = view.sources[at].flash;
            quad.push_back(hexOf(corners[0].color) + (flash.a != 0 ? ' ' + hexOf(flash) : ""));
            quad.push_back(int{batch.blend});
            list.push_back(std::move(quad));
        }
    }
    return list;
}

Json eventsJson(const kinesprite::World& world) {
    Json list = Json::array();
    for (std::size_t index = 0; index < world.events().size(); ++index) {
        const ks_event& event = world.events()[index];
        const ks_event_source& source = world.eventSources()[index];
        list.push_back(Json::array({event.name, event.value, event.time, whole(event.actor),
                                    source.play, whole(source.root_user)}));
    }
    return list;
}

/// What follows shows whether inputs, seeds and the next handles and ids were kept.
void interfere(kinesprite::World& world, const Packs& packs) {
    const std::vector<ks_actor> actors(world.actors().begin(), world.actors().end());
    for (const kinesprite::Pack& pack : packs) {
        for (const ks_actor actor : actors) {
            world.actor(actor).fire(pack.name(KS_KIND_TRIGGER, 0));
        }
        world.spawn(pack.name(KS_KIND_ANIMATION, pack.count(KS_KIND_ANIMATION) - 1));
    }
}

} // namespace

kinesprite::World worldOf(const Packs& packs) {
    ks_world_settings settings = KS_WORLD_SETTINGS_INIT;
    settings.life_events = 1;
    kinesprite::World world(packs.at(0), settings);
    std::for_each(packs.begin() + 1, packs.end(), [&](const auto& pack) { world.addPack(pack); });
    return world;
}

std::string playSequel(kinesprite::World& world, const Packs& packs) {
    std::string lines;
    const auto addMoment = [&](const Json& events) {
        Json actors = Json::array();
        for (const ks_actor actor : world.actors()) {
            actors.push_back(actorJson(world.actor(actor), packs));
        }
        const Json moment{{"time", world.time()},
                          {"pieces", world.pieceCount()},
                          {"events", events},
                          {"actors", actors},
                          {"quads", quadsJson(world)}};
        lines += moment.dump() + '\n';
    };
    const auto advance = [&](double seconds) {
        world.advance(kinesprite::seconds(seconds));
        addMoment(eventsJson(world));
    };
    // The events of the last advance are not part of a saved world.
    addMoment(Json::array());
    advance(0.137);
    interfere(world, packs);
    advance(0.41);
    advance(1.9);
    return lines;
}

} // namespace ks::test
