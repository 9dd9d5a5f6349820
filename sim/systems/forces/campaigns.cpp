// A day of the companies on an island: their keep, their sieges, and their going home.
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/companies.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/forces/forces.hpp"
#include "sim/systems/forces/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick round_period = ticks_per_day / 5;
constexpr Tick assault_memory = days(8);
constexpr double deepest_trench = 2;
constexpr std::size_t most_captures = 60;
// What divides a day's progress, by the fort's level; and that progress, by a roll of the die.
constexpr std::array siege_table{1.0, 2.0, 2.8, 3.4, 3.8, 4.2, 4.5, 4.8, 5.0, 5.22};
constexpr std::array progress_table{0.0, 0.2, 0.5, 0.75, 0.75, 1.0, 1.1, 1.1, 1.25, 1.25};
constexpr double full_siege = 3;  // companies
constexpr double largest_siege = 13;

// A port holds to an enmity while the enemy is truly there, and for a while after.
void review_assaults(World& world, Port& port) {
    Fealty& fealty = port.fealty;
    const auto renew = [&](RealmId realm) {
        if (realm && war_between(world, realm, fealty.realm) != nullptr) note_assault(world, port, realm);
    };
    renew(fealty.occupier);
    for (const Company& company : port.companies) {
        if (!is_loyal(port, company)) renew(company.realm);
    }
    if (std::erase_if(fealty.assaults,
                      [&](const Assault& old) { return world.now() - old.tick > assault_memory; }) > 0)
        review_foes(port);
    if (!fealty.occupier ||
        (std::ranges::count(fealty.foes, fealty.occupier) > 0 && world.find(fealty.occupier) != nullptr))
        return;
    announce(world, EventKind::port_relieved,
             {.port = &port,
              .cause = Cause::peace,
              .realm = world.find(fealty.realm),
              .other_realm = world.find(fealty.occupier)});
    fealty.occupier = {};
    fealty.has_news = true;
}

void call_out_levy(World& world, Port& port) {
    const auto& rules = world.rules.armies;
    if (!port.fealty.statutes.footing.mobilised || is_overrun(port) || port.fealty.tenure != Tenure::state ||
        invaders_at(world.rules, port) > 0)
        return;
    const double serving =
        companies_at(world.rules, port, [](const Company& company) { return company.levy; });
    const double wanted = rules.levy_share * port.population - serving * rules.company_men;
    if (wanted >= rules.company_men / 2 && world.dice("levy", port.id.value).chance(1 / rules.levy_days))
        call_up(world, port,
                {.kind = token_of(world.rules.companies.front().name),
                 .realm = port.fealty.realm,
                 .organisation = 0.5,
                 .levy = true},
                lesser(wanted, rules.company_men));
}

void keep_company(World& world, Port& port, Company& company, double overcrowding) {
    const auto& rules = world.rules.armies;
    const bool loyal = is_loyal(port, company);
    const bool at_war = is_invader(port, company) && (!company.realm || world.find(company.realm) != nullptr);
    company.stray_days = loyal || at_war ? 0 : company.stray_days + 1;
    use_up(world, port, Good::food, company.men * world.rules.goods[Good::food].use_per_head, Flow::rations);
    if (company.general && dies_of_age(world, company.general->id, company.general->age)) {
        announce(world, EventKind::leader_lost,
                 {.port = &port,
                  .former = keeper_of(*company.general, Office::general),
                  .cause = Cause::death,
                  .realm = world.find(company.realm)});
        company.general.reset();
    }
    if (port.battle) return;
    const bool besieging = port.is_besieged(world.now()) && loyal == is_overrun(port);
    const double dead =
        kill(world, company, company.men * rules.attrition_per_day * (overcrowding + (besieging ? 0.2 : 0)));
    if (War* war = dead > 0
                       ? war_between(world, company.realm, loyal ? port.fealty.occupier : port.fealty.realm)
                       : nullptr)
        war->dead[*war->sides.camp_of(company.realm)] += dead;
    const double supply = loyal ? port.fealty.statutes.footing.supply : 1 - overcrowding;
    company.organisation =
        lesser(lerp(0.25, 1, supply), company.organisation + rules.recovery_per_day * greater(0.25, supply));
    company.dug_in = lesser(deepest_trench, company.dug_in + rules.digging_per_day);
    if (!loyal || company.levy || is_overrun(port) || port.population < 4 * rules.company_men) return;
    const double joined = transfer(
        port.population, company.men,
        lesser(rules.company_men - company.men, rules.company_men * rules.reinforcement_per_day * supply));
    company.experience *= 1 - joined / greater(company.men, 1);
}

void keep_companies(World& world, Port& port) {
    const auto& rules = world.rules.armies;
    const double overcrowding =
        greater(0, 1 - rules.supply_share * port.population / greater(1, men_in(port.companies)));
    for (Company& company : port.companies) keep_company(world, port, company, overcrowding);
    const bool needed =
        port.fealty.statutes.footing.mobilised || is_overrun(port) || invaders_at(world.rules, port) > 0;
    disband(world, port, [&](const Company& company) {
        return company.men < 1 || company.stray_days > rules.parole_days ||
               (company.levy && (!needed || !is_loyal(port, company))) ||
               (!company.realm && !port.fealty.is_held());
    });
}

