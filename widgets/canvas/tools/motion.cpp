#include "widgets/canvas/tools/motion.h"

#include "compile/preview.h"
#include "editing/playback.h"
#include "widgets/canvas/overlay.h"
#include "widgets/canvas/sprites.h"

#include <algorithm>

namespace ks {
namespace {

constexpr Ticks kMostTrailPoints = 2000;
/// Each point plays every node, so a large animation gets fewer.
constexpr Ticks kMostNodesPlayed = 100'000;
constexpr Ticks kFewestTrailPoints = 16;

std::optional<ks_actor_state> stateAt(Stage& stage, ks_actor actor, Ticks time) {
    stage.seek(time);
    ks_actor_state state{};
    const ks_result result = ks_actor_get_state(stage.world(), actor, &state, sizeof state);
    return result == KS_OK ? std::optional(state) : std::nullopt;
}

QPointF leadPositionAt(Stage& stage, Ticks time) {
    const auto state = stateAt(stage, stage.lead(), time);
    return state ? QPointF(state->x, state->y) : QPointF();
}

Trail traceActor(Playback& playback, Stage& stage, ks_actor actor, int frameRate) {
    const Ticks end = playback.length();
    const auto nodes = static_cast<Ticks>(playback.timeline()->nodeCount());
    const Ticks mostPoints =
        std::clamp(kMostNodesPlayed / nodes, kFewestTrailPoints, kMostTrailPoints);
    Trail trail;
    const Ticks start = stage.time();
    const Ticks frame = kTicksPerSecond / frameRate;
    const Ticks stride = frame * (1 + (end - start) / frame / mostPoints);
    for (Ticks time = start; time <= end; time += stride) {
        const auto state = stateAt(stage, actor, time);
        if (!state) {
            break;
        }
        trail.points.push_back(
            {{state->x, state->y}, state->parent != KS_NO_ACTOR && !state->attached});
    }
    return trail;
}

Trail traceChild(Playback& playback, Id node, Ticks start, int frameRate) {
    const std::unique_ptr<Stage> stage = playback.makeStage();
    stage->seek(start);
    for (const StageActor& actor : stage->actors()) {
        if (actor.attachNode >= 0 && playback.preview()->nodes[actor.attachNode] == node) {
            return traceActor(playback, *stage, actor.handle, frameRate);
        }
    }
    return {};
}

} // namespace

void Trail::paint(Overlay& overlay, const QColor& color) const {
    QList<QPointF> following;
    QList<QPointF> drifting;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (index == 0 || points[index].at != points[index - 1].at) {
            (points[index].drifts ? drifting : following) << points[index].at;
        }
    }
    overlay.dots(following, color);
    overlay.dots(drifting, Qt::white);
}

const NodeRun* findRun(const Timeline* timeline, Id animation, Id node) {
    if (!timeline) {
        return nullptr;
    }
    for (const NodeRun& run : timeline->runs(animation)) {
        if (run.node->id == node) {
            return &run;
        }
    }
    return nullptr;
}

Ticks passStartAt(const NodeRun& run, Ticks time) {
    if (run.repeatsEvery <= 0) {
        return run.start;
    }
    const Ticks since = std::max<Ticks>(std::min(time, run.repeatsUntil - 1) - run.start, 0);
    return run.start + since / run.repeatsEvery * run.repeatsEvery;
}

const TweenNode* positionTween(const Node* node) {
    const auto* tween = node ? std::get_if<TweenNode>(&node->data) : nullptr;
    return tween && tween->property == TweenProperty::Position ? tween : nullptr;
}

Motion traceMotion(Playback& playback, const Project& project, const Animation& animation,
                   const Node& node) {
    const NodeRun* run = findRun(playback.timeline(), animation.id, node.id);
    Motion motion{node.id, run ? run->start : kEndless, previewFlip(playback)};
    // What is left of a path must stay in place after a child has removed the sprite.
    const std::unique_ptr<Stage> survivor = playback.makeStage(true);
    if (!survivor || motion.start == kEndless) {
        return motion;
    }
    const QPointF origin = leadPositionAt(*survivor, motion.start);
    motion.toWorld *= QTransform::fromTranslate(origin.x(), origin.y());
    if (std::holds_alternative<AttachNode>(node.data)) {
        motion.trail = traceChild(playback, node.id, motion.start, project.frameRate);
        return motion;
    }
    const std::unique_ptr<Stage> stage = playback.makeStage();
    motion.trail = traceActor(playback, *stage, stage->lead(), project.frameRate);
    return motion;
}

} // namespace ks
