#include "project/edits/key_edits.h"

#include "runtime/limits.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

bool hasKey(const TweenNode& tween, int key) {
    return key >= 0 && key < std::ssize(tween.keys);
}

int putKey(TweenNode& tween, TweenKey key) {
    key.time = std::clamp<Ticks>(key.time, 0, limits::kDuration);
    auto place = std::ranges::lower_bound(tween.keys, key.time, {}, &TweenKey::time);
    if (place != tween.keys.end() && place->time == key.time) {
        *place = key;
    } else {
        place = tween.keys.insert(place, key);
    }
    return static_cast<int>(place - tween.keys.begin());
}

} // namespace

std::array<double, 3> unchangedValue(TweenProperty property) {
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

int addKey(TweenNode& tween, Ticks time) {
    time = std::max<Ticks>(time, 0);
    const auto next = std::ranges::upper_bound(tween.keys, time, {}, &TweenKey::time);
    TweenKey key = next == tween.keys.begin() ? TweenKey{.value = unchangedValue(tween.property)}
                                              : *(next - 1);
    if (next != tween.keys.end() && key.time != time) {
        const double share = ease(next->easing, static_cast<double>(time - key.time) /
                                                    static_cast<double>(next->time - key.time));
        const bool bounded =
            tween.property == TweenProperty::Tint || tween.property == TweenProperty::Opacity;
        for (std::size_t part = 0; part < key.value.size(); ++part) {
            const double value = std::lerp(key.value[part], next->value[part], share);
            key.value[part] = bounded ? std::clamp(value, 0.0, 1.0) : value;
        }
        key.easing = next->easing;
    }
    key.time = time;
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
