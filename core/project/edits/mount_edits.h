#pragma once

#include "project/model/project.h"

/// Edits that hang one thing on another. A mount is an Attach node on a socket, such as a gun.
namespace ks {

/// The Attach node that stands for what hangs on a socket: one of `animation` if that is given;
/// otherwise one in an animation of its own, or else any. Null if there is none.
const Node* findMount(const Project& project, const QString& socket, Id animation = kNoId);

/// New nodes that keep the child attached for ever, playing it again whenever its `life` ends.
Node lastingMount(Project& project, AttachNode attach, Ticks life);

/// Hangs `plays` on the socket, in the place of what hung there, and returns the Attach node.
/// An animation as the `wearer` gets the node itself. A clip or a character cannot hold nodes, so
/// there it goes into an animation of its own, which a game plays on a second layer.
Id mountOnSocket(Project& project, Id wearer, const QString& socket, Id plays);

/// `playable` if it is an animation. For a clip, a new animation that shows it.
Id animationFor(Project& project, Id playable, const QString& suffix);

} // namespace ks
