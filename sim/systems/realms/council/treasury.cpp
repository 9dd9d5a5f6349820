#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/systems/realms/council/council.hpp"

namespace spindrift::sim {
namespace {

constexpr double tax_step = 0.03;
constexpr double spending_step = 0.08;
constexpr double least_spending = 0.1;
constexpr double dangerous_militancy = 0.5;
constexpr double prodigal = 0.65;  // pomp, above which a ruler would sooner borrow than retrench
constexpr double lean_food_days = 3.5;
constexpr double food_stockpile = 0.4;

Decision on_the_books(const Sitting& sitting, Reason reason, Weighed third) {
    return {reason,
            {{{Figure::revenue, sitting.realm.revenue}, {Figure::treasury, sitting.realm.gold}, third}}};
}

SetBudget taxes_moved(const Sitting& sitting, double step) {
    const Budget& budget = sitting.realm.statutes.budget;
    SetBudget command{sitting.realm.id};
    // A firm ruler leans on the poor, and a mild one on the rich.
    const double lean = sitting.realm.ruler.firmness - 0.5;
    const EnumArray<Stratum, double> parts{{1 + lean, 1, 1 - lean}};
    for (const Stratum stratum : every<Stratum>)
        command.taxes[stratum] = clamp(budget.taxes[stratum] + step * parts[stratum], 0,
                                       most_tax(sitting.papers(), sitting.realm));
    command.tariff = clamp(budget.tariff + step / 3, 0, most_tariff(sitting.papers(), sitting.realm));
    return command;
}

// The service that is most in want, for what is spent on it, or the one that is least.
Service service_to_change(const Sitting& sitting, bool raising) {
    const Readings& survey = sitting.survey;
    const Sovereign& ruler = sitting.realm.ruler;
    const EnumArray<Service, double> wants{{0.2 + 1.2 * ruler.skill, 1.2 - survey[Measure::administration],
                                            0.4 * (1 - ruler.firmness) + survey[Measure::unemployment],
                                            0.6 * ruler.firmness + survey[Measure::lawlessness]}};
    const auto& spending = sitting.realm.statutes.budget.spending;
    return std::ranges::max(every<Service>, {}, [&](Service service) {
        const bool can_move = raising ? spending[service] < 1 : spending[service] > least_spending;
        return std::pair(can_move, (wants[service] - spending[service]) * (raising ? 1 : -1));
    });
}

void move_spending(const Sitting& sitting, SetBudget& command, double step) {
    const Service service = service_to_change(sitting, step > 0);
    command.spending[service] =
        clamp(sitting.realm.statutes.budget.spending[service] + step, least_spending, 1);
}

bool changes_anything(const Budget& budget, const SetBudget& command) {
    const auto moves = [](std::optional<double> to, double from) { return to && *to != from; };
    return std::ranges::any_of(every<Stratum>,
                               [&](Stratum of) { return moves(command.taxes[of], budget.taxes[of]); }) ||
           std::ranges::any_of(every<Service>,
                               [&](Service on) { return moves(command.spending[on], budget.spending[on]); });
}

}  // namespace

// It aims to have a part of its taxes left over to build with, and waits to hear what each change has done.
bool review_budget(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (sitting.now < realm.next_budget) return false;
    sitting.defer_budget();
    const double militancy = sitting.survey[Measure::militancy];
    const double margin = realm.revenue / (sitting.rules.crown.surplus * sitting.survey[Measure::population]);
    SetBudget command{realm.id};
    Reason reason = Reason::spend_more;
    if (militancy > dangerous_militancy + 0.2 * (realm.ruler.firmness - 0.5)) {
        command = taxes_moved(sitting, -tax_step);
        reason = Reason::ease_taxes;
    } else if (margin < 0.5 && realm.ruler.pomp < prodigal) {
        command = taxes_moved(sitting, tax_step / 2);
        move_spending(sitting, command, -spending_step);
        reason = Reason::retrench;
    } else if (margin > 1.2) {
        move_spending(sitting, command, spending_step);
    }
    return changes_anything(realm.statutes.budget, command) &&
           sitting.order(command, on_the_books(sitting, reason, {Figure::militancy, militancy}));
}

bool manage_debt(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    const double debt = debt_of(realm);
    const Weighed owing{Figure::debt, debt};
    if (debt >= 1 && realm.gold > sitting.reserve() + lesser(debt, sitting.reserve()) &&
        realm.ruler.pomp < prodigal) {
        return sitting.order(RepayLoan{realm.id, lesser(debt, realm.gold - sitting.reserve())},
                             on_the_books(sitting, Reason::repay_loan, owing));
    }
    const double ports = static_cast<double>(realm.provinces.size());
    const bool needs_gold =
        realm.gold < sitting.reserve() / 4 && (realm.revenue < 0 || realm.ruler.pomp >= prodigal);
    const double loan =
        lesser(sitting.rules.crown.reserve * ports, credit_of(sitting.papers(), realm) - debt);
    // It waits for most of the last loan to come in.
    return needs_gold && debt >= realm.statutes.borrowing * ports * 0.8 &&
           loan >= sitting.rules.crown.reserve &&
           sitting.order(TakeLoan{realm.id, loan}, on_the_books(sitting, Reason::take_loan, owing));
}

bool fill_stockpile(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    const double larder = sitting.survey[Measure::food_days];
    return realm.statutes.stockpile[Good::food] == 0 && larder < lean_food_days &&
           realm.gold > sitting.reserve() && realm.ruler.skill > 0.5 &&
           sitting.order(SetStockpile{realm.id, Good::food, food_stockpile},
                         on_the_books(sitting, Reason::fill_stockpile, {Figure::food_days, larder}));
}

bool tend_workshops(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    const Province& province = sitting.dice.pick(realm.provinces);
    if (!sitting.is_current(province)) return false;
    const PortId port = province.port;
    const bool flush = realm.gold > sitting.reserve() + sitting.rules.policy.build_gold;
    const auto because = [&](Reason reason, double profit) {
        return Decision{
            reason,
            {{{Figure::profit, profit}, {Figure::treasury, realm.gold}, sitting.age_of(province)}},
            port};
    };
    for (const Workshop& workshop : province.report.workshops) {
        const Good good = workshop.good;
        const bool losing = workshop.profit < 0;
        const bool hopeless =
            losing && workshop.owner == Proprietor::crown && workshop.status != WorkshopStatus::running;
        if (hopeless)
            return sitting.order(CloseWorkshop{realm.id, port, good},
                                 because(Reason::close_workshop, workshop.profit));
        if (losing && !workshop.subsidised && flush && province.report.readings[Measure::unemployment] > 0.05)
            return sitting.order(SetWorkshop{realm.id, port, good, true},
                                 because(Reason::subsidise, workshop.profit));
        if (flush && workshop.owner != Proprietor::merchants &&
            workshop.profit >= sitting.rules.industry.enlarge_profit * workshop.level)
            return sitting.order(BuildWorkshop{realm.id, port, good},
                                 because(Reason::crown_workshop, workshop.profit));
    }
    return flush && province.report.venture &&
           sitting.order(
               BuildWorkshop{realm.id, port, *province.report.venture},
               {Reason::crown_workshop, {{{Figure::treasury, realm.gold}, sitting.age_of(province)}}, port});
}

// Each port says what it most needs, and the one where that costs least for each of its people is served
// first.
bool build_works(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    const Province* best = nullptr;
    const auto cost_at = [](const Province& province) {
        return province.report.costs[*province.report.wanted];
    };
    for (const Province& province : realm.provinces) {
        if (!province.report.wanted || !sitting.is_current(province)) continue;
        if (best == nullptr || cost_at(province) / people_in(province) < cost_at(*best) / people_in(*best))
            best = &province;
    }
    if (best == nullptr || realm.gold - cost_at(*best) < sitting.reserve()) return false;
    const Work work = *best->report.wanted;
    return sitting.order(
        BuildWork{realm.id, best->port, work},
        {Reason::crown_work,
         {{{Figure::cost, cost_at(*best)}, {Figure::treasury, realm.gold}, sitting.age_of(*best)}},
         best->port},
        name_of(work));
}

}  // namespace spindrift::sim
