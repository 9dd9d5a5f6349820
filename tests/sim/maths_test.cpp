#include "sim/core/maths.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace spindrift::sim {
namespace {

TEST(Maths, SineAndCosineAgreeWithThePlatform) {
    for (int step = -2000; step <= 2000; ++step) {
        const double angle = step * 0.0173;
        EXPECT_NEAR(sine(angle), std::sin(angle), 1e-8);
        EXPECT_NEAR(cosine(angle), std::cos(angle), 1e-8);
    }
}

TEST(Maths, ExponentialAgreesWithThePlatform) {
    for (int step = -200; step <= 200; ++step) {
        EXPECT_NEAR(exponential(step * 0.1) / std::exp(step * 0.1), 1, 1e-8);
    }
}

}  // namespace
}  // namespace spindrift::sim
