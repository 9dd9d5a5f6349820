#include "sim/mechanics/accounts/modifiers.hpp"

namespace spindrift::sim {

void apply_season(World& world, Port& port) {
    const Season season = world.state.weather.season;
    const auto& rules = world.rules.seasons[season];
    const Tick length = days(world.rules.weather.season_days);
    remove_modifiers(world, port, ModifierSource::season);
    add_modifier(world, port, name_of(season), ModifierSource::season, length - world.now() % length,
                 {{Stat::food_crops, rules.food_crops - 1}, {Stat::other_raws, rules.other_raws - 1}});
}

const Modifier* worst_affliction(const Port& port, Stat stat) {
    const Modifier* worst = nullptr;
    double lowest = 0;
    for (const Modifier& modifier : port.modifiers) {
        if (modifier.source != ModifierSource::chance) continue;
        for (const Effect& effect : modifier.effects) {
            if (effect.stat != stat || effect.amount >= lowest) continue;
            worst = &modifier;
            lowest = effect.amount;
        }
    }
    return worst;
}

}  // namespace spindrift::sim
