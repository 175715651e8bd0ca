#include "runtime/world/route.h"

namespace ks::runtime {
namespace {

MeasuredPath measure(const Route::Plan& plan) {
    // It starts where the actor is, and extreme scales can put that anywhere.
    constexpr float furthest = 1e18F;
    std::vector<PathPoint> points;
    for (const Vec point : plan.points) {
        const bool isSane = std::abs(point.x) < furthest && std::abs(point.y) < furthest;
        if (isSane && (points.empty() || point != Vec{points.back().x, points.back().y})) {
            points.push_back({point.x, point.y});
        }
    }
    return MeasuredPath(PathShape{points, plan.curved});
}

} // namespace

Route::Route(Plan plan)
    : m_plan(std::move(plan)), m_path(measure(m_plan)),
      m_duration(fromSeconds(m_path.length() / m_plan.speed)) {}

float Route::distanceAt(Ticks time) const {
    const double progress =
        time >= m_duration ? 1 : static_cast<double>(time) / static_cast<double>(m_duration);
    return static_cast<float>(m_path.length() * progress);
}

void Route::apply(Ticks time, Vec& position, float& turns) const {
    const float distance = distanceAt(time);
    const MeasuredPath::Segment& segment = m_path.segmentAt(distance);
    position += segment.placeAt(distance);
    turns = m_plan.faces && m_duration > 0 ? segment.headingAt(distance) : turns;
}

Vec Route::velocityAt(Ticks time, double speed) const {
    if (time >= m_duration) {
        return {};
    }
    return m_path.segmentAt(distanceAt(time)).direction *
           static_cast<float>(m_path.length() / toSeconds(m_duration) * speed);
}

} // namespace ks::runtime
