#include "sim/systems/government/capital.hpp"

#include <algorithm>
#include <limits>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ports/wants.hpp"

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

double agenda_fit(const Rules::AgendaRules& agenda, Good good) {
    if (good == Good::clothing) return agenda.clothing_fit;
    if (good == Good::weapons) return agenda.weapons_fit;
    return good == Good::luxuries ? agenda.luxuries_fit : agenda.ships_fit;
}

// The promise of a workshop: margin, fit, need and novelty, less imported inputs and known competition.
double promise(const Council& council, Good good) {
    const Port& port = council.port;
    const Rules& rules = council.world.rules;
    double price = port.price[good];
    double markets = 1;
    double makers = 0;
    double makers_price = 0;
    for (const Report& report : port.book) {
        if (!has_prices(report)) continue;
        const Belief belief(council.world, &report);
        price += belief.price(good);
        makers += belief.makes(good) ? 1 : 0;
        makers_price += belief.makes(good) ? belief.price(good) : 0;
        ++markets;
    }
    double cost = 0;
    double imported = 0;
    for (const Good input : inputs_of(good)) {
        cost += port.price[input] * (good == Good::ships ? rules.production.materials_per_ship : 1);
        imported += grows(port, input) ? 0 : 1 / static_cast<double>(inputs_of(good).size());
    }
    const auto& weights = rules.ventures;
    const bool yard = good == Good::ships;
    const double rivalry = makers / markets * (yard ? weights.yard_rivalry : weights.rivalry);
    const double base_price = rules.goods[good].base_price;
    // Only a yard has a price for hulls.
    const double fetches = !yard ? price / markets : makers > 0 ? makers_price / makers : base_price;
    const double margin = clamp((fetches - cost) / base_price - (yard ? weights.yard_wages : 0), -1, 1);
    const double fit = agenda_fit(rules.agendas[council.magistrate.agenda], good);
    const double need = clamp01(port.price[good] / rules.goods[good].base_price - 1);
    const double novelty = has_workshop(port, good) ? -1 : 1;
    return margin + weights.fit_weight * fit + weights.need_weight * need - weights.import_weight * imported -
           rivalry + weights.novelty * novelty;
}

struct Venture {
    Good good{};
    double score = std::numeric_limits<double>::lowest();
};

Venture best_venture(const Council& council) {
    Venture best;
    for (const Good good : workshop_goods) {
        if (council.world.now() < council.port.policy.workshop_barred_until[good]) continue;
        const double score = promise(council, good);
        if (score > best.score) best = {good, score};
    }
    return best;
}

void bar_trade(const Council& council, Good good) {
    council.port.policy.workshop_barred_until[good] =
        council.world.now() + days(council.rules.workshop_bar_days);
}

bool could_staff_another(const Council& council) {
    return staffing(council.world.rules, council.port, council.port.workshops.size() + 1) >=
           council.rules.least_staffing;
}

bool has_free_site(const Council& council) {
    return council.port.workshops.size() < workshop_sites(council.world.rules, council.port);
}

Action demolish(const Council& council) {
    auto& workshops = council.port.workshops;
    const auto idlest = std::ranges::max_element(workshops, {}, &Workshop::idle_days);
    if (idlest == workshops.end() || idlest->idle_days < council.rules.demolish_idle_days)
        return std::nullopt;
    const Decision why =
        council.because(Reason::demolish_workshop, 0, {Figure::idle_days, idlest->idle_days});
    bar_trade(council, idlest->good);
    council.proclaim(EventKind::workshop_demolished, 0, idlest->good);
    workshops.erase(idlest);
    return why;
}

Action build(const Council& council) {
    const auto& [world, port, magistrate, rules] = council;
    if (!has_free_site(council) || !could_staff_another(council) || !council.affords(rules.build_gold))
        return std::nullopt;
    if (port.stock[Good::wood] < rules.build_wood || port.stock[Good::iron] < rules.build_iron)
        return std::nullopt;
    const Venture venture = best_venture(council);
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
    if (!council.favours({Agenda::industry, Agenda::wealth}) || has_free_site(council) ||
        !could_staff_another(council))
        return std::nullopt;
    if (port.workshops.size() >= world.rules.production.most_sites || !council.affords(rules.develop_gold))
        return std::nullopt;
    const Venture venture = best_venture(council);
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
    const Venture venture = best_venture(council);
    Workshop* worst = nullptr;
    double worst_score = venture.score - rules.switch_gain;
    for (Workshop& workshop : port.workshops) {
        // It loses nothing for being one that the port has already, and a yard is not given up for a loom.
        const double score = promise(council, workshop.good) + 2 * world.rules.ventures.novelty;
        if (workshop.good == Good::ships || workshop.good == venture.good || score >= worst_score) continue;
        worst = &workshop;
        worst_score = score;
    }
    if (worst == nullptr || venture.score < rules.build_score) return std::nullopt;
    const Decision why =
        council.because(Reason::switch_workshop, rules.switch_gold, {Figure::score, venture.score});
    council.pay(rules.switch_gold, Flow::works);
    bar_trade(council, worst->good);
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
    *worst = {.good = worst->good};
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
