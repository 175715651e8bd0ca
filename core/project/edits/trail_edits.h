#pragma once

#include "project/model/animation.h"

namespace ks {

// The shape of a position Tween's trail. A "way" is the part of it that leads to one key.

QPointF placeOf(const TweenKey& key);
/// The start, the two handles and the end of the cubic Bezier that leads to the key.
std::array<QPointF, 4> wayTo(const TweenNode& tween, int key);
bool isBent(const TweenKey& key);
/// Whether the ways on both sides of the key are bent, so that it is a part of one curve.
bool isOnCurve(const TweenNode& tween, int key);

/// Moves a key's place. The curves that run through it or its neighbours stay smooth.
void shiftKey(TweenNode& tween, int key, QPointF by);
/// Bends the ways on both sides of a key into the parabola that a thrown thing would follow.
void smoothKey(TweenNode& tween, int key);
void straightenKey(TweenNode& tween, int key);
/// For a key that has just been placed: rounds the corner that it has made, unless the sprite
/// stands or slides along the ground on one side of that.
void roundNewCorner(TweenNode& tween, int key);
/// Moves the handle at the start or the end of the way to a key. With `keepsSmooth`, the handle
/// across that end turns with it if its way is bent.
void moveHandle(TweenNode& tween, int key, bool atEnd, QPointF by, bool keepsSmooth);
/// Moves the point that lies at `share` of the way to a key, and leaves both ends in place.
void bendWay(TweenNode& tween, int key, double share, QPointF by);

} // namespace ks
