#include "tests/support/worlds/squadron.h"

#include "project/edits/clip_edits.h"
#include "tests/support/common/projects.h"
#include "tests/support/worlds/packs.h"
#include "tests/support/worlds/scatter.h"

namespace ks::test {
namespace {

std::vector<SquadronKind> squadronKinds(int count) {
    std::vector<SquadronKind> kinds;
    kinds.reserve(static_cast<std::size_t>(count));
    for (int number = 0; number < count; ++number) {
        kinds.emplace_back(number);
    }
    return kinds;
}

Project squadronProject(const std::vector<SquadronKind>& kinds) {
    Project project;
    for (const SquadronKind& kind : kinds) {
        const QString name = QString::fromStdString(kind.name);
        const auto addLoop = [&](const QString& clip, int frames, int side) {
            return addClip(project, clip, addGridSheet(project, clip, frames, {side, side}),
                           kind.step);
        };
        const Id body = addLoop(name + "-body", SquadronKind::kParentFrames, 32);
        const Id lamp = addLoop(name + "-lamp", SquadronKind::kChildFrames, 16);
        const Id child =
            addTree(project, name + "-child",
                    node(CompositeNode{}, {node(ClipNode{lamp}), node(BlinkNode{kind.blink})}));
        PathNode lap{.speed = kind.speed, .closed = true};
        for (const QPointF& corner : kind.corners) {
            lap.waypoints.push_back({corner});
        }
        const AttachNode attach{
            .plays = child, .offset = SquadronKind::kChildOffset, .orphan = OrphanRule::Remove};
        addTree(project, name,
                node(CompositeNode{}, {node(ClipNode{body}), node(RepeatNode{}, {node(lap)}),
                                       node(RotateNode{kind.turn}), node(attach)}));
    }
    return project;
}

} // namespace

SquadronKind::SquadronKind(int number)
    : name("unit" + std::to_string(number)), step(milliseconds(50 + number)),
      turn(milliseconds(1500 + 37 * number)), blink(milliseconds(400 + 11 * number)),
      speed(200 + 5 * number),
      corners{{{0, 0}, {360.0 + 3 * number, 0}, {240, 160.0 + 2 * number}, {0, 160}}} {}

Squadron::Squadron(int kinds, std::uint32_t units)
    : m_kinds(squadronKinds(kinds)), m_world(packOf(squadronProject(m_kinds))), m_actors(units) {}

Squadron::Unit Squadron::unit(std::uint32_t number) const {
    const std::uint32_t hash = scatter(number);
    const QPoint cell(static_cast<int>(number % 100), static_cast<int>(number / 100 % 100));
    return {static_cast<int>(scatter(hash) % m_kinds.size()), hash % 15840 * kTick, cell * 10};
}

void Squadron::spawnAll() {
    for (ks_actor& actor : m_actors) {
        actor = spawnNext();
    }
}

void Squadron::replace(std::uint32_t count) {
    for (; count > 0; --count) {
        ks_actor& actor = m_actors[scatter(~m_spawned) % m_actors.size()];
        ks_actor_remove(m_world.get(), actor);
        actor = spawnNext();
    }
}

ks_actor Squadron::spawnNext() {
    const Unit next = unit(m_spawned++);
    ks_spawn_settings settings = KS_SPAWN_SETTINGS_INIT;
    settings.x = static_cast<float>(next.start.x());
    settings.y = static_cast<float>(next.start.y());
    settings.play = m_kinds[static_cast<std::size_t>(next.kind)].name.c_str();
    settings.start = next.phase;
    return m_world.spawn(settings).handle();
}

} // namespace ks::test
