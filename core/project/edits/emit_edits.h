#pragma once

#include "project/model/project.h"

/// Edits of Emit nodes. Each `node` must be one.
namespace ks {

/// What the editor gives to pieces that have no life of their own and need one.
inline constexpr Range<Ticks> kUsualPieceLife{milliseconds(400), milliseconds(700)};

/// A small burst that plays nothing yet.
EmitNode startingBurst();

/// That burst, with the smallest clip that the animation's sprite does not show itself, and sized
/// to that sprite.
EmitNode burstFor(const Project& project, Id animation);

/// Throws Error if one of them leads back to the node's animation.
void setPiecesPlay(Project& project, Id node, const std::vector<Id>& plays);

enum class EmitTiming : std::uint8_t {
    Burst,
    OverTime,
    /// With a duration, directly inside an endless Repeat.
    Stream,
};

EmitTiming emitTiming(const Node& root, const Node& node);
/// Adds or removes the duration and the Repeat.
void setEmitTiming(Project& project, Id node, EmitTiming timing);

/// The Emit nodes among these and inside them.
std::vector<Id> emittersIn(const std::vector<const Node*>& nodes);

/// Moves each Emit's seed on by that many.
void advanceSeeds(Project& project, const std::vector<Id>& nodes, int by);

} // namespace ks
