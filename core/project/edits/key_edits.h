#pragma once

#include "project/model/animation.h"

/// Edits of a Tween's keys. They keep the keys in order of time, with one key at most at each.
namespace ks {

/// The value that leaves the sprite as it is.
std::array<double, 3> unchangedValue(TweenProperty property);

/// Adds a key with the value that the Tween has at that time. Returns the key's index.
int addKey(TweenNode& tween, Ticks time);

/// Replaces any key that is at that time already. Returns the key's new index.
int moveKey(TweenNode& tween, int key, Ticks time);

void deleteKey(TweenNode& tween, int key);

} // namespace ks
