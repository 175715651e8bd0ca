#pragma once

#include "project/model/project.h"

namespace ks {

/// One node of each kind, set up to do something visible at once. Clip, Attach, Use and Emit
/// are not linked to anything yet.
std::vector<NodeData> startingNodes();

/// A Tween of that property with two keys.
TweenNode startingTween(TweenProperty property);

/// A Clip node for a clip, or a Use for an animation.
NodeData playingNode(const Project& project, Id playable);

/// A child that never ends, such as a gun, goes with its parent; any other is released.
AttachNode attachingNode(const Project& project, Id playable);

} // namespace ks
