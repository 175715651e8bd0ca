#include "project/edits/key_edits.h"

#include "runtime/limits.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

bool hasKey(const TweenNode& tween, int key) {
    return key >= 0 && key < std::ssize(tween.keys);
}

int firstKeyAfter(const TweenNode& tween, Ticks time) {
    return static_cast<int>(std::ranges::upper_bound(tween.keys, time, {}, &TweenKey::time) -
                            tween.keys.begin());
}

double easedShare(const TweenNode& tween, int key, int part, Ticks time) {
    const Ticks start = keyBefore(tween, key).time;
    return ease(easingOfPart(tween, key, part),
                static_cast<double>(time - start) /
                    static_cast<double>(tween.keys[key].time - start));
}

double Pair::* axisOfPart(int part) {
    return part == 0 ? &Pair::x : &Pair::y;
}

/// Cuts one axis of the bend that leads to `next` in two, so that the trail keeps its shape.
void splitBend(TweenKey& added, TweenKey& next, double Pair::* axis, double share) {
    const double from = next.bendFrom.*axis;
    const double to = next.bendTo.*axis;
    const double between = std::lerp(from, to, share);
    const double third = bulgeAt(from, to, share) / 3;
    added.bendFrom.*axis = from * share - third;
    added.bendTo.*axis = std::lerp(from * share, between, share) - 2 * third;
    next.bendFrom.*axis = std::lerp(between, to * (1 - share), share) - 2 * third;
    next.bendTo.*axis = to * (1 - share) - third;
}

} // namespace

TweenValue unchangedValue(TweenProperty property) {
    switch (property) {
    case TweenProperty::Scale:
        return {1, 1, 0};
    case TweenProperty::Tint:
        return {1, 1, 1};
    case TweenProperty::Opacity:
        return {1, 0, 0};
    default:
        return {0, 0, 0};
    }
}

int partCount(TweenProperty property) {
    return property == TweenProperty::Tint ? 3 : hasTwoAxes(property) ? 2 : 1;
}

TweenValue boundedValue(TweenProperty property, TweenValue value) {
    if (property == TweenProperty::Tint || property == TweenProperty::Opacity) {
        for (double& part : value) {
            part = std::clamp(part, 0.0, 1.0);
        }
    }
    return value;
}

TweenKey keyBefore(const TweenNode& tween, int key) {
    return key > 0 ? tween.keys[key - 1] : TweenKey{.value = unchangedValue(tween.property)};
}

const Easing& easingOfPart(const TweenNode& tween, int key, int part) {
    const TweenKey& end = tween.keys[key];
    return part == 1 && end.easingY && hasTwoAxes(tween.property) ? *end.easingY : end.easing;
}

void setKeyEasing(TweenNode& tween, int key, const Easing& easing, std::optional<int> part) {
    const bool isApart = part && hasTwoAxes(tween.property);
    const Easing x = isApart && part != 0 ? easingOfPart(tween, key, 0) : easing;
    const Easing y = isApart && part != 1 ? easingOfPart(tween, key, 1) : easing;
    tween.keys[key].easing = x;
    tween.keys[key].easingY = y != x ? std::optional(y) : std::nullopt;
}

int easedKey(const TweenNode& tween, int key) {
    return tween.keys[key].time == 0 && hasKey(tween, key + 1) ? key + 1 : key;
}

TweenValue valueAt(const TweenNode& tween, Ticks time) {
    time = std::max<Ticks>(time, 0);
    const int next = firstKeyAfter(tween, time);
    TweenValue value = keyBefore(tween, next).value;
    for (int part = 0; hasKey(tween, next) && part < partCount(tween.property); ++part) {
        const TweenKey& end = tween.keys[next];
        const double share = easedShare(tween, next, part, time);
        value[part] = std::lerp(value[part], end.value[part], share);
        if (hasTwoAxes(tween.property)) {
            value[part] +=
                bulgeAt(end.bendFrom.*axisOfPart(part), end.bendTo.*axisOfPart(part), share);
        }
    }
    return boundedValue(tween.property, value);
}

int keyAt(const TweenNode& tween, Ticks time) {
    const int key = firstKeyAfter(tween, time) - 1;
    return key >= 0 && tween.keys[key].time == time ? key : -1;
}

int putKey(TweenNode& tween, TweenKey key) {
    key.time = std::clamp<Ticks>(key.time, 0, limits::kDuration);
    if (const int same = keyAt(tween, key.time); same >= 0) {
        tween.keys[same] = key;
        return same;
    }
    const int place = firstKeyAfter(tween, key.time);
    tween.keys.insert(tween.keys.begin() + place, key);
    return place;
}

int addKey(TweenNode& tween, Ticks time) {
    time = std::max<Ticks>(time, 0);
    if (const int same = keyAt(tween, time); same >= 0) {
        return same;
    }
    const int next = firstKeyAfter(tween, time);
    // It eases as the way that it cuts does, or else as the last one did.
    const TweenKey model = hasKey(tween, next) ? tween.keys[next] : keyBefore(tween, next);
    TweenKey key{time, valueAt(tween, time), model.easing, model.easingY};
    for (int part = 0; hasKey(tween, next) && hasTwoAxes(tween.property) && part < 2; ++part) {
        splitBend(key, tween.keys[next], axisOfPart(part), easedShare(tween, next, part, time));
    }
    return putKey(tween, key);
}

int moveKey(TweenNode& tween, int key, Ticks time) {
    if (!hasKey(tween, key)) {
        return -1;
    }
    TweenKey moved = tween.keys[key];
    moved.time = time;
    deleteKey(tween, key);
    return putKey(tween, moved);
}

void deleteKey(TweenNode& tween, int key) {
    if (hasKey(tween, key)) {
        tween.keys.erase(tween.keys.begin() + key);
    }
}

} // namespace ks
