#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/companies.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/systems/forces/parts.hpp"

namespace spindrift::sim {
namespace {

// What a company does in a round, by its side's roll and modifiers from -1.
constexpr std::array fire_table{0.0, 0.02, 0.04, 0.06, 0.08, 0.1, 0.12, 0.16, 0.2, 0.25,
                                0.3, 0.35, 0.4,  0.45, 0.5,  0.6, 0.7,  0.8,  0.9};
constexpr double base_tactics = 1.5;
constexpr double broken = 0.1;  // organisation or strength, below which a company leaves the line
constexpr double overwhelming = 10;
constexpr double experience_a_round = 0.02;
constexpr double specialist_share = 0.1;  // of an army, the scouts or sappers that are enough

struct Army {
    std::vector<Company*> front;  // from the centre outward, so with its scouts on the wings
    std::vector<Company*> rear;
    Leader* general = nullptr;
    double men = 0;
    double scouting = 0;
    double dug_in = 0;  // its least
    bool just_landed = false;
    double tactics = base_tactics;
};

bool is_of(const Port& port, const Company& company, bool invaders) {
    return invaders ? is_invader(port, company) : is_loyal(port, company);
}

double merit_of(const Leader& leader) {
    return (5 + leader.talents.attack + leader.talents.defence + leader.talents.organisation) *
           (1 + leader.prestige);
}

Army draw_up(World& world, Port& port, bool invaders) {
    const Rules& rules = world.rules;
    Army army{.dug_in = 1e9};
    for (Company& company : port.companies) {
        if (!is_of(port, company, invaders)) continue;
        if (company.general &&
            (army.general == nullptr || merit_of(*company.general) > merit_of(*army.general)))
            army.general = &*company.general;
        if (company.organisation < broken || company.men < broken * rules.armies.company_men) continue;
        const CompanyKind& kind = kind_of(rules, company);
        (kind.support > 0 ? army.rear : army.front).push_back(&company);
        army.men += company.men;
        army.scouting += kind.reconnaissance * company.men;
        army.dug_in = lesser(army.dug_in, company.dug_in);
        army.just_landed =
            army.just_landed || (company.landed > 0 && world.now() - company.landed < ticks_per_day);
        if (const Realm* realm = world.find(company.realm))
            army.tactics = base_tactics * greater(0.1, factor(world, *realm, Stat::tactics));
    }
    if (army.front.empty()) std::swap(army.front, army.rear);
    const auto fitness = [&](const Company* company) {
        const CompanyKind& kind = kind_of(rules, *company);
        return -(kind.attack + kind.defence + kind.manoeuvre) * company->organisation * company->men;
    };
    std::ranges::stable_sort(army.front, {}, fitness);
    army.front.resize(std::min<std::size_t>(army.front.size(), rules.armies.width));
    army.rear.resize(std::min(army.rear.size(), army.front.size()));
    std::ranges::stable_sort(army.front, {},
                             [&](const Company* company) { return kind_of(rules, *company).reconnaissance; });
    army.scouting = army.men > 0 ? lesser(1, army.scouting / army.men / specialist_share) : 0;
    return army;
}

// A roll holds for a day.
double roll_of(const World& world, const Port& port, Camp camp) {
    const Tick day = (world.now() - port.battle->began) / ticks_per_day;
    return static_cast<double>(Dice(world.state.seed ^ mix(world.state.dice_seed), "battle roll",
                                    2 * port.id.value + static_cast<std::uint64_t>(camp),
                                    port.battle->began + day)
                                   .below(10));
}

struct Volley {
    Company* target;
    double weight;
};

std::vector<Volley> aim_at(const World& world, const Port& port, const Army& own, const Army& foe,
                           Camp camp) {
    const Rules& rules = world.rules;
    const bool attacking = camp == Camp::attackers;
    double roll = roll_of(world, port, camp);
    if (own.general != nullptr)
        roll += attacking ? own.general->talents.attack : own.general->talents.defence;
    if (attacking)
        roll -= (own.just_landed ? rules.armies.landing_penalty : 0) + foe.dug_in / (1 + own.scouting);
    const double fire = fire_table[static_cast<std::size_t>(clamp(roll + 1, 0, fire_table.size() - 1))];
    const double walls = attacking ? 1 + effective_fort(rules, port, !is_overrun(port)) / 10 : 1;
    std::vector<Volley> volleys;
    for (const auto* rank : {&own.front, &own.rear}) {
        for (std::size_t place = 0; place < rank->size(); ++place) {
            const Company& company = *(*rank)[place];
            const CompanyKind& kind = kind_of(rules, company);
            // Each wing overlaps by one company, and by more if it can manoeuvre.
            if (static_cast<double>(place) >=
                static_cast<double>(foe.front.size()) + 2 * (1 + kind.manoeuvre))
                continue;
            Company* target = foe.front[place % foe.front.size()];
            const double skill = 1 + (attacking ? kind.attack : kind.defence) / 10;
            volleys.push_back({target, company.men / rules.armies.company_men * skill * 2 * fire *
                                           (rank == &own.rear ? kind.support : 1) /
                                           (walls * (1 + target->experience))});
        }
    }
    return volleys;
}

double suffer(World& world, const Army& army, const std::vector<Volley>& volleys) {
    const auto& rules = world.rules.armies;
    const double steadiness =
        army.general != nullptr
            ? greater(0.5, 1 + army.general->talents.organisation / 10 + army.general->prestige / 2)
            : 1;
    double dead = 0;
    for (const auto& [target, weight] : volleys) {
        dead += kill(world, *target, rules.company_men * rules.lethality * weight / army.tactics);
        target->organisation = greater(0, target->organisation - rules.disorder * weight / steadiness);
    }
    for (Company* company : army.front)
        company->experience = ease(company->experience, 1, experience_a_round);
    return dead;
}

// Those who fought it tell of it in their next return or journal.
void make_known(World& world, Port& port, const Force& force, double score) {
    if (force.realm == port.fealty.realm) {
        port.fealty.men_lost += force.lost;
        port.fealty.battles += score;
        port.fealty.has_news = true;
        return;
    }
    for (Squadron& squadron : world.state.strife.squadrons) {
        if (squadron.realm != force.realm || squadron.orders.port != port.id) continue;
        squadron.journal.men_lost += force.lost;
        squadron.journal.battles += score;
        return;
    }
}

// The beaten lay down their arms.
void conclude(World& world, Port& port, Camp victor) {
    Battle battle = *std::exchange(port.battle, std::nullopt);
    const double score = decide_battle(world, battle, victor);
    const Force won = battle.forces[victor];
    const Force lost = battle.forces[opposite(victor)];
    War* war = war_between(world, won.realm, lost.realm);
    announce(world, EventKind::land_battle,
             {.port = &port,
              .cause = !won.realm || !lost.realm   ? Cause::rebels
                       : victor == Camp::defenders ? Cause::repulsed
                                                   : Cause::victory,
              .amount = won.lost + lost.lost,
              .subject = !won.realm ? "rebels" : "",
              .realm = world.find(won.realm),
              .other_realm = world.find(lost.realm),
              .war = war,
              .leader = leader_of(won, Office::general),
              .other_leader = leader_of(lost, Office::general)});
    const bool invaders_lost = (victor == Camp::defenders) != is_overrun(port);
    disband(world, port, [&](const Company& company) { return is_of(port, company, invaders_lost); });
    for (Company& company : port.companies) {
        if (company.general) company.general->prestige = clamp01(company.general->prestige + score / 20);
    }
    if (war == nullptr) return;
    make_known(world, port, won, score);
    make_known(world, port, lost, -score);
    const Camp camp = *war->sides.camp_of(won.realm);
    battle.victor = camp;
    battle.forces[camp] = won;
    battle.forces[opposite(camp)] = lost;
    war->dead[camp] += won.lost;
    war->dead[opposite(camp)] += lost.lost;
    add_battle_score(world.rules, war->reckoning, camp, score);
    record_battle(world, *war, battle);
}

}  // namespace

double effective_fort(const Rules& rules, const Port& port, bool invaders) {
    double men = 1e-9;
    double sappers = 0;
    double best = 0;
    for (const Company& company : port.companies) {
        if (!is_of(port, company, invaders)) continue;
        const double siege = kind_of(rules, company).siege;
        men += company.men;
        sappers += siege > 0 ? company.men : 0;
        best = greater(best, siege);
    }
    return greater(
        0, level_of(port, Work::fort) - round_down(best * lesser(1, sappers / men / specialist_share)));
}

void fight_a_round(World& world, Port& port) {
    const bool overrun = is_overrun(port);
    const EnumArray<Camp, Army> armies{{draw_up(world, port, !overrun), draw_up(world, port, overrun)}};
    const auto beaten = [&](Camp camp) {
        return armies[camp].men * overwhelming <= armies[opposite(camp)].men;
    };
    if (!port.battle) {
        if (armies[Camp::attackers].front.empty() || armies[Camp::defenders].front.empty()) return;
        port.battle = Battle{.port = port.id, .began = world.now()};
    }
    for (const Camp camp : every<Camp>) {
        Force& force = port.battle->forces[camp];
        force.engaged = greater(force.engaged, armies[camp].men + force.lost);
        if (!armies[camp].front.empty()) force.realm = armies[camp].front.front()->realm;
        if (armies[camp].general == nullptr) continue;
        force.leader = armies[camp].general->name;
        force.leader_id = armies[camp].general->id;
    }
    port.battle->fought = world.now();
    // A side that has marched off, or made peace, was not beaten.
    const auto present = [&](bool invaders) {
        return std::ranges::any_of(port.companies,
                                   [&](const Company& company) { return is_of(port, company, invaders); });
    };
    if (!present(true) || !present(false)) return port.battle.reset();
    for (const Camp camp : every<Camp>) {
        if (beaten(camp)) return conclude(world, port, opposite(camp));
    }
    EnumArray<Camp, std::vector<Volley>> volleys;
    for (const Camp camp : every<Camp>)
        volleys[opposite(camp)] = aim_at(world, port, armies[camp], armies[opposite(camp)], camp);
    for (const Camp camp : every<Camp>)
        port.battle->forces[camp].lost += suffer(world, armies[camp], volleys[camp]);
    if (roll_of(world, port, Camp::attackers) <= roll_of(world, port, Camp::defenders)) return;
    for (Company* company : armies[Camp::defenders].front)
        company->dug_in = greater(0, company->dug_in - 0.2);
}

}  // namespace spindrift::sim
