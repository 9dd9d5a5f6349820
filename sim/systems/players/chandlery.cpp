#include "sim/systems/players/chandlery.hpp"

#include <utility>

#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"

namespace spindrift::sim {
namespace {

constexpr double as_good_as_new = 0.005;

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

void mend_at_yard(const Deck& deck, double elapsed_days) {
    const auto& [world, player, ship] = deck;
    const double purse = ship.gold;
    refit(world, ship, deck.quay(), elapsed_days);
    player.yard_bill += purse - ship.gold;
    player.repairing = yard_can_mend(ship, deck.quay());
    if (!player.repairing) enter_yard_bill(deck);
}

void enter_yard_bill(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    if (!player.berth) return;
    deck.enter_payment(EventKind::yard_paid,
                       {.port = &world.port(player.berth), .gold = std::exchange(player.yard_bill, 0)});
}

bool yard_can_mend(const Ship& ship, const Port& port) {
    const bool own_dock = is_own_dock(ship, port);
    return ship.hull + as_good_as_new < (own_dock ? 1 : ship.hull_soundness) ||
           ship.rig + as_good_as_new < (own_dock ? 1 : ship.rig_soundness);
}

}  // namespace spindrift::sim
