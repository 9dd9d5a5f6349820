#include "sim/mechanics/combat/broadside.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick same_battle = seconds(30);

struct Blow {
    double hull = 0;
    double rig = 0;
};

double rig_share(const Rules& rules, const Ship& ship) {
    if (ship.aim == Aim::usual) return rules.roles[ship.role].rig_aim;
    return ship.aim == Aim::rig ? rules.players.aim_share : 1 - rules.players.aim_share;
}

Blow aim(const Rules& rules, const Ship& from, const Ship& at) {
    const double own = strength(rules, from);
    const double share = own / (own + strength(rules, at));
    const double weight =
        rules.roles[from.role].fire *
        lerp(rules.combat.small_arms, 1, lesser(1, guns(rules, from) / rules.combat.full_broadside));
    const double amount = 2 * rules.combat.damage * share * weight / rules.hulls[at.hull_class].armour;
    // Shot meant for a rig that is already gone finds the hull.
    const double rig = lesser(amount * rig_share(rules, from), at.rig);
    return {amount - rig, rig};
}

void fire(World& world, Ship& from, Ship& at, const Blow& blow, bool answering) {
    if (auto& shots = world.derived.shots) {
        shots->push_back({from.handle.id, at.handle.id, answering, lesser(blow.hull, at.hull), blow.rig,
                          guns(world.rules, from) < 1});
    }
    from.last_broadside = world.now();
    from.foe = at.handle;
    use_up(world, from, Good::weapons, world.rules.combat.powder, Flow::powder);
    train(world, from, &Captain::gunnery, world.rules.captains.broadside_experience);
    at.morale = clamp01(at.morale - (blow.hull + blow.rig) * world.rules.combat.morale_per_damage);
    damage(world, at, blow.hull, blow.rig);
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
    return sum * rules.hulls[ship.hull_class].combat * (1 - combat.ruin_cost * (1 - ship.hull));
}

double odds(const World& world, const Ship& ship, const Ship& foe) {
    double ours = strength(world.rules, ship);
    double theirs = strength(world.rules, foe);
    const auto rallies = [&](const Ship& other, const Ship& to, const Ship& against) {
        return is_warship(world, to.handle.slot) && same_side(world, other, to) &&
               hostile(world, other, against);
    };
    each_slot_near(world, world.position(ship), world.rules.combat.rally_range, [&](Slot slot) {
        if (!is_warship(world, slot) || slot == ship.handle.slot || slot == foe.handle.slot) return;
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
    each_slot_near(world, world.position(quarry), world.rules.piracy.prey_range, [&](Slot slot) {
        if (!is_warship(world, slot) || slot == except.handle.slot) return;
        count += world.state.helms[slot].engaged == quarry.handle.slot ? 1 : 0;
    });
    return count;
}

bool reloaded(const World& world, const Ship& ship) {
    return world.now() - ship.last_broadside >= seconds(world.rules.combat.reload_seconds);
}

void exchange_fire(World& world, Ship& attacker, Ship& target) {
    // Running from one trader to the next is all one battle; meeting a warship is another.
    const bool fresh = world.now() - attacker.last_broadside >= same_battle || target.role != Role::merchant;
    if (fresh && !lately_fought(world, attacker, target) && !lately_fought(world, target, attacker)) {
        announce(world, EventKind::battle, {.ship = &attacker, .other_ship = &target});
    }
    // Both are aimed before either lands.
    const Blow blow = aim(world.rules, attacker, target);
    const Blow answer = aim(world.rules, target, attacker);
    if (reloaded(world, target) && !target.unrest.risen()) fire(world, target, attacker, answer, true);
    fire(world, attacker, target, blow, false);
}

}  // namespace spindrift::sim
