#include "tests/support/common/random_project.h"

#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/common/random_effects.h"

namespace ks::test {
namespace {

// Braces fix the order in which the choices are drawn, which a function's arguments would not.

constexpr std::array kSocketNames{"hand", "head"};

Easing randomEasing(Random& random) {
    Easing easing{random.upTo(Easing::Kind::Elastic)};
    if (easing.kind == Easing::Kind::Curve) {
        easing.x1 = static_cast<float>(random.real(0, 1));
        easing.y2 = static_cast<float>(random.real(0, 2));
    }
    return easing;
}

PathNode randomPath(Random& random) {
    PathNode path{.speed = random.real(100, 400),
                  .curved = random.oneIn(3),
                  .closed = random.oneIn(4),
                  .facesDirection = random.oneIn(3),
                  .easing = randomEasing(random),
                  .keep = !random.oneIn(4)};
    for (int count = random.between(1, 4); count > 0; --count) {
        Waypoint& waypoint = path.waypoints.emplace_back(Waypoint{random.point(50)});
        if (random.oneIn(5)) {
            waypoint.handle = random.point(20);
        }
    }
    if (random.oneIn(2)) {
        path.duration = random.time();
    }
    return path;
}

TweenNode randomTween(Random& random) {
    TweenNode tween{random.upTo(TweenProperty::Opacity), {}, !random.oneIn(4)};
    constexpr std::array kReach{40, 180, 2, 1, 1};
    const int reach = kReach[static_cast<std::size_t>(tween.property)];
    Ticks time = random.oneIn(3) ? 0 : random.time();
    for (int count = random.between(1, 3); count > 0; --count, time += random.time()) {
        tween.keys.push_back({time,
                              {random.real(0, reach), random.real(0, reach), random.real(0, reach)},
                              randomEasing(random)});
    }
    return tween;
}

std::optional<Marker> randomMarker(Random& random, int rarity) {
    if (!random.oneIn(rarity)) {
        return std::nullopt;
    }
    return random.oneIn(2) ? Marker{Marker::Unit::Frame, random.between(0, 4)}
                           : Marker{Marker::Unit::Time, random.time()};
}

AttachNode randomAttach(Random& random, Id plays) {
    return {.plays = plays,
            .offset = random.point(20),
            .socket = random.oneIn(3) ? random.pick(kSocketNames) : QString(),
            .behind = random.oneIn(3),
            .inherit =
                static_cast<std::uint8_t>(random.oneIn(2) ? InheritAll : random.upTo(InheritAll)),
            .release = randomMarker(random, 2),
            .removeParent = randomMarker(random, 5),
            .velocityShare = random.real(0, 1),
            .velocityMoment = random.upTo(VelocityMoment::Release),
            .orphan = random.upTo(OrphanRule::Release),
            .waits = !random.oneIn(3),
            .keep = random.oneIn(4)};
}

NodeData randomPlainLeaf(Random& random) {
    const bool keep = random.oneIn(4);
    switch (random.between(0, 8)) {
    case 0:
        return randomPath(random);
    case 1:
        return randomTween(random);
    case 2:
        return RotateNode{random.time(), random.oneIn(2), keep};
    case 3:
        return BlinkNode{random.time(), keep};
    case 4:
        return InvisibleNode{keep};
    case 5:
        return ColorNode{qRgba(255, 40, random.between(0, 255), 200), random.oneIn(2),
                         random.time(), keep};
    case 6:
        return PulsateNode{1 + random.real(0, 1), random.time(), keep};
    case 7:
        return StretchNode{random.upTo(Axis::Y), 0.5 + random.real(0, 1), random.time(), keep};
    default:
        return EventNode{"signal", QString::number(random.between(0, 99))};
    }
}

NodeData randomLeaf(Random& random, const Project& project) {
    const Id clip = project.clips.empty() ? kNoId : random.pick(project.clips)->id;
    const Id animation = project.animations.empty() ? kNoId : random.pick(project.animations)->id;
    const int choice = random.between(0, 9);
    if (choice < 2 && clip != kNoId) {
        return ClipNode{clip, random.pick(std::array{1.0, 1.0, 0.5, 2.0, 1.3}), !random.oneIn(4)};
    }
    if (choice < 4 && clip != kNoId) {
        return randomAttach(random, animation != kNoId && random.oneIn(3) ? animation : clip);
    }
    if (choice < 5 && animation != kNoId) {
        return UseNode{animation};
    }
    return choice < 6 ? randomPath(random) : randomPlainLeaf(random);
}

NodeData randomContainer(Random& random) {
    switch (random.between(0, 6)) {
    case 0:
    case 1:
        return CompositeNode{random.oneIn(4)};
    case 2:
    case 3:
        return SequentialNode{};
    case 4:
        return TimedNode{random.time()};
    case 5:
        return DelayedNode{random.time()};
    default:
        return RepeatNode{random.between(0, 3), random.oneIn(3)};
    }
}

void addRandomMarks(Random& random, Frame& frame) {
    frame.offset += random.point(3);
    for (const char* name : kSocketNames) {
        if (!random.oneIn(5)) {
            frame.sockets.push_back(
                {name, random.point(16), random.real(-90, 90), random.oneIn(4)});
        }
    }
    if (random.oneIn(2)) {
        frame.hitboxes.push_back({"body", QRect(random.point(4), QSize(8, 10))});
    }
}

Clip randomClip(Random& random, const std::vector<Id>& frames) {
    Clip clip{.direction = random.upTo(Direction::PingPongReverse), .passes = random.between(0, 3)};
    for (int count = random.between(1, 5); count > 0; --count) {
        clip.steps.push_back({random.pick(frames), random.time(),
                              random.oneIn(4) ? random.point(5) : QPoint(), random.oneIn(5),
                              random.oneIn(8),
                              random.oneIn(3) ? QStringList{"footstep"} : QStringList()});
    }
    return clip;
}

} // namespace

Ticks Random::time() {
    if (oneIn(8)) {
        return milliseconds(between(20, 500)) + between(0, kTicksPerMillisecond - 1);
    }
    return oneIn(4) ? between(2, 30) * (kTicksPerSecond / 60) : milliseconds(50 * between(1, 10));
}

Node randomTree(Random& random, const Project& project, int levels) {
    const bool isLeaf = levels <= 1 || random.oneIn(levels + 1);
    Node tree = node(isLeaf ? randomLeaf(random, project) : randomContainer(random));
    tree.muted = random.oneIn(25);
    if (!isLeaf && !random.oneIn(20)) {
        for (int count = holdsOneChild(tree.data) ? 1 : random.between(1, 3); count > 0; --count) {
            tree.children.push_back(randomTree(random, project, levels - 1));
        }
    }
    return tree;
}

Project randomProject(std::uint32_t seed) {
    Random random(seed);
    Project project;
    std::vector<Id> frames;
    for (int i = 0, count = random.between(1, 2); i < count; ++i) {
        const QSize cell{random.between(6, 20), random.between(6, 20)};
        addGridSheet(project, QStringLiteral("sheet%1").arg(i), random.between(2, 6), cell);
        for (Frame& frame : project.sheets.back().edit().frames) {
            addRandomMarks(random, frame);
            frames.push_back(frame.id);
        }
    }
    for (int i = 0, count = random.between(2, 4); i < count; ++i) {
        Clip clip = randomClip(random, frames);
        clip.id = project.takeId();
        clip.name = QStringLiteral("clip%1").arg(i);
        project.clips.emplace_back(std::move(clip));
    }
    for (int i = 0, count = random.between(2, 4); i < count; ++i) {
        Node root = randomTree(random, project, 4);
        if (!random.oneIn(4)) {
            root = node(CompositeNode{}, {node(ClipNode{random.pick(project.clips)->id}), root});
        }
        addTree(project, QStringLiteral("animation%1").arg(i), std::move(root));
    }
    if (seed % 2 == 1) {
        addRandomEffects(project, random);
    }
    return project;
}

} // namespace ks::test
