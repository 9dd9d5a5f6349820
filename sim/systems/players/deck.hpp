// A player and her ship, which is what every order concerns, or one of her fleet.
#pragma once

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/holdings.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/state/allegiance.hpp"

namespace spindrift::sim {

// For checks, which change nothing.
struct DeckView {
    const World& world;
    const Player& player;
    const Ship& ship;

    // Null at sea.
    [[nodiscard]] const Port* port() const {
        const PortId berth = port_of(world, ship);
        return berth ? &world.port(berth) : nullptr;
    }
    [[nodiscard]] const Purchases& purchases() const { return purchases_of(player, ship); }
    [[nodiscard]] const Title& title() const { return title_of(player, ship); }
    [[nodiscard]] bool is_hired() const { return ship.handle.id != player.ship; }
};

struct Deck {
    World& world;
    Player& player;
    Ship& ship;

    operator DeckView() const { return {world, player, ship}; }

    // She must be moored.
    [[nodiscard]] Port& quay() const { return world.port(port_of(world, ship)); }
    void await_orders() const { give_order(world, ship, {Idle{world.now()}, {Reason::awaiting_orders}}); }
    void rest(Reason why) const {
        give_order(world, ship, {Idle{world.now() + seconds(world.rules.voyages.rest_seconds)}, {why}});
    }

    // Null for her own ship.
    [[nodiscard]] HiredShip* hired() const { return find_hired(player, ship.handle.id); }
    [[nodiscard]] Purchases& purchases() const { return purchases_of(player, ship); }
    [[nodiscard]] PortId& berth() const { return hired() != nullptr ? hired()->berth : player.berth; }
    [[nodiscard]] double& yard_bill() const {
        return hired() != nullptr ? hired()->yard_bill : player.yard_bill;
    }

    // Writes it in her log, if any gold changed hands.
    void enter_payment(EventKind kind, Facts facts) const {
        constexpr double dust = 1e-9;
        facts.ship = &ship;
        if (facts.gold > dust) announce(world, kind, facts);
    }
};

}  // namespace spindrift::sim
