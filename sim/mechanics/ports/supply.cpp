#include "sim/mechanics/ports/supply.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/ports/opinions.hpp"

namespace spindrift::sim {

void seek_supply(World& world, const Ship& ship, Port& host) {
    const auto& rules = world.rules.diplomacy;
    if (ship.voyage.plan.reason != Reason::fetch_food || ship.voyage.plan.port != host.id ||
        !is_crop(host.primary) || host.famine || host.supplied.size() >= rules.most_supplied ||
        stance_toward(world, host, ship.home) != Stance::ally ||
        std::ranges::count(host.supplied, ship.home, &Supply::to) > 0)
        return;
    host.supplied.push_back(
        {ship.home, world.now() + days(rules.supply_every_days), world.now() + days(rules.supply_days)});
    announce(
        world, EventKind::supply_agreed,
        {.port = &host, .other_port = &world.port(ship.home), .ship = &ship, .amount = rules.supply_days});
}

void review_supplies(const World& world, Port& port) {
    std::erase_if(port.supplied, [&](const Supply& supply) {
        return world.now() >= supply.until || port.is_haven() ||
               stance_toward(world, port, supply.to) != Stance::ally;
    });
}

}  // namespace spindrift::sim
