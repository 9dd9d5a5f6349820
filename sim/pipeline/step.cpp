#include "sim/pipeline/step.hpp"

#include <stdexcept>

#include "sim/mechanics/ships/roster.hpp"
#include "sim/pipeline/audit.hpp"
#include "sim/systems/chance/chance.hpp"
#include "sim/systems/classes/classes.hpp"
#include "sim/systems/conflict/conflict.hpp"
#include "sim/systems/crews/crews.hpp"
#include "sim/systems/diplomacy/diplomacy.hpp"
#include "sim/systems/economy/economy.hpp"
#include "sim/systems/forces/forces.hpp"
#include "sim/systems/government/government.hpp"
#include "sim/systems/knowledge/knowledge.hpp"
#include "sim/systems/players/watches/players.hpp"
#include "sim/systems/realms/abroad/abroad.hpp"
#include "sim/systems/realms/realms.hpp"
#include "sim/systems/sailing/sailing.hpp"
#include "sim/systems/trade/trade.hpp"
#include "sim/systems/visitations/visitations.hpp"
#include "sim/systems/weather/weather.hpp"

namespace spindrift::sim {
namespace {

void close_substep(World& world) {
    commit_roster(world);
    ++world.state.tick;
}

// The order matters: goods are made before they are priced and priced before voyages are planned; every
// captain gives her order before any helm is put over; and policy reads the day's loyalty.
constexpr auto pipeline = std::to_array<System>({
    {"weather", turn_weather},
    {"wind", drift_wind},
    {"perils", batter_ships},
    {"raw_goods", produce_raw_goods},
    {"finished_goods", produce_finished_goods},
    {"population", feed_people},
    {"prices", set_prices},
    {"lookouts", keep_lookout},
    {"dispatch", dispatch_ships},
    {"players", command_players},
    {"merchants", command_merchants},
    {"pirates", command_pirates},
    {"privateers", command_privateers},
    {"navies", command_navies},
    {"broadsides", fire_broadsides},
    {"shore_guns", fire_shore_guns},
    {"steering", steer_ships},
    {"motion", move_ships},
    {"crews", tend_crews},
    {"upkeep", keep_accounts},
    {"diplomacy", conduct_diplomacy},
    {"chance_events", roll_chance_events},
    {"governance", govern},
    {"policy", make_policy},
    {"works", tend_works},
    {"havens", rule_havens},
    {"classes", tend_classes},
    {"campaigns", campaign_ashore},
    {"dockyards", work_dockyards},
    {"races", judge_races},
    {"provinces", rule_provinces},
    {"capitals", rule_realms},
    {"wars", review_strife},
    {"ranks", review_ranks},
    {"contracts", post_contracts},
    {"voyage_ledger", reckon_voyages},
    {"visitations", pass_days_ashore},
    {"roster", close_substep},
});

}  // namespace

std::span<const System> systems() {
    return pipeline;
}

void step(World& world) {
    for (const System& system : pipeline) system.run(world);
#ifndef NDEBUG
    if (world.now() % ticks_per_day != 0) return;
    const std::string fault = audit(world);
    if (!fault.empty()) throw std::logic_error("at tick " + std::to_string(world.now()) + ", " + fault);
#endif
}

}  // namespace spindrift::sim
