#pragma once

#include "editing/preview_scene.h"

namespace ks {

/// The part of the project that plays `animation`, with no Emit throwing more than `most` pieces.
/// A closer look at an effect then costs the same however many pieces it has.
Project withFewPieces(const Project& project, Id animation, int most);

/// Each of the stage's pieces that one of those Emit nodes threw off.
std::vector<StagePiece> piecesOf(const Stage& stage, const Preview& preview,
                                 const std::vector<Id>& emitters);

} // namespace ks
