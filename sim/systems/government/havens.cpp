#include "sim/systems/government/government.hpp"

#include <algorithm>
#include <vector>

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/combat/havens.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr double last_ditch = 0.05;

// Those at sea learn of it when they come home.
void raise_crews(World& world, Port& port) {
    for (const FleetEntry& entry : std::vector(port.fleet)) {
        Ship* ship = world.find(entry.ship);
        if (ship == nullptr || ship->home != port.id || ship->role != Role::merchant ||
            port_of(world, *ship) != port.id)
            continue;
        join_haven(world, *ship, port);
        check_in(port, *ship);
    }
}

void fall(World& world, Port& port, Magistrate& magistrate) {
    const Keeper former = keeper_of(port);
    deposit(port, magistrate.hoard, magistrate.hoard, Flow::graft);
    close_contract(world, port, Cause::expired);
    remove_modifiers(world, port, ModifierSource::uprising);
    remove_modifiers(world, port, ModifierSource::decree);
    seat_pirate_lord(world, port);
    port.defences = {.strength = world.rules.havens.first_strength};
    port.unrest = {};
    port.policy = {.tax = 0};
    port.launch_due = 0;
    ++world.derived.havens;
    announce(world, EventKind::haven_fell, {.port = &port, .former = former});
    raise_crews(world, port);
}

// The trade in these waters would be shared with every haven that the town has heard of.
double lure_of_falling(const World& world, const Port& port) {
    const auto rivals = std::ranges::count_if(port.book, [&](const Report& report) {
        return report.haven && within(world.position(port.id), world.position(report.port),
                                      world.rules.havens.hunting_ground);
    });
    return believed_returns(world, port).lure() /
           (1 + world.rules.havens.rival_share * static_cast<double>(rivals));
}

void watch_for_failure(World& world, Port& port, Magistrate& magistrate) {
    const auto& rules = world.rules.havens;
    // No pirate seizes a town that a crown's soldiers are in, whether they guard it or besiege it.
    const bool soldiers = std::ranges::any_of(
        port.companies, [](const Company& company) { return company.realm && !company.levy; });
    const bool failing =
        !soldiers && port.lawlessness >= rules.fall_lawlessness && port.prosperity <= rules.fall_prosperity;
    port.failing_days = failing ? port.failing_days + 1 : greater(0, port.failing_days - 1);
    if (!failing || port.failing_days < rules.fall_days) return;
    if (lure_of_falling(world, port) > 1) {
        fall(world, port, magistrate);
        return;
    }
    // With no living to be had from piracy, people make their peace.
    port.failing_days = 0;
    add_modifier(world, port, "weariness", ModifierSource::reconstruction, days(2 * rules.fall_days),
                 {{Stat::lawlessness, -rules.relief}});
}

void convert_workshop(World& world, Port& port) {
    const double cost = world.rules.havens.convert_gold;
    const auto derelict = std::ranges::find_if(port.workshops, [](const Workshop& workshop) {
        return workshop.status == WorkshopStatus::derelict && workshop.good != Good::weapons &&
               workshop.good != Good::ships;
    });
    if (derelict == port.workshops.end() || port.gold < cost) return;
    port.policy.decision = {Reason::convert_workshop,
                            {{{Figure::cost, cost}, {Figure::treasury, port.gold}}},
                            {},
                            {},
                            world.now()};
    spend(world, port, cost, Flow::works);
    announce(world, EventKind::workshop_switched,
             {.port = &port, .good = Good::weapons, .gold = cost, .subject = name_of(derelict->good)});
    *derelict = {.good = Good::weapons, .condition = world.rules.havens.redeemed_condition};
}

// A haven keeps a ledger of its raiders as a port does of its merchants, and knows no more of their fate.
void build_raider(World& world, Port& port, PirateLord& lord) {
    const auto& rules = world.rules.havens;
    if (world.now() < lord.next_raider || port.fleet.size() >= rules.most_raiders ||
        believed_returns(world, port).lure() <= 1)
        return;
    if (port.gold < rules.raider_gold || port.stock[Good::wood] < rules.raider_wood ||
        port.stock[Good::iron] < rules.raider_iron)
        return;
    port.policy.decision = {Reason::build_raider,
                            {{{Figure::cost, rules.raider_gold}, {Figure::treasury, port.gold}}},
                            {},
                            {},
                            world.now()};
    spend(world, port, rules.raider_gold, Flow::shipbuilding);
    use_up(world, port, Good::wood, rules.raider_wood, Flow::shipbuilding);
    use_up(world, port, Good::iron, rules.raider_iron, Flow::shipbuilding);
    const bool yard = std::ranges::any_of(port.workshops, [](const Workshop& workshop) {
        return workshop.good == Good::ships && workshop.status != WorkshopStatus::derelict;
    });
    lord.next_raider = world.now() + days(rules.raider_days * (yard ? 0.5 : 1) *
                                          (lord.agenda == WarAgenda::armada ? 0.5 : 1));
    const Ship& raider =
        launch(world, Role::pirate, yard ? HullClass::brig : HullClass::sloop, port.id, port.id).ship;
    announce(world, EventKind::ship_launched,
             {.port = &port, .ship = &raider, .cause = Cause::haven_built, .gold = rules.raider_gold});
}

void lord_it(World& world, Port& port, PirateLord& lord) {
    const auto& rules = world.rules;
    port.lawlessness = ease(port.lawlessness, rules.havens.lawlessness, rules.society.lawlessness_per_day);
    port.danger = greater(port.danger, rules.havens.danger * (1 + lord.cruelty));
    learn(lord.skill, rules.policy.calm_experience, rules.policy.experience_scale);
    double& strength = port.defences.strength;
    if (port.famine) {
        strength = greater(lesser(strength, last_ditch), strength - rules.havens.starving_per_day);
    } else if (!port.is_besieged(world.now())) {
        strength = lesser(
            1, strength + rules.havens.entrench_per_day * (lord.agenda == WarAgenda::fortress ? 2 : 1));
    }
    const bool hopeless = (port.famine && strength <= last_ditch) ||
                          believed_returns(world, port).lure() < rules.returns.quit_below;
    if (hopeless && world.dice("terms", port.id.value).chance(rules.havens.terms_per_day))
        return redeem(world, port, nullptr);
    convert_workshop(world, port);
    build_raider(world, port, lord);
}

}  // namespace

void rule_havens(World& world) {
    each_port<ticks_per_day>(world, [&](World&, Port& port) {
        if (PirateLord* lord = port.lord()) {
            lord_it(world, port, *lord);
        } else if (!port.is_ruin()) {
            watch_for_failure(world, port, *port.magistrate());
        }
    });
}

}  // namespace spindrift::sim
