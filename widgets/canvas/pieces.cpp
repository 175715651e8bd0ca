#include "widgets/canvas/pieces.h"

#include "compile/preview.h"
#include "project/edits/node_edits.h"
#include "project/queries/lookup.h"
#include "render/rects.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/sprites.h"

#include <limits>

namespace ks {
namespace {

/// In view pixels, so that a spark of one pixel can be hit.
constexpr double kPieceReach = 4;

double areaOf(const ks_rect& box) {
    return static_cast<double>(box.right - box.left) * (box.bottom - box.top);
}

Id emitterAt(const CanvasView& view, QPointF world) {
    Playback& playback = view.context().playback();
    const std::optional<Sprite> sprite = spriteAt(view.context(), world);
    const Stage* stage = playback.stage();
    if (!stage) {
        return kNoId;
    }
    const double reach = view.worldDistance(kPieceReach);
    double smallest =
        sprite ? areaOf(sprite->actor.state.bounds) : std::numeric_limits<double>::infinity();
    Id found = kNoId;
    for (const StagePiece& piece : stage->pieces()) {
        const ks_rect& box = piece.state.bounds;
        const QRectF target = rectOf(box).adjusted(-reach, -reach, reach, reach);
        if (piece.emitNode >= 0 && piece.state.frame >= 0 && target.contains(world) &&
            areaOf(box) < smallest) {
            smallest = areaOf(box);
            found = playback.preview()->nodes[piece.emitNode];
        }
    }
    return found;
}

} // namespace

Id nodeOfPieceAt(const CanvasView& view, QPointF world) {
    const Document& document = view.context().document();
    const Project& project = document.project();
    const Animation* open = findAnimation(project, document.selection().subject);
    const Id emitter = open ? emitterAt(view, world) : kNoId;
    const Animation* owner = findAnimationOfNode(project, emitter);
    if (!owner || owner == open) {
        return owner ? emitter : kNoId;
    }
    Id found = kNoId;
    forEachNode(open->root, [&](const Node& node) {
        for (const NodeLink& link : linksOf(node.data)) {
            found = found == kNoId && leadsTo(project, link.id, owner->id) ? node.id : found;
        }
    });
    return found;
}

} // namespace ks
