#include "sim/core/maths.hpp"

namespace spindrift::sim {

double sine(double radians) {
    double angle = radians - full_turn * round_down(radians / full_turn + 0.5);
    if (angle > pi / 2) angle = pi - angle;
    if (angle < -pi / 2) angle = -pi - angle;
    // Taylor's series to the 13th power is within 1e-9 over a quarter turn.
    const double square = angle * angle;
    double sum = 1;
    for (const double divisor : {156.0, 110.0, 72.0, 42.0, 20.0, 6.0}) sum = 1 - square * (1 / divisor) * sum;
    return angle * sum;
}

double cosine(double radians) {
    return sine(radians + pi / 2);
}

double exponential(double power) {
    // The series converges quickly for power / 256, and eight squarings undo the division.
    const double small = clamp(power, -40, 40) / 256;
    double sum = 1;
    for (const double divisor : {7.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0}) sum = 1 + small * (1 / divisor) * sum;
    for (int squaring = 0; squaring < 8; ++squaring) sum *= sum;
    return sum;
}

}  // namespace spindrift::sim
