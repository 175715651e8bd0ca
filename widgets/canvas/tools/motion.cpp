#include "widgets/canvas/tools/motion.h"

#include "compile/preview.h"
#include "editing/playback.h"
#include "project/queries/part.h"
#include "project/time/timeline.h"
#include "widgets/canvas/overlay.h"

#include <algorithm>

namespace ks {
namespace {

constexpr Ticks kMostTrailPoints = 2000;

Ticks startOfNode(const Project& project, Id animation, Id node) {
    const Timeline timeline(partOf(project, {animation}));
    for (const NodeRun& run : timeline.runs(animation)) {
        if (run.node->id == node) {
            return run.start;
        }
    }
    return kEndless;
}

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

Trail traceActor(Stage& stage, ks_actor actor, Ticks end, int frameRate) {
    Trail trail;
    const Ticks start = stage.time();
    const Ticks frame = kTicksPerSecond / frameRate;
    const Ticks stride = frame * (1 + (end - start) / frame / kMostTrailPoints);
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
            return traceActor(*stage, actor.handle, playback.length(), frameRate);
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

const TweenNode* positionTween(const Node* node) {
    const auto* tween = node ? std::get_if<TweenNode>(&node->data) : nullptr;
    return tween && tween->property == TweenProperty::Position ? tween : nullptr;
}

Motion traceMotion(Playback& playback, const Project& project, const Animation& animation,
                   const Node& node) {
    Motion motion{node.id, startOfNode(project, animation.id, node.id),
                  QTransform::fromScale(playback.isFlipped() ? -1 : 1, 1)};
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
    if (const TweenNode* tween = positionTween(&node)) {
        for (const TweenKey& key : tween->keys) {
            // At its very end a Tween may already have let go, or have started over.
            const bool early = &key == &tween->keys.back() && key.time > 0 &&
                               key.easing.kind != Easing::Kind::Hold;
            motion.keys.push_back(leadPositionAt(*survivor, motion.start + key.time - early));
        }
    }
    const std::unique_ptr<Stage> stage = playback.makeStage();
    motion.trail = traceActor(*stage, stage->lead(), playback.length(), project.frameRate);
    return motion;
}

} // namespace ks
