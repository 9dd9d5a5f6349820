#include "sim/systems/players/watches/players.hpp"

#include <utility>

#include "sim/mechanics/accounts/absences.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/players/absence.hpp"
#include "sim/systems/players/chandlery.hpp"
#include "sim/systems/players/charters.hpp"
#include "sim/systems/players/dealing.hpp"
#include "sim/systems/players/estate/banking.hpp"
#include "sim/systems/players/estate/fleet.hpp"
#include "sim/systems/players/estate/offices.hpp"
#include "sim/systems/players/estate/reckoning.hpp"
#include "sim/systems/players/fighting.hpp"
#include "sim/systems/players/passage.hpp"
#include "sim/systems/players/watches/mate.hpp"

namespace spindrift::sim {
namespace {

// Her ship is sunk, or sails on under another captain.
void put_ashore(World& world, Player& player) {
    if (Ship* taken = world.find(world.handle_of(player.ship))) {
        enter_in_accounts(player, AccountHeading::lost_with_ships, -taken->gold);
        set_owner(world, *taken, {});
    }
    player.ashore_since = world.now();
    ++player.ships_lost;
    if (player.is_away()) ++player.absence->ships_lost;
    player.repairing = false;
    player.passage = {};
    player.purchases = {};
    claim_insurance(world, player, std::exchange(player.title, {}));
}

void come_ashore(const Deck& deck, const Port& port) {
    const auto& [world, player, ship] = deck;
    make_port(deck);
    if (!player.passage.under_way) player.passage = {};  // she has come here some other way
    end_passage(player, hostile(world, ship, port) ? Halt::port_closed : Halt::arrived);
}

void stand_down(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    change_flag(world, ship, Role::merchant, ship.home);
    deck.await_orders();
    announce(world, EventKind::privateer_stood_down, {.port = &world.port(ship.home), .ship = &ship});
}

void lie_in_port(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    if (player.laid_up) {
        ship.voyage.departed = world.now();
        return;
    }
    if (player.berth != port.id || !ship.doing<Idle>()) come_ashore(deck, port);
    ship.voyage.departed = world.now();
    if (hostile(world, ship, port)) {
        enter_yard_bill(deck);
        drop_voyage(ship);
        return cast_off(world, ship.handle.slot);
    }
    if (ship.role == Role::privateer && world.now() >= ship.commission_until) stand_down(deck);
    if (next_call(ship) == port.id) deal_at_stop(deck);
    if (player.repairing) player.repairing = mend_at_yard(deck, in_days(order_period));
    if (!ship.by_hand) return mind_ship(deck);
    const bool held = player.passage.halt == Halt::ordered;
    const bool ready = !held && !player.repairing && world.now() >= ship.doing<Idle>()->until;
    if (ready && next_call(ship)) begin_passage(deck, next_call(ship));
}

// Whether there is nothing left of the order that she is under.
bool is_done(const DeckView& deck) {
    const auto& [world, player, ship] = deck;
    if (const auto* cruising = ship.doing<Cruising>()) return has_reached(world, ship, cruising->point);
    if (const auto* chasing = ship.doing<Chasing>())
        return check_target(deck, world.find(chasing->quarry)).has_value();
    if (const auto* adrift = ship.doing<Adrift>()) return world.now() >= adrift->until;
    if (ship.doing<HoveTo>()) return !can_jury_rig(world.rules, ship);
    const auto* fleeing = ship.doing<Fleeing>();
    if (fleeing == nullptr || fleeing->refuge) return false;
    const Ship* foe = world.find(fleeing->from);
    return foe == nullptr ||
           !within(world.position(ship), world.position(*foe), world.rules.players.sight_range);
}

void keep_the_sea(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    player.berth = {};
    player.repairing = false;
    if (ship.striking) ship.striking = pursuer_of(world, ship) != nullptr;
    // A passage that was cut short is remembered, so that she can take it up again.
    if (player.passage.halt == Halt::arrived && !ship.doing<Idle>()) player.passage = {};
    if (!ship.by_hand) return;
    if (player.passage.under_way) return keep_watch(deck);
    if (is_done(deck)) return deck.await_orders();
    auto* steering = std::get_if<Steering>(&ship.activity);
    if (steering != nullptr && check_target(deck, world.find(steering->quarry))) steering->quarry = {};
    follow_order(world, ship);
}

void command(World& world, Player& player) {
    if (player.charter && world.now() >= player.charter->contract.until) give_up_charter(world, player);
    attend_to_office(world, player);
    command_fleet(world, player);
    reckon_day(world, player);
    if (player.ashore_since >= 0) return find_new_ship(world, player);
    Ship* ship = commanded_ship(world, player.id);
    if (ship == nullptr) return put_ashore(world, player);
    if (!ship->by_hand) begin_absence(world, player);  // an older release kept no accounts
    if (ship->unrest.risen()) return end_passage(player, Halt::disabled);
    const Deck deck{world, player, *ship};
    if (world.helm(*ship).moored) return lie_in_port(deck);
    keep_the_sea(deck);
}

}  // namespace

void command_players(World& world) {
    auto& players = world.state.muster.players;
    if (players.empty()) return;
    for (std::size_t index = first_due(world.now(), order_period); index < players.size();
         index += order_period)
        command(world, players[index]);
}

}  // namespace spindrift::sim
