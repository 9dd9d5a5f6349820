#include "sim/systems/government/government.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/estates/renown.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/companies.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ports/unrest.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr double full_mob = 60;  // people; a hamlet's rising does less harm
constexpr double elapsed_days = in_days(society_period);
constexpr double prosperity_per_day = 1;
constexpr double rebellion_cost = -0.15;  // prosperity, while it lasts
constexpr double overthrow_prosperity = 0.75;
constexpr double scandal_approval = 0.7;

double steady_prosperity(const World& world, const Port& port) {
    const auto& rules = world.rules.society;
    const double people = greater(port.population, 1);
    const double comforts =
        clamp01(port.stock[Good::luxuries] / (rules.luxuries_per_head * people)) +
        clamp01(port.stock[Good::ale] / (rules.ale_per_head * people)) +
        clamp01(food_days(world.rules, port) / greater(world.rules.population.secure_food_days, 0.1));
    const double wealth = port.gold / (port.gold + rules.comfortable_gold);
    const double plenty = lerp(comforts / 3, wealth, rules.gold_weight);
    return clamp01(plenty * (1 - rules.disorder_cost * port.lawlessness) +
                   bonus(world, port, Stat::prosperity));
}

// Blames whatever weighs most on their loyalty.
Facts cause_of_rebellion(const Rules& rules, const Port& port, const Influences& influences) {
    const Modifier* affliction = worst_affliction(port, Stat::loyalty_per_day);
    Facts facts{.port = &port, .cause = Cause::hardship};
    double worst = -0.05;
    for (const auto& [influence, cause] :
         {std::pair{Influence::famine, Cause::hunger},
          {Influence::modifiers, affliction != nullptr ? Cause::chance : Cause::hardship},
          {Influence::graft, Cause::graft},
          {Influence::grievance, Cause::hardship},
          {Influence::lawlessness, Cause::disorder}}) {
        if (influences[influence] >= worst) continue;
        worst = influences[influence];
        facts.cause = cause;
    }
    const RebelKind* rebels = find_named(rules.rebels, port.fealty.faction.kind);
    // Without them, the people would have borne it.
    if (rebels != nullptr && port.loyalty >= rules.society.rebel_below)
        return {.port = &port, .cause = Cause::rebels, .subject = rebels->name};
    if (facts.cause == Cause::chance) facts.subject = affliction->name;
    return facts;
}

void overthrow(World& world, Port& port, Magistrate& magistrate) {
    const auto& rules = world.rules.society;
    const Keeper former = keeper_of(port);
    spend(world, port, port.gold * rules.overthrow_looting, Flow::looted);
    const double seized =
        deposit(port, magistrate.hoard, magistrate.hoard * world.rules.policy.hoard_recovered, Flow::graft);
    to_sink(world.state.ledger[Flow::looted].gold, magistrate.hoard, magistrate.hoard);
    port.prosperity *= overthrow_prosperity;
    port.grievance *= rules.overthrow_grievance;
    port.lawlessness = clamp01(port.lawlessness + rules.overthrow_lawlessness);
    port.approval = 0;
    seat_magistrate(world, port);
    announce(world, EventKind::overthrow,
             {.port = &port,
              .former = former,
              .cause = seized >= 1 ? Cause::graft : Cause::hardship,
              .gold = seized});
}

// A rising that no faction led changes only the magistrate.
void seize_port(World& world, Port& port) {
    Faction& faction = port.fealty.faction;
    const RebelKind* rebels = find_named(world.rules.rebels, faction.kind);
    if (rebels == nullptr || is_overrun(port)) return;
    call_up(world, port,
            {.kind = token_of(world.rules.companies.front().name),
             .organisation = lerp(0.5, 1, faction.organisation)},
            world.rules.armies.rebel_share * port.population);
    faction.organisation = 0;
    faction.holding_since = world.now();
    port.fealty.has_news = true;
    announce(world, EventKind::port_seized,
             {.port = &port, .subject = rebels->name, .realm = world.find(port.fealty.realm)});
}

