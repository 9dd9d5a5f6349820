#pragma once

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "protocol/words/kinds.hpp"
#include "protocol/words/logbook.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

// Adds up the ships' logs as they are written, and holds each player's purse to hers.
struct Purser {
    std::map<ShipId, double> logged;
    std::set<EventKind> kinds;
    std::size_t read = 0;

    void enter(const Event& event, const std::optional<ShipActor>& ship, Part part) {
        const double change = protocol::purse_change(event, part);
        if (change == 0 || !protocol::log_entry(event, part, {})) return;
        logged[ship->id] += change;
        kinds.insert(event.kind);
    }

    void audit(const World& world) {
        for (; read < world.events.size(); ++read) {
            enter(world.events[read], world.events[read].ship, Part::ship);
            enter(world.events[read], world.events[read].other_ship, Part::other_ship);
        }
        for (const Player& player : world.state.muster.players) {
            const Ship* ship = world.find(world.handle_of(player.ship));
            if (ship != nullptr && ship->captain.id != player.person) continue;
            ASSERT_NEAR(logged[player.ship] - player.yard_bill, ship != nullptr ? ship->gold : 0, 1e-6);
            ASSERT_TRUE(player.yard_bill == 0 || (player.repairing && world.helm(*ship).moored));
        }
    }
};

}  // namespace spindrift::sim
