#pragma once

#include "runtime/ticks.h"

namespace ks {

/// The multiple of `step` that is nearest to a time that is not negative.
constexpr Ticks roundToMultiple(Ticks time, Ticks step) {
    return (time + step / 2) / step * step;
}

} // namespace ks
