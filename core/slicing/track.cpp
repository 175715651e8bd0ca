#include "slicing/track.h"

#include "slicing/art_stamp.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// How many of the known poses each other pose is compared with.
constexpr std::size_t kKnownPosesTried = 3;
/// Going through a neighbour can drift, so it must match clearly better than a known pose does.
constexpr double kDriftCost = 0.04;

struct Trail {
    StampMatch match;
    /// The match's cost, and a share of those on the way to it from a known pose.
    double cost = 2;
    double confidence = 0;
};

double confidenceOf(const StampMatch& match) {
    const double likeness = std::clamp((0.62 - match.cost) / 0.4, 0.0, 1.0);
    const double lead =
        std::clamp((match.rivalCost - match.cost) / (0.02 + 0.2 * match.cost), 0.0, 1.0);
    return std::min(likeness, lead);
}

void offer(Trail& best, const StampMatch& match, double costSoFar, double confidenceSoFar) {
    if (match.cost + costSoFar < best.cost) {
        best = {match, match.cost + costSoFar, std::min(confidenceSoFar, confidenceOf(match))};
    }
}

QImage cutOut(const TrackPose& pose) {
    return pose.sheet.copy(pose.rect);
}

} // namespace

std::vector<TrackedPoint> trackPoint(std::span<const TrackPose> poses, Progress* progress) {
    const std::ptrdiff_t count = std::ssize(poses);
    std::vector<Trail> trails(poses.size());
    std::vector<std::ptrdiff_t> known;
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        if (poses[i].known) {
            known.push_back(i);
            trails[i] = {{.point = *poses[i].known}, 0, 1};
        }
    }
    if (known.empty()) {
        return {};
    }
    int steps = 0;
    const auto match = [&](std::ptrdiff_t from, std::ptrdiff_t to) {
        if (progress != nullptr) {
            progress->report(steps / (3.0 * count));
        }
        return ArtStamp(cutOut(poses[from]), trails[from].match.point).findIn(cutOut(poses[to]));
    };
    for (std::ptrdiff_t i = 0; i < count; ++i, ++steps) {
        const std::size_t tried = poses[i].known ? 0 : std::min(kKnownPosesTried, known.size());
        std::ranges::partial_sort(known, known.begin() + tried, {},
                                  [i](std::ptrdiff_t k) { return std::pair(std::abs(k - i), k); });
        for (const std::ptrdiff_t source : std::span(known).first(tried)) {
            offer(trails[i], match(source, i), 0, 1);
        }
    }
    // Art that changes little by little is found again through its neighbours.
    for (const std::ptrdiff_t way : {1, -1}) {
        for (std::ptrdiff_t i = way > 0 ? 1 : count - 2; i >= 0 && i < count; i += way, ++steps) {
            const Trail& before = trails[i - way];
            const double costSoFar = before.cost / 2 + kDriftCost;
            if (!poses[i - way].known && costSoFar < trails[i].cost) {
                offer(trails[i], match(i - way, i), costSoFar, before.confidence);
            }
        }
    }
    std::vector<TrackedPoint> points;
    points.reserve(trails.size());
    for (const Trail& trail : trails) {
        points.push_back({trail.match.point, trail.confidence});
    }
    return points;
}

} // namespace ks
