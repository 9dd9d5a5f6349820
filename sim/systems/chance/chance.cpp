#include "sim/systems/chance/chance.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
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

bool holds(const World& world, const Port& port, const Condition& condition) {
    const double value = read(world, port, condition.measure);
    return (!condition.above || value > *condition.above) && (!condition.below || value < *condition.below);
}

void tempt_fate(World& world, Port& port) {
    std::erase_if(port.respites, [&](const Respite& respite) { return respite.until <= world.now(); });
    for (const ChanceEvent& event : world.rules.chance_events) {
        if (!std::ranges::all_of(event.trigger,
                                 [&](const Condition& when) { return holds(world, port, when); }))
            continue;
        double mean_days = event.mean_days;
        for (const Factor& factor : event.factors)
            mean_days *= holds(world, port, factor.when) ? factor.times : 1;
        if (world.dice("chance event", port.id.value ^ hash_text(event.name)).share() * mean_days < 1)
            befall(world, port, event);
    }
}

void expire_modifiers(World& world, Port& port) {
    const auto spent = [&](const Modifier& modifier) { return modifier.until <= world.now(); };
    if (std::ranges::none_of(port.modifiers, spent)) return;
    bool new_season = false;
    for (const Modifier& modifier : port.modifiers) {
        if (!spent(modifier)) continue;
        new_season = new_season || modifier.source == ModifierSource::season;
        if (modifier.source == ModifierSource::chance) {
            announce(world, EventKind::chance_event_ended, {.port = &port, .subject = modifier.name});
        }
    }
    std::erase_if(port.modifiers, spent);
    sum_effects(world, port);
    if (new_season) apply_season(world, port);
}

}  // namespace

void roll_chance_events(World& world) {
    each_port<economy_period>(world, expire_modifiers);
    each_port<ticks_per_day>(world, tempt_fate);
}

}  // namespace spindrift::sim
