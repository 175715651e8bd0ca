#pragma once

#include "project/model/id.h"
#include "render/stage.h"

#include <optional>
#include <vector>

namespace ks {

class EditorContext;
class Playback;

/// An actor of the preview, in the project's terms.
struct Sprite {
    StageActor actor;
    bool isLead = false;
    /// kNoId while it shows nothing.
    Id frame = kNoId;
    Id clip = kNoId;
    /// The Attach node that spawned it.
    Id attachNode = kNoId;

    QPointF position() const { return {actor.state.x, actor.state.y}; }
    QPointF toFrame(QPointF world) const { return actor.frameToWorld.inverted().map(world); }
    QPointF fromFrame(QPointF point) const { return actor.frameToWorld.map(point); }
};

/// At the playhead, back to front, hidden ones too.
std::vector<Sprite> spritesOf(Playback& playback);
/// Empty once it has been removed.
std::optional<Sprite> leadSprite(Playback& playback);
/// The lead, if it shows a frame.
std::optional<Sprite> posedLead(Playback& playback);
std::optional<Sprite> parentOf(Playback& playback, const Sprite& child);
/// The front one with art at that place, or else the smallest whose frame holds it.
std::optional<Sprite> spriteAt(EditorContext& context, QPointF world);

/// Mirrors the world if the preview is flipped.
QTransform previewFlip(const Playback& playback);
/// The space in which a child's offset is measured. A released child no longer hangs anywhere, but
/// its own pose tells which way its offset runs.
inline QTransform offsetSpace(const Sprite& child) {
    return child.actor.state.attached ? child.actor.mountToWorld : child.actor.spriteToWorld;
}
/// Clockwise on the screen, as everywhere in a project. QLineF counts the other way.
double degreesOf(const QLineF& ray);
/// A movement in the world as it is in the space that `toWorld` maps from.
QPointF localShift(const QTransform& toWorld, QPointF shift);
/// The same for an arrow key: it keeps its length, however the space is scaled.
QPoint localNudge(const QTransform& toWorld, QPoint by);

} // namespace ks
