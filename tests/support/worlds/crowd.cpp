#include "tests/support/worlds/crowd.h"

#include "project/edits/clip_edits.h"
#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/worlds/packs.h"
#include "tests/support/worlds/scatter.h"

#include <cmath>

namespace ks::test {

namespace {

void makeCast(Project& project) {
    const Sheet body = *project.sheets[0];
    for (const char* facing : {"down", "left", "up"}) {
        const std::vector<Id> frames =
            addGridSheet(project, facing, CrowdArt::kBodyFrames, body.frames[0].rect.size());
        std::size_t next = 0;
        for (const char* name : {"idle", "run"}) {
            Clip& clip = editClip(project, findPlayable(project, name));
            clip.facings = {0, 90, 180, 270};
            for (Step& step : clip.steps) {
                editFrame(project, frames[next]).sockets = body.frames[next].sockets;
                step.otherFrames.push_back(frames[next++]);
            }
        }
    }
    for (const char* name : CrowdArt::kSkins) {
        Skin skin{project.takeId(), name, name};
        for (const auto& sheet : project.sheets) {
            if (sheet->name != "gun") {
                skin.art.push_back({project.takeId(), sheet->id, {}, QStringList{name}});
            }
        }
        project.skins.emplace_back(std::move(skin));
    }
    project.characters.emplace_back(
        Character{project.takeId(),
                  "unit",
                  {{"run", findPlayable(project, "run"), {{"speed", 10}}},
                   {"idle", findPlayable(project, "idle")}}});
}

} // namespace

kinesprite::Pack CrowdArt::pack(bool isCast) {
    // Each frame has a clear rim of one pixel.
    const auto cellOf = [](ks_point half) {
        return QSize(qRound(half.x) + 1, qRound(half.y) + 1) * 2;
    };
    Project project;
    const std::vector<Id> body = addGridSheet(project, "body", kBodyFrames, cellOf(kBody));
    for (int index = 0; index < kBodyFrames; ++index) {
        Frame& frame = editFrame(project, body[index]);
        const QPointF hand(handOn(index).x, handOn(index).y);
        frame.sockets = {{"hand", hand - frame.offset, handAngleOn(index)}};
    }
    addClip(project, "idle", {body.begin(), body.begin() + kIdleFrames}, kIdleStep * kTick);
    const Id run =
        addClip(project, "run", {body.begin() + kIdleFrames, body.end()}, kRunStep * kTick);
    for (int step = 1; step < kRunFrames; step += kStride) {
        editClip(project, run).steps[step].events << "footstep";
    }
    addClip(project, "gun", addGridSheet(project, "gun", 1, cellOf(kGun)), 3600 * kTicksPerSecond);
    const auto thereAndBack = [](TweenProperty property, std::array<double, 3> rest,
                                 std::array<double, 3> peak) {
        return node(
            TweenNode{property, {{kHurtTicks / 2 * kTick, peak}, {kHurtTicks * kTick, rest}}});
    };
    addTree(project, "hurt",
            node(CompositeNode{}, {thereAndBack(TweenProperty::Position, {}, {-kKnockBack, 0}),
                                   thereAndBack(TweenProperty::Tint, {1, 1, 1}, {1, 0, 0})}));
    if (isCast) {
        makeCast(project);
    }
    return packOf(project);
}

void CrowdOrders::next() {
    ++tick;
    turning.clear();
    changing.clear();
    hurt.clear();
    for (std::uint32_t index = 0; index < units.size(); ++index) {
        // Each walks round its own circle, somewhere in a square of 4,000 pixels.
        const std::uint32_t home = scatter(index);
        const std::uint32_t time = static_cast<std::uint32_t>(tick) + scatter(home) % 3000;
        const float angle = static_cast<float>(time) / 80;
        Unit& unit = units[index];
        unit.place = {static_cast<float>(home % 4000) + 50 * std::sin(angle),
                      static_cast<float>(home / 4000 % 4000) + 50 * std::cos(angle) + 60};
        if (const bool goesLeft = std::cos(angle) < 0; goesLeft != unit.facesLeft) {
            unit.facesLeft = goesLeft;
            turning.push_back(index);
        }
        if (time % 60 == 0) {
            unit.runs = !unit.runs;
        }
        if (time % 60 == 0 || repeatsItself) {
            changing.push_back(index);
        }
        if (time % 300 == 7) {
            hurt.push_back(index);
        }
    }
}

Crowd::Crowd(std::uint32_t units, Driving driving)
    : m_world(CrowdArt::pack(driving != Driving::Plays)), m_driving(driving), m_bodies(units) {}

void Crowd::spawnAll(bool withGuns) {
    ks_attach_settings inHand = KS_ATTACH_SETTINGS_INIT;
    inHand.socket = "hand";
    for (ks_actor& body : m_bodies) {
        body = m_world.spawn(m_driving == Driving::Plays ? "idle" : "unit").handle();
        if (withGuns) {
            m_world.spawn("gun").attachTo(m_world.actor(body), inHand);
        }
    }
}

void Crowd::dressAll() {
    for (const ks_actor body : m_bodies) {
        for (const char* skin : CrowdArt::kSkins) {
            m_world.actor(body).wear(skin);
        }
    }
}

void Crowd::drivePlays(const CrowdOrders& orders) {
    ks_world* world = m_world.get();
    for (const std::uint32_t unit : orders.turning) {
        ks_actor_set_flip(world, m_bodies[unit], orders.units[unit].facesLeft ? 1 : 0, 0);
    }
    for (const std::uint32_t unit : orders.changing) {
        ks_actor_start(world, m_bodies[unit], orders.units[unit].runs ? "run" : "idle", nullptr,
                       nullptr);
    }
}

void Crowd::driveCharacters(const CrowdOrders& orders) {
    ks_world* world = m_world.get();
    for (const std::uint32_t unit : orders.turning) {
        // Half of them walk up and down instead, so that all four facings show.
        const float facing =
            (orders.units[unit].facesLeft ? 180.F : 0.F) + (unit % 2 == 0 ? 0.F : 90.F);
        ks_actor_set_facing(world, m_bodies[unit], facing);
    }
    for (const std::uint32_t unit : orders.changing) {
        ks_actor_set_input(world, m_bodies[unit], "speed", orders.units[unit].runs ? 40 : 0);
    }
}

std::size_t Crowd::update(const CrowdOrders& orders) {
    ks_world* world = m_world.get();
    m_driving == Driving::Plays ? drivePlays(orders) : driveCharacters(orders);
    ks_play_settings overlay = KS_PLAY_SETTINGS_INIT;
    overlay.layer = 1;
    for (const std::uint32_t unit : orders.hurt) {
        ks_actor_start(world, m_bodies[unit], "hurt", &overlay, nullptr);
    }
    for (std::size_t unit = 0; unit < m_bodies.size(); ++unit) {
        const ks_point place = orders.units[unit].place;
        ks_actor_set_position(world, m_bodies[unit], place.x, place.y);
        ks_actor_set_depth(world, m_bodies[unit], place.y);
    }
    ks_world_advance(world, CrowdArt::kTick);
    return std::ranges::count(m_world.events(), KS_EVENT_FRAME, &ks_event::type);
}

} // namespace ks::test
