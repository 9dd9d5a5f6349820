#include "sim/drills/doctrines.hpp"

#include <algorithm>
#include <vector>

#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/tactics/manoeuvres.hpp"
#include "sim/systems/conflict/ladders.hpp"

namespace spindrift::sim::drills {
namespace {

// A ship that cannot shake off her pursuer turns on her again after this long.
constexpr Tick longest_haul = seconds(4);
constexpr double sea_room = 1.15;  // beyond the end of a run, for turning in

Decision because(const World& arena, Reason reason, const Ship& ship, const Ship& foe) {
    return {reason,
            {{{Figure::distance, distance(arena.position(ship), arena.position(foe))},
              {Figure::hull, ship.hull}}},
            {},
            foe.handle.id};
}

Order close_with(const World& arena, Reason reason, const Ship& ship, const Ship& foe) {
    const auto* chasing = ship.doing<Chasing>();
    const bool already = chasing != nullptr && chasing->quarry == foe.handle;
    return {Chasing{foe.handle, already ? chasing->since : arena.now()}, because(arena, reason, ship, foe)};
}

Order own_judgement(const World& arena, const Ship& ship) {
    return ship.role == Role::pirate ? pirate_order(arena, ship) : privateer_order(arena, ship);
}

Order make_passes(const World& arena, const Ship& ship, const Ship& foe) {
    const auto* chasing = ship.doing<Chasing>();
    const bool has_fired = chasing != nullptr && ship.last_broadside >= chasing->since;
    const bool hauling = ship.decision.reason == Reason::haul_off &&
                         arena.now() - ship.decision.tick < longest_haul &&
                         within(arena.position(ship), arena.position(foe),
                                sea_room * run_ends_at * arena.rules.combat.gun_range);
    if (has_fired || hauling) return {Fleeing{foe.handle}, because(arena, Reason::haul_off, ship, foe)};
    return close_with(arena, Reason::attack_run, ship, foe);
}

// At sea she would go about her business, but here there is only the one sail to be curious about.
Order weigh_the_odds(const World& arena, const Ship& ship, const Ship& foe) {
    Order order = own_judgement(arena, ship);
    const bool at_a_loose_end = order.why.reason == Reason::rove || order.why.reason == Reason::patrol;
    if (!at_a_loose_end || ship.foe) return order;
    return {Cruising{arena.position(foe)}, because(arena, Reason::close_to_look, ship, foe)};
}

std::vector<const Ship*> still_in(const World& arena, std::span<const ShipHandle> line) {
    std::vector<const Ship*> ships;
    for (const ShipHandle handle : line) {
        if (const Ship* ship = arena.find(handle)) ships.push_back(ship);
    }
    return ships;
}

}  // namespace

Order doctrine_order(const World& arena, const Ship& ship, const Ship& foe, Doctrine doctrine) {
    if (arena.now() < ship.respite_until) return own_judgement(arena, ship);
    // No doctrine sends her back into a fight that she is still too shaken for.
    if (ship.foe && loses_nerve(arena, ship, foe)) return break_off(arena, ship, foe);
    switch (doctrine) {
        case Doctrine::lays_alongside:
            return close_with(arena, Reason::lay_alongside, ship, foe);
        case Doctrine::makes_passes:
            return make_passes(arena, ship, foe);
        case Doctrine::weighs_the_odds:
            break;
    }
    return weigh_the_odds(arena, ship, foe);
}

Verdict mate_order(const World& arena, const Ship& own, std::span<const ShipHandle> opponents) {
    const Ship* chosen = nullptr;
    double least = 0;
    for (const ShipHandle handle : opponents) {
        const Ship* opponent = arena.find(handle);
        if (opponent == nullptr) continue;
        const bool current = arena.helm(own).engaged == handle.slot;
        const double seeming = distance(arena.position(own), arena.position(*opponent)) * (current ? 0.5 : 1);
        if (chosen != nullptr && seeming >= least) continue;
        chosen = opponent;
        least = seeming;
    }
    if (chosen == nullptr) return std::nullopt;
    return close_with(arena, Reason::lay_alongside, own, *chosen);
}

Verdict line_order(const World& arena, const Ship& ship, std::span<const ShipHandle> line,
                   std::span<const ShipHandle> enemy, Doctrine doctrine) {
    const std::vector<const Ship*> ours = still_in(arena, line);
    const std::vector<const Ship*> theirs = still_in(arena, enemy);
    const auto place = static_cast<std::size_t>(std::ranges::find(ours, &ship) - ours.begin());
    if (place == ours.size() || theirs.empty()) return std::nullopt;
    const bool broken = std::ranges::any_of(ours, [&](const Ship* one) {
        return std::ranges::any_of(theirs, [&](const Ship* other) {
            return within(arena.position(*one), arena.position(*other), action_range(arena.rules));
        });
    });
    if (place > 0 && !broken && (ship.doing<InLine>() || ship.doing<Idle>())) {
        const ShipHandle ahead = ours[place - 1]->handle;
        return Order{InLine{ahead}, {Reason::keep_line, {}, {}, ahead.id}};
    }
    const auto* chasing = ship.doing<Chasing>();
    const Ship* foe = chasing != nullptr ? arena.find(chasing->quarry) : nullptr;
    return doctrine_order(arena, ship, foe != nullptr ? *foe : *theirs[place % theirs.size()], doctrine);
}

}  // namespace spindrift::sim::drills
