#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "sim/mechanics/wars/isles.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/mechanics/wars/treaties.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/realms/abroad/abroad.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick lull = seconds(15);  // after which a battle at sea is over
constexpr std::size_t most_scores = 1000;
constexpr double aloof_prestige = 0.9;  // what a power keeps that took no side in a crisis which came to war

// A port is still to be had while its capital holds it to be its own.
bool still_stands(const World& world, const Sides& sides, const WarGoal& goal) {
    if (!names_a_port(goal.demand)) return true;
    if (goal.demand != Demand::colony)
        return find_province(*world.find(sides.leader(opposite(goal.camp)).realm), goal.port) != nullptr;
    const Race* race = find_race(world, goal.port);
    return race != nullptr &&
           std::ranges::count(race->stakes, sides.leader(goal.camp).realm, &Stake::realm) > 0;
}

void keep_valid(World& world, War& war) {
    Sides& sides = war.sides;
    Realm* attacker = world.find(sides.leader(Camp::attackers).realm);
    Realm* defender = world.find(sides.leader(Camp::defenders).realm);
    if (attacker == nullptr || defender == nullptr) return end_war(world, war, Cause::lapsed, {}, nullptr);
    for (const auto& camp : sides.camps) {
        for (std::size_t place = camp.size(); place-- > 1;) {
            if (world.find(camp[place].realm) == nullptr) leave_war(world, war, camp[place].realm, nullptr);
        }
    }
    std::erase_if(sides.goals, [&](const WarGoal& goal) { return !still_stands(world, sides, goal); });
    const Relation* liege = bound_to(*attacker, &Relation::vassalage, Bond::above);
    if (liege != nullptr && liege->realm != defender->id)
        return end_war(world, war, Cause::lapsed, {}, attacker);
    const bool aimless = std::ranges::all_of(
        sides.goals, [](const WarGoal& goal) { return goal.demand == Demand::status_quo; });
    if (aimless || world.now() - war.stirred > days(world.rules.wars.idle_days))
        end_war(world, war, Cause::lapsed, {}, defender);
}

// The share of a camp's leader, by worth, that the other camp occupies.
double occupied_share(const World& world, War& war, Camp camp) {
    const Realm& realm = *world.find(war.sides.leader(camp).realm);
    double worth = 1e-9;
    double lost = 0;
    for (const PortId id : realm.standing.ports) {
        const Port& port = world.port(id);
        EnumArray<Work, std::uint32_t> levels;
        for (const Work work : every<Work>) levels[work] = port.works[work].level;
        const double value =
            worth_in_war(levels, port.workshops.size(), has_claim(port, realm.id), id == realm.capital);
        worth += value;
        lost += war.sides.holds(opposite(camp), port.fealty.occupier) ? value : 0;
    }
    if (lost > 0) war.stirred = world.now();
    return lost / worth;
}

void score_a_day(const World& world, War& war) {
    war.reckoning.occupation =
        100 * (occupied_share(world, war, Camp::defenders) - occupied_share(world, war, Camp::attackers));
    tick_goals(world.rules, war.sides, war.reckoning, world.now() - war.began, [&](Camp camp, PortId port) {
        return war.sides.holds(camp, world.port(port).fealty.occupier);
    });
    if (war.scores.size() < most_scores)
        war.scores.push_back(static_cast<float>(score_for(war.reckoning, Camp::attackers)));
}

void build_tension(World& world, Port& port) {
    const auto& rules = world.rules.powers;
    const Fealty& fealty = port.fealty;
    if (port.is_ruin()) return;
    const bool coveted = fealty.realm && fealty.capital != port.id &&
                         std::ranges::any_of(port.claims, [&](const RealmClaim& claim) {
                             return claim.realm != fealty.realm && world.find(claim.realm) != nullptr;
                         });
    double restlessness = 0;
    for (const Movement& movement : fealty.movements)
        restlessness +=
            movement.cause == token_of(independence) && movement.people > 0 ? 2 * movement.radicalism : 0;
    port.tension = clamp01(port.tension + (coveted ? rules.tension_per_day * (1 + restlessness) : 0) -
                           rules.tension_fade);
}

void boil_over(World& world, Crisis& crisis, Realm& claimant) {
    War fresh{.sides = {.goals = crisis.sides.goals}};
    for (const bool leaders : {true, false}) {
        for (const Camp camp : every<Camp>) {
            for (const Belligerent& member : crisis.sides.camps[camp]) {
                if (leads(crisis.sides, member.realm) == leaders && world.find(member.realm) != nullptr &&
                    can_join(world, fresh, member.realm))
                    fresh.sides.camps[camp].push_back(member);
            }
        }
    }
    for (const Belligerent& power : crisis.powers) {
        Realm* aloof = crisis.sides.camp_of(power.realm) ? nullptr : world.find(power.realm);
        if (aloof != nullptr) aloof->prestige *= aloof_prestige;
    }
    settle_crisis(world, crisis, Cause::war, nullptr);
    crisis.war = open_war(world, claimant, fresh.sides, Cause::crisis, crisis.id).id;
}

void heat_a_day(World& world, Crisis& crisis) {
    const Sides& sides = crisis.sides;
    Realm* claimant = world.find(sides.leader(Camp::attackers).realm);
    Realm* holder = world.find(sides.leader(Camp::defenders).realm);
    if (claimant == nullptr || holder == nullptr) return settle_crisis(world, crisis, Cause::lapsed, nullptr);
    if (war_between(world, claimant->id, holder->id) != nullptr)
        return settle_crisis(world, crisis, Cause::lapsed, nullptr);
    if (!still_stands(world, sides, sides.goals.front()))
        return settle_crisis(world, crisis, Cause::lapsed, holder);
    const double backers =
        static_cast<double>(sides.camps[Camp::attackers].size() + sides.camps[Camp::defenders].size() - 2);
    crisis.temperature = clamp01(crisis.temperature +
                                 world.rules.powers.heat_per_day *
                                     (1 + backers / greater(1, static_cast<double>(crisis.powers.size()))));
    crisis.temperatures.push_back(static_cast<float>(crisis.temperature));
    if (crisis.temperature >= 1) boil_over(world, crisis, *claimant);
}

void review_crises(World& world) {
    auto& crises = world.state.strife.crises;
    for (Crisis& crisis : crises) {
        if (crisis.outcome == Cause::none) heat_a_day(world, crisis);
    }
    const auto ended = [](const Crisis& crisis) { return crisis.outcome != Cause::none; };
    if (static_cast<std::size_t>(std::ranges::count_if(crises, ended)) > most_kept(world))
        crises.erase(std::ranges::find_if(crises, ended));
}

}  // namespace

void keep_wars_valid(World& world) {
    auto& wars = world.state.strife.wars;
    for (std::size_t place = wars.size(); place-- > 0;) keep_valid(world, wars[place]);
}

void review_strife(World& world) {
    if (world.state.realms_born == 0) return;
    each_port<ticks_per_day>(world, build_tension);
    if (world.now() % ticks_per_day == 0) review_crises(world);
    keep_wars_valid(world);
    for (War& war : world.state.strife.wars) {
        if (!is_due(world.now(), war.id.value, society_period)) continue;
        for (Battle& battle : war.battles) {
            if (!battle.victor && world.now() - battle.fought > lull) close_sea_battle(world, war, battle);
        }
        if (is_due(world.now(), war.id.value, ticks_per_day)) score_a_day(world, war);
    }
}

}  // namespace spindrift::sim
