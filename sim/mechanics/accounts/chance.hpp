// Chance events befall any holder of modifiers that also has `respites`, and a `facts_of` that names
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

inline Facts facts_of(const Realm& realm) {
    return {.realm = &realm};
}

inline const ChanceEvent* find_chance_event(const Rules& rules, std::string_view name) {
    const auto found = std::ranges::find(rules.chance_events, name, &ChanceEvent::name);
    return found == rules.chance_events.end() ? nullptr : &*found;
}

// Does nothing, and says so, if the holder has the event already or is still in its respite.
bool befall(World& world, ModifierHolder auto& holder, const ChanceEvent& event,
            const Ship* carrier = nullptr) {
    if (std::ranges::count(holder.respites, event.name, &Respite::name) > 0) return false;
    if (find_modifier(holder, event.name) != nullptr) return false;
    add_modifier(world, holder, event.name, ModifierSource::chance, days(event.lasts_days), event.effects);
    holder.respites.push_back({event.name, world.now() + days(event.lasts_days + event.respite_days)});
    Facts facts = facts_of(holder);
    facts.ship = carrier;
    if (carrier != nullptr && carrier->contagion_from)
        facts.other_port = &world.port(carrier->contagion_from);
    facts.cause = carrier != nullptr ? Cause::contagion : Cause::chance;
    facts.amount = event.lasts_days;
    facts.subject = event.name;
    announce(world, facts.realm != nullptr ? EventKind::realm_event : EventKind::chance_event, facts);
    return true;
}

void end_respites(const World& world, ModifierHolder auto& holder) {
    std::erase_if(holder.respites, [&](const Respite& respite) { return respite.until <= world.now(); });
}

// Returns whether a season was among those that ended.
bool expire_modifiers(World& world, ModifierHolder auto& holder) {
    const auto spent = [&](const Modifier& modifier) { return modifier.until <= world.now(); };
    if (std::ranges::none_of(holder.modifiers, spent)) return false;
    bool season_over = false;
    for (const Modifier& modifier : holder.modifiers) {
        if (!spent(modifier)) continue;
        season_over = season_over || modifier.source == ModifierSource::season;
        Facts facts = facts_of(holder);
        if (modifier.source != ModifierSource::chance || facts.port == nullptr) continue;
        facts.subject = modifier.name;
        announce(world, EventKind::chance_event_ended, facts);
    }
    std::erase_if(holder.modifiers, spent);
    sum_effects(world, holder);
    return season_over;
}

}  // namespace spindrift::sim
