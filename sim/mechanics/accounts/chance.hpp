// Chance events befall any holder of modifiers that also has an `id`, `respites`, and a `facts_of` that names
// it in an event.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"

namespace spindrift::sim {

inline Facts facts_of(const Port& port) {
    return {.port = &port};
}

inline const ChanceEvent* find_chance_event(const Rules& rules, std::string_view name) {
    const auto found = std::ranges::find(rules.chance_events, name, &ChanceEvent::name);
    return found == rules.chance_events.end() ? nullptr : &*found;
}

// Does nothing if the holder has the event already, or is still in its respite.
void befall(World& world, ModifierHolder auto& holder, const ChanceEvent& event,
            const Ship* carrier = nullptr) {
    if (std::ranges::count(holder.respites, event.name, &Respite::name) > 0) return;
    if (find_modifier(holder, event.name) != nullptr) return;
    add_modifier(world, holder, event.name, ModifierSource::chance, days(event.lasts_days), event.effects);
    holder.respites.push_back({event.name, world.now() + days(event.lasts_days + event.respite_days)});
    Facts facts = facts_of(holder);
    facts.ship = carrier;
    facts.cause = carrier != nullptr ? Cause::contagion : Cause::chance;
    facts.amount = event.lasts_days;
    facts.subject = event.name;
    announce(world, EventKind::chance_event, facts);
}

// A day's roll for each of the events. `read` gives the holder's value of a measure.
void tempt_fate(World& world, ModifierHolder auto& holder, std::span<const ChanceEvent> events,
                const auto& read) {
    const auto holds = [&](const Condition& condition) {
        const double value = read(condition.measure);
        return (!condition.above || value > *condition.above) &&
               (!condition.below || value < *condition.below);
    };
    std::erase_if(holder.respites, [&](const Respite& respite) { return respite.until <= world.now(); });
    for (const ChanceEvent& event : events) {
        if (!std::ranges::all_of(event.trigger, holds)) continue;
        double mean_days = event.mean_days;
        for (const Factor& factor : event.factors) mean_days *= holds(factor.when) ? factor.times : 1;
        if (world.dice("chance event", holder.id.value ^ hash_text(event.name)).share() * mean_days < 1)
            befall(world, holder, event);
    }
}

// Returns whether a season was among those that ended.
bool expire_modifiers(World& world, ModifierHolder auto& holder) {
    const auto spent = [&](const Modifier& modifier) { return modifier.until <= world.now(); };
    if (std::ranges::none_of(holder.modifiers, spent)) return false;
    bool season_over = false;
    for (const Modifier& modifier : holder.modifiers) {
        if (!spent(modifier)) continue;
        season_over = season_over || modifier.source == ModifierSource::season;
        if (modifier.source != ModifierSource::chance) continue;
        Facts facts = facts_of(holder);
        facts.subject = modifier.name;
        announce(world, EventKind::chance_event_ended, facts);
    }
    std::erase_if(holder.modifiers, spent);
    sum_effects(world, holder);
    return season_over;
}

}  // namespace spindrift::sim
