#pragma once

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// The sums of a port's modifiers, by stat.
auto& effects_of(auto& world, const Port& port) {
    return world.derived.effects[port.id.value];
}

auto& effects_of(auto& world, const Realm& realm) {
    return world.find(realm.id)->statutes.effects;
}

// Whatever has `modifiers`, and an `effects_of` that says where their sums are kept.
template <class Holder>
concept ModifierHolder = requires(World& world, const Holder& holder) {
    holder.modifiers;
    effects_of(world, holder);
};

double bonus(const World& world, const ModifierHolder auto& holder, Stat stat) {
    return effects_of(world, holder)[stat];
}

double factor(const World& world, const ModifierHolder auto& holder, Stat stat) {
    return greater(0, 1 + bonus(world, holder, stat));
}

// The names that systems ask for again.
inline constexpr std::string_view festival_modifier = "festival";
inline constexpr std::string_view garrison_modifier = "garrison";

const Modifier* find_modifier(const ModifierHolder auto& holder, std::string_view name) {
    const auto found = std::ranges::find(holder.modifiers, name, &Modifier::name);
    return found == holder.modifiers.end() ? nullptr : &*found;
}

void sum_effects(World& world, const ModifierHolder auto& holder) {
    auto& sums = effects_of(world, holder);
    sums = {};
    for (const Modifier& modifier : holder.modifiers) {
        for (const Effect& effect : modifier.effects) sums[effect.stat] += effect.amount;
    }
}

// Starts now, and replaces any of the same name.
void add_modifier(World& world, ModifierHolder auto& holder, std::string_view name, ModifierSource source,
                  Tick lasts, std::vector<Effect> effects) {
    std::erase_if(holder.modifiers, [&](const Modifier& modifier) { return modifier.name == name; });
    std::erase_if(effects, [](const Effect& effect) { return effect.amount == 0; });
    const Tick until = lasts == never ? never : world.now() + lasts;
    holder.modifiers.push_back({std::string(name), source, world.now(), until, std::move(effects)});
    sum_effects(world, holder);
}

void remove_modifiers(World& world, ModifierHolder auto& holder, ModifierSource source) {
    std::erase_if(holder.modifiers, [&](const Modifier& modifier) { return modifier.source == source; });
    sum_effects(world, holder);
}

inline Season season_at(const Rules& rules, Tick tick) {
    return static_cast<Season>(tick / days(rules.weather.season_days) % Tick{count_of<Season>});
}

// Brings a port under the present season, for as long as it has left to run.
void apply_season(World& world, Port& port);
// The chance event that drags a stat down the most, or null.
const Modifier* worst_affliction(const Port& port, Stat stat);

}  // namespace spindrift::sim
