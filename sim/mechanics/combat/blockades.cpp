#include "sim/mechanics/combat/blockades.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/combat/convoys.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/state/allegiance.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick blockade_lingers = seconds(20);

}  // namespace

void press_blockade(World& world, const Ship& warship, Port& port, double elapsed_days) {
    if (!hostile(world, warship, port) ||
        !on_station(world, warship, port.id, world.rules.piracy.blockade_range))
        return;
    if (port.blockaded_until == 0 || port.blockaded_until + ticks_per_day < world.now())
        announce(world, EventKind::blockade, {.port = &port, .ship = &warship});
    port.blockaded_until = world.now() + blockade_lingers;
    raise_danger(port, world.rules.piracy.blockade_danger * elapsed_days);
}

bool blockade_deters(const World& world, const Port& port, const Ship& merchant) {
    return port.blockaded_until > world.now() && merchant.colours != Colours::truce &&
           merchant.captain.boldness < world.rules.prey.runner_boldness &&
           company_of(world, merchant).escort == nullptr;
}

}  // namespace spindrift::sim
