#include "resources/sample_maker/projects/dogfight.h"

#include "resources/sample_maker/art/art.h"

namespace ks::samples {
namespace {

// The scene is 480x270 about its middle. Planes come from behind one bank of cloud and leave
// behind the other, so that the last frame leads into the first.
constexpr int kSceneMs = 6800;

/// The lead actor shows the banks of cloud, so all else goes behind it.
Node inScene(Id plays, QPointF place) {
    return leaf(AttachNode{.plays = plays, .offset = place, .behind = true});
}

struct Flight {
    QString name;
    Id clip = kNoId;
    int startMs = 0;
    double speed = 0;
    std::vector<QPointF> points;
    /// Timed from the flight's start.
    std::vector<Node> action;
};

/// Adds the flight's animation, and returns the node that launches it.
Node launch(SampleBuilder& sample, Flight flight) {
    PathNode path{.speed = flight.speed, .curved = true, .facesDirection = true};
    for (const QPointF& point : flight.points) {
        path.waypoints.push_back({point - flight.points.front()});
    }
    // Beside the endless clip, the action cannot end the flight early.
    flight.action.insert(flight.action.begin(), show(flight.clip));
    const Id id = sample.animation(flight.name, during({leaf(path), together(flight.action)}));
    Node attach = inScene(id, flight.points.front());
    return flight.startMs > 0 ? after(flight.startMs, attach) : attach;
}

Id addShot(SampleBuilder& sample, const QString& name, Id clip) {
    const Node flight = during({show(clip), through({{0, 0}, {110, 0}}, 440)});
    return sample.animation(name, together({flight, leaf(EventNode{"shot"})}));
}

Node burst(Id shot, int startMs, int count) {
    AttachNode round = dropped(shot, {});
    round.socket = "gun";
    return after(startMs, volley(count, 90, round));
}

/// A motion for any plane: it is struck twice, trails smoke, then explodes, and the pilot gets out.
Id addGoingDown(SampleBuilder& sample, const Squadron& squadron) {
    const Node fall =
        tween(TweenProperty::Position, {{450, {-8, -38}, kEaseOut}, {1400, {-20, -12}}});
    const Node opening =
        tween(TweenProperty::Scale, {{0, {0.3, 0.6}}, {300, {0.3, 0.6}}, {500, {1, 1}, kEaseOut}});
    const Node sway = tween(TweenProperty::Rotation,
                            {{500, {14}}, {950, {-12}, kEaseInOut}, {1400, {10}, kEaseInOut}});
    const Node fade = tween(TweenProperty::Opacity, {{0, {1}}, {1100, {1}}, {1400, {0}}});
    const Id chute = sample.still("parachute", parachute());
    AttachNode pilot =
        dropped(sample.animation("bail-out",
                                 timed(1400, together({show(chute), fall, opening, sway, fade}))),
                {});
    pilot.inherit = 0;
    EmitNode trail;
    trail.plays = {squadron.smoke};
    trail.count = 14;
    trail.duration = milliseconds(385);
    trail.offset = {6, -2};
    trail.area = {4, 5};
    trail.spread = 360;
    trail.speed = {4, 22};
    trail.size = {0.9, 1.2};
    trail.growth = 1.4;
    trail.gravity = {0, -40};
    trail.life = {milliseconds(480), milliseconds(480)};
    const Node struck = leaf(UseNode{squadron.struck});
    const Node burning = together({struck, after(170, struck), leaf(trail)});
    const Node end = together({leaf(pilot), leaf(UseNode{squadron.explode})});
    return sample.animation("go-down", inTurn({timed(385, burning), end}), squadron.enemy);
}

/// A cloud that drifts away and back within the scene.
Node addDrift(SampleBuilder& sample, Id cloud, const QString& name, QPointF place, double reach) {
    const Node sway = tween(TweenProperty::Position, {{kSceneMs / 2, {-reach, 0}, kEaseInOut},
                                                      {kSceneMs, {0, 0}, kEaseInOut}});
    return inScene(sample.animation(name, together({show(cloud), sway})), place);
}

} // namespace

Node stageDogfight(SampleBuilder& sample, const Squadron& squadron) {
    const Id shot = addShot(sample, "shot", squadron.bullet);
    const Id enemyShot = addShot(sample, "enemy-shot", squadron.enemyBullet);
    const Node goDown = leaf(UseNode{addGoingDown(sample, squadron)});

    // The ace loops over its two pursuers and comes down behind them.
    // clang-format off
    const std::vector<Flight> flights = {
        {"chaser-high", squadron.enemy, 420, 98,
         {{-210, 2}, {-130, 10}, {-50, 0}, {30, -12}, {90, -20}, {170, 0}},
         {burst(enemyShot, 250, 5), after(2680, goDown)}},
        {"chaser-low", squadron.enemy, 600, 102,
         {{-210, 50}, {-130, 44}, {-50, 40}, {30, 32}, {90, 36}, {170, 60}},
         {burst(enemyShot, 350, 4), after(2380, goDown)}},
        {"ace", squadron.plane, 0, 200,
         {{-210, 14}, {-120, 24}, {-30, 14}, {14, -40}, {-14, -96}, {-84, -100}, {-132, -54},
          {-114, -2}, {-62, 20}, {-4, 4}, {44, -50}, {130, -70}, {210, -26}},
         {burst(shot, 2600, 5)}},
        // Then its wingman meets a raider head on.
        {"raider", squadron.enemyWestward, 3900, 130,
         {{207, 8}, {140, -14}, {60, -18}, {0, -4}, {-70, 30}},
         {burst(enemyShot, 650, 3), after(1000, goDown)}},
        {"wingman", squadron.plane, 4100, 175,
         {{-207, 44}, {-130, 24}, {-70, 6}, {-10, 36}, {60, 50}, {140, 26}, {210, 20}},
         {burst(shot, 350, 5)}},
    };
    // clang-format on

    std::vector<Node> scene = {show(sample.still("cloud-banks", cloudBanks())),
                               inScene(squadron.sky, {}),
                               addDrift(sample, squadron.clouds[2], "far-drift", {-96, -112}, 6),
                               addDrift(sample, squadron.clouds[0], "near-drift", {96, -92}, 14)};
    for (const Flight& flight : flights) {
        scene.push_back(launch(sample, flight));
    }
    return timed(kSceneMs, together(scene));
}

} // namespace ks::samples