void settle_rebellion(World& world, Port& port, Magistrate& magistrate) {
    const auto& rules = world.rules.society;
    remove_modifiers(world, port, ModifierSource::uprising);
    port.loyalty = rules.loyalty_after;
    Dice dice = world.dice("rebellion", port.id.value);
    if (!port.workshops.empty())
        port.workshops[dice.below(port.workshops.size())].condition *= 1 - rules.riot_damage;
    sack(world, port, Cause::disorder, lesser(1, port.population / full_mob));
    const auto& politics = world.rules.politics;
    const double garrison = port.fealty.services[Service::arms] - world.rules.crown.free_service;
    const double odds = rules.quell_odds + rules.quell_skill * magistrate.skill +
                        rules.quell_firmness * magistrate.firmness - rules.quell_grievance * port.grievance +
                        politics.garrison_odds * garrison -
                        politics.organised_rising * port.fealty.faction.organisation;
    if (!dice.chance(odds)) {
        overthrow(world, port, magistrate);
        seize_port(world, port);
        return;
    }
    if (!port.fealty.is_held()) disband_faction(port);
    port.grievance = clamp01(port.grievance + rules.quelled_grievance);
    announce(world, EventKind::rebellion_quelled, {.port = &port});
}

void hold_loyalty(World& world, Port& port, Magistrate& magistrate) {
    const auto& rules = world.rules.society;
    port.grievance =
        clamp01(port.grievance + rules.misrule_per_day * misrule(port, magistrate) * elapsed_days);
    const double lawless = clamp01(total(lawlessness_influences(world, port, magistrate)));
    port.lawlessness = ease(port.lawlessness, lawless, rules.lawlessness_per_day * elapsed_days);
    const Influences influences = loyalty_influences(world, port, magistrate);
    port.loyalty = clamp01(ease(port.loyalty, total(influences), rules.loyalty_per_day * elapsed_days));

    const Patience patience{line_of_discontent(world.rules, port), grace_days(world.rules, port, magistrate),
                            days(rules.rebellion_days)};
    switch (stir(port.unrest, port.loyalty, patience, world.now(), elapsed_days)) {
        case Stir::rises:
            announce(world, EventKind::rebellion, cause_of_rebellion(world.rules, port, influences));
            add_modifier(world, port, "rebellion", ModifierSource::uprising, patience.rising_lasts,
                         {{Stat::output, -1}, {Stat::income, -1}, {Stat::prosperity, rebellion_cost}});
            break;
        case Stir::comes_to_a_head:
            settle_rebellion(world, port, magistrate);
            break;
        case Stir::nothing:
            break;
    }
}

void live(World& world, Port& port) {
    const auto& rules = world.rules.society;
    port.prosperity =
        ease(port.prosperity, steady_prosperity(world, port), prosperity_per_day * elapsed_days);
    port.approval = ease(port.approval, 0, rules.approval_fade * elapsed_days);
    port.grievance = clamp01(ease(port.grievance, 0, rules.grievance_fade * elapsed_days) +
                             bonus(world, port, Stat::grievance_per_day) * elapsed_days);
    port.danger = greater(0, port.danger - world.rules.navy.danger_fade * elapsed_days);
    if (Magistrate* magistrate = port.magistrate(); magistrate != nullptr && !port.is_ruin())
        hold_loyalty(world, port, *magistrate);
}

void serve_a_day(World& world, Port& port) {
    Magistrate* magistrate = port.magistrate();
    if (magistrate == nullptr || port.is_ruin() || port.unrest.risen()) return;
    const auto& rules = world.rules.policy;
    if (port.unrest.days == 0) learn(magistrate->skill, rules.calm_experience, rules.experience_scale);
    if (!magistrate->exposed && magistrate->hoard >= rules.scandal_gold) {
        magistrate->exposed = true;
        port.approval = greater(-1, port.approval - scandal_approval);
        announce(world, EventKind::scandal, {.port = &port, .gold = magistrate->hoard});
    }
    // Without this every ruler would in time be a master, and an old sea would have no troubles.
    if (served_out(world, magistrate->id, magistrate->since, rules.tenure_days) &&
        !player_behind(world, magistrate->id)) {
        const Keeper former = keeper_of(port);
        to_sink(world.state.ledger[Flow::extravagance].gold, magistrate->hoard, magistrate->hoard);
        seat_magistrate(world, port);
        announce(world, EventKind::succession, {.port = &port, .former = former});
    }
}

}  // namespace

void govern(World& world) {
    each_port<society_period>(world, live);
    each_port<ticks_per_day>(world, serve_a_day);
}

}  // namespace spindrift::sim
