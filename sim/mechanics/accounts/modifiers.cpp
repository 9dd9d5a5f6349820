#include "sim/mechanics/accounts/modifiers.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"

namespace spindrift::sim {

const Modifier* find_modifier(const Port& port, std::string_view name) {
    const auto found = std::ranges::find(port.modifiers, name, &Modifier::name);
    return found == port.modifiers.end() ? nullptr : &*found;
}

void add_modifier(World& world, Port& port, std::string_view name, ModifierSource source, Tick lasts,
                  std::vector<Effect> effects) {
    std::erase_if(port.modifiers, [&](const Modifier& modifier) { return modifier.name == name; });
    std::erase_if(effects, [](const Effect& effect) { return effect.amount == 0; });
    const Tick until = lasts == never ? never : world.now() + lasts;
    port.modifiers.push_back({std::string(name), source, world.now(), until, std::move(effects)});
    sum_effects(world, port);
}

void remove_modifiers(World& world, Port& port, ModifierSource source) {
    std::erase_if(port.modifiers, [&](const Modifier& modifier) { return modifier.source == source; });
    sum_effects(world, port);
}

void sum_effects(World& world, const Port& port) {
    auto& sums = world.derived.effects[port.id.value];
    sums = {};
    for (const Modifier& modifier : port.modifiers) {
        for (const Effect& effect : modifier.effects) sums[effect.stat] += effect.amount;
    }
}

void apply_season(World& world, Port& port) {
    const Season season = world.state.weather.season;
    const auto& rules = world.rules.seasons[season];
    const Tick length = days(world.rules.weather.season_days);
    remove_modifiers(world, port, ModifierSource::season);
    add_modifier(world, port, name_of(season), ModifierSource::season, length - world.now() % length,
                 {{Stat::food_crops, rules.food_crops - 1}, {Stat::other_raws, rules.other_raws - 1}});
}

bool befall(World& world, Port& port, const ChanceEvent& event, const Ship* carrier) {
    if (std::ranges::find(port.respites, event.name, &Respite::name) != port.respites.end()) return false;
    if (find_modifier(port, event.name) != nullptr) return false;
    add_modifier(world, port, event.name, ModifierSource::chance, days(event.lasts_days), event.effects);
    port.respites.push_back({event.name, world.now() + days(event.lasts_days + event.respite_days)});
    announce(world, EventKind::chance_event,
             {.port = &port,
              .ship = carrier,
              .cause = carrier != nullptr ? Cause::contagion : Cause::chance,
              .amount = event.lasts_days,
              .subject = event.name});
    return true;
}

const ChanceEvent* find_chance_event(const Rules& rules, std::string_view name) {
    const auto found = std::ranges::find(rules.chance_events, name, &ChanceEvent::name);
    return found == rules.chance_events.end() ? nullptr : &*found;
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
