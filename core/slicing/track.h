#pragma once

#include "project/art/lean_picture.h"
#include "project/support/progress.h"

#include <optional>
#include <span>
#include <vector>

namespace ks {

/// A frame to follow a point through.
struct TrackPose {
    /// The sheet, with its colour key applied.
    LeanPicture sheet;
    QRect rect;
    /// Where the point is known to be, from the frame's top-left corner.
    std::optional<QPointF> known;
};

struct TrackedPoint {
    /// From the frame's top-left corner.
    QPointF point;
    /// Within 0..1. It is low where the art looks different, or matches in several places.
    double confidence = 0;

    bool isSure() const { return confidence >= 0.5; }
};

/// Follows the patch of art around the known points through the other poses, which are best given
/// in playing order. Gives a point for each pose, or nothing if none is known. Throws Cancelled.
std::vector<TrackedPoint> trackPoint(std::span<const TrackPose> poses,
                                     Progress* progress = nullptr);

} // namespace ks