void note_capture(World& world, War* war, const Port& port, RealmId by) {
    if (war == nullptr) return;
    if (war->captures.size() >= most_captures) war->captures.erase(war->captures.begin());
    war->captures.push_back({port.id, *war->sides.camp_of(by), world.now(), by == port.fealty.realm});
}

void carry_the_port(World& world, Port& port, RealmId besieger) {
    Fealty& fealty = port.fealty;
    const bool relieved = besieger == fealty.realm;
    const RealmId beaten = relieved ? fealty.occupier : fealty.realm;
    War* war = war_between(world, besieger, beaten);
    note_capture(world, war, port, besieger);
    announce(world, relieved ? EventKind::port_relieved : EventKind::port_occupied,
             {.port = &port, .realm = world.find(besieger), .other_realm = world.find(beaten), .war = war});
    fealty.occupier = relieved ? RealmId{} : besieger;
    fealty.has_news = true;
    port.defences = {.strength = 1};
    if (relieved) return;
    // The troops share out the crown's chest, and spend it in the town.
    withdraw(fealty.chest, port.folk.classes[Calling::soldiers].gold, fealty.chest.gold, Flow::raids);
    fealty.keel = fealty.keel && fealty.keel->gold > 0
                      ? std::optional(Keel{fealty.keel->hull_class, fealty.keel->gold})
                      : std::nullopt;
    sack(world, port, Cause::war);
}

void retake_from_rebels(World& world, Port& port) {
    const RebelKind* rebels = find_named(world.rules.rebels, port.fealty.faction.kind);
    announce(world, EventKind::port_retaken,
             {.port = &port,
              .subject = rebels != nullptr ? std::string_view(rebels->name) : "",
              .realm = world.find(port.fealty.realm)});
    disband_faction(port);
    port.grievance = clamp01(port.grievance + world.rules.society.quelled_grievance);
}

// Whoever is outside the walls, once they have the field to themselves.
void press_siege(World& world, Port& port) {
    const Rules& rules = world.rules;
    const bool overrun = is_overrun(port);
    const auto outside = [&](const Company& company) {
        return overrun ? is_loyal(port, company)
                       : company.realm && is_invader(port, company) && world.find(company.realm) != nullptr;
    };
    const auto inside = [&](const Company& company) {
        return overrun ? is_invader(port, company) : is_loyal(port, company);
    };
    const auto first = std::ranges::find_if(port.companies, outside);
    if (first == port.companies.end() || std::ranges::any_of(port.companies, inside)) return;
    if (port.fealty.is_held()) return retake_from_rebels(world, port);
    const RealmId besieger = first->realm;
    War* war = war_between(world, besieger, overrun ? port.fealty.occupier : port.fealty.realm);
    if (war != nullptr) war->stirred = world.now();
    if (!port.is_besieged(world.now()))
        announce(
            world, EventKind::siege_laid,
            {.port = &port, .amount = level_of(port, Work::fort), .realm = world.find(besieger), .war = war});
    const double companies = lesser(largest_siege, companies_at(rules, port, outside));
    const double scouts = companies_at(rules, port, [&](const Company& company) {
        return outside(company) && kind_of(rules, company).reconnaissance > 0;
    });
    const double numbers =
        companies < full_siege ? companies / full_siege : 1 + (companies - full_siege) / 10;
    const double zeal = overrun ? 1.25 : has_claim(port, besieger) ? 1.1 : 1;
    const auto fort =
        static_cast<std::size_t>(lesser(effective_fort(rules, port, !overrun), siege_table.size() - 1));
    Defences& defences = port.defences;
    defences.besieged_until = world.now() + ticks_per_day + 1;
    defences.strength -= rules.armies.siege_per_day * numbers * zeal * (scouts > 0 ? 1.2 : 1) *
                         world.dice("siege", port.id.value).pick(progress_table) / siege_table[fort];
    if (defences.strength <= 0) carry_the_port(world, port, besieger);
}

void campaign_a_day(World& world, Port& port) {
    review_assaults(world, port);
    call_out_levy(world, port);
    if (!port.companies.empty()) {
        keep_companies(world, port);
        press_siege(world, port);
    }
    if (!port.is_haven() && !port.is_besieged(world.now()))
        port.defences.strength = lesser(1, port.defences.strength + world.rules.armies.garrison_recovery);
}

}  // namespace

void campaign_ashore(World& world) {
    if (world.state.realms_born == 0) return;
    each_port<round_period>(world, [](World& sea, Port& port) {
        if (port.companies.size() > 1 || port.battle) fight_a_round(sea, port);
    });
    each_port<ticks_per_day>(world, campaign_a_day);
}

}  // namespace spindrift::sim
