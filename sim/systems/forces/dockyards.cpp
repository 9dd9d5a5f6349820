#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/forces/forces.hpp"

namespace spindrift::sim {
namespace {

void build_a_day(World& world, Port& port) {
    const Rules& rules = world.rules;
    std::optional<Keel>& keel = port.fealty.keel;
    if (!keel || port.fealty.occupier || port.fealty.is_held() || port.is_besieged(world.now())) return;
    const double size = rules.hulls[keel->hull_class].price;
    const double left = 1 - keel->progress;
    const double pace = dockyard_pace(rules, port) / (1 + rules.building.dockyard_speed) /
                        (rules.squadrons.build_days * size);
    const double wanted = lesser(left, pace);
    // With no timber in store it gets on slowly, with what it can scavenge.
    const double done = greater(
        lesser(left, pace / 2),
        use_materials(world, port, rules.squadrons.timber * size, rules.squadrons.timber * size / 2, wanted));
    deposit(port, keel->gold, done >= left ? keel->gold : keel->gold * done / left, Flow::navy);
    keel->progress += done;
    if (done < left) return;
    Ship& ship = launch_warship(world, port, keel->hull_class);
    load(port, ship.stores, Good::food, rules.crews.food_per_day * rules.crews.careful_victual_days,
         Flow::provisions);
    announce(world, EventKind::ship_launched,
             {.port = &port,
              .ship = &ship,
              .cause = Cause::crown_built,
              .gold = warship_price(rules, keel->hull_class),
              .realm = world.find(port.fealty.realm)});
    keel.reset();
    port.fealty.has_news = true;
}

}  // namespace

void work_dockyards(World& world) {
    each_port<ticks_per_day>(world, build_a_day);
}

}  // namespace spindrift::sim
