#include "sim/systems/conflict/conflict.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/estates/prizes.hpp"
#include "sim/mechanics/estates/renown.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/realms/mail.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/mechanics/tactics/manoeuvres.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/conflict/ladders.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick shore_period = 240;

void pay_bounty(World& world, Ship& hunter, Ship& pirate) {
    const double paid = transfer(pirate.bounty, hunter.gold, pirate.bounty);
    if (paid > 0)
        announce(world, EventKind::bounty_paid, {.ship = &hunter, .other_ship = &pirate, .gold = paid});
}

bool keeps_prize(const World& world, const Ship& victor) {
    const double keenness = 0.5 + (victor.captain.gunnery + victor.captain.boldness) / 2;
    return world.dice("prize", victor.handle.id.value).chance(world.rules.combat.prize_odds * keenness);
}

void share_victuals(Ship& from, Ship& to) {
    transfer(from.stores[Good::food], to.stores[Good::food],
             (from.stores[Good::food] - to.stores[Good::food]) / 2);
}

// A warship that takes another sends her to the capital under a prize crew. A merchant goes to the victor's
// home, if that has room for her.
void take_in_war(World& world, Ship& victor, Ship& prize) {
    const bool warship = victor.role == Role::navy && prize.role == Role::navy;
    const Keeper former = keeper_of(prize);
    announce(world, EventKind::ship_captured,
             {.ship = &victor,
              .other_ship = &prize,
              .former = former,
              .realm = world.find(victor.flag.realm),
              .other_realm = world.find(prize.flag.realm),
              .war = war_between(world, victor.flag.realm, prize.flag.realm)});
    change_flag(world, prize, warship ? Role::navy : Role::merchant, victor.home);
    prize.flag = victor.flag;
    prize.foes = victor.foes;
    prize.captain = new_captain(world);
    prize.morale = world.rules.crews.morale_after;
    prize.robbed_by = victor.handle;
    prize.respite_until = world.now() + seconds(2 * world.rules.combat.respite_seconds);
    share_victuals(victor, prize);
}

void salvage(const World& world, Ship& victor, Ship& wreck) {
    wreck.rumour = {};
    wreck.hull = lesser(world.rules.combat.salvaged_hull, wreck.hull_soundness);
    wreck.morale = world.rules.crews.morale_after;
    share_victuals(victor, wreck);
}

// A pirate never strikes, but a privateer may carry the wreck by boarding before it goes down.
void finish_off(World& world, Ship& victor, Ship& beaten) {
    train(world, victor, &Captain::gunnery, world.rules.captains.kill_experience);
    if (beaten.role == Role::pirate) {
        pay_bounty(world, victor, beaten);
        ++victor.rumour.losses;
    }
    note_ship_lost(world, victor, beaten);
    note_victory(world, victor, beaten);
    if (beaten.role == Role::pirate && player_wants_prize(world, victor, beaten) &&
        keeps_prize(world, victor)) {
        salvage(world, victor, beaten);
        ++victor.captain.prizes;
        return keep_for_player(world, victor, beaten);
    }
    const bool wanted = beaten.role == Role::pirate && victor.role == Role::privateer &&
                        world.derived.hulls[victor.home.value] < world.rules.fleets.most_hulls;
    if (!wanted || !keeps_prize(world, victor)) {
        lose_ship(world, beaten, {.other_ship = &victor, .cause = Cause::gunfire});
        return;
    }
    const Keeper former = keeper_of(beaten);
    change_flag(world, beaten, Role::merchant, victor.home);
    beaten.captain = new_captain(world);
    salvage(world, victor, beaten);
    ++victor.captain.prizes;
    announce(world, EventKind::prize_recovered, {.ship = &victor, .other_ship = &beaten, .former = former});
}

