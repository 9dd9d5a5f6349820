#include "sim/mechanics/combat/broadside.hpp"

#include <optional>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/combat/convoys.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/mechanics/wars/score.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick same_battle = seconds(30);

double rig_share(const Rules& rules, const Ship& ship) {
    if (ship.aim == Aim::usual) return rules.roles[ship.role].rig_aim;
    return ship.aim == Aim::rig ? rules.players.aim_share : 1 - rules.players.aim_share;
}

double roll_hits(const World& world, const Ship& from, const Ship& at) {
    const std::uint32_t salvoes = world.rules.gunnery.salvoes;
    const double chance = hit_chance(world, from, at);
    Dice dice = world.dice("broadside", from.handle.id.value);
    double hits = 0;
    for (std::uint32_t salvo = 0; salvo < salvoes; ++salvo) hits += dice.chance(chance) ? 1 : 0;
    return hits / salvoes;
}

// What the shot would do to an equal with no armour, out of the usual broadside.
double weight_of(const Rules& rules, const Ship& from, const Shot& shot) {
    const auto& gunnery = rules.gunnery;
    const double served = lesser(1, guns(rules, from) / rules.combat.full_broadside);
    const double metal = lerp(rules.combat.small_arms, 1, served * (shot.chasers ? gunnery.chase_share : 1));
    return rules.roles[from.role].fire * metal * (shot.raking ? 1 + gunnery.raking : 1) * shot.hit_share /
           lerp(1, gunnery.usual_hits, gunnery.misses);
}

// Nothing, unless she is loaded and has a gun that bears.
std::optional<Shot> aim(const World& world, const Ship& from, const Ship& at) {
    if (!reloaded(world, from) || from.unrest.risen() || from.striking || at.striking) return std::nullopt;
    const Battery battery = battery_bearing(world, from, at);
    if (battery == Battery::none) return std::nullopt;
    Shot shot{.from = from.handle.id,
              .at = at.handle.id,
              .answering = world.helm(from).engaged != at.handle.slot,
              .small_arms = battery == Battery::small_arms,
              .chasers = is_chaser(battery),
              .raking = is_broadside(battery) && lies_end_on(world, from, at),
              .hit_share = roll_hits(world, from, at),
              .range = distance(world.position(from), world.position(at))};
    const Rules& rules = world.rules;
    const double own = strength(rules, from);
    const double share = own / (own + strength(rules, at));
    const double amount =
        2 * rules.combat.damage * share * weight_of(rules, from, shot) / rules.hulls[at.hull_class].armour;
    // Shot meant for a rig that is already gone finds the hull.
    shot.rig = lesser(amount * rig_share(rules, from), at.rig);
    shot.hull = lesser(amount - shot.rig, at.hull);
    return shot;
}

void fire(World& world, Ship& from, Ship& at, const Shot& shot) {
    const Rules& rules = world.rules;
    if (auto& shots = world.derived.shots) shots->push_back(shot);
    from.last_broadside = world.now();
    from.foe = at.handle;
    const double powder = rules.combat.powder * (shot.chasers ? rules.gunnery.chase_share : 1);
    use_up(world, from, Good::weapons, powder, Flow::powder);
    train(world, from, &Captain::gunnery, rules.captains.broadside_experience);
    at.morale = clamp01(at.morale - (shot.hull + shot.rig) * rules.combat.morale_per_damage);
    damage(world, at, shot.hull, shot.rig);
    learn_of_enemy(at, Allegiance(from).realm);
    note_harm(world, from, at, shot.hull + shot.rig);
}

bool lately_fought(const World& world, const Ship& ship, const Ship& other) {
    return ship.foe == other.handle && world.now() - ship.last_broadside < same_battle;
}

}  // namespace

double strength(const Rules& rules, const Ship& ship) {
    const auto& combat = rules.combat;
    const double sum = 1 + combat.gunnery_weight * ship.captain.gunnery + combat.morale_weight * ship.morale +
                       combat.gun_weight * guns(rules, ship) +
                       combat.boldness_weight * (ship.captain.boldness - 0.5) +
                       rules.roles[ship.role].strength;
    return sum * ship.fittings.guns * rules.hulls[ship.hull_class].combat *
           (1 - combat.ruin_cost * (1 - ship.hull));
}

double odds(const World& world, const Ship& ship, const Ship& foe) {
    double ours = strength(world.rules, ship);
    double theirs = strength(world.rules, foe);
    const auto rallies = [&](const Ship& other, const Ship& to, const Ship& against) {
        if (in_convoy(other, to)) return true;
        return is_warship(world, other.handle.slot) && is_warship(world, to.handle.slot) &&
               same_side(world, other, to) && takes_for_enemy(other, against);
    };
    const bool convoyed = ship.convoy.commodore || foe.convoy.commodore;
    const Traffic& in_sight = convoyed ? world.derived.traffic : world.derived.warship_traffic;
    each_in_traffic(world, in_sight, world.position(ship), world.rules.combat.rally_range, [&](Slot slot) {
        if (slot == ship.handle.slot || slot == foe.handle.slot) return;
        const Ship& other = world.state.ships[slot];
        if (rallies(other, ship, foe)) ours += strength(world.rules, other);
        if (rallies(other, foe, ship)) theirs += strength(world.rules, other);
    });
    return ours / theirs;
}

double odds_wanted(const Rules& rules, const Captain& captain) {
    return lerp(rules.combat.timid_odds, rules.combat.bold_odds, captain.boldness) -
           rules.combat.gunner_odds * captain.gunnery;
}

double flee_hull(const Rules& rules, const Captain& captain) {
    return rules.piracy.flee_hull + rules.piracy.flee_spread * (0.5 - captain.boldness);
}

bool loses_nerve(const World& world, const Ship& ship, const Ship& foe) {
    const auto& combat = world.rules.combat;
    if (ship.captain.boldness >= combat.fearless || ship.rig <= combat.dismasted) return false;
    const double shaken_below = flee_hull(world.rules, ship.captain) + combat.shaken_hull -
                                combat.seaman_nerve * ship.captain.seamanship;
    return ship.hull < shaken_below && odds(world, ship, foe) < odds_wanted(world.rules, ship.captain);
}

std::uint32_t strikers(const World& world, const Ship& quarry, const Ship& except) {
    std::uint32_t count = 0;
    each_warship_near(world, world.position(quarry), world.rules.piracy.prey_range, [&](Slot slot) {
        if (slot == except.handle.slot) return;
        count += world.state.helms[slot].engaged == quarry.handle.slot ? 1 : 0;
    });
    return count;
}

bool exchange_fire(World& world, Ship& attacker, Ship& target) {
    // Both are aimed before either lands.
    const std::optional<Shot> shot = aim(world, attacker, target);
    const std::optional<Shot> answer = aim(world, target, attacker);
    if (!shot && !answer) return false;
    // Running from one trader to the next is all one battle; meeting a warship is another.
    const bool fresh = world.now() - attacker.last_broadside >= same_battle || target.role != Role::merchant;
    // A fleet action is told as one battle, when it is over.
    const bool of_fleets = attacker.role == Role::navy && target.role == Role::navy;
    if (fresh && !of_fleets && !lately_fought(world, attacker, target) &&
        !lately_fought(world, target, attacker)) {
        announce(world, EventKind::battle, {.ship = &attacker, .other_ship = &target});
    }
    if (answer) fire(world, target, attacker, *answer);
    if (shot) fire(world, attacker, target, *shot);
    return true;
}

}  // namespace spindrift::sim
