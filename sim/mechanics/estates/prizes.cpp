#include "sim/mechanics/estates/prizes.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/mechanics/ships/roster.hpp"

namespace spindrift::sim {

bool player_wants_prize(const World& world, const Ship& victor, const Ship& beaten) {
    const Player* player = victor.player ? find_player(world, victor.player) : nullptr;
    return player != nullptr && player->orders.keep_prizes && player->ship == victor.handle.id &&
           player->fleet.size() < world.rules.owners.most_consorts && !beaten.player &&
           beaten.role != Role::navy && !is_last_hull(world, beaten) && nearest_open_port(world, victor);
}

void keep_for_player(World& world, Ship& victor, Ship& prize) {
    const Rules& rules = world.rules;
    const bool outlawed = victor.role == Role::pirate;
    const Keeper former = keeper_of(prize);
    change_flag(world, prize, outlawed ? Role::pirate : Role::merchant, victor.home);
    prize.captain = outlawed ? new_pirate_captain(world) : new_captain(world);
    prize.book = victor.book;
    prize.morale = rules.crews.morale_after;
    const double price = rules.goods[Good::ships].base_price * rules.hulls[prize.hull_class].price;
    HiredShip& hired =
        hire_captain(world, *find_player(world, victor.player), prize, {price * rules.owners.resale});
    hired.route = {{nearest_open_port(world, prize)}};
    announce(world, EventKind::prize_kept,
             {.ship = &victor, .other_ship = &prize, .former = former, .gold = prize.gold});
}

HiredShip& hire_captain(World& world, Player& player, Ship& ship, const Title& title) {
    set_owner(world, ship, player.id);
    // A merchant's ladder follows a route, where a pirate's would go hunting.
    ship.by_hand = ship.role != Role::merchant;
    ship.captain.boldness = player.orders.boldness;
    return player.fleet.emplace_back(HiredShip{.ship = ship.handle.id, .role = ship.role, .title = title});
}

PortId nearest_open_port(const World& world, const Ship& ship) {
    return nearest_port(world, world.position(ship), length(world.state.size), [&](PortId port) {
        return world.state.has_port(port) && !believed_hostile(world, ship, port);
    });
}

}  // namespace spindrift::sim
