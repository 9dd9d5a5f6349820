#pragma once

#include <string>
#include <vector>

#include "sim/core/maths.hpp"
#include "sim/core/subject.hpp"
#include "sim/core/time.hpp"

namespace spindrift::sim {

SPINDRIFT_ENUM(Season, spring, summer, autumn, winter)

struct Storm {
    std::uint32_t id = 0;  // of its StormId: checkpoints hold a plain number here
    std::string name;
    Vec2 position;
    Vec2 heading{1, 0};
    double radius = 0;
    double intensity = 0;  // 0 to 1; it builds and dies away
    Tick born = 0;
    Tick until = 0;
    SPINDRIFT_FIELDS(id, name, position, heading, radius, intensity, born, until)
};

inline Subject subject_of(const Storm& storm) {
    return subject_of(StormId{storm.id});
}

struct Weather {
    Season season{};
    Vec2 wind;  // the way it blows; its length, 0 to 1, is its strength
    Vec2 wind_target;
    std::vector<Storm> storms;
    std::uint32_t storms_born = 0;
    SPINDRIFT_FIELDS(season, wind, wind_target, storms, storms_born)
};

}  // namespace spindrift::sim
