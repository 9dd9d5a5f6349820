#include "sim/mechanics/ships/players.hpp"

#include <algorithm>
#include <utility>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/holdings.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ships/roster.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t most_regards = 64;

}  // namespace

const Player* find_player(const World& world, PlayerId id) {
    const auto& players = world.state.muster.players;
    const auto found = std::ranges::lower_bound(players, id, {}, &Player::id);
    return found != players.end() && found->id == id ? &*found : nullptr;
}

Player* find_player(World& world, PlayerId id) {
    auto& players = world.state.muster.players;
    const auto found = std::ranges::lower_bound(players, id, {}, &Player::id);
    return found != players.end() && found->id == id ? &*found : nullptr;
}

const Ship* commanded_ship(const World& world, PlayerId id) {
    const Player* player = find_player(world, id);
    const Ship* ship = player != nullptr ? world.find(world.handle_of(player->ship)) : nullptr;
    return ship != nullptr && ship->captain.id == player->person ? ship : nullptr;
}

Ship* commanded_ship(World& world, PlayerId id) {
    const Ship* ship = commanded_ship(std::as_const(world), id);
    return ship != nullptr ? world.find(ship->handle) : nullptr;
}

Player& enlist(World& world, Ship& ship, std::string_view name) {
    Muster& muster = world.state.muster;
    Player& player = muster.players.emplace_back(
        Player{.id = PlayerId{muster.signed_on++}, .name = std::string(name), .signed_on = world.now()});
    player.person = ship.captain.id;
    take_command(world, player, ship);
    return player;
}

void take_command(World& world, Player& player, Ship& ship) {
    ship.captain.id = player.person;
    ship.captain.name = player.name;
    // The mate's temper, which should not be a matter of luck.
    ship.captain.boldness = player.orders.boldness;
    ship.captain.greed = ship.captain.wanderlust = 0.5;
    set_owner(world, ship, player.id);
    player.ship = ship.handle.id;
    player.ashore_since = -1;
    player.incidents.clear();
}

void reclaim_stake(World& world, Ship& victim) {
    const Player* player = find_player(world, victim.player);
    if (player == nullptr) return;
    Tally& stakes = world.state.ledger[Flow::stakes];
    double owed = world.rules.players.purse + debts_of(*player);
    const double gold = to_sink(stakes.gold, victim.gold, owed);
    owed -= gold;
    double cargo = 0;
    for (const Good good : cargo_goods) {
        const double price = greater(purchases_of(*player, victim)[good].price, 0.01);
        const double taken = to_sink(stakes.goods[good], victim.cargo[good], owed / price);
        owed -= price * taken;
        cargo += taken;
    }
    if (gold + cargo > 0)
        announce(world, EventKind::stake_reclaimed, {.ship = &victim, .amount = cargo, .gold = gold});
}

double regard_of(const Player& player, PortId port) {
    const auto found = std::ranges::lower_bound(player.regards, port, {}, &Regard::port);
    return found != player.regards.end() && found->port == port ? found->value : 0;
}

void change_regard(Player& player, PortId port, double change) {
    auto& regards = player.regards;
    const double value = clamp(regard_of(player, port) + change, -1, 1);
    std::erase_if(regards, [&](const Regard& regard) { return regard.port == port; });
    if (regards.size() >= most_regards) {
        regards.erase(std::ranges::min_element(regards, {},
                                               [](const Regard& regard) { return magnitude(regard.value); }));
    }
    regards.insert(std::ranges::lower_bound(regards, port, {}, &Regard::port), {port, value});
}

}  // namespace spindrift::sim
