#pragma once

#include <string_view>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// The sum of a port's modifiers of one stat.
inline double bonus(const World& world, const Port& port, Stat stat) {
    return world.derived.effects[port.id.value][stat];
}

inline double factor(const World& world, const Port& port, Stat stat) {
    return greater(0, 1 + bonus(world, port, stat));
}

// The names that systems ask for again.
inline constexpr std::string_view festival_modifier = "festival";
inline constexpr std::string_view garrison_modifier = "garrison";

const Modifier* find_modifier(const Port& port, std::string_view name);
// Starts now, and replaces any of the same name.
void add_modifier(World& world, Port& port, std::string_view name, ModifierSource source, Tick lasts,
                  std::vector<Effect> effects);
void remove_modifiers(World& world, Port& port, ModifierSource source);
void sum_effects(World& world, const Port& port);

inline Season season_at(const Rules& rules, Tick tick) {
    return static_cast<Season>(tick / days(rules.weather.season_days) % Tick{count_of<Season>});
}

// Brings a port under the present season, for as long as it has left to run.
void apply_season(World& world, Port& port);
// Does nothing, and returns false, if the port has the event already or is still in its respite.
bool befall(World& world, Port& port, const ChanceEvent& event, const Ship* carrier = nullptr);
const ChanceEvent* find_chance_event(const Rules& rules, std::string_view name);
// The chance event that drags a stat down the most, or null.
const Modifier* worst_affliction(const Port& port, Stat stat);

}  // namespace spindrift::sim