void strip(World& world, Ship& victor, Ship& victim) {
    const Rules& rules = world.rules;
    lose_mail(world, victim, victim.gold, Cause::plunder, &victor);
    const double gold = transfer(victim.gold, victor.gold, victim.gold);
    const auto take = [&](Good good, double level) {
        for (Goods* from : {&victim.cargo, &victim.stores})
            transfer((*from)[good], victor.stores[good], level - victor.stores[good]);
    };
    const double before = hold_used(victim);
    const double worth_before = base_worth(rules, victim.cargo);
    transfer(victim.stores[Good::food], victor.stores[Good::food],
             victim.stores[Good::food] - rules.crews.food_per_day * rules.combat.spared_food_days);
    transfer(victim.cargo[Good::food], victor.stores[Good::food],
             rules.crews.food_per_day * rules.piracy.victual_days - victor.stores[Good::food]);
    take(Good::wood, rules.sailing.wood_per_hull);
    take(Good::fiber, rules.sailing.fiber_per_rig);
    take(Good::weapons, rules.hulls[victor.hull_class].guns);
    take(Good::ale, rules.crews.ale_per_day * rules.piracy.victual_days);
    // The dearest goods are last in the list, and go aboard first.
    for (auto good = cargo_goods.rbegin(); good != cargo_goods.rend(); ++good)
        transfer(victim.cargo[*good], victor.cargo[*good], hold_free(rules, victor));
    // What a realm takes in war says nothing of what piracy pays.
    for (Ship* party : {&victor, &victim})
        if (victor.role == Role::pirate)
            note_robbery(party->rumour, gold + worth_before - base_worth(rules, victim.cargo));
    announce(world, EventKind::plunder,
             {.ship = &victor, .other_ship = &victim, .amount = before - hold_used(victim), .gold = gold});
}

void board(World& world, Ship& victor, Ship& victim) {
    const auto& rules = world.rules.combat;
    victim.striking = false;
    if (victor.player) reclaim_stake(world, victim);
    strip(world, victor, victim);
    hear_of_havens(world, victor, victim.book);
    ++victor.captain.prizes;
    for (const auto skill : {&Captain::gunnery, &Captain::command})
        train(world, victor, skill, world.rules.captains.prize_experience);
    victor.morale = clamp01(victor.morale + rules.victory_morale);
    victor.voyage.departed = world.now();
    victor.respite_until = world.now() + days(world.rules.piracy.rest_days);

    Dice dice = world.dice("boarding", victim.handle.id.value);
    note_ship_lost(world, victor, victim);
    note_victory(world, victor, victim);
    if (player_wants_prize(world, victor, victim)) {
        share_victuals(victor, victim);
        return keep_for_player(world, victor, victim);
    }
    const bool has_room =
        victor.home && world.derived.hulls[victor.home.value] < world.rules.fleets.most_hulls;
    const bool lawful = victor.role != Role::pirate && !victim.player;
    if (victim.role == Role::navy && (victor.role != Role::navy || !keeps_prize(world, victor)))
        return lose_ship(world, victim, {.other_ship = &victor, .cause = Cause::scuttled});
    if (lawful && (victim.role == Role::navy ||
                   (has_room && !is_last_hull(world, victim) && keeps_prize(world, victor)))) {
        take_in_war(world, victor, victim);
    } else if (victor.role == Role::pirate && victim.hull >= rules.prize_hull && keeps_prize(world, victor) &&
               dice.chance(world.rules.returns.prize_crews * believed_returns(world, victor).keenness())) {
        const Keeper former = keeper_of(victim);
        raise_black_flag(world, victim, false);
        victim.home = victor.home;
        victim.book = victor.book;
        victim.rumour = victor.rumour;
        victim.respite_until = victor.respite_until;
        share_victuals(victor, victim);
        announce(world, EventKind::prize_taken, {.ship = &victor, .other_ship = &victim, .former = former});
    } else if (dice.chance(rules.scuttle_odds)) {
        lose_ship(world, victim, {.other_ship = &victor, .cause = Cause::scuttled});
    } else {
        victim.robbed_by = victor.handle;
        victim.respite_until = world.now() + seconds(2 * rules.respite_seconds);
        victim.voyage.plundered = true;
        give_up_voyage(victim.voyage, Setback::plundered);
        if (!victim.unrest.risen()) give_order(world, victim, {Idle{world.now()}});
    }
}

bool strikes(const Rules& rules, const Ship& ship) {
    if (ship.role == Role::pirate) return false;
    const double least_rig =
        rules.combat.strike_hull + rules.combat.timid_strike * (1 - ship.captain.boldness);
    const bool cannot_run = ship.role == Role::merchant && ship.rig <= least_rig;
    return cannot_run || ship.hull <= rules.combat.strike_hull || ship.morale <= rules.combat.strike_morale;
}

