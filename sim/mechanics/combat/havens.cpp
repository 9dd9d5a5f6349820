#include "sim/mechanics/combat/havens.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/voyages.hpp"

namespace spindrift::sim {
namespace {

// Whoever ends a haven does not leave its next ruler to chance.
void appoint_governor(World& world, Port& port) {
    seat_magistrate(world, port);
    Magistrate& governor = *port.magistrate();
    for (double* merit : {&governor.skill, &governor.integrity})
        *merit = greater(*merit, world.rules.havens.governor_merit);
    governor.agenda = Agenda::order;
    apply_agenda(world, port);
}

}  // namespace

void join_haven(World& world, Ship& ship, Port& haven) {
    const Captain& captain = ship.captain;
    const bool leads = world.dice("haven crew", ship.handle.id.value)
                           .chance(0.4 * (captain.boldness + captain.greed) + 0.3 * ship.morale);
    const std::optional<Keeper> former = leads ? std::nullopt : std::optional(keeper_of(ship));
    raise_black_flag(world, ship, leads);
    ship.home = haven.id;
    sight_port(world, ship, haven);
    announce(world, EventKind::turned_pirate,
             {.port = &haven, .ship = &ship, .former = former, .cause = Cause::haven_fell});
    // She comes in as any raider does, to land what she carries and be fitted out.
    give_order(world, ship, {Sailing{haven.id}, {.reason = Reason::join_haven, .port = haven.id}});
}

void find_home_fallen(World& world, Ship& ship) {
    Port& home = world.port(ship.home);
    const bool joins = !ship.player && ship.role == Role::merchant &&
                       ship.captain.boldness + ship.captain.greed > world.rules.havens.joining_traits;
    if (joins) return join_haven(world, ship, home);
    std::erase_if(home.fleet, [&](const FleetEntry& entry) { return entry.ship == ship.handle; });
    seek_new_home(world, ship, Cause::haven_fell);
}

void grant_pardon(World& world, Ship& pirate, Port& port) {
    announce(world, EventKind::pardoned, {.port = &port, .ship = &pirate, .gold = pirate.gold});
    discharge(pirate, port, Flow::imports, Flow::bounties);
    if (port.fleet.size() >= world.rules.fleets.most_hulls || port.is_ruin())
        return lose_ship(world, pirate, {.port = &port, .cause = Cause::pardon});
    change_flag(world, pirate, Role::merchant, port.id);
    pirate.haunts.clear();
    sight_port(world, pirate, port);
    check_in(port, pirate);
}

// It mends what the port fell for: its treasury, its ruler, its grievances and its want of ships.
void redeem(World& world, Port& haven, const Ship* besieger) {
    const auto& rules = world.rules.havens;
    const Keeper former = keeper_of(haven);
    double& hoard = haven.lord()->hoard;
    deposit(haven, hoard, hoard, Flow::fenced);
    haven.lawlessness = rules.redeemed_lawlessness;
    haven.grievance = lesser(haven.grievance, rules.redeemed_grievance);
    haven.loyalty = world.rules.society.loyalty_after;
    haven.failing_days = 0;
    haven.danger = 0;
    haven.defences = {};
    for (Workshop& workshop : haven.workshops) {
        workshop = {.good = workshop.good,
                    .condition = greater(workshop.condition, rules.redeemed_condition)};
    }
    add_modifier(world, haven, "reconstruction", ModifierSource::reconstruction,
                 days(rules.reconstruction_days), {{Stat::workshop_upkeep, -1}});
    appoint_governor(world, haven);
    --world.derived.havens;
    announce(world, EventKind::haven_redeemed,
             {.port = &haven,
              .ship = besieger,
              .former = former,
              .cause = besieger != nullptr ? Cause::none : Cause::pardon})
        .position = world.position(haven.id);
    for (const FleetEntry& entry : std::exchange(haven.fleet, {})) {
        Ship* raider = world.find(entry.ship);
        if (raider != nullptr && raider->role == Role::pirate && !raider->player &&
            port_of(world, *raider) == haven.id)
            grant_pardon(world, *raider, haven);
    }
}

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
    defences.strength = greater(0, defences.strength - rules.breach_per_day * (1 - shield) * elapsed_days /
                                                           fortification(world.rules, port));
    if (defences.strength <= 0 && lord != nullptr) redeem(world, port, &besieger);
}

}  // namespace spindrift::sim
