// What a World plays on an actor's layers.
#include "runtime/limits.h"
#include "runtime/play/sampler.h"
#include "runtime/world/world.h"

namespace ks::runtime {
namespace {

std::uint32_t ownerFlag(int layer) {
    return std::uint32_t{OwnedByLayer0} << static_cast<unsigned>(layer);
}

} // namespace

const char* World::nameOf(const Layer& layer) const {
    if (layer.playable < 0) {
        return layer.playable == Layer::kRoute ? "path" : nullptr;
    }
    return m_pack->playable(layer.playable).name;
}

Ticks World::durationOf(const Actor& actor, int layer) const {
    const std::int32_t playable = m_store.layer(actor, layer).playable;
    return playable == Layer::kRoute
               ? m_store.findLayers(actor)->memory[static_cast<std::size_t>(layer)].route->duration
               : m_pack->playable(playable).root->duration;
}

void World::start(Slot slot, int layer, std::int32_t playable, Ticks clockTime) {
    const Ticks first = playable >= 0 ? nextHappening(m_pack->playable(playable), 0) : kEndless;
    m_store.editLayer(slot, layer) = {clockTime, first, playable};
    reschedule(slot);
}

void World::play(Slot slot, int layer, std::int32_t playable, Ticks elapsed) {
    stop(slot, layer);
    start(slot, layer, playable, m_store.clockOf(m_store[slot]).at(m_now) - elapsed);
    if (elapsed > 0) {
        // Catching up at once puts the children next to their parent in memory.
        const Ticks now = m_now;
        runUntil(now - 1);
        m_now = now;
    }
}

bool World::queue(Slot slot, int layer, std::int32_t playable) {
    if (m_store.editLayer(slot, layer).playable == kNone) {
        play(slot, layer, playable);
        return true;
    }
    std::vector<std::int32_t>& waiting = m_store.memory(slot, layer).queue;
    if (waiting.size() >= limits::kQueue) {
        return false;
    }
    waiting.push_back(playable);
    return true;
}

void World::stop(Slot slot, int layer) {
    Actor& actor = m_store[slot];
    if (layer >= m_store.layerCount(actor) || m_store.layer(actor, layer).playable == kNone) {
        return;
    }
    m_store.forEachChild(slot, [&](Slot child) {
        if (m_store[child].has(ownerFlag(layer))) {
            orphan(child);
        }
    });
    endRoute(slot, layer);
    m_store.editLayer(slot, layer) = {};
    if (m_store.findLayers(actor) != nullptr) {
        m_store.memory(slot, layer).queue.clear();
    }
    if (layer == 0) {
        actor.set(AwaitsRelease | AwaitsRemoveParent, false);
    }
    reschedule(slot);
}

void World::clear(Slot slot, int layer) {
    stop(slot, layer);
    if (m_store.findLayers(m_store[slot]) != nullptr) {
        m_store.memory(slot, layer).kept = {};
    }
}

void World::show(Slot slot, int layer, std::int32_t step) {
    stop(slot, layer);
    PoseChange& kept = m_store.memory(slot, layer).kept;
    kept.step = step;
    kept.stepLayer = static_cast<std::int8_t>(layer);
}

void World::follow(Slot slot, int layer, const ks_path_settings& path) {
    stop(slot, layer);
    const Vec from = basePlaceOf(scene(), m_store[slot]).position;
    std::vector<PathPoint> points{{from.x, from.y}};
    for (const ks_point point : std::span(path.points, path.point_count)) {
        if (point.x != points.back().x || point.y != points.back().y) {
            points.push_back({point.x, point.y});
        }
    }
    MeasuredPath measured(PathShape{points, path.curved != 0});
    const Ticks duration = fromSeconds(measured.length() / path.speed);
    m_store.memory(slot, layer).route = std::make_unique<Route>(
        Route{std::move(measured), duration, path.faces_direction != 0 && duration > 0});
    start(slot, layer, Layer::kRoute, m_store.clockOf(m_store[slot]).at(m_now));
}

void World::endRoute(Slot slot, int layer) {
    Actor& actor = m_store[slot];
    Layer& running = m_store.editLayer(slot, layer);
    if (running.playable == Layer::kRoute) {
        const BasePlace place = basePlaceOf(scene(), actor);
        running.playable = kNone;
        m_store.memory(slot, layer).route.reset();
        setPosition(slot, place.position);
        actor.turns = place.turns;
    }
}

void World::runHappenings(Slot slot, int layer, Ticks end) {
    Layer& running = m_store.editLayer(slot, layer);
    const Playable& playable = m_pack->playable(running.playable);
    Ticks last = running.next;
    const bool isQuiet = m_now < m_quietBefore && !playable.root->has(Spawns);
    if (isQuiet || m_budget == 0) {
        m_hitLimit = m_hitLimit || !isQuiet;
        const Ticks skipTo = isQuiet ? std::min(m_quietBefore - 1, end) : end;
        last = std::max(last, m_store.clockOf(m_store[slot]).at(skipTo) - running.start);
    } else {
        m_hitLimit = !listHappenings(playable, last, m_budget, m_happenings) || m_hitLimit;
        m_budget -= std::max<std::size_t>(m_happenings.size(), 1);
        for (const Happening& happening : m_happenings) {
            runHappening(slot, layer, happening);
        }
    }
    running.next = nextHappening(playable, last + 1);
    reschedule(slot);
}

void World::runHappening(Slot slot, int layer, const Happening& happening) {
    const char* playing = nameOf(m_store.layer(m_store[slot], layer));
    switch (happening.kind) {
    case Happening::Kind::Looped:
        report(KS_EVENT_LOOPED, slot, layer, "looped", playing);
        break;
    case Happening::Kind::StepEvents:
        for (const StepEventRow& event : m_pack->eventsOf(happening.step)) {
            report(KS_EVENT_FRAME, slot, layer, event.name.c_str(), playing);
        }
        break;
    case Happening::Kind::Event:
        report(KS_EVENT_NODE, slot, layer, happening.node->settings<EventRow>().name.c_str(),
               happening.node->settings<EventRow>().value.c_str());
        break;
    case Happening::Kind::Spawn:
        spawnChild(slot, layer, happening);
        break;
    }
}

void World::finish(Slot slot, int layer) {
    Actor& actor = m_store[slot];
    const Layer ended = m_store.layer(actor, layer);
    const Ticks duration = durationOf(actor, layer);
    report(KS_EVENT_FINISHED, slot, layer, "finished", nameOf(ended));
    const bool hasQueue =
        m_store.findLayers(actor) != nullptr && !m_store.memory(slot, layer).queue.empty();
    if (layer == 0 && actor.has(RemovedWhenFinished) && !hasQueue) {
        remove(slot);
        return;
    }
    m_store.forEachChild(slot, [&](Slot child) { m_store[child].set(ownerFlag(layer), false); });
    if (layer == 0) {
        actor.set(AwaitsRelease | AwaitsRemoveParent, false);
    }
    LayerMemory& memory = m_store.memory(slot, layer);
    if (ended.playable >= 0) {
        sampleOne(*m_pack->playable(ended.playable).root, duration, layer, memory.kept);
        memory.kept.turns = std::remainder(memory.kept.turns, 1.F);
    }
    endRoute(slot, layer);
    std::int32_t next = kNone;
    if (hasQueue) {
        next = memory.queue.front();
        memory.queue.erase(memory.queue.begin());
    }
    start(slot, layer, next, ended.start + duration);
}

} // namespace ks::runtime
