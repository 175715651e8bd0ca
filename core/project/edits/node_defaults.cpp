#include "project/edits/node_defaults.h"

#include "project/edits/key_edits.h"
#include "project/queries/lookup.h"
#include "project/time/timing.h"

namespace ks {
namespace {

std::array<double, 3> visibleChange(TweenProperty property) {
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
    return {ClipNode{},
            PathNode{.waypoints = {{.point = {0, 0}}, {.point = {120, 0}}}},
            startingTween(TweenProperty::Position),
            RotateNode{},
            BlinkNode{},
            InvisibleNode{},
            ColorNode{},
            PulsateNode{},
            StretchNode{},
            AttachNode{},
            EventNode{.name = "event"},
            TimedNode{},
            DelayedNode{milliseconds(500)},
            SequentialNode{},
            CompositeNode{},
            RepeatNode{.count = 3},
            UseNode{}};
}

bool isLink(const NodeData& data) {
    return std::holds_alternative<ClipNode>(data) || std::holds_alternative<AttachNode>(data) ||
           std::holds_alternative<UseNode>(data);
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
    const bool endless = Timing(project).duration(playable) == kEndless;
    return {.plays = playable, .orphan = endless ? OrphanRule::Remove : OrphanRule::Release};
}

} // namespace ks
