#include "sim/systems/chance/chance.hpp"

#include "sim/mechanics/accounts/chance.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

double read(const World& world, const Port& port, Measure measure) {
    const auto in = [&](Season season) { return world.state.weather.season == season ? 1.0 : 0.0; };
    switch (measure) {
        case Measure::population:
            return port.population;
        case Measure::crowding:
            return port.population / port.capacity;
        case Measure::food_days:
            return food_days(world.rules, port);
        case Measure::treasury:
            return port.gold;
        case Measure::prosperity:
            return port.prosperity;
        case Measure::loyalty:
            return port.loyalty;
        case Measure::lawlessness:
            return port.lawlessness;
        case Measure::grievance:
            return port.grievance;
        case Measure::danger:
            return port.danger;
        case Measure::workshops:
            return static_cast<double>(port.workshops.size());
        case Measure::grows_food:
            return grows_food(port) ? 1 : 0;
        case Measure::haven:
            return port.is_haven() ? 1 : 0;
        case Measure::spring:
            return in(Season::spring);
        case Measure::summer:
            return in(Season::summer);
        case Measure::autumn:
            return in(Season::autumn);
        case Measure::winter:
            return in(Season::winter);
    }
    return 0;
}

}  // namespace

void roll_chance_events(World& world) {
    each_port<economy_period>(world, [](World& sea, Port& port) {
        if (expire_modifiers(sea, port)) apply_season(sea, port);
    });
    each_port<ticks_per_day>(world, [](World& sea, Port& port) {
        tempt_fate(sea, port, sea.rules.chance_events,
                   [&](Measure measure) { return read(sea, port, measure); });
    });
}

}  // namespace spindrift::sim
