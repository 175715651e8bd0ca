#pragma once

#include "runtime/play/measured_path.h"
#include "runtime/ticks.h"

namespace ks::runtime {

/// A path that the game gave. It moves and turns the base pose.
class Route {
public:
    struct Plan {
        std::vector<Vec> points;
        float speed = 1;
        bool curved = false;
        bool faces = false;
    };

    explicit Route(Plan plan);

    const Plan& plan() const { return m_plan; }
    Ticks duration() const { return m_duration; }

    /// Adds how far it has got by `time` to the position, and sets the turns if it faces its way.
    void apply(Ticks time, Vec& position, float& turns) const;
    /// In pixels a second, when it is played at `speed`.
    Vec velocityAt(Ticks time, double speed) const;

private:
    float distanceAt(Ticks time) const;

    Plan m_plan;
    MeasuredPath m_path;
    Ticks m_duration;
};

} // namespace ks::runtime
