#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/systems/realms/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr double court_prestige = 0.5;  // a day, at a middling ruler's usual expense
constexpr double bankrupt_prestige = 0.5;

// The court is paid before the creditors.
double keep_court(World& world, Realm& realm) {
    const auto& rules = world.rules.crown;
    const double usual = rules.court * static_cast<double>(realm.provinces.size() + 2);
    const double bill = usual * 2 * realm.ruler.pomp;
    const double paid = withdraw(realm, world.port(realm.capital).folk.classes[Calling::gentry].gold,
                                 bill + rules.largesse * realm.gold, Flow::court);
    const double gain =
        court_prestige * lesser(3, paid / greater(usual, 1)) + bonus(world, realm, Stat::prestige_per_day);
    realm.prestige = greater(0, realm.prestige * (1 - rules.prestige_fade) + gain);
    return bill;
}

void go_bankrupt(World& world, Realm& realm) {
    const auto& rules = world.rules.crown;
    announce(world, EventKind::bankruptcy, {.gold = debt_of(realm), .realm = &realm});
    for (Province& province : realm.provinces) {
        province.debt = 0;
        recall_gold(realm, province);
    }
    realm.arrears_days = 0;
    realm.prestige *= bankrupt_prestige;
    realm.statutes.borrowing = 0;
    const Circumstance* disgrace = find_named(world.rules.modifiers, bankruptcy);
    add_modifier(world, realm, bankruptcy, ModifierSource::decree, days(rules.bankrupt_days),
                 disgrace != nullptr ? disgrace->effects : Effects{});
    restate(world, realm);
    bring_about(world, realm, {{Change::militancy, rules.bankrupt_militancy}});
}

}  // namespace

void keep_purse(World& world, Realm& realm) {
    const auto& rules = world.rules.crown;
    realm.gold_account = {.yesterday = realm.gold_account.today};
    realm.revenue = -keep_court(world, realm);
    const double rate = rules.interest * greater(0.1, factor(world, realm, Stat::interest));
    double unpaid = 0;
    for (Province& province : realm.provinces) {
        const double due = province.debt * rate;
        const double late = due - withdraw(realm, province.bank_gold, due, Flow::interest);
        province.debt += late;
        unpaid += late;
        realm.revenue +=
            (province.report.held_by == no_token && !province.report.occupier ? province.report.balance : 0) -
            due;
    }
    // Tribute comes by fits, so a day that is paid does not wipe out one that was not.
    realm.arrears_days = greater(0, realm.arrears_days + (unpaid > 1e-9 ? 1 : -0.5));
    if (realm.arrears_days > rules.arrears_days) go_bankrupt(world, realm);
    realm.suppression = clamp01(realm.suppression + world.rules.politics.suppression_per_day *
                                                        realm.statutes.survey[Measure::administration] *
                                                        factor(world, realm, Stat::suppression));
}

}  // namespace spindrift::sim
