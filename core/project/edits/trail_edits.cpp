#include "project/edits/trail_edits.h"

#include "project/edits/key_edits.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// The key at time 0 has no way that leads to it.
bool hasWay(const TweenNode& tween, int key) {
    return key >= 0 && key < std::ssize(tween.keys) &&
           tween.keys[key].time > keyBefore(tween, key).time;
}

QPointF strideOf(const TweenNode& tween, int key) {
    return placeOf(tween.keys[key]) - placeOf(keyBefore(tween, key));
}

/// Stands for the time that a way takes. Going by its length keeps a curve from looping, and its
/// shape from depending on when the keys are.
double spanOf(const TweenNode& tween, int key) {
    return std::sqrt(QLineF({}, strideOf(tween, key)).length());
}

void add(Pair& bend, QPointF by) {
    bend = pairOf(pointOf(bend) + by);
}

/// Keeps the directions at the ends of a way that are on curves, as its stride grows.
void keepTangents(TweenNode& tween, int key, QPointF growth) {
    const bool keepsStart = isOnCurve(tween, key - 1);
    const bool keepsEnd = isOnCurve(tween, key);
    if (keepsStart || keepsEnd) {
        add(tween.keys[key].bendFrom, growth / (keepsStart ? -3 : 3));
        add(tween.keys[key].bendTo, growth / (keepsEnd ? 3 : -3));
    }
}

} // namespace

QPointF placeOf(const TweenKey& key) {
    return {key.value[0], key.value[1]};
}

std::array<QPointF, 4> wayTo(const TweenNode& tween, int key) {
    const TweenKey& end = tween.keys[key];
    const QPointF start = placeOf(keyBefore(tween, key));
    const QPointF third = strideOf(tween, key) / 3;
    return {start, start + third + pointOf(end.bendFrom),
            placeOf(end) - third + pointOf(end.bendTo), placeOf(end)};
}

bool isBent(const TweenKey& key) {
    return key.bendFrom != Pair{} || key.bendTo != Pair{};
}

bool isOnCurve(const TweenNode& tween, int key) {
    return hasWay(tween, key) && hasWay(tween, key + 1) && isBent(tween.keys[key]) &&
           isBent(tween.keys[key + 1]);
}

void shiftKey(TweenNode& tween, int key, QPointF by) {
    tween.keys[key].value[0] += by.x();
    tween.keys[key].value[1] += by.y();
    keepTangents(tween, key, by);
    if (hasWay(tween, key + 1)) {
        keepTangents(tween, key + 1, -by);
    }
}

void smoothKey(TweenNode& tween, int key) {
    if (!hasWay(tween, key) || !hasWay(tween, key + 1) ||
        spanOf(tween, key) * spanOf(tween, key + 1) == 0) {
        return;
    }
    const bool keepsStart = isOnCurve(tween, key - 1);
    const bool keepsEnd = isOnCurve(tween, key + 1);
    const double before = spanOf(tween, key);
    const double after = spanOf(tween, key + 1);
    // Half the acceleration of the parabola through the three keys.
    const QPointF pull =
        (strideOf(tween, key + 1) / after - strideOf(tween, key) / before) / (before + after);
    TweenKey& arriving = tween.keys[key];
    TweenKey& leaving = tween.keys[key + 1];
    arriving.bendTo = pairOf(pull * before * before / -3);
    leaving.bendFrom = pairOf(pull * after * after / -3);
    arriving.bendFrom = keepsStart ? arriving.bendFrom : arriving.bendTo;
    leaving.bendTo = keepsEnd ? leaving.bendTo : leaving.bendFrom;
}

void straightenKey(TweenNode& tween, int key) {
    for (const int way : {key, key + 1}) {
        if (hasWay(tween, way)) {
            tween.keys[way].bendFrom = tween.keys[way].bendTo = {};
        }
    }
}

void roundNewCorner(TweenNode& tween, int key) {
    const int corner = hasWay(tween, key + 1) ? key : key - 1;
    const auto climbs = [&](int way) {
        return hasWay(tween, way) && strideOf(tween, way).y() != 0;
    };
    if (climbs(corner) && climbs(corner + 1) && !isOnCurve(tween, corner)) {
        smoothKey(tween, corner);
    }
}

void moveHandle(TweenNode& tween, int key, bool atEnd, QPointF by, bool keepsSmooth) {
    const bool turnsOther = keepsSmooth && isOnCurve(tween, atEnd ? key : key - 1);
    add(atEnd ? tween.keys[key].bendTo : tween.keys[key].bendFrom, by);
    if (!turnsOther) {
        return;
    }
    const int other = atEnd ? key + 1 : key - 1;
    const auto way = wayTo(tween, key);
    const QPointF was = wayTo(tween, other)[atEnd ? 1 : 2];
    const QPointF joint = way[atEnd ? 3 : 0];
    if (const QLineF through(way[atEnd ? 2 : 1], joint); !through.isNull()) {
        const QPointF wanted =
            joint + QLineF::fromPolar(QLineF(joint, was).length(), through.angle()).p2();
        add(atEnd ? tween.keys[other].bendFrom : tween.keys[other].bendTo, wanted - was);
    }
}

void bendWay(TweenNode& tween, int key, double share, QPointF by) {
    // Near an end, the smallest move would fling the middle far away.
    const QPointF both = by / bulgeAt(1, 1, std::clamp(share, 0.2, 0.8));
    add(tween.keys[key].bendFrom, both);
    add(tween.keys[key].bendTo, both);
}

} // namespace ks
