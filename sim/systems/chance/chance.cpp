#include "sim/systems/chance/chance.hpp"

#include "sim/mechanics/accounts/chance.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {

bool start_event(World& world, Port& port, const ChanceEvent& event) {
    if (!befall(world, port, event)) return false;
    for (const Outcome& outcome : event.outcomes) bring_about(world, port, outcome);
    return true;
}

void roll_chance_events(World& world) {
    each_port<economy_period>(world, [](World& sea, Port& port) {
        if (expire_modifiers(sea, port)) apply_season(sea, port);
    });
    each_port<ticks_per_day>(world, [](World& sea, Port& port) {
        end_respites(sea, port);
        for (const ChanceEvent& event : sea.rules.chance_events) {
            if (is_fated({sea, port}, event)) start_event(sea, port, event);
        }
    });
}

}  // namespace spindrift::sim
