#include "render/stage.h"

#include "project/support/error.h"
#include "runtime/inspection.h"

#include <QCoreApplication>

namespace ks {
namespace {

/// Far more than anyone can see, and few enough that a runaway animation cannot stall the editor.
constexpr std::uint32_t kMostStageActors = 100'000;
constexpr std::uint32_t kMostStageEvents = 500'000;

QTransform transformOf(const runtime::Space& space) {
    const runtime::Vec across = space.basis.apply({1, 0});
    const runtime::Vec down = space.basis.apply({0, 1});
    return {across.x, across.y, down.x, down.y, space.origin.x, space.origin.y};
}

StageActor describeActor(ks_world& world, ks_actor handle) {
    StageActor actor{handle};
    ks_actor_get_state(&world, handle, &actor.state, sizeof actor.state);
    const runtime::ActorSpaces spaces = runtime::spacesOf(world, handle);
    actor.spriteToWorld = transformOf(spaces.sprite);
    actor.frameToWorld = transformOf(spaces.frame) * actor.spriteToWorld;
    actor.mountToWorld = transformOf(spaces.mount);
    actor.attachNode = spaces.attachNode;
    actor.travelled = {spaces.travelled.x, spaces.travelled.y};
    return actor;
}

void makeCall(ks_world* world, ks_actor actor, const ScriptedCall& call) {
    switch (call.kind) {
    case ScriptedCall::Kind::SetInput:
        ks_actor_set_input(world, actor, call.name.c_str(), call.value);
        break;
    case ScriptedCall::Kind::Fire:
        ks_actor_fire(world, actor, call.name.c_str());
        break;
    case ScriptedCall::Kind::Face:
        ks_actor_set_facing(world, actor, static_cast<float>(call.value));
        break;
    case ScriptedCall::Kind::Flip:
        ks_actor_set_flip(world, actor, call.value != 0 ? 1 : 0, 0);
        break;
    case ScriptedCall::Kind::Move:
        ks_actor_set_velocity(world, actor, static_cast<float>(call.velocity.x()),
                              static_cast<float>(call.velocity.y()));
        ks_actor_set_position(world, actor, static_cast<float>(call.position.x()),
                              static_cast<float>(call.position.y()));
        break;
    }
}

} // namespace

Stage::Stage(LoadedPack pack, StageScript script)
    : m_pack(std::move(pack)), m_script(std::move(script)) {
    for (const ScriptedPlay& next : m_script.plays) {
        if (ks_pack_duration(m_pack.pack.get(), next.name.c_str()) < 0) {
            throw Error(QCoreApplication::translate("ks::Stage",
                                                    "there is no clip or animation named \"%1\"")
                            .arg(QString::fromStdString(next.name)));
        }
    }
    restart();
    play(0, &m_openingEvents);
}

Stage::Stage(LoadedPack pack, const QString& name)
    : Stage(std::move(pack), StageScript{{ScriptedPlay{name.toStdString()}}}) {}

void Stage::restart() {
    ks_world_settings settings = KS_WORLD_SETTINGS_INIT;
    settings.max_actors = kMostStageActors;
    settings.max_events = kMostStageEvents;
    m_world.reset(ks_world_create(m_pack.pack.get(), &settings));
    ks_actor_spawn(world(), nullptr, &m_lead);
    ks_actor_set_flip(world(), m_lead, m_script.flipX ? 1 : 0, 0);
    ks_actor_set_survives(world(), m_lead, m_script.survives ? 1 : 0);
    ks_actor_set_seed(world(), m_lead, m_script.seed);
    ks_actor_set_facing(world(), m_lead, static_cast<float>(m_script.facing));
    for (const std::string& skin : m_script.outfit) {
        ks_actor_wear(world(), m_lead, skin.c_str());
    }
    m_nextPlay = m_nextCall = 0;
    m_hitLimit = false;
}

std::vector<StageEvent> Stage::advanceTo(Ticks time) {
    if (time < this->time()) {
        seek(time);
        return {};
    }
    std::vector<StageEvent> events;
    events.swap(m_openingEvents);
    play(time, &events);
    return events;
}

void Stage::seek(Ticks time) {
    if (time > 0) {
        m_openingEvents.clear();
    }
    if (time < this->time()) {
        // Going back to the very start is starting again, so its events are still to come.
        m_openingEvents.clear();
        restart();
        play(0, time > 0 ? nullptr : &m_openingEvents);
    }
    play(time, nullptr);
}

void Stage::play(Ticks time, std::vector<StageEvent>* events) {
    const auto timeOf = [](const auto& list, std::size_t next) {
        return next < list.size() ? list[next].time : kEndless;
    };
    for (;;) {
        const Ticks playTime = timeOf(m_script.plays, m_nextPlay);
        const Ticks callTime = timeOf(m_script.calls, m_nextCall);
        if (const Ticks next = std::min(playTime, callTime); next > time || next == kEndless) {
            break;
        }
        if (playTime <= callTime) {
            const ScriptedPlay& next = m_script.plays[m_nextPlay++];
            step(next.time, events);
            ks_actor_play(world(), m_lead, next.layer, next.name.c_str());
        } else {
            // An advance, even by 0, would make a character decide between two calls of one tick.
            if (callTime > this->time()) {
                step(callTime, events);
            }
            makeCall(world(), m_lead, m_script.calls[m_nextCall++]);
        }
    }
    step(time, events);
}

void Stage::step(Ticks time, std::vector<StageEvent>* events) {
    const Ticks span = std::clamp(time, this->time(), kLongestTime) - this->time();
    const ks_result result =
        events != nullptr ? ks_world_advance(world(), span) : runtime::skipAhead(*m_world, span);
    m_hitLimit = m_hitLimit || result != KS_OK;
    if (events != nullptr) {
        std::size_t count = 0;
        const ks_event* first = ks_world_events(world(), &count);
        for (const ks_event& event : std::span(first, count)) {
            events->push_back({event.type, event.time, QString::fromUtf8(event.name),
                               QString::fromUtf8(event.value)});
        }
    }
}

Ticks Stage::time() const {
    return ks_world_time(world());
}

ks_view Stage::draw() {
    ks_view view{};
    ks_world_draw_view(world(), nullptr, &view);
    return view;
}

std::optional<ks_actor_state> Stage::leadState() const {
    ks_actor_state state{};
    if (ks_actor_get_state(world(), m_lead, &state, sizeof state) != KS_OK) {
        return std::nullopt;
    }
    return state;
}

std::vector<StagePiece> Stage::pieces() const {
    std::vector<StagePiece> pieces;
    for (const runtime::PieceState& piece : runtime::piecesOf(*m_world)) {
        pieces.push_back({piece.state, piece.born, piece.seed, piece.emitNode});
    }
    return pieces;
}

Ticks Stage::whenPiecesEnd() const {
    return runtime::whenPiecesEnd(*m_world);
}

std::vector<StageActor> Stage::actors() {
    std::size_t count = 0;
    const ks_actor* first = ks_world_actors(world(), &count);
    std::vector<StageActor> actors;
    for (const ks_actor handle : std::span(first, count)) {
        actors.push_back(describeActor(*m_world, handle));
    }
    return actors;
}

} // namespace ks
