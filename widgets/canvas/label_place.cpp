#include "widgets/canvas/label_place.h"

#include <algorithm>
#include <optional>

namespace ks {
namespace {

constexpr double kClearance = 2;
/// In a crowd, a label that had to pass more than this would be too far away to help.
constexpr int kMostSlides = 12;

QRectF movedInto(QRectF plate, const QRectF& view) {
    plate.moveTo(std::max(view.left(), std::min(plate.x(), view.right() - plate.width())),
                 std::max(view.top(), std::min(plate.y(), view.bottom() - plate.height())));
    return plate;
}

std::optional<QRectF> slidClear(QRectF plate, Qt::Edge way, const std::vector<QRectF>& obstacles) {
    for (int slide = 0; slide < kMostSlides; ++slide) {
        const auto hit = std::ranges::find_if(
            obstacles, [&](const QRectF& each) { return each.intersects(plate); });
        if (hit == obstacles.end()) {
            return plate;
        }
        switch (way) {
        case Qt::TopEdge:
            plate.moveBottom(hit->top() - kClearance);
            break;
        case Qt::BottomEdge:
            plate.moveTop(hit->bottom() + kClearance);
            break;
        case Qt::LeftEdge:
            plate.moveRight(hit->left() - kClearance);
            break;
        case Qt::RightEdge:
            plate.moveLeft(hit->right() + kClearance);
            break;
        }
    }
    return std::nullopt;
}

std::optional<QRectF> nearestClear(const QRectF& wanted, const std::vector<QRectF>& obstacles,
                                   const QRectF& view) {
    std::optional<QRectF> best;
    const auto distance = [&](const QRectF& plate) {
        return (plate.topLeft() - wanted.topLeft()).manhattanLength();
    };
    for (const Qt::Edge way : {Qt::TopEdge, Qt::BottomEdge, Qt::RightEdge, Qt::LeftEdge}) {
        const std::optional<QRectF> slid = slidClear(wanted, way, obstacles);
        if (slid && movedInto(*slid, view) == *slid &&
            (!best || distance(*slid) < distance(*best))) {
            best = slid;
        }
    }
    return best;
}

} // namespace

QRectF placeLabel(QRectF wanted, QPointF anchor, const std::vector<QRectF>& obstacles,
                  const QRectF& view) {
    wanted = movedInto(wanted, view);
    if (const std::optional<QRectF> clear = nearestClear(wanted, obstacles, view)) {
        return *clear;
    }
    std::vector<QRectF> own;
    const auto area = [](const QRectF& rect) { return rect.width() * rect.height(); };
    for (const QRectF& obstacle : obstacles) {
        if (obstacle.contains(anchor) && area(obstacle) > area(wanted) &&
            (own.empty() || area(obstacle) < area(own.front()))) {
            own = {obstacle};
        }
    }
    // Art that fills the view leaves only its rim.
    return nearestClear(wanted, own, view)
        .value_or(QRectF(QPointF(wanted.x(), view.top()), wanted.size()));
}

} // namespace ks
