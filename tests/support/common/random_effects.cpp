#include "tests/support/common/random_effects.h"

#include "project/checks/check.h"

#include <QRgb>

#include <span>

namespace ks::test {
namespace {

Range<double> randomRange(Random& random, int least, int most) {
    const double first = random.real(least, most);
    return {first, random.oneIn(3) ? first : first + random.real(0, most)};
}

std::uint32_t randomColor(Random& random) {
    return qRgba(255, random.between(0, 255), 60, random.oneIn(2) ? 255 : 150);
}

EmitNode randomEmit(Random& random, const std::vector<Id>& playables) {
    const Ticks life = random.time();
    EmitNode emitter{
        {.count = random.between(1, 3),
         .duration = random.oneIn(2) ? 0 : random.time(),
         .offset = pairOf(random.point(10)),
         .behind = random.oneIn(3),
         .area = {random.real(0, 10), random.real(0, 4)},
         .angle = random.real(-360, 360),
         .spread = random.real(0, 360),
         .speed = randomRange(random, 0, 100),
         .spin = randomRange(random, -200, 200),
         .size = randomRange(random, 0, 2),
         .growth = random.real(0, 3),
         .gravity = pairOf(random.point(300)),
         .drag = random.oneIn(2) ? 0 : random.real(0, 8),
         .velocityShare = random.oneIn(2) ? 0 : random.real(-1, 1),
         .life = Range<Ticks>{life, life + random.time()},
         .shows = random.oneIn(2) ? PieceArt::Playing : random.upTo(PieceArt::Afterimage),
         .facesDirection = random.oneIn(3),
         .fades = random.oneIn(2),
         .tint = randomColor(random),
         .blend = random.upTo(BlendMode::Screen),
         .seed = random.between(0, 9)}};
    for (int count = random.between(1, 2); count > 0; --count) {
        emitter.plays.push_back(random.pick(playables));
    }
    emitter.socket = random.oneIn(3) ? "hand" : "";
    if (random.oneIn(5)) {
        emitter.life.reset();
    }
    return emitter;
}

NodeData randomEffectNode(Random& random, const std::vector<Id>& playables) {
    switch (random.between(0, 6)) {
    case 0:
        return FlashNode{randomColor(random), random.time(), random.oneIn(2)};
    case 1:
        return BlendNode{random.upTo(BlendMode::Screen)};
    case 2:
    case 3:
        return ShakeNode{{random.real(0, 9), random.real(0, 9)},
                         2 * random.time(),
                         random.time() / 4,
                         random.oneIn(2)};
    default:
        return randomEmit(random, playables);
    }
}

void scatterEffects(Node& tree, Project& project, Random& random,
                    const std::vector<Id>& playables) {
    for (Node& child : tree.children) {
        scatterEffects(child, project, random, playables);
    }
    if (auto* attach = std::get_if<AttachNode>(&tree.data); attach != nullptr && random.oneIn(2)) {
        attach->scale = {0.5 + random.real(0, 1), 0.5 + random.real(0, 1)};
        attach->rotation = random.real(-90, 90);
        attach->tint = randomColor(random);
        attach->blend = random.upTo(BlendMode::Screen);
    } else if (whatItHolds(tree.data) == Holds::ManyChildren && !random.oneIn(3)) {
        tree.children.insert(tree.children.begin() +
                                 random.between(0, static_cast<int>(tree.children.size())),
                             Node{project.takeId(), randomEffectNode(random, playables)});
    }
}

/// Takes the change back if it makes pieces pile up, or a cue lead back to its own event.
template <class Change>
void changeIfSound(Project& project, Change change) {
    Project changed = project;
    change(changed);
    const std::vector<Problem> problems = checkProject(changed);
    if (problems.empty() || problems.front().severity != Problem::Severity::Error) {
        project = std::move(changed);
    }
}

void addPivotsAndBends(Node& each, Random& random) {
    if (Pair* pivot = pivotOf(each.data); pivot != nullptr && random.oneIn(2)) {
        *pivot = pairOf(random.point(12));
    }
    auto* tween = std::get_if<TweenNode>(&each.data);
    for (TweenKey& key :
         tween&& hasTwoAxes(tween->property) ? std::span(tween->keys) : std::span<TweenKey>()) {
        if (random.oneIn(2)) {
            key.easingY = Easing{random.upTo(Easing::Kind::Elastic)};
        }
        if (tween->property == TweenProperty::Position && random.oneIn(2)) {
            key.bendFrom = pairOf(random.point(20));
            key.bendTo = pairOf(random.point(20));
        }
    }
}

} // namespace

void addRandomEffects(Project& project, Random& random) {
    std::vector<Id> playables;
    playables.reserve(project.clips.size() + 1);
    for (const auto& clip : project.clips) {
        playables.push_back(clip->id);
    }
    for (std::size_t index = 0; index < project.animations.size(); ++index) {
        changeIfSound(project, [&](Project& changed) {
            scatterEffects(changed.animations[index].edit().root, changed, random, playables);
        });
        if (index == 0) {
            playables.push_back(project.animations[index]->id);
        }
    }
    for (const char* event : {"footstep", "signal", "footstep"}) {
        changeIfSound(project, [&](Project& changed) {
            changed.cues.push_back(
                {event, random.pick(playables), random.oneIn(2) ? "head" : "", random.oneIn(3)});
        });
    }
    for (Shared<Animation>& animation : project.animations) {
        forEachNode(animation.edit().root, [&](Node& each) { addPivotsAndBends(each, random); });
    }
}

} // namespace ks::test
