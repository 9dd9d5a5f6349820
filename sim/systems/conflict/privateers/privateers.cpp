#include "sim/systems/conflict/conflict.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/combat/havens.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/conflict/ladders.hpp"

namespace spindrift::sim {
namespace {

constexpr double elapsed_days = in_days(order_period);
constexpr Tick commission_period = 120;
constexpr double fit_for_sea = 0.95;
constexpr double enemy_port_threat = 2;  // against a danger of at most 1
constexpr double quiet_waters = 0.05;

struct Threat {
    PortId port;
    double gravity = 0;
};

// The worst trouble that the port knows of nearby, its own included.
Threat worst_threat(const World& world, const Port& port) {
    Threat worst{port.id, port.blockaded_until > world.now() ? 1 : port.danger};
    const Vec2 here = world.position(port.id);
    for (const Report& report : port.book) {
        const bool enemy = report.haven;
        // With letters of marque to give, the waters of its realm's enemies are worth a cruise.
        const bool hunting_ground = port.fealty.statutes.footing.marque && takes_for_enemy(port, report);
        if (!enemy && !hunting_ground && report.danger == 0) continue;
        if (!within(here, world.position(report.port), world.rules.navy.threat_range)) continue;
        const double gravity = enemy            ? enemy_port_threat
                               : hunting_ground ? 1
                                                : Belief(world, &report).danger();
        if (gravity > worst.gravity) worst = {report.port, gravity};
    }
    return worst;
}

void fit_out(World& world, Ship& ship, Port& home, const Threat& threat) {
    const auto& rules = world.rules.navy;
    victual(world, ship, home, rules.victual_days);
    top_up(world, ship, home, Good::weapons, world.rules.hulls[ship.hull_class].guns);
    hear_of_havens(world, ship, home.book);
    ship.station = threat.port;
    ship.foes = home.fealty.foes;
    ship.colours = home.fealty.statutes.footing.marque ? Colours::marque : Colours::national;
    ship.respite_until = 0;
    ship.voyage.departed = world.now();
    check_out(world, home, ship, days(rules.commission_days));
    cast_off(world, ship.handle.slot);
    give_order(world, ship, privateer_order(world, ship));
}

bool can_spare_a_ship(const World& world, const Port& port) {
    const auto& rules = world.rules.navy;
    return !port.famine && port.fleet.size() >= 2 &&
           port.gold >= rules.commission_gold + rules.commission_reserve;
}

void pay_commission(World& world, Port& port, Ship& ship) {
    spend(world, port, world.rules.navy.commission_gold, Flow::wages);
    ship.commission_until = world.now() + days(world.rules.navy.commission_days);
}

void grant_commission(World& world, Port& port) {
    const auto& rules = world.rules.navy;
    if (world.now() < port.next_commission || port.is_haven() || !can_spare_a_ship(world, port)) return;
    // A port is slow to arm until it has been hurt itself, so the navy grows and shrinks with the harm done.
    const bool hurt = port.danger >= rules.threat_danger / 2 || port.fealty.statutes.footing.marque;
    const double resolve =
        rules.resolve_per_day * (hurt ? 1 : rules.hearsay_resolve * wariness(world.rules, port.rumour));
    if (!world.dice("commission", port.id.value).chance(resolve * in_days(commission_period))) return;
    Ship* ship = idle_merchant(world, port);
    if (ship == nullptr || lesser(ship->hull, ship->rig) < fit_for_sea) return;
    const double weapons = port.stock[Good::weapons] + ship->stores[Good::weapons];
    if (weapons < rules.commission_guns * world.rules.hulls[ship->hull_class].guns) return;
    const Threat threat = worst_threat(world, port);
    if (threat.gravity < (hurt ? rules.threat_danger : enemy_port_threat)) return;
    // With no haven to sack and no enemy's trade to take, her captain must live on bounties.
    const bool other_prizes = threat.gravity >= enemy_port_threat || port.fealty.statutes.footing.marque;
    if (!other_prizes && ship->rumour.raider_days < rules.worthwhile_days) return;

    port.next_commission = world.now() + days(rules.commission_rest_days);
    change_flag(world, *ship, Role::privateer, port.id);
    pay_commission(world, port, *ship);
    announce(world, EventKind::privateer_commissioned, {.port = &port, .ship = ship});
    fit_out(world, *ship, port, threat);
}

void lie_at_home(World& world, Ship& ship, Port& home) {
    if (!ship.doing<Idle>()) {
        arrive(world, ship, home);
        check_in(home, ship);
        discharge(ship, home, Flow::imports, Flow::bounties);
        give_order(world, ship, {Idle{world.now()}, {.reason = Reason::refitting, .port = home.id}});
    }
    refit(world, ship, home, elapsed_days);
    if (lesser(ship.hull, ship.rig) < fit_for_sea) return;
    const Threat threat = worst_threat(world, home);
    const bool cannot_victual =
        home.stock[Good::food] < world.rules.crews.food_per_day * world.rules.navy.victual_days;
    const bool expired = world.now() >= ship.commission_until;
    const bool renewed = threat.gravity >= enemy_port_threat && can_spare_a_ship(world, home);
    if ((!expired || renewed) && threat.gravity > quiet_waters && !cannot_victual) {
        if (expired) pay_commission(world, home, ship);
        fit_out(world, ship, home, threat);
        return;
    }
    change_flag(world, ship, Role::merchant, home.id);
    announce(world, EventKind::privateer_stood_down, {.port = &home, .ship = &ship});
}

// If a port just retaken has no ships, the first besieger who can be spared stays to be its fleet. The rest
// carry the news home.
void end_siege(World& world, Ship& ship, Port& port) {
    sight_port(world, ship, port);
    ship.commission_until = world.now();
    if (!port.fleet.empty() || is_last_hull(world, ship)) return;
    change_flag(world, ship, Role::merchant, port.id);
    check_in(port, ship);
    check_out(world, port, ship, 0);
    announce(world, EventKind::privateer_stood_down, {.port = &port, .ship = &ship});
}

void command(World& world, Ship& ship) {
    if (ship.unrest.risen() || answers_to_player(world, ship)) return;
    const PortId berth = port_of(world, ship);
    if (berth == ship.home) {
        Port& home = world.port(berth);
        if (hostile(world, ship, home)) {
            sight_port(world, ship, home);
            find_home_fallen(world, ship);
        } else {
            lie_at_home(world, ship, home);
        }
        return;
    }
    tire_of_chase(world, ship, world.rules.navy.chase_seconds);
    give_order(world, ship, privateer_order(world, ship));
    if (const auto* escorting = ship.doing<Escorting>()) {
        ship.convoy = world.find(escorting->charge)->convoy;
    } else if (!ship.doing<Chasing>()) {
        ship.convoy = {};
    }
    const auto* besieging = ship.doing<Besieging>();
    if (besieging == nullptr || !on_station(world, ship, besieging->port, world.rules.havens.siege_range))
        return;
    Port& port = world.port(besieging->port);
    if (port.is_haven()) assault(world, port, ship, elapsed_days);
    if (!port.is_haven()) end_siege(world, ship, port);
}

}  // namespace

void command_privateers(World& world) {
    each_port<commission_period>(world, grant_commission);
    each_ship<order_period, 1>(world, SlotRole::privateer, fetch_warship, fetch_horizon, command);
}

}  // namespace spindrift::sim
