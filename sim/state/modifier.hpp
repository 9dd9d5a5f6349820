#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/fields.hpp"
#include "sim/core/time.hpp"

namespace spindrift::sim {

// What a modifier can change. Amounts add up. Most scale their quantity by 1 + the sum, so -0.75 leaves a
// quarter. protocol/words/labels.cpp shows which are added as they stand.
SPINDRIFT_ENUM(Stat, food_crops, other_raws, output, income, workshop_upkeep, luxury_use, aid_readiness,
               food_demand, ale_demand, clothing_demand, weapons_demand, luxuries_demand, materials_demand,
               deaths_per_day, loyalty_per_day, grievance_per_day, lawlessness, prosperity, fishing,
               food_keeping, workshop_output, building_cost, births, ship_speed, ship_guns, seaworthiness,
               thrift, repair_speed, tax_yield, administration, reach, education, research, prestige_per_day,
               renown, interest, credit, suppression, focuses, crime_fighting, assimilation, conversion,
               promotion, consciousness, militancy, separatism, rebel_organisation, poor_vote, middle_vote,
               foreign_vote, ruling_party_support, reform_desire, wages, relief, charter, crown_ventures,
               private_ventures, most_tax, most_tariff, harbour_levels, fort_levels, dockyard_levels, tactics,
               hardihood)

struct Effect {
    Stat stat{};
    double amount = 0;
    SPINDRIFT_FIELDS(stat, amount)
};

SPINDRIFT_ENUM(ModifierSource, season, agenda, chance, decree, uprising, reconstruction, belief, realm,
               government, party, law, learning, circumstance, focus, crime)

// Far enough never to come, and exact as a double.
inline constexpr Tick never = Tick{1} << 52;

struct Modifier {
    std::string name;  // a port has at most one of each name
    ModifierSource source{};
    Tick since = 0;
    Tick until = never;
    std::vector<Effect> effects;
    SPINDRIFT_FIELDS(name, source, since, until, effects)
};

}  // namespace spindrift::sim
