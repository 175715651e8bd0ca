#pragma once

#include "project/time/timeline.h"

#include <functional>

namespace ks {

/// Where a key of one property goes, if it is set at one moment of an animation.
struct KeyingSpot {
    Id animation = kNoId;
    TweenProperty property = TweenProperty::Position;
    /// kNoId if a Tween has to be made.
    Id tween = kNoId;
    /// From the start of that Tween's pass, or of the animation.
    Ticks time = 0;
};

/// Takes the `preferred` Tween that has started, or else the last one that runs at that time, or
/// else the last one that can grow to reach it without pushing anything along.
KeyingSpot findKeyingSpot(const Timeline& timeline, Id animation, TweenProperty property,
                          Ticks time, const std::vector<Id>& preferred = {});
/// Gives the spot a Tween if it has none. A new one starts with a key that changes nothing.
TweenNode& editTweenAt(Project& project, KeyingSpot& spot);

/// Puts the keys of `tweens`, which KeyGroup::copies() made, into the animation from that time on.
std::vector<KeyRef> pasteKeys(Project& project, Id animation, const std::vector<Node>& tweens,
                              Ticks time, std::vector<Id> preferred);

/// In the name of an animation that was made for one child.
inline constexpr QLatin1String kOwnAnimationSuffix("_attached");
/// Whether the Attach node's child plays an animation that nothing else plays.
bool playsOwnAnimation(const Project& project, Id attach);
/// That animation. If there is none, the child gets a new one that plays what it played before.
Id ownAnimationOf(Project& project, Id attach);

} // namespace ks
