#pragma once

#include <kinesprite/kinesprite.h>

namespace example {

/// The screen in the art's pixels.
inline constexpr int kWidth = 480;
inline constexpr int kHeight = 270;

/// One pass of drawing, and the part of the world that it puts on the screen.
struct Camera {
    uint32_t pass = KS_PASS_WORLD;
    ks_rect bounds{0, 0, kWidth, kHeight};
};

} // namespace example
