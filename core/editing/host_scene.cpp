#include "editing/host_scene.h"

#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/time/first_start.h"
#include "render/rects.h"

#include <algorithm>

namespace ks {
namespace {

/// Makes the node attach something unseen that lasts as long, and reaches its markers as soon.
void attachStandIn(Project& project, const Timeline& timeline, Id node) {
    const Id standIn = project.takeId();
    auto& attach = editNodeAs<AttachNode>(project, node);
    for (std::optional<Marker>* marker : {&attach.release, &attach.removeParent}) {
        const Ticks time = *marker ? timeline.markerTime(attach.plays, **marker) : kEndless;
        *marker = time == kEndless ? std::nullopt : std::optional(Marker{Marker::Unit::Time, time});
    }
    const Ticks life = timeline.duration(std::exchange(attach.plays, standIn));
    Node root{project.takeId(), InvisibleNode{}};
    if (life != kEndless) {
        root.data = TimedNode{std::max<Ticks>(life, 1)};
    }
    project.animations.emplace_back(Animation{standIn, uniqueName(project, "child"), root});
}

} // namespace

HostScene::HostScene(const Project& project, const ArtLibrary& art, Selection::Host host,
                     const Appearance& appearance, Recolorer& recolorer)
    : m_node(host.attach), m_attach(std::get<AttachNode>(findNode(project, host.attach)->data)) {
    const Timeline timeline(partOf(project, {host.animation}));
    m_start = firstStart(timeline, host.animation, host.attach);
    if (m_start != kEndless) {
        Project shown = project;
        attachStandIn(shown, timeline, host.attach);
        m_scene.emplace(std::move(shown), art,
                        PreviewRequest{.subject = host.animation,
                                       .appearance = appearance,
                                       .recolorer = &recolorer});
    }
}

std::optional<HostScene::Moment> HostScene::whileAlive(Ticks time) {
    Stage* stage = m_scene ? m_scene->stageAt(addTicks(m_start, time)) : nullptr;
    if (!stage) {
        return std::nullopt;
    }
    const std::vector<StageActor> actors = stage->actors();
    const auto age = [this](const StageActor& actor) {
        const bool standsIn =
            actor.attachNode >= 0 && m_scene->preview()->nodes[actor.attachNode] == m_node;
        return standsIn ? actor.state.time[0] : -1;
    };
    const auto child = std::ranges::max_element(actors, {}, age);
    if (child == actors.end() || age(*child) < 0 || !child->spriteToWorld.isInvertible()) {
        return std::nullopt;
    }
    Moment moment{stage, child->spriteToWorld.inverted()};
    std::transform(child + 1, actors.end(), std::back_inserter(moment.inFront),
                   [](const StageActor& actor) { return actor.handle; });
    if (const auto parent = std::ranges::find(actors, child->state.parent, &StageActor::handle);
        parent != actors.end()) {
        moment.parentBounds = rectOf(parent->state.bounds);
    }
    return moment;
}

std::optional<HostScene::Moment> HostScene::at(Ticks time) {
    if (std::optional<Moment> moment = whileAlive(time)) {
        return moment;
    }
    if (!m_lastAlive) {
        Ticks alive = 0;
        for (Ticks gone = time; gone - alive > kTicksPerMillisecond;) {
            const Ticks middle = alive + (gone - alive) / 2;
            (whileAlive(middle) ? alive : gone) = middle;
        }
        m_lastAlive = alive;
    }
    std::optional<Moment> moment = whileAlive(*m_lastAlive);
    if (moment) {
        moment->stage = m_scene->stageAt(addTicks(m_start, time));
    }
    return moment;
}

} // namespace ks
