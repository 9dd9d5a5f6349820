#include "sim/systems/economy/famine.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/market.hpp"

namespace spindrift::sim {
namespace {

constexpr double relieved_food_days = 1.5;  // above the famine line, so that one cargo does not end a famine
constexpr Tick errand_matters = days(3);    // about as long as a full larder lasts

// What has lately kept food from the town, taking what struck it directly before what went wrong at sea.
Cause cause_of_famine(const World& world, const Port& port, bool blighted) {
    const Rules& rules = world.rules;
    const Account& account = port.food_account;
    const double raided = -(account.today[Flow::raids] + account.yesterday[Flow::raids]);
    if (port.blockaded_until > 0 && port.blockaded_until + ticks_per_day > world.now())
        return Cause::blockade;
    if (blighted) return Cause::chance;
    if (raided >= rules.population.famine_food_days * food_per_day(rules, port)) return Cause::raid;
    if (port.is_haven()) return Cause::outlawry;
    if (port.unrest.risen() && grows_food(port)) return Cause::disorder;
    if (world.derived.hulls[port.id.value] == 0) return Cause::no_ships;
    if (spare_gold(rules, port) <= 0) return Cause::poverty;
    const FoodErrand& errand = port.food_errand;
    if (errand.failed_for != Cause::none && errand.failed + errand_matters > world.now())
        return errand.failed_for;
    if (is_crop(port.primary) && rules.seasons[world.state.weather.season].food_crops < 1)
        return Cause::lean_season;
    if (port.inbound[Good::food] + port.inbound[Good::meat] + port.inbound[Good::grain] > 0)
        return Cause::late_cargo;
    return Cause::shortage;
}

}  // namespace

void mind_famine(World& world, Port& port, double larder_days) {
    const double line = world.rules.population.famine_food_days;
    if (!port.famine && larder_days < line) {
        port.famine = true;
        const Modifier* blight = grows_food(port) ? worst_affliction(port, Stat::food_crops) : nullptr;
        Facts facts{.port = &port,
                    .cause = cause_of_famine(world, port, blight != nullptr),
                    .amount = port.population};
        if (facts.cause == Cause::chance) facts.subject = blight->name;
        announce(world, EventKind::famine, facts);
    } else if (port.famine && larder_days > line + relieved_food_days) {
        port.famine = false;
        announce(world, EventKind::famine_ended, {.port = &port});
    }
}

}  // namespace spindrift::sim
