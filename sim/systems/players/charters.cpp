#include "sim/systems/players/charters.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/estates/renown.hpp"

namespace spindrift::sim {
namespace {

bool is_stocked(const Rules& rules, const Port& port, Good good) {
    return port.stock[good] >= rules.market.import_below * port.target[good];
}

}  // namespace

void take_charter(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    if (!port.contract) return;
    const Contract contract = *port.contract;
    player.charter = {port.id, contract};
    port.contract.reset();
    port.next_contract = contract.until + days(world.rules.market.contract_rest_days);
    announce(world, EventKind::contract_taken,
             {.port = &port,
              .ship = &ship,
              .good = contract.good,
              .amount = in_days(contract.until - world.now()),
              .gold = contract.escrow});
}

void reward_delivery(const Deck& deck, Good good, double landed) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    if (!player.charter || player.charter->port != port.id || player.charter->contract.good != good) return;
    double& escrow = player.charter->contract.escrow;
    const double reward = transfer(escrow, ship.gold, landed * world.rules.market.contract_reward);
    deck.enter_payment(EventKind::reward_paid, {.port = &port, .good = good, .gold = reward});
    if (escrow > 0 && !is_stocked(world.rules, port, good)) return;
    deposit(port, escrow, escrow, Flow::contracts);
    earn_name(world, player, port.id, world.rules.players.contract_regard);
    announce(world, EventKind::contract_kept, {.port = &port, .ship = &ship, .good = good});
    player.charter.reset();
}

void give_up_charter(World& world, Player& player) {
    if (!player.charter) return;
    Port& port = world.port(player.charter->port);
    auto& [good, escrow, until] = player.charter->contract;
    deposit(port, escrow, escrow, Flow::contracts);
    if (is_stocked(world.rules, port, good)) {
        announce(world, EventKind::contract_closed, {.port = &port, .cause = Cause::stocked, .good = good});
    } else {
        earn_name(world, player, port.id, -world.rules.players.contract_regard);
        announce(world, EventKind::contract_broken,
                 {.port = &port, .ship = commanded_ship(world, player.id), .good = good});
    }
    player.charter.reset();
}

}  // namespace spindrift::sim
