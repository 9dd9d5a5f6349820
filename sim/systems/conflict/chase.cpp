#include "sim/systems/conflict/ladders.hpp"

#include "sim/mechanics/combat/broadside.hpp"

namespace spindrift::sim {

Order chase(const World& world, const Ship& ship, const Ship& quarry, const Decision& why) {
    // The clock runs on when she changes quarry, or a busy lane would keep her at it for ever.
    const auto* chasing = ship.doing<Chasing>();
    return {Chasing{quarry.handle, chasing != nullptr ? chasing->since : world.now()}, why};
}

Order break_off(const World& world, const Ship& ship, const Ship& foe) {
    return {Fleeing{foe.handle},
            {Reason::break_off,
             {{{Figure::hull, ship.hull}, {Figure::odds, odds(world, ship, foe)}}},
             {},
             foe.handle.id}};
}

void tire_of_chase(const World& world, Ship& ship, double patience_seconds) {
    const auto* chasing = ship.doing<Chasing>();
    const Tick since = world.now() - seconds(patience_seconds);
    if (chasing == nullptr || chasing->since > since || ship.last_broadside > since) return;
    ship.respite_until = world.now() + seconds(world.rules.combat.respite_seconds);
}

}  // namespace spindrift::sim
