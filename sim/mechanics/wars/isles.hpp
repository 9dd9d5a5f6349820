// Empty islands: which a realm believes that it could settle, and the race for each.
#pragma once

#include <algorithm>
#include "sim/state/world.hpp"

namespace spindrift::sim {

// From 0 to 1, as the seed has it. A ruin has been lived in, and is not harsh at all.
double harshness_of(const World& world, PortId isle);

auto* find_prospectus(auto& realm, PortId isle) {
    const auto found = std::ranges::find(realm.abroad.isles, isle, &Prospectus::port);
    return found != realm.abroad.isles.end() ? &*found : nullptr;
}

auto* find_race(auto& world, PortId isle) {
    auto& races = world.state.strife.races;
    const auto found = std::ranges::find(races, isle, &Race::port);
    return found != races.end() ? &*found : nullptr;
}

// Those not tied up in races and colonies. A league has none.
double free_colonial_points(const World& world, const Realm& realm);

// Whether it believes the island empty, and within its range and its learning.
bool could_settle(const World& world, const Realm& realm, PortId isle);

// The race there is over, and only that realm's stake is left.
void award_race(World& world, PortId isle, RealmId winner);

}  // namespace spindrift::sim
