#include "tests/support/meddler/meddler.h"

#include <array>

namespace ks::test {
namespace {

std::vector<std::string> namesOf(const kinesprite::Pack& pack, ks_kind kind) {
    std::vector<std::string> names;
    for (int index = 0; index < pack.count(kind); ++index) {
        names.emplace_back(pack.name(kind, index));
    }
    return names;
}

bool wasReleased(kinesprite::Actor actor) {
    const std::optional<ks_actor_state> state = actor.state();
    return state && state->parent != KS_NO_ACTOR && state->attached == 0;
}

bool descendsFrom(kinesprite::Actor actor, kinesprite::Actor ancestor) {
    return actor == ancestor || (actor.exists() && descendsFrom(actor.parent(), ancestor));
}

} // namespace

Meddler::Meddler(const kinesprite::Pack& pack, std::uint32_t seed, Calls calls)
    : m_random(seed), m_hasAllCalls(calls == Calls::All), m_clips(namesOf(pack, KS_KIND_CLIP)),
      m_animations(namesOf(pack, KS_KIND_ANIMATION)),
      m_characters(namesOf(pack, KS_KIND_CHARACTER)), m_skins(namesOf(pack, KS_KIND_SKIN)),
      m_slots(namesOf(pack, KS_KIND_SLOT)), m_inputs(namesOf(pack, KS_KIND_INPUT)),
      m_triggers(namesOf(pack, KS_KIND_TRIGGER)) {}

const char* Meddler::anyName() {
    if (!m_characters.empty() && below(2) == 0) {
        return anyOf(m_characters);
    }
    return anyOf(below(4) == 0 ? m_clips : m_animations);
}

const char* Meddler::anyOf(const std::vector<std::string>& names) {
    return names.empty() ? "" : names[below(names.size())].c_str();
}

ks_ticks Meddler::anyStep() {
    const int kind = below(40);
    return kind == 0   ? KS_TICKS_PER_SECOND
           : kind < 10 ? KS_TICKS_PER_SECOND / 20
                       : below(KS_TICKS_PER_SECOND / 20);
}

void Meddler::spawn(kinesprite::World& world, const char* name) {
    ks_spawn_settings settings = KS_SPAWN_SETTINGS_INIT;
    settings.play = name != nullptr ? name : anyName();
    settings.x = within(300);
    settings.y = within(200);
    settings.depth = static_cast<float>(below(3));
    settings.start = below(2) == 0 ? below(KS_TICKS_PER_SECOND) : 0;
    settings.remove_when_finished = below(3) != 0;
    const kinesprite::Actor actor = world.spawn(settings);
    actor.setUser(m_random());
    m_spawned.push_back(actor.handle());
    for (int count = below(4); count > 0; --count) {
        changePose(actor);
    }
}

/// One that it spawned, or a descendant.
kinesprite::Actor Meddler::anyActor(kinesprite::World& world) {
    std::erase_if(m_spawned, [&](ks_actor actor) { return !world.actor(actor).exists(); });
    kinesprite::Actor actor =
        world.actor(m_spawned.empty() ? KS_NO_ACTOR : m_spawned[below(m_spawned.size())]);
    while (below(2) == 0) {
        const std::vector<kinesprite::Actor> children = actor.children();
        actor = children.empty() ? actor : children[below(children.size())];
    }
    return actor;
}

ks_result Meddler::meddle(kinesprite::World& world) {
    const kinesprite::Actor actor = anyActor(world);
    if (!m_characters.empty() && below(3) != 0) {
        return changeCharacter(actor);
    }
    switch (below(5)) {
    case 0:
    case 1:
        return changePose(actor);
    case 2:
        return changeFamily(actor, anyActor(world));
    default:
        // Release 1.0 turned and scaled the later motion of a released child too.
        return m_hasAllCalls || !wasReleased(actor) ? changePlaying(actor) : KS_OK;
    }
}

ks_result Meddler::changePose(kinesprite::Actor actor) {
    const auto [x, y] = anyPoint(40);
    const auto shade = static_cast<std::uint8_t>(below(256));
    switch (below(m_hasAllCalls ? 13 : 11)) {
    case 0:
        return actor.setPosition(x, y);
    case 1:
        return actor.setVelocity(x, y);
    case 2:
        return actor.setOrigin(x / 4, y / 4);
    case 3:
        return actor.setRotation(x * 11);
    case 4:
        return actor.setScale(x / 16, y / 16);
    case 5:
        return actor.setFlip(x < 0, y < 0);
    case 6:
        return actor.setTint({shade, 200, 255, 230});
    case 7:
        return actor.setVisible(x < 20);
    case 8:
        return actor.setDepth(x / 8);
    case 9:
        // Release 1.0 lost events in slow motion, and at any speed a child's clock rounded apart.
        return actor.setSpeed(std::array{1.F, 1.7F, 3.F, 0.3F, 0.F}[below(m_hasAllCalls ? 5 : 1)]);
    case 10:
        return actor.setSurvives(x < 20);
    case 11:
        return actor.declareVelocity(x, y);
    default:
        return actor.setPasses(static_cast<std::uint32_t>(below(8)));
    }
}

ks_result Meddler::changeCharacter(kinesprite::Actor actor) {
    const double amount = std::array{0, 0, 1, 2, 50, 100}[below(6)];
    switch (below(8)) {
    case 0:
        return actor.setFacing(within(400));
    case 1:
        return actor.fire(anyOf(m_triggers));
    case 6:
        return actor.wear(anyOf(m_skins));
    case 7:
        return amount == 0 ? actor.takeOff(anyOf(m_slots)) : actor.wear(anyOf(m_skins));
    default:
        return actor.setInput(anyOf(m_inputs), amount);
    }
}

ks_result Meddler::changePlaying(kinesprite::Actor actor) {
    const int layer = below(KS_LAYERS);
    switch (below(m_hasAllCalls ? 12 : 7)) {
    case 0:
        return actor.stop(layer);
    case 1: {
        const char* clip = anyOf(m_clips);
        return actor.show(clip, below(3), layer);
    }
    case 2:
        return followPath(actor, layer);
    case 3:
    case 4:
        return actor.queue(anyName(), layer);
    case 5:
    case 6:
        return actor.play(anyName(), layer);
    case 7:
        return actor.clear(layer);
    default:
        return start(actor, layer);
    }
}

ks_result Meddler::start(kinesprite::Actor actor, int layer) {
    ks_play_settings settings = KS_PLAY_SETTINGS_INIT;
    settings.layer = layer;
    settings.entry = below(3);
    settings.ending = below(3);
    settings.motion = below(3);
    settings.start =
        settings.entry != KS_ENTRY_QUEUE && below(3) == 0 ? below(KS_TICKS_PER_SECOND) : 0;
    return actor.start(anyName(), settings);
}

ks_result Meddler::followPath(kinesprite::Actor actor, int layer) {
    const std::array points{anyPoint(100), anyPoint(100), anyPoint(100)};
    ks_path_settings path = KS_PATH_SETTINGS_INIT;
    path.points = points.data();
    path.point_count = 1 + below(points.size());
    path.speed = 300 + within(200);
    path.curved = below(2);
    path.faces_direction = below(2);
    return actor.followPath(path, layer);
}

ks_result Meddler::changeFamily(kinesprite::Actor actor, kinesprite::Actor other) {
    if (const int kind = below(4); kind < 2) {
        return kind == 0 ? actor.remove() : actor.release();
    }
    ks_attach_settings settings = KS_ATTACH_SETTINGS_INIT;
    settings.x = within(10);
    settings.y = within(10);
    settings.socket = std::array<const char*, 4>{"hand", "head"}[below(4)];
    settings.behind = below(2);
    settings.inherit = below(2) == 0 ? KS_INHERIT_ALL : below(KS_INHERIT_ALL);
    settings.outlives_parent = below(2);
    settings.velocity_share = static_cast<float>(below(5)) / 4;
    // Release 1.0 kept a released child tied to its past.
    const bool isTied = wasReleased(actor) || descendsFrom(other, actor);
    return m_hasAllCalls || !isTied ? actor.attachTo(other, settings) : KS_OK;
}

} // namespace ks::test
