#include "sim/systems/government/capital.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ventures/ventures.hpp"

namespace spindrift::sim {
namespace {

// A magistrate at her desk. She knows the wider world only through the port's book.
struct Council {
    World& world;
    Port& port;
    Magistrate& magistrate;
    const Rules::PolicyRules& rules;

    [[nodiscard]] double padded(double cost) const { return cost * graft_padding(world.rules, magistrate); }
    [[nodiscard]] bool affords(double cost) const { return port.gold - padded(cost) >= rules.reserve; }
    [[nodiscard]] bool favours(std::initializer_list<Agenda> agendas) const {
        return std::ranges::find(agendas, magistrate.agenda) != agendas.end();
    }
    void pay(double cost, Flow flow) const {
        withdraw(port, magistrate.hoard, padded(cost) - cost, Flow::graft);
        spend(world, port, cost, flow);
    }
    void proclaim(EventKind kind, double cost, std::optional<Good> good = {},
                  std::string_view subject = {}) const {
        announce(world, kind, {.port = &port, .good = good, .gold = cost, .subject = subject});
    }
    [[nodiscard]] Decision because(Reason reason, double cost, Weighed figure) const {
        return {reason, {{figure, {Figure::cost, cost}, {Figure::treasury, port.gold}}}};
    }
};

using Action = std::optional<Decision>;

Action demolish(const Council& council) {
    auto& workshops = council.port.workshops;
    const auto idlest = std::ranges::max_element(workshops, {}, &Workshop::idle_days);
    if (idlest == workshops.end() || idlest->idle_days < council.rules.demolish_idle_days)
        return std::nullopt;
    const Decision why =
        council.because(Reason::demolish_workshop, 0, {Figure::idle_days, idlest->idle_days});
    pull_down(council.world, council.port, *idlest);
    return why;
}

Action build(const Council& council) {
    const auto& [world, port, magistrate, rules] = council;
    if (!has_free_site(world.rules, port) || !could_staff_another(world.rules, port) ||
        !council.affords(rules.build_gold))
        return std::nullopt;
    if (port.stock[Good::wood] < rules.build_wood || port.stock[Good::iron] < rules.build_iron)
        return std::nullopt;
    const Opening venture = best_opening(world, port);
    if (venture.score < rules.build_score) return std::nullopt;
    const Decision why =
        council.because(Reason::build_workshop, rules.build_gold, {Figure::score, venture.score});
    council.pay(rules.build_gold, Flow::works);
    use_up(world, port, Good::wood, rules.build_wood, Flow::works);
    use_up(world, port, Good::iron, rules.build_iron, Flow::works);
    port.workshops.push_back({.good = venture.good});
    council.proclaim(EventKind::workshop_built, rules.build_gold, venture.good);
    return why;
}

// The order is carried out by the next captain to sail, who must find a yard like any other buyer.
Action expand_navy(const Council& council) {
    Port& port = council.port;
    const double price = council.world.rules.goods[Good::ships].base_price;
    const bool ambitious = council.favours({Agenda::grow, Agenda::wealth, Agenda::industry});
    if (!ambitious || port.policy.wants_hull || !council.affords(price)) return std::nullopt;
    const std::uint32_t trade_wants = hulls_wanted(council.world.rules, port);
    if (port.fleet.size() != trade_wants || trade_wants >= council.world.rules.fleets.most_hulls)
        return std::nullopt;
    port.policy.wants_hull = true;
    council.proclaim(EventKind::hull_ordered, 0);
    return council.because(Reason::expand_navy, price,
                           {Figure::fleet, static_cast<double>(port.fleet.size())});
}

Action hold_festival(const Council& council) {
    const auto& [world, port, magistrate, rules] = council;
    // Others feast only now and then, so that the rungs below this one are reached.
    const bool in_the_mood = world.dice("festival", port.id.value)
                                 .chance(rules.festival_per_day /
                                         (council.favours({Agenda::splendor}) ? 1 : rules.festival_rarity));
    const bool inclined = in_the_mood && council.favours({Agenda::splendor, Agenda::grow, Agenda::order});
    if (!inclined && port.loyalty >= rules.festival_loyalty) return std::nullopt;
    if (port.famine || port.stock[Good::luxuries] < rules.festival_luxuries ||
        !council.affords(rules.festival_gold))
        return std::nullopt;
    const Decision why =
        council.because(Reason::hold_festival, rules.festival_gold, {Figure::loyalty, port.loyalty});
    council.pay(rules.festival_gold, Flow::festivals);
    use_up(world, port, Good::luxuries, rules.festival_luxuries, Flow::festivals);
    use_up(world, port, Good::ale, rules.festival_luxuries * rules.festival_ale, Flow::festivals);
    port.approval = lesser(1, port.approval + rules.festival_approval);
    add_modifier(world, port, festival_modifier, ModifierSource::decree, days(rules.festival_days),
                 {{Stat::luxury_use, rules.festival_use - 1},
                  {Stat::prosperity, rules.works_prosperity},
                  {Stat::lawlessness, -rules.works_calm}});
    council.proclaim(EventKind::festival, rules.festival_gold);
    return why;
}

Action fund_public_works(const Council& council) {
    constexpr std::string_view name = "public_works";
    const auto& [world, port, magistrate, rules] = council;
    const bool needed = port.prosperity < rules.works_below_prosperity ||
                        port.lawlessness > rules.works_above_lawlessness ||
                        port.grievance > rules.works_above_grievance;
    const bool inclined =
        council.favours({Agenda::grow, Agenda::order}) || magistrate.generosity > rules.works_generosity;
    if (!needed || !inclined || find_modifier(port, name) != nullptr || !council.affords(rules.works_gold))
        return std::nullopt;
    const Decision why =
        council.because(Reason::public_works, rules.works_gold, {Figure::loyalty, port.loyalty});
    council.pay(rules.works_gold, Flow::works);
    port.approval = lesser(1, port.approval + rules.works_approval);
    port.grievance = greater(0, port.grievance - rules.works_calm);
    add_modifier(world, port, name, ModifierSource::decree, days(rules.works_days),
                 {{Stat::prosperity, rules.works_prosperity}, {Stat::lawlessness, -rules.works_calm}});
    council.proclaim(EventKind::public_works, rules.works_gold);
    return why;
}

Action develop(const Council& council) {
    const auto& [world, port, magistrate, rules] = council;
    if (!council.favours({Agenda::industry, Agenda::wealth}) || has_free_site(world.rules, port) ||
        !could_staff_another(world.rules, port))
        return std::nullopt;
    if (port.workshops.size() >= world.rules.production.most_sites || !council.affords(rules.develop_gold))
        return std::nullopt;
    const Opening venture = best_opening(world, port);
    if (venture.score < rules.build_score) return std::nullopt;
    const Decision why = council.because(Reason::develop, rules.develop_gold, {Figure::score, venture.score});
    council.pay(rules.develop_gold, Flow::works);
    ++port.development;
    council.proclaim(EventKind::development, rules.develop_gold);
    return why;
}

Action switch_trade(const Council& council) {
    const auto& [world, port, magistrate, rules] = council;
    if (!council.affords(rules.switch_gold)) return std::nullopt;
    const Opening venture = best_opening(world, port);
    Workshop* worst = nullptr;
    double worst_score = venture.score - rules.switch_gain;
    for (Workshop& workshop : port.workshops) {
        // It loses nothing for being one that the port has already, and a yard is not given up for a loom.
        const double score = promise_of(world, port, workshop.good) + 2 * world.rules.ventures.novelty;
        if (workshop.owner != Proprietor::town || workshop.good == Good::ships ||
            workshop.good == venture.good || score >= worst_score)
            continue;
        worst = &workshop;
        worst_score = score;
    }
    if (worst == nullptr || venture.score < rules.build_score) return std::nullopt;
    const Decision why =
        council.because(Reason::switch_workshop, rules.switch_gold, {Figure::score, venture.score});
    council.pay(rules.switch_gold, Flow::works);
    bar_trade(world, port, worst->good);
    council.proclaim(EventKind::workshop_switched, rules.switch_gold, venture.good, name_of(worst->good));
    *worst = {.good = venture.good, .condition = worst->condition};
    return why;
}

Action repair(const Council& council) {
    const auto& [world, port, magistrate, rules] = council;
    const auto worst = std::ranges::min_element(port.workshops, {}, &Workshop::condition);
    if (worst == port.workshops.end() || worst->condition >= rules.repair_below ||
        !council.affords(rules.repair_gold))
        return std::nullopt;
    if (staffing(world.rules, port, port.workshops.size()) < rules.least_staffing) return std::nullopt;
    const Decision why =
        council.because(Reason::repair_workshop, rules.repair_gold, {Figure::condition, worst->condition});
    council.pay(rules.repair_gold, Flow::works);
    *worst = {.good = worst->good, .level = worst->level, .owner = worst->owner};
    council.proclaim(EventKind::workshop_repaired, rules.repair_gold, worst->good);
    return why;
}

constexpr std::array capital_ladder{demolish,          build,   expand_navy,  hold_festival,
                                    fund_public_works, develop, switch_trade, repair};

}  // namespace

void take_capital_action(World& world, Port& port, Magistrate& magistrate) {
    const Council council{world, port, magistrate, world.rules.policy};
    Decision decision{Reason::saving, {{{Figure::treasury, port.gold}}}};
    for (const auto& rung : capital_ladder) {
        if (const Action action = rung(council)) {
            decision = *action;
            port.policy.next_action = world.now() + days(council.rules.action_days);
            break;
        }
    }
    decision.tick = world.now();
    port.policy.decision = decision;
}

}  // namespace spindrift::sim
