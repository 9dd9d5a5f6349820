#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/fields.hpp"
#include "sim/core/time.hpp"

namespace spindrift::sim {

// What a modifier can change. Amounts add up. The `_per_day` stats, `lawlessness` and `prosperity` are added
// as they stand; the rest scale their quantity by 1 + the sum, so -0.75 leaves a quarter.
SPINDRIFT_ENUM(Stat, food_crops, other_raws, output, income, workshop_upkeep, luxury_use, aid_readiness,
               food_demand, ale_demand, clothing_demand, weapons_demand, luxuries_demand, materials_demand,
               deaths_per_day, loyalty_per_day, grievance_per_day, lawlessness, prosperity)

struct Effect {
    Stat stat{};
    double amount = 0;
    SPINDRIFT_FIELDS(stat, amount)
};

SPINDRIFT_ENUM(ModifierSource, season, agenda, chance, decree, uprising, reconstruction, belief)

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

// What a chance event may ask about a port. Yes-or-no measures read 1 or 0.
SPINDRIFT_ENUM(Measure, population, crowding, food_days, treasury, prosperity, loyalty, lawlessness,
               grievance, danger, workshops, grows_food, haven, spring, summer, autumn, winter)

struct Condition {
    Measure measure{};
    std::optional<double> above;
    std::optional<double> below;
    SPINDRIFT_FIELDS(measure, above, below)
};

struct Factor {
    Condition when;
    double times = 1;  // multiplies the mean time, so 0.5 makes the event twice as frequent
    SPINDRIFT_FIELDS(when, times)
};

// Something that befalls a port by chance and stays for a while as a modifier of the same name.
struct ChanceEvent {
    std::string name;
    std::vector<Condition> trigger;  // all must hold
    double mean_days = 100;          // between happenings at one port
    std::vector<Factor> factors;
    std::vector<Effect> effects;
    double lasts_days = 5;
    double respite_days = 0;   // after it ends, before it can strike the same port again
    double carried_share = 0;  // of ships that call, those that carry it away
    double passed_share = 0;   // of carriers, those that pass it to their next port
    SPINDRIFT_FIELDS(name, trigger, mean_days, factors, effects, lasts_days, respite_days, carried_share,
                     passed_share)
};

}  // namespace spindrift::sim
