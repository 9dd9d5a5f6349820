// The town pays its income out as wages, and has it back over the counter, less what is taxed and saved.
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "sim/systems/classes/classes.hpp"

namespace spindrift::sim {
namespace {

using ByCalling = EnumArray<Calling, double>;

constexpr EnumArray<Stratum, Flow> tax_flows{{Flow::poor_taxes, Flow::middle_taxes, Flow::rich_taxes}};
constexpr EnumArray<Service, Flow> service_flows{
    {Flow::schools, Flow::administration, Flow::relief, Flow::arms}};
constexpr double balance_memory = 0.2;

void pay_out(PurseHolder auto& payer, Port& port, double gold, const ByCalling& weights, Flow flow) {
    double sum = 1e-12;
    for (const double weight : weights) sum += weight;
    gold = lesser(gold, payer.gold);
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        members.income += withdraw(payer, members.gold, gold * weights[calling] / sum, flow);
    }
}

void pay_wages(World& world, Port& port) {
    const ByCalling places = places_in(world, port);
    ByCalling weights;
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        members.employed = clamp01(places[calling] / greater(size_of(port, calling), 1e-9));
        members.income = 0;
        weights[calling] = members.share * members.employed * world.rules.callings[calling].pay *
                           (stratum_of(calling) == Stratum::poor ? factor(world, port, Stat::wages) : 1);
    }
    pay_out(port, port, daily_income(world, port), weights, Flow::pay);
}

ByCalling recipients_of(const Port& port, Service service) {
    ByCalling weights;
    if (service == Service::schools) weights[Calling::clergy] = 1;
    if (service == Service::administration) weights[Calling::clerks] = 1;
    if (service == Service::arms) weights[Calling::soldiers] = 1;
    for (const Calling calling : every<Calling>) {
        const SocialClass& members = port.folk.classes[calling];
        if (service == Service::relief && stratum_of(calling) == Stratum::poor)
            weights[calling] = members.share * (1.2 - members.employed);
    }
    return weights;
}

// When the chest is short, every service goes short alike.
void render_to_crown(World& world, Port& port) {
    const auto& rules = world.rules.crown;
    Fealty& fealty = port.fealty;
    Chest& chest = fealty.chest;
    const double duties = std::exchange(fealty.duties, 0);
    if (fealty.statutes.issued < 0 || fealty.is_held()) {
        for (double& service : fealty.services) service = rules.free_service;
        return;
    }
    const Budget& budget = fealty.statutes.budget;
    const double yield = clamp01(lerp(rules.least_yield, 1, administration(world, port)) *
                                 factor(world, port, Stat::tax_yield));
    double takings = deposit(chest, port.gold, duties * yield, Flow::tariffs);
    note(port.gold_account, Flow::tariffs, -takings);
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        const Stratum stratum = stratum_of(calling);
        takings +=
            deposit(chest, members.gold, members.income * budget.taxes[stratum] * yield, tax_flows[stratum]);
    }
    EnumArray<Service, double> bills;
    double due = 1e-9;
    for (const Service service : every<Service>) {
        const double scale = service == Service::relief ? factor(world, port, Stat::relief) : 1;
        due += bills[service] = budget.spending[service] * rules.service_cost * scale * port.population;
    }
    const double funded = clamp01(chest.gold / due);
    for (const Service service : every<Service>) {
        pay_out(chest, port, bills[service] * funded, recipients_of(port, service), service_flows[service]);
        fealty.services[service] = lerp(rules.free_service, 1, budget.spending[service] * funded);
    }
    takings += chest.gold_account.today[Flow::profits] + chest.gold_account.today[Flow::subsidies];
    fealty.balance = ease(fealty.balance, takings - due, balance_memory);
}

// What the port really used of a need's goods, against all that it could.
double supply_of(const Rules& rules, const Port& port, Need need) {
    const auto used = [&](Good good) {
        return clamp01(lesser(port.stock[good], port.target[good]) /
                       greater(rules.goods[good].wanted_per_head * port.population, 1e-6));
    };
    if (need == Need::life) return port.folk.fed;
    return need == Need::everyday ? (used(Good::ale) + used(Good::clothing)) / 2 : used(Good::luxuries);
}

double cost_of(const Rules& rules, const Port& port, Need need) {
    const auto level = [&](Good good) { return port.price[good] / rules.goods[good].base_price; };
    if (need == Need::life) return rules.classes.life_cost * level(Good::food);
    if (need == Need::luxury) return rules.classes.luxury_cost * level(Good::luxuries);
    return rules.classes.everyday_cost * (level(Good::ale) + level(Good::clothing)) / 2;
}

// Each class bids for what it can afford. What there is goes to the bids first, and the rest is shared out.
void meet(const Rules& rules, Port& port, Need need) {
    const double cost = greater(cost_of(rules, port, need), 1e-9);
    ByCalling wants;
    ByCalling afforded;
    double demand = 1e-9;
    double bids = 1e-9;
    for (const Calling calling : every<Calling>) {
        const auto& own = rules.callings[calling];
        wants[calling] = greater(
            1e-9, size_of(port, calling) * EnumArray<Need, double>{{1, own.everyday, own.luxury}}[need]);
        afforded[calling] = clamp01(port.folk.classes[calling].gold / (wants[calling] * cost));
        demand += wants[calling];
        bids += wants[calling] * afforded[calling];
    }
    const double supply = demand * supply_of(rules, port, need);
    const double filled = clamp01(supply / bids);
    const double shared = clamp01((supply - bids) / greater(demand - bids, 1e-9));
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        const double bought = afforded[calling] * filled;
        members.met[need] = bought + (1 - afforded[calling]) * shared;
        deposit(port, members.gold, wants[calling] * bought * cost, Flow::spending);
    }
}

// Depositors share whatever the bank gains or loses.
void bank_savings(const Rules& rules, Port& port) {
    Bank& bank = port.folk.bank;
    double claims = 0;
    for (const SocialClass& members : port.folk.classes) claims += members.banked;
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        members.banked =
            greater(0, bank.savings()) * (claims > 1e-9 ? members.banked / claims : members.share);
    }
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        const double fed = members.met[Need::life];
        members.banked +=
            transfer(members.gold, bank.coin, members.gold * rules.callings[calling].thrift * fed);
        deposit(port, members.gold, members.gold * rules.classes.display, Flow::spending);
        members.banked -= transfer(bank.coin, members.gold,
                                   members.banked * lerp(1, rules.classes.drawing, square_root(fed)));
    }
}

}  // namespace

void hold_market_day(World& world, Port& port) {
    pay_wages(world, port);
    settle_workshops(world, port);
    render_to_crown(world, port);
    for (const Need need : every<Need>) meet(world.rules, port, need);
    bank_savings(world.rules, port);
}

}  // namespace spindrift::sim
