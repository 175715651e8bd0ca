#pragma once

#include "project/time/timeline.h"

#include <QTransform>

namespace ks {

class Overlay;
class Playback;

/// Where a sprite goes, with one point for each frame of the project's rate.
struct Trail {
    struct Point {
        QPointF at;
        bool drifts = false;
    };
    std::vector<Point> points;

    void paint(Overlay& overlay, const QColor& color) const;
};

/// What one node of the open animation does in the world, found by playing the preview.
struct Motion {
    Id node = kNoId;
    /// When it first starts; kEndless if it never does.
    Ticks start = 0;
    /// From the node's own movements to the world: 0,0 is where the sprite is when it starts.
    QTransform toWorld;
    /// Of the child for an Attach node, otherwise of the lead.
    Trail trail;
};

Motion traceMotion(Playback& playback, const Project& project, const Animation& animation,
                   const Node& node);

/// When a node of an animation runs. Null if it has no such node, or if `timeline` is null.
const NodeRun* findRun(const Timeline* timeline, Id animation, Id node);
/// When the node starts in the pass at that time: the first before them all, and the last after.
Ticks passStartAt(const NodeRun& run, Ticks time);
/// Null unless the node is a Tween of position.
const TweenNode* positionTween(const Node* node);

} // namespace ks
