#include "sim/systems/players/estate/fleet.hpp"

#include <utility>

#include "sim/mechanics/accounts/absences.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/estates/prizes.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/players/chandlery.hpp"
#include "sim/systems/players/dealing.hpp"
#include "sim/systems/players/estate/banking.hpp"
#include "sim/systems/players/intents.hpp"

namespace spindrift::sim {
namespace {

constexpr double largest_purse = 1e9;

void settle_with_bank(const Deck& deck, double purse) {
    const double surplus = deck.ship.gold - purse;
    if (surplus < 0) return withdraw_gold(deck, -surplus);
    if (has_room_for_holding(deck.world.rules, deck.player, deck.quay().id)) deposit_gold(deck, surplus);
}

// She sells nothing at a loss, and buys only up to the quantity that she is to carry.
void work_stop(const Deck& deck, HiredShip& hired) {
    const OrderedStop& stop = hired.route[hired.next_stop];
    for (const auto& [good, quantity] : stop.sell) {
        if (quote_for(deck, deck.quay(), good).bid > hired.purchases[good].price)
            sell_cargo(deck, good, quantity);
    }
    const bool goes_round = hired.route.size() > 1;
    if (goes_round && hired.next_stop == 0) settle_with_bank(deck, hired.purse);
    if (goes_round) buy_stores(deck, deck.world.rules.crews.careful_victual_days);
    for (const auto& [good, quantity] : stop.buy) buy_cargo(deck, good, quantity - deck.ship.cargo[good]);
    hired.next_stop = goes_round ? (hired.next_stop + 1) % static_cast<std::uint32_t>(hired.route.size()) : 0;
    if (!goes_round) hired.route.clear();
}

// Passes over any that she has heard to be closed. Returns none if they all are.
PortId next_open_stop(const Deck& deck, HiredShip& hired) {
    for (std::size_t left = hired.route.size(); left > 0; --left) {
        const PortId port = hired.route[hired.next_stop].port;
        if (!believed_hostile(deck.world, deck.ship, port)) return port;
        hired.next_stop = (hired.next_stop + 1) % static_cast<std::uint32_t>(hired.route.size());
    }
    return {};
}

// Chased into another port, or with her last one closed, she goes on by herself.
void sail_route(const Deck& deck, HiredShip& hired) {
    const PortId stop = next_open_stop(deck, hired);
    make_for_port(deck, stop ? stop : nearest_open_port(deck.world, deck.ship), Reason::captains_order);
}

void keep_consort_at_sea(const Deck& deck, HiredShip& hired) {
    hired.berth = {};
    const bool unsteered = deck.ship.by_hand && !deck.ship.doing<Sailing>();
    if (unsteered || !next_call(deck.ship)) sail_route(deck, hired);
}

void keep_consort_in_port(const Deck& deck, HiredShip& hired) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    if (hired.berth != port.id || !ship.doing<Idle>()) {
        make_port(deck);
        transfer(ship.passengers, port.population, ship.passengers);
    }
    ship.voyage = {.departed = world.now()};
    if (hostile(world, ship, port)) {
        enter_yard_bill(deck);
        sight_port(world, ship, port);
        return sail_route(deck, hired);
    }
    if (world.now() < ship.doing<Idle>()->until) return;
    if (yard_can_mend(ship, port) && mend_at_yard(deck, in_days(order_period))) return;
    const PortId stop = next_open_stop(deck, hired);
    if (stop == port.id) work_stop(deck, hired);
    const PortId next = next_open_stop(deck, hired);
    if (next && next != port.id) {
        buy_stores(deck, world.rules.crews.careful_victual_days);
        if (is_victualled(deck)) return sail_route(deck, hired);
    }
    if (!hired.route.empty()) deck.rest(Reason::refitting);
}

void lose_consort(World& world, Player& player, const HiredShip& hired) {
    if (Ship* taken = world.find(world.handle_of(hired.ship))) {
        enter_in_accounts(player, AccountHeading::lost_with_ships, -taken->gold);
        set_owner(world, *taken, {});
        tell_player(player, announce(world, EventKind::consort_lost, {.ship = taken, .gold = taken->gold}));
    }
    if (player.is_away()) ++player.absence->ships_lost;
    claim_insurance(world, player, hired.title);
}

}  // namespace

