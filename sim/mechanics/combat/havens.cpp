#include "sim/mechanics/combat/havens.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ships/quay.hpp"

namespace spindrift::sim {
namespace {

void redeem(World& world, Port& port, PirateLord& lord, const Ship& besieger) {
    const auto& rules = world.rules.havens;
    const Keeper former = keeper_of(port);
    to_sink(world.state.ledger[Flow::looted].gold, lord.hoard, lord.hoard);
    port.lawlessness = rules.redeemed_lawlessness;
    port.grievance = lesser(port.grievance, rules.redeemed_grievance);
    port.loyalty = world.rules.society.loyalty_after;
    port.failing_days = 0;
    port.fleet.clear();
    port.danger = 0;
    port.defences = {};
    for (Workshop& workshop : port.workshops) {
        workshop = {.good = workshop.good,
                    .condition = greater(workshop.condition, rules.redeemed_condition)};
    }
    add_modifier(world, port, "reconstruction", ModifierSource::reconstruction,
                 days(rules.reconstruction_days), {{Stat::workshop_upkeep, -1}});
    seat_magistrate(world, port);
    --world.derived.havens;
    announce(world, EventKind::haven_redeemed, {.port = &port, .ship = &besieger, .former = former})
        .position = world.position(port.id);
}

}  // namespace

void fence_loot(World& world, Ship& pirate, Port& haven) {
    PirateLord& lord = *haven.lord();
    const double cut =
        world.rules.havens.skim_rate * lord.avarice * (lord.agenda == WarAgenda::hoard ? 2 : 1);
    transfer(pirate.gold, lord.hoard, pirate.gold * cut);
    discharge(pirate, haven, Flow::fenced, Flow::fenced);
    pirate.home = haven.id;
    hear_of_havens(world, pirate, haven.book);
}

void assault(World& world, Port& port, const Ship& besieger, double elapsed_days) {
    const auto& rules = world.rules.havens;
    if (!port.is_besieged(world.now())) announce(world, EventKind::siege, {.port = &port, .ship = &besieger});
    Defences& defences = port.defences;
    defences.besieged_until = world.now() + days(rules.siege_lapse_days);
    PirateLord* lord = port.lord();
    const double shield = lord != nullptr ? rules.cunning_shield * (lord->cunning + lord->skill) / 2 : 0;
    defences.strength = greater(0, defences.strength - rules.assault_per_day * (1 - shield) * elapsed_days);
    if (defences.strength <= 0 && lord != nullptr) redeem(world, port, *lord, besieger);
}

}  // namespace spindrift::sim
