#include "project/edits/emit_edits.h"

#include "project/edits/node_edits.h"
#include "project/edits/node_tree.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/time/timeline.h"
#include "runtime/limits.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// The starting burst suits a sprite with sides of this many pixels.
constexpr double kUsualSpriteSide = 32;
/// Of the sprite's side.
constexpr double kLargestPieceShare = 0.3;

/// The longer side of its first frame, or 0.
int sideOf(const FrameIndex& frames, const Clip* clip) {
    const Frame* frame =
        clip && !clip->steps.empty() ? frames.frame(clip->steps.front().frame) : nullptr;
    return frame ? std::max(frame->rect.width(), frame->rect.height()) : 0;
}

} // namespace

EmitNode startingBurst() {
    return {Spray{.count = 12,
                  .angle = -90,
                  .spread = 120,
                  .speed = {60, 120},
                  .gravity = {0, 200},
                  .life = kUsualPieceLife,
                  .fades = true}};
}

EmitNode burstFor(const Project& project, Id animation) {
    EmitNode burst = startingBurst();
    const FrameIndex frames(project);
    const Timeline timeline(partOf(project, {animation}));
    const Clip* own = timeline.previewedClip(animation);
    const auto rank = [&](const auto& clip) {
        const int side = sideOf(frames, clip.get());
        return std::tuple(side == 0, own && clip->id == own->id, side);
    };
    const auto best = std::ranges::min_element(project.clips, {}, rank);
    const int pieceSide = best == project.clips.end() ? 0 : sideOf(frames, best->get());
    if (pieceSide == 0) {
        return burst;
    }
    const double spriteSide = sideOf(frames, own) > 0 ? sideOf(frames, own) : kUsualSpriteSide;
    const double size =
        std::clamp(std::round(20 * kLargestPieceShare * spriteSide / pieceSide) / 20, 0.05, 1.0);
    const double reach = std::max(1.0, std::round(2 * spriteSide / kUsualSpriteSide) / 2);
    burst.plays = {(*best)->id};
    burst.size = {size, size};
    burst.speed = {burst.speed.least * reach, burst.speed.most * reach};
    burst.gravity.y *= reach;
    return burst;
}

void setPiecesPlay(Project& project, Id node, const std::vector<Id>& plays) {
    const Id animation = findAnimationOfNode(project, node)->id;
    for (const Id played : plays) {
        refuseCycle(project, played, animation);
    }
    const Timeline timeline(partOf(project, plays));
    EmitNode& emitter = editNodeAs<EmitNode>(project, node);
    emitter.plays = plays;
    if (emitter.shows == PieceArt::Afterimage && !plays.empty()) {
        emitter.shows = PieceArt::Playing;
    }
    if (!emitter.life &&
        std::ranges::any_of(plays, [&](Id id) { return timeline.duration(id) == kEndless; })) {
        emitter.life = kUsualPieceLife;
    }
}

EmitTiming emitTiming(const Node& root, const Node& node) {
    if (std::get<EmitNode>(node.data).duration == 0) {
        return EmitTiming::Burst;
    }
    const Node* parent = findParentNode(root, node.id);
    const auto* repeat = parent ? std::get_if<RepeatNode>(&parent->data) : nullptr;
    return repeat && repeat->count == 0 ? EmitTiming::Stream : EmitTiming::OverTime;
}

void setEmitTiming(Project& project, Id node, EmitTiming timing) {
    NodeTree tree(project, findAnimationOfNode(project, node)->id);
    EmitNode& emitter = std::get<EmitNode>(tree.node(node).data);
    if (timing == EmitTiming::Burst) {
        emitter.duration = 0;
    } else if (emitter.duration == 0) {
        emitter.duration = timing == EmitTiming::Stream ? kTicksPerSecond : milliseconds(500);
    }
    if (timing == EmitTiming::Stream && !emitter.life) {
        emitter.life = kUsualPieceLife;
    }
    Node* parent = tree.parent(node);
    auto* repeat = parent ? std::get_if<RepeatNode>(&parent->data) : nullptr;
    if (timing != EmitTiming::Stream) {
        if (repeat && repeat->count == 0) {
            tree.replaceByChildren(parent->id);
        }
    } else if (repeat) {
        repeat->count = 0;
    } else {
        tree.wrap(node, RepeatNode{});
    }
}

std::vector<Id> emittersIn(const std::vector<const Node*>& nodes) {
    std::vector<Id> emitters;
    QSet<Id> seen;
    for (const Node* outer : nodes) {
        forEachNode(*outer, [&](const Node& node) {
            if (std::holds_alternative<EmitNode>(node.data) && !seen.contains(node.id)) {
                seen.insert(node.id);
                emitters.push_back(node.id);
            }
        });
    }
    return emitters;
}

void advanceSeeds(Project& project, const std::vector<Id>& nodes, int by) {
    for (const Id node : nodes) {
        int& seed = editNodeAs<EmitNode>(project, node).seed;
        seed = static_cast<int>(std::fmod(static_cast<double>(seed) + by, limits::kMagnitude));
    }
}

} // namespace ks