void command_fleet(World& world, Player& player) {
    for (auto hired = player.fleet.begin(); hired != player.fleet.end();) {
        Ship* ship = ship_of(world, *hired);
        if (ship == nullptr) {
            lose_consort(world, player, *hired);
            hired = player.fleet.erase(hired);
            continue;
        }
        if (!ship->unrest.risen())
            (world.helm(*ship).moored ? keep_consort_in_port : keep_consort_at_sea)({world, player, *ship},
                                                                                    *hired);
        ++hired;
    }
}

bool owner_alongside(const DeckView& deck) {
    const Ship* own = commanded_ship(deck.world, deck.player.id);
    return own != nullptr && deck.port() != nullptr && port_of(deck.world, *own) == deck.port()->id;
}

void settle_purse(const Deck& deck, double purse) {
    if (!owner_alongside(deck)) return settle_with_bank(deck, purse);
    Ship* giver = commanded_ship(deck.world, deck.player.id);
    Ship* taker = &deck.ship;
    const double wanted = purse - deck.ship.gold;
    if (wanted < 0) std::swap(giver, taker);
    const double gold = transfer(giver->gold, taker->gold, magnitude(wanted));
    Deck{deck.world, deck.player, *taker}.enter_payment(
        EventKind::purse_settled, {.port = &deck.quay(), .other_ship = giver, .gold = gold});
}

void take_flag_aboard(const Deck& deck, Ship& other) {
    const auto& [world, player, ship] = deck;
    std::swap(ship.captain, other.captain);
    other.book = ship.book;
    other.by_hand = true;
    player.ship = other.handle.id;
    player.repairing = false;
    announce(world, EventKind::flag_shifted,
             {.port = &deck.quay(),
              .ship = &other,
              .other_ship = &ship,
              .gold = transfer(ship.gold, other.gold, ship.gold)});
}

Objection check_consort(const World& world, const Player& player, ShipId consort) {
    const HiredShip* hired = find_hired(player, consort);
    if (hired == nullptr || ship_of(world, *hired) == nullptr)
        return Refusal{RefusalCode::no_consort, "consort"};
    return std::nullopt;
}

Objection check_order(const DeckView& deck, const ShiftFlag& order) {
    const auto& [world, player, ship] = deck;
    if (auto refusal = check_consort(world, player, order.consort)) return refusal;
    const Ship& consort = *world.find(world.handle_of(order.consort));
    if (!owner_alongside({world, player, consort})) return Refusal{RefusalCode::not_alongside, "consort"};
    if (consort.unrest.risen()) return Refusal{RefusalCode::crew_risen, "consort"};
    return consort.role != ship.role ? Refusal{RefusalCode::not_a_trader} : Objection{};
}

void carry_out(const Deck& deck, const ShiftFlag& order) {
    const auto& [world, player, ship] = deck;
    Ship& other = *world.find(world.handle_of(order.consort));
    enter_yard_bill({world, player, other});
    const HiredShip was = *find_hired(player, order.consort);
    std::erase_if(player.fleet, [&](const HiredShip& hired) { return hired.ship == order.consort; });
    drop_voyage(other);
    take_flag_aboard(deck, other);
    player.berth = was.berth;
    HiredShip& left = hire_captain(world, player, ship, std::exchange(player.title, was.title));
    left.purchases = std::exchange(player.purchases, was.purchases);
    left.berth = deck.quay().id;
}

Objection check_intent(const World& world, const SetRoute& intent) {
    if (auto refusal = check_player(world, intent.player)) return refusal;
    const Player& player = *find_player(world, intent.player);
    if (auto refusal = check_consort(world, player, intent.consort)) return refusal;
    if (!(intent.purse >= 0 && intent.purse <= largest_purse))
        return Refusal{RefusalCode::bad_amount, "purse", largest_purse};
    if (intent.stops.empty()) return std::nullopt;
    return check_stops({world, player, *world.find(world.handle_of(intent.consort))}, intent.stops);
}

// At sea she finishes the leg that she is on.
void apply_intent(World& world, const SetRoute& intent) {
    const Deck deck{world, *find_player(world, intent.player), *world.find(world.handle_of(intent.consort))};
    HiredShip& hired = *find_hired(deck.player, intent.consort);
    hired.route = intent.stops;
    hired.next_stop = 0;
    hired.purse = intent.purse;
    if (owner_alongside(deck)) settle_purse(deck, intent.purse);
    announce(world, EventKind::route_set,
             {.port = intent.stops.empty() ? nullptr : &world.port(intent.stops.front().port),
              .ship = &deck.ship});
}

}  // namespace spindrift::sim
