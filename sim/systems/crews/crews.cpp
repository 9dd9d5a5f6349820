#include "sim/systems/crews/crews.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/unrest.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr double elapsed_days = in_days(society_period);
constexpr double longest_fatigue_days = 5;
constexpr double desertion_range = 6000;

// A crew that has eaten its stores breaks into the cargo. Returns whether there was enough.
bool serve(World& world, Ship& ship, Good good, double per_day) {
    const double ration =
        per_day * (1 - world.rules.crews.thrift * ship.captain.command) * elapsed_days / ship.fittings.thrift;
    if (good == Good::food || ship.role == Role::pirate)
        transfer(ship.cargo[good], ship.stores[good], ration - ship.stores[good]);
    return use_up(world, ship, good, ration, Flow::rations) >= ration / 2;
}

void serve_rations(World& world, Ship& ship) {
    const auto& rules = world.rules.crews;
    const bool fed = serve(world, ship, Good::food, rules.food_per_day);
    const bool cheered = serve(world, ship, Good::ale, rules.ale_per_day);
    serve(world, ship, Good::clothing, rules.clothing_per_day);
    if (!fed) {
        ship.hungry_days += elapsed_days;
        ship.morale = clamp01(ship.morale - rules.hunger_per_day * elapsed_days);
        return;
    }
    ship.hungry_days = 0;
    const double away = lesser(longest_fatigue_days, in_days(world.now() - ship.voyage.departed));
    const double steady = rules.steady_morale + rules.ale_cheer * ((cheered ? 1 : 0) + ship.captain.command) -
                          rules.fatigue_per_day * away;
    ship.morale = ease(ship.morale, clamp01(steady), rules.morale_per_day * elapsed_days);
}

void replace_captain(World& world, Ship& ship, EventKind kind) {
    const Keeper former = keeper_of(ship);
    ship.captain = ship.role == Role::pirate ? new_pirate_captain(world) : new_captain(world);
    announce(world, kind, {.ship = &ship, .former = former});
}

void turn_pirate(World& world, Ship& ship, bool keeps_captain, Cause cause) {
    const Port& old_home = world.port(ship.home);
    const std::optional<Keeper> former = keeps_captain ? std::nullopt : std::optional(keeper_of(ship));
    raise_black_flag(world, ship, keeps_captain);
    announce(world, EventKind::turned_pirate,
             {.port = &old_home, .ship = &ship, .former = former, .cause = cause});
}

bool desert(World& world, Ship& ship) {
    const PortId old_home = ship.home;
    const PortId new_home = nearest_port(world, world.position(ship), desertion_range, [&](PortId port) {
        const Belief belief = belief_of(world, ship.book, port);
        return port != old_home && !belief.haven() && !belief.ruin() && belief.food_days() > 1;
    });
    if (!new_home) return false;
    change_flag(world, ship, Role::merchant, new_home);
    announce(world, EventKind::desertion,
             {.port = &world.port(new_home),
              .other_port = old_home ? &world.port(old_home) : nullptr,
              .ship = &ship});
    return true;
}

void settle_mutiny(World& world, Ship& ship) {
    const auto& rules = world.rules.crews;
    ship.morale = rules.morale_after;
    give_order(world, ship, {Idle{world.now()}});
    Dice dice = world.dice("mutiny", ship.handle.id.value);
    if (dice.chance(rules.quell_odds + rules.command_quell_odds * ship.captain.command)) {
        announce(world, EventKind::mutiny_quelled, {.ship = &ship});
        train(world, ship, &Captain::command, world.rules.captains.quell_experience);
        return;
    }
    // Too many of a warship's people have too much to lose.
    if (ship.role == Role::navy) return replace_captain(world, ship, EventKind::captain_deposed);
    if (ship.role != Role::pirate) {
        const double home_lawlessness = belief_of(world, ship.book, ship.home).lawlessness();
        const double inclination = rules.piracy_odds + 0.1 * ship.hungry_days + 0.3 * home_lawlessness;
        if (dice.chance(inclination * lesser(1, believed_returns(world, ship).lure()))) {
            turn_pirate(world, ship, false, Cause::mutiny);
            return;
        }
    }
    if (!dice.chance(rules.desertion_odds) || !desert(world, ship))
        replace_captain(world, ship, EventKind::captain_deposed);
}

void weigh_black_flag(World& world, Ship& ship) {
    const auto& rules = world.rules.crews;
    const double traits = ship.captain.boldness + ship.captain.greed;
    if (ship.role == Role::pirate || ship.role == Role::navy || traits <= rules.rogue_traits ||
        ship.morale < rules.mutiny_below)
        return;
    const double temptation = (traits - rules.rogue_traits) / (2 - rules.rogue_traits);
    Dice dice = world.dice("rogue", ship.handle.id.value);
    const double keenness = believed_returns(world, ship).keenness();
    if (!dice.chance(rules.rogue_per_day * elapsed_days * temptation * keenness)) return;
    const bool leads = dice.chance(0.4 * traits + 0.3 * ship.morale);
    turn_pirate(world, ship, leads, leads ? Cause::own_choice : Cause::seized);
}

void keep_order(World& world, Ship& ship) {
    const auto& rules = world.rules.crews;
    const Patience patience{rules.mutiny_below,
                            rules.grace_days + rules.command_grace_days * ship.captain.command,
                            seconds(rules.rising_seconds)};
    // However well they are led, they rise before they starve.
    const bool desperate =
        ship.hungry_days >= rules.starve_days / 2 && ship.hungry_days < rules.starve_days / 2 + elapsed_days;
    const bool never_rose = ship.morale < rules.mutiny_below && ship.unrest.days > 0;
    if (desperate && never_rose) ship.unrest.days = patience.grace_days;

    switch (stir(ship.unrest, ship.morale, patience, world.now(), elapsed_days)) {
        case Stir::rises:
            give_order(world, ship,
                       {Mutinous{},
                        {Reason::crew_risen, {{{Figure::food_days, crew_food_days(world.rules, ship)}}}}});
            announce(world, EventKind::mutiny,
                     {.ship = &ship, .cause = ship.hungry_days > 0 ? Cause::hunger : Cause::hardship});
            break;
        case Stir::comes_to_a_head:
            settle_mutiny(world, ship);
            break;
        case Stir::nothing:
            break;
    }
}

void tend(World& world, Ship& ship) {
    const PortId berth = port_of(world, ship);
    // At home the crew live ashore, and are fed and counted with the town. A player's do so in any port.
    if (berth && (ship.player || is_own_dock(ship, world.port(berth))) && !ship.unrest.risen()) {
        ship.hungry_days = 0;
        ship.unrest = {};
        ship.morale = ease(ship.morale, world.rules.crews.morale_after,
                           world.rules.crews.morale_per_day * elapsed_days);
    } else {
        serve_rations(world, ship);
        keep_order(world, ship);
    }
    if (ship.unrest.risen()) return;
    if (ship.hungry_days >= world.rules.crews.starve_days) {
        lose_ship(world, ship, {.cause = Cause::starved});
    } else if (ship.player) {
        return;  // whether she turns pirate or retires is her own affair
    } else if (!berth) {
        weigh_black_flag(world, ship);
    } else if (served_out(world, ship.captain.id, ship.captain.since, world.rules.captains.career_days)) {
        replace_captain(world, ship, EventKind::captain_retired);
    }
}

}  // namespace

void tend_crews(World& world) {
    each_ship<society_period>(world, tend);
}

}  // namespace spindrift::sim