// Returns whether the fight is over.
bool settle_fate(World& world, Ship& ship, Ship& foe) {
    if (ship.hull <= 0) {
        finish_off(world, foe, ship);
    } else if (is_warship(world, foe.handle.slot) && foe.hull > 0 && strikes(world.rules, ship)) {
        board(world, foe, ship);
    } else {
        return false;
    }
    return true;
}

void weigh_breaking_off(World& world, Ship& ship, const Ship& foe) {
    // A ship in a squadron leaves that to her admiral.
    if (ship.by_hand || ship.squadron || !ship.doing<Chasing>() || !loses_nerve(world, ship, foe)) return;
    ship.respite_until = world.now() + seconds(world.rules.combat.respite_seconds);
    give_order(world, ship, break_off(world, ship, foe));
    announce(world, EventKind::broke_off, {.ship = &ship, .other_ship = &foe});
}

void fetch_places(const World& world, Slot slot) {
    const Slot quarry = world.state.helms[slot].engaged;
    if (quarry != no_slot) fetch(world.state.motions[slot], world.state.motions[quarry]);
}

void fetch_combatants(const World& world, Slot slot) {
    if (!in_action(world, slot)) return;
    for (const Slot party : {slot, world.state.helms[slot].engaged}) {
        fetch_bytes(&world.state.ships[party], ship_head);
        fetch_aspect(world, party);
    }
}

void engage(World& world, Slot slot) {
    if (!in_action(world, slot)) return;
    Ship& ship = world.state.ships[slot];
    Ship* target = world.find(quarry_of(ship));
    if (target == nullptr || !hostile(world, ship, *target) || world.helm(*target).moored) return;
    if (target->robbed_by && world.now() < target->respite_until) return;
    // In action she is conned at every turn of the helm, and not only when her captain reconsiders.
    follow_order(world, ship);
    if (!in_gun_range(world, ship, *target)) return;

    if (target->striking) {
        if (reloaded(world, ship)) board(world, ship, *target);
        return;
    }
    if (!exchange_fire(world, ship, *target)) return;
    // When both are beaten in one exchange, whoever is still afloat once the attacker's fate is known is
    // spared.
    if (settle_fate(world, ship, *target) || settle_fate(world, *target, ship)) {
        for (Ship* survivor : {&ship, target}) survivor->hull = greater(survivor->hull, 0.02);
        return;
    }
    weigh_breaking_off(world, ship, *target);
    weigh_breaking_off(world, *target, ship);
}

void man_battery(World& world, Port& port) {
    const auto& rules = world.rules.combat;
    const double battery = lesser(1, port.stock[Good::weapons] / rules.shore_battery);
    if (battery <= 0 || port.unrest.risen() || port.fealty.occupier) return;
    const Ship* seen = nearest_threat(world, world.position(port.id), rules.shore_range, port);
    if (seen == nullptr) return;
    Ship& target = *world.find(seen->handle);
    port.last_shot = world.now();
    port.last_shot_at = world.position(target);
    use_up(world, port, Good::weapons, rules.powder * battery, Flow::powder);
    const double accuracy =
        2 * (1 - distance(port.last_shot_at, world.position(port.id)) / greater(rules.shore_range, 1));
    const double hit = rules.shore_damage * battery * fortification(world.rules, port) * accuracy /
                       world.rules.hulls[target.hull_class].armour;
    damage(world, target, hit, hit / 2);
    if (target.hull > 0) return;
    if (target.role == Role::pirate) ++port.rumour.losses;
    deposit(port, target.bounty, target.bounty, Flow::bounties);
    lose_ship(world, target, {.port = &port, .cause = Cause::shore_guns});
}

}  // namespace

void fire_broadsides(World& world) {
    const auto has_quarry = [&](Slot slot) {
        return world.derived.slot_roles[slot] != SlotRole::vacant &&
               world.state.helms[slot].engaged != no_slot;
    };
    each_slot<helm_period, 2>(world, has_quarry, fetch_places, fetch_combatants, engage);
}

void fire_shore_guns(World& world) {
    each_port<shore_period>(world, man_battery);
}

}  // namespace spindrift::sim
