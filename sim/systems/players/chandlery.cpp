#include "sim/systems/players/chandlery.hpp"

#include <utility>

#include "sim/mechanics/accounts/absences.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"

namespace spindrift::sim {
namespace {

constexpr double as_good_as_new = 0.005;
constexpr double least_food_days = 1.5;

}  // namespace

void buy_stores(const Deck& deck, double for_days) {
    const double purse = deck.ship.gold;
    victual(deck.world, deck.ship, deck.quay(), for_days);
    deck.enter_payment(EventKind::stores_bought, {.port = &deck.quay(), .gold = purse - deck.ship.gold});
}

void buy_guns(const Deck& deck, double guns) {
    const double purse = deck.ship.gold;
    top_up(deck.world, deck.ship, deck.quay(), Good::weapons, guns);
    deck.enter_payment(EventKind::guns_bought, {.port = &deck.quay(), .gold = purse - deck.ship.gold});
}

bool is_victualled(const DeckView& deck) {
    return crew_food_days(deck.world.rules, deck.ship) >= least_food_days;
}

bool mend_at_yard(const Deck& deck, double elapsed_days) {
    const auto& [world, player, ship] = deck;
    const double purse = ship.gold;
    refit(world, ship, deck.quay(), elapsed_days);
    deck.yard_bill() += purse - ship.gold;
    enter_in_accounts(player, AccountHeading::repairs, ship.gold - purse);
    if (yard_can_mend(ship, deck.quay())) return true;
    enter_yard_bill(deck);
    return false;
}

void enter_yard_bill(const Deck& deck) {
    if (!deck.berth()) return;
    deck.enter_payment(EventKind::yard_paid,
                       {.port = &deck.world.port(deck.berth()), .gold = std::exchange(deck.yard_bill(), 0)});
}

double wages_of(const DeckView& deck) {
    const Rules& rules = deck.world.rules;
    const double upkeep = rules.hulls[deck.ship.hull_class].upkeep;
    if (!deck.is_hired())
        return rules.owners.wages * greater(0, upkeep - rules.hulls[HullClass::sloop].upkeep);
    const double others = static_cast<double>(deck.player.fleet.size()) - 1;
    return rules.owners.wages * upkeep * (1 + rules.owners.fleet_dearness * others);
}

void pay_wages(const Deck& deck, double days_at_sea) {
    const double due = wages_of(deck) * days_at_sea;
    const double paid = deposit(deck.quay(), deck.ship.gold, due, Flow::purses);
    deck.player.debt += due - paid;
    deck.enter_payment(EventKind::crew_paid, {.port = &deck.quay(), .gold = paid});
}

bool yard_can_mend(const Ship& ship, const Port& port) {
    const bool own_dock = is_own_dock(ship, port);
    return ship.hull + as_good_as_new < (own_dock ? 1 : ship.hull_soundness) ||
           ship.rig + as_good_as_new < (own_dock ? 1 : ship.rig_soundness);
}

}  // namespace spindrift::sim
