#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/ventures/ventures.hpp"
#include "sim/systems/realms/commands/commands.hpp"

namespace spindrift::sim {
namespace {

using enum RefusalCode;

constexpr double most_stockpile = 5;  // units a head

Objection check_share(std::optional<double> share, double most, std::string_view field) {
    if (share && !(*share >= 0 && *share <= most)) return Refusal{out_of_bounds, field, 100 * most + 1e-9};
    return std::nullopt;
}

const Return& return_of(const Realm& realm, PortId port) {
    return find_province(realm, port)->report;
}

// Whether the crown may meddle with a workshop there, and one of that trade is believed to stand or not to.
Objection check_trade(const World& world, const Realm& realm, PortId port, Good good, bool must_stand) {
    if (auto refusal = check_province(realm, port)) return refusal;
    if (bonus(world, realm, Stat::crown_ventures) <= 0) return Refusal{against_the_law, "realm"};
    const bool stands = std::ranges::count(return_of(realm, port).workshops, good, &Workshop::good) > 0;
    if (std::ranges::count(workshop_goods, good) == 0) return hindered(Hindrance::not_a_trade, "good");
    if (must_stand && !stands) return hindered(Hindrance::no_such_workshop, "good");
    return std::nullopt;
}

}  // namespace

double outlay(const World& /*world*/, const Realm& realm, const BuildWork& command) {
    const Province* province = find_province(realm, command.port);
    return province != nullptr ? province->report.costs[command.work] : 0;
}

double outlay(const World& world, const Realm& realm, const BuildWorkshop& command) {
    const Province* province = find_province(realm, command.port);
    return province != nullptr ? workshop_cost(world.rules, province->report.workshops, command.good) : 0;
}

double outlay(const World& world, const Realm& realm, const RestoreOrder& command) {
    const Province* province = find_province(realm, command.port);
    return province != nullptr ? world.rules.politics.restore_gold * people_in(*province) : 0;
}

Objection check_province(const Realm& realm, PortId port) {
    const Province* province = find_province(realm, port);
    if (province == nullptr || province->report.written < 0) return Refusal{not_a_province, "port"};
    if (province->writs.size() >= most_writs) return Refusal{too_many_writs, "port", most_writs};
    return std::nullopt;
}

Objection check_means(const Realm& realm, double cost) {
    return realm.gold < cost ? Objection(Refusal{treasury_short, "realm", -round_down(-cost)}) : std::nullopt;
}

void send(World& world, Realm& realm, PortId port, const Writ& writ) {
    draw_writ(world, realm, *find_province(realm, port), writ);
}

Objection check_command(const World& world, const Realm& realm, const SetBudget& command) {
    for (const auto& tax : command.taxes) {
        if (auto refusal = check_share(tax, most_tax(world, realm), "taxes")) return refusal;
    }
    for (const auto& level : command.spending) {
        if (auto refusal = check_share(level, 1, "spending")) return refusal;
    }
    return check_share(command.tariff, most_tariff(world, realm), "tariff");
}

void ordain(World& world, Realm& realm, const SetBudget& command) {
    Budget& budget = realm.statutes.budget;
    for (const Stratum stratum : every<Stratum>)
        budget.taxes[stratum] = command.taxes[stratum].value_or(budget.taxes[stratum]);
    for (const Service service : every<Service>)
        budget.spending[service] = command.spending[service].value_or(budget.spending[service]);
    budget.tariff = command.tariff.value_or(budget.tariff);
    realm.statutes.issued = world.now();
    announce(world, EventKind::budget_set, {.realm = &realm});
}

Objection check_command(const World& /*world*/, const Realm& /*realm*/, const SetStockpile& command) {
    if (command.good == Good::ships) return Refusal{not_cargo, "good"};
    if (!(command.per_head >= 0 && command.per_head <= most_stockpile))
        return Refusal{bad_amount, "per_head", most_stockpile};
    return std::nullopt;
}

void ordain(World& world, Realm& realm, const SetStockpile& command) {
    realm.statutes.stockpile[command.good] = command.per_head;
    realm.statutes.issued = world.now();
}

Objection check_command(const World& world, const Realm& realm, const TakeLoan& command) {
    const double room = greater(0, credit_of(world, realm) - debt_of(realm));
    if (!(command.gold >= 1 && command.gold <= room)) return Refusal{no_credit, "gold", room};
    return std::nullopt;
}

// Every bank is asked for a like part, and sends it with its port's next return.
void ordain(World& world, Realm& realm, const TakeLoan& command) {
    realm.statutes.borrowing = (debt_of(realm) + command.gold) / static_cast<double>(realm.provinces.size());
    realm.statutes.issued = world.now();
    announce(world, EventKind::loan_raised, {.gold = command.gold, .realm = &realm});
}

Objection check_command(const World& /*world*/, const Realm& realm, const RepayLoan& command) {
    const double most = lesser(debt_of(realm), realm.gold);
    if (!(command.gold > 0 && command.gold <= most)) return Refusal{bad_amount, "gold", most};
    return std::nullopt;
}

void ordain(World& world, Realm& realm, const RepayLoan& command) {
    const double share = command.gold / debt_of(realm);
    for (Province& province : realm.provinces)
        province.debt = greater(
            0, province.debt - withdraw(realm, province.bank_gold, province.debt * share, Flow::loans));
    realm.statutes.borrowing = 0;
    realm.statutes.issued = world.now();
}

Objection check_command(const World& world, const Realm& realm, const BuildWork& command) {
    if (auto refusal = check_province(realm, command.port)) return refusal;
    const Return& report = return_of(realm, command.port);
    const double most = most_level(world.rules, realm.statutes, command.work);
    if (report.levels[command.work] + 1 > most) return hindered(Hindrance::work_at_limit, "work", most);
    return check_means(realm, outlay(world, realm, command));
}

void ordain(World& world, Realm& realm, const BuildWork& command) {
    send(world, realm, command.port,
         {.kind = WritKind::build_work, .gold = outlay(world, realm, command), .work = command.work});
}

Objection check_command(const World& world, const Realm& realm, const BuildWorkshop& command) {
    if (auto refusal = check_trade(world, realm, command.port, command.good, false)) return refusal;
    const auto& workshops = return_of(realm, command.port).workshops;
    const auto standing = std::ranges::find(workshops, command.good, &Workshop::good);
    if (standing != workshops.end() && standing->level >= world.rules.industry.most_levels)
        return hindered(Hindrance::workshop_at_limit, "good");
    if (standing == workshops.end() && workshops.size() >= world.rules.production.most_sites)
        return hindered(Hindrance::no_site, "good", world.rules.production.most_sites);
    return check_means(realm, outlay(world, realm, command));
}

void ordain(World& world, Realm& realm, const BuildWorkshop& command) {
    const double cost = outlay(world, realm, command);
    send(world, realm, command.port, {.kind = WritKind::build_workshop, .gold = cost, .good = command.good});
}

Objection check_command(const World& world, const Realm& realm, const CloseWorkshop& command) {
    return check_trade(world, realm, command.port, command.good, true);
}

void ordain(World& world, Realm& realm, const CloseWorkshop& command) {
    send(world, realm, command.port, {.kind = WritKind::close_workshop, .good = command.good});
}

Objection check_command(const World& world, const Realm& realm, const SetWorkshop& command) {
    return check_trade(world, realm, command.port, command.good, true);
}

void ordain(World& world, Realm& realm, const SetWorkshop& command) {
    send(world, realm, command.port,
         {.kind = WritKind::set_workshop,
          .good = command.good,
          .subsidised = command.subsidised,
          .hires_first = command.hires_first});
}

Objection check_command(const World& world, const Realm& realm, const RestoreOrder& command) {
    if (auto refusal = check_province(realm, command.port)) return refusal;
    if (return_of(realm, command.port).held_by == no_token) return hindered(Hindrance::no_rebels, "port");
    return check_means(realm, outlay(world, realm, command));
}

void ordain(World& world, Realm& realm, const RestoreOrder& command) {
    send(world, realm, command.port,
         {.kind = WritKind::restore_order, .gold = outlay(world, realm, command)});
}

}  // namespace spindrift::sim
