#include "editing/emit_scene.h"

#include "project/queries/lookup.h"
#include "project/queries/part.h"

#include <algorithm>

namespace ks {

Project withFewPieces(const Project& project, Id animation, int most) {
    Project part = partOf(project, {animation});
    std::vector<Id> animations;
    for (const auto& each : part.animations) {
        animations.push_back(each->id);
    }
    for (const Id id : animations) {
        forEachNode(editAnimation(part, id).root, [most](Node& node) {
            if (auto* emitter = std::get_if<EmitNode>(&node.data)) {
                emitter->count = std::min(emitter->count, most);
            }
        });
    }
    return part;
}

std::vector<StagePiece> piecesOf(const Stage& stage, const Preview& preview,
                                 const std::vector<Id>& emitters) {
    std::vector<StagePiece> pieces = stage.pieces();
    std::erase_if(pieces, [&](const StagePiece& piece) {
        return piece.emitNode < 0 ||
               std::ranges::find(emitters, preview.nodes[piece.emitNode]) == emitters.end();
    });
    return pieces;
}

} // namespace ks
