#pragma once

#include "project/model/animation.h"

/// Edits of a Tween's keys. They keep the keys in order of time, with one key at most at each.
namespace ks {

/// The value that leaves the sprite as it is.
TweenValue unchangedValue(TweenProperty property);
/// How many of a value's numbers the property uses.
int partCount(TweenProperty property);
/// Keeps a tint or an opacity within 0..1.
TweenValue boundedValue(TweenProperty property, TweenValue value);

/// Where the way to that key starts: at the key before, or else unchanged at time 0.
TweenKey keyBefore(const TweenNode& tween, int key);
/// The easing of one number on the way to that key.
const Easing& easingOfPart(const TweenNode& tween, int key, int part);
/// Of every number, or with a `part` only of the x or the y of a Tween that has those.
void setKeyEasing(TweenNode& tween, int key, const Easing& easing, std::optional<int> part = {});
/// Nothing leads up to a key at the very start, so its easing stands for that of the next key.
int easedKey(const TweenNode& tween, int key);
TweenValue valueAt(const TweenNode& tween, Ticks time);
/// The index of the key at exactly that time, or -1.
int keyAt(const TweenNode& tween, Ticks time);

/// Replaces any key that is at its time already. Returns its index.
int putKey(TweenNode& tween, TweenKey key);

/// Adds a key with the value that the Tween has at that time. Returns the key's index.
int addKey(TweenNode& tween, Ticks time);

/// Replaces any key that is at that time already. Returns the key's new index.
int moveKey(TweenNode& tween, int key, Ticks time);

void deleteKey(TweenNode& tween, int key);

} // namespace ks
