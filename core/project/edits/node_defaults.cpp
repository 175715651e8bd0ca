#include "project/edits/node_defaults.h"

#include "project/edits/emit_edits.h"
#include "project/edits/key_edits.h"
#include "project/queries/lookup.h"
#include "project/time/timeline.h"

namespace ks {
namespace {

TweenValue visibleChange(TweenProperty property) {
    switch (property) {
    case TweenProperty::Position:
        return {0, -32, 0};
    case TweenProperty::Rotation:
        return {90, 0, 0};
    case TweenProperty::Scale:
        return {2, 2, 0};
    case TweenProperty::Tint:
        return {1, 0.4, 0.4};
    case TweenProperty::Opacity:
        break;
    }
    return {0, 0, 0};
}

} // namespace

std::vector<NodeData> startingNodes() {
    std::vector<NodeData> nodes(std::variant_size_v<NodeData>);
    for (std::size_t kind = 0; kind < nodes.size(); ++kind) {
        nodes[kind] = blankNode<NodeData>(kind);
    }
    // With their defaults, these would do nothing or take too long.
    for (const NodeData& node : std::initializer_list<NodeData>{
             PathNode{.waypoints = {{.point = {0, 0}}, {.point = {120, 0}}}},
             startingTween(TweenProperty::Position), EventNode{.name = "event"},
             DelayedNode{milliseconds(500)}, RepeatNode{.count = 3}, BlendNode{BlendMode::Add},
             startingBurst()}) {
        nodes[node.index()] = node;
    }
    return nodes;
}

TweenNode startingTween(TweenProperty property) {
    return {.property = property,
            .keys = {{.value = unchangedValue(property)},
                     {.time = milliseconds(500),
                      .value = visibleChange(property),
                      .easing = {.kind = Easing::Kind::Curve}}}};
}

NodeData playingNode(const Project& project, Id playable) {
    if (findClip(project, playable)) {
        return ClipNode{.clip = playable};
    }
    return UseNode{playable};
}

AttachNode attachingNode(const Project& project, Id playable) {
    const bool endless = Timeline(project).duration(playable) == kEndless;
    return {.plays = playable, .orphan = endless ? OrphanRule::Remove : OrphanRule::Release};
}

} // namespace ks
