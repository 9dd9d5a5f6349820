// Only arithmetic, sqrt and floor come from the platform: its sine and exponential differ between libraries.
#pragma once

#include "sim/core/fields.hpp"

namespace spindrift::sim {

inline constexpr double pi = 3.141592653589793;
inline constexpr double full_turn = 2 * pi;
inline constexpr double degree = pi / 180;

// The builtins spare every unit the cost of parsing <cmath> and <algorithm>.
inline double square_root(double value) {
    return __builtin_sqrt(value);
}
inline double round_down(double value) {
    return __builtin_floor(value);
}
constexpr double magnitude(double value) {
    return value < 0 ? -value : value;
}
constexpr double squared(double value) {
    return value * value;
}
constexpr double lesser(double a, double b) {
    return b < a ? b : a;
}
constexpr double greater(double a, double b) {
    return a < b ? b : a;
}
constexpr double clamp(double value, double low, double high) {
    return lesser(greater(value, low), high);
}
constexpr double clamp01(double value) {
    return clamp(value, 0, 1);
}
constexpr double lerp(double from, double to, double share) {
    return from + (to - from) * share;
}
// Closes a share of the gap and never overshoots.
constexpr double ease(double from, double to, double share) {
    return lerp(from, to, clamp01(share));
}

double sine(double radians);
double cosine(double radians);
double exponential(double power);

// A point or a direction in world units. x runs east and y south, as on a screen.
struct Vec2 {
    double x = 0;
    double y = 0;
    SPINDRIFT_FIELDS(x, y)

    constexpr bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(double scale) const { return {x * scale, y * scale}; }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
// Positive when b lies to starboard of a.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 starboard_of(Vec2 heading) {
    return {-heading.y, heading.x};
}
// Turns a vector to starboard by the angle of a unit vector.
constexpr Vec2 rotated(Vec2 vector, Vec2 turn) {
    return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}
constexpr double distance_squared(Vec2 a, Vec2 b) {
    return dot(a - b, a - b);
}
constexpr bool within(Vec2 a, Vec2 b, double range) {
    return distance_squared(a, b) <= range * range;
}
inline double length(Vec2 vector) {
    return square_root(dot(vector, vector));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(a - b);
}
// The unit vector along `vector`, or east if it has no length.
inline Vec2 direction(Vec2 vector) {
    const double size = length(vector);
    return size > 1e-9 ? vector * (1 / size) : Vec2{1, 0};
}
inline Vec2 bearing(double radians) {
    return {cosine(radians), sine(radians)};
}

}  // namespace spindrift::sim
