// A player aboard her ship, which is what every order concerns.
#pragma once

#include "sim/mechanics/accounts/events.hpp"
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
};

struct Deck {
    World& world;
    Player& player;
    Ship& ship;

    operator DeckView() const { return {world, player, ship}; }

    // She must be moored.
    [[nodiscard]] Port& quay() const { return world.port(port_of(world, ship)); }
    void await_orders() const { give_order(world, ship, {Idle{world.now()}, {Reason::awaiting_orders}}); }

    // Writes it in her log, if any gold changed hands.
    void enter_payment(EventKind kind, Facts facts) const {
        constexpr double dust = 1e-9;
        facts.ship = &ship;
        if (facts.gold > dust) announce(world, kind, facts);
    }
};

}  // namespace spindrift::sim
