#pragma once

#include "sim/state/goods.hpp"

namespace spindrift::sim {

// Why gold, goods or people moved. Those before `imports` are sources and sinks; the rest change hands.
SPINDRIFT_ENUM(Flow, founding, scenario, made, used_in_recipes, consumed, spoiled, births, starvation,
               sickness, income, ship_upkeep, workshop_upkeep, extravagance, works, festivals, militia,
               shipbuilding, repairs, rations, powder, lost_at_sea, looted, wages, stakes, miracles,
               offerings, works_upkeep, affairs, battle, imports, exports, provisions, aid, raids, fenced,
               purses, graft, bounties, contracts, pay, spending, poor_taxes, middle_taxes, rich_taxes,
               tariffs, profits, schools, administration, relief, arms, subsidies, stockpile, grants, tribute,
               remittances, court, loans, interest, navy, army, abroad)

struct Tally {
    Goods goods;
    double gold = 0;
    double people = 0;
    SPINDRIFT_FIELDS(goods, gold, people)
};

// What each source has added (positive) and each sink removed (negative) since the world began. The sum is
// all that exists.
using Ledger = EnumArray<Flow, Tally>;

// One port's gains (positive) and losses (negative) of one thing. The day turns at the port's own hour.
struct Account {
    EnumArray<Flow, float> today;
    EnumArray<Flow, float> yesterday;
    SPINDRIFT_FIELDS(today, yesterday)
};

}  // namespace spindrift::sim
