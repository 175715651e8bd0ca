#include "runtime/maths.h"

#include <gtest/gtest.h>

#include <numbers>

namespace ks::runtime {
namespace {

TEST(OwnMaths, AgreesWithTheCLibrary) {
    constexpr double turn = 2 * std::numbers::pi;
    for (int step = -4000; step <= 4000; ++step) {
        const double value = step / 1000.0;
        ASSERT_NEAR(cosineOfTurns(value), std::cos(value * turn), 1e-14);
        ASSERT_NEAR(exponential(4 * value) / std::exp(4 * value), 1, 1e-13);
        for (const double other : {-1.0, -0.0, 0.0, 0.3}) {
            ASSERT_NEAR(turnsOf(other, value), std::atan2(value, other) / turn, 1e-15);
        }
        ASSERT_EQ(withinHalfTurn(value), std::remainder(value, 1.0));
        ASSERT_EQ(roundedDown(value), std::floor(value));
    }
}

// In doubles, because MinGW rounds the float just below a half up.
TEST(OwnMaths, RoundsAsTheCLibraryDoes) {
    for (const float middle : {0.5F, 1.5F, 2.5F, 4194304.5F, 8388607.5F, 1e20F}) {
        for (const float value :
             {middle, std::nextafter(middle, 0.F), std::nextafter(middle, 1e30F)}) {
            EXPECT_EQ(rounded(value), std::round(double{value}));
            EXPECT_EQ(rounded(-value), std::round(double{-value}));
        }
    }
}

} // namespace
} // namespace ks::runtime
