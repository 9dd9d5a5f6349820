#include "sim/mechanics/wars/score.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/wars.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t most_battles = 60;
constexpr double same_waters = 3000;
constexpr double least_victory = 1;
constexpr double prestige_per_score = 0.3;

Force force_of(const World& world, const Ship& ship) {
    Force force{.realm = ship.flag.realm, .engaged = 1, .squadron = ship.squadron};
    const Squadron* squadron = find_squadron(world, ship.squadron);
    if (squadron == nullptr) return force;
    force.engaged = static_cast<double>(squadron->ships.size());
    if (!squadron->admiral) return force;
    force.leader = squadron->admiral->name;
    force.leader_id = squadron->admiral->id;
    return force;
}

// The force of `to`, in the battle that is being fought about her. Null if there is no war.
Force* force_in_action(World& world, const Ship& from, const Ship& to) {
    War* war = from.role == Role::navy && to.role == Role::navy
                   ? war_between(world, from.flag.realm, to.flag.realm)
                   : nullptr;
    if (war == nullptr) return nullptr;
    const Camp camp = *war->sides.camp_of(to.flag.realm);
    const Vec2 here = world.position(to);
    auto battle = std::ranges::find_if(war->battles, [&](const Battle& open) {
        return !open.victor && within(here, world.position(open.port), same_waters);
    });
    if (battle == war->battles.end()) {
        Battle fresh{.at_sea = true,
                     .port = nearest_port(world, here, length(world.state.size), [](PortId) { return true; }),
                     .began = world.now()};
        fresh.forces[camp] = force_of(world, to);
        fresh.forces[opposite(camp)] = force_of(world, from);
        record_battle(world, *war, fresh);
        battle = war->battles.end() - 1;
    }
    war->stirred = battle->fought = world.now();
    return &battle->forces[camp];
}

}  // namespace

void add_battle_score(const Rules& rules, Reckoning& reckoning, Camp camp, double score) {
    const double most = rules.wars.most_from_battles;
    reckoning.battles = clamp(reckoning.battles + sign_of(camp) * score, -most, most);
}

double worth_in_war(const EnumArray<Work, std::uint32_t>& levels, std::size_t workshops, bool claimed,
                    bool capital) {
    return (1.0 + levels[Work::dockyard] + levels[Work::fort] + static_cast<double>(workshops)) *
           (claimed ? 2 : 1) * (capital ? 3 : 1);
}

PortId objective_of(const WarGoal& goal, const Sides& sides) {
    using enum Demand;
    if (goal.demand == annexation || goal.demand == vassalage || goal.demand == government)
        return sides.leader(opposite(goal.camp)).capital;
    return goal.demand == colony ? PortId{} : goal.port;
}

void tick_goals(const Rules& rules, Sides& sides, Reckoning& reckoning, Tick age,
                const std::function<bool(Camp, PortId)>& is_taken) {
    const double pace = rules.wars.ticking_per_day;
    reckoning.ticking = 0;
    for (WarGoal& goal : sides.goals) {
        if (goal.demand == Demand::status_quo) continue;
        const PortId objective = objective_of(goal, sides);
        const bool held = objective ? is_taken(goal.camp, objective)
                                    : sign_of(goal.camp) * (reckoning.battles + reckoning.occupation) > 0;
        const double least = age > days(rules.wars.grace_days) ? -goal.cost : 0;
        goal.ticking = clamp(goal.ticking + (held ? pace : -pace / 2), least, goal.cost);
        reckoning.ticking += sign_of(goal.camp) * goal.ticking;
    }
}

void note_harm(World& world, const Ship& from, const Ship& to, double harm) {
    if (Force* force = force_in_action(world, from, to)) force->harm += harm;
}

void note_ship_lost(World& world, const Ship& victor, const Ship& beaten) {
    Force* force = force_in_action(world, victor, beaten);
    if (force == nullptr) return;
    ++force->lost;
    force->engaged = greater(force->engaged, force->lost);
    War& war = *war_between(world, victor.flag.realm, beaten.flag.realm);
    const Camp camp = *war.sides.camp_of(beaten.flag.realm);
    ++war.ships_lost[camp];
    war.dead[camp] += beaten.hull <= 0 ? men_in(beaten.troops) : 0;
}

double decide_battle(World& world, Battle& battle, std::optional<Camp> victor) {
    const Rules& rules = world.rules;
    const auto suffered = [&](Camp camp) {
        const Force& force = battle.forces[camp];
        return battle.at_sea ? rules.wars.ship_score * force.lost + force.harm
                             : rules.wars.company_score * force.lost / rules.armies.company_men;
    };
    const Camp won = victor.value_or(std::ranges::min(every<Camp>, {}, suffered));
    battle.victor = won;
    const double score = least_victory + greater(0, suffered(opposite(won)) - suffered(won));
    for (const Camp camp : every<Camp>) {
        if (Realm* realm = world.find(battle.forces[camp].realm))
            realm->prestige =
                greater(0, realm->prestige + (camp == won ? score : -score) * prestige_per_score);
    }
    return score;
}

void close_sea_battle(World& world, War& war, Battle& battle) {
    const double score = decide_battle(world, battle);
    const Camp won = *battle.victor;
    add_battle_score(world.rules, war.reckoning, won, score);
    for (const Camp camp : every<Camp>) {
        Squadron* squadron = find_squadron(world, battle.forces[camp].squadron);
        if (squadron == nullptr) continue;
        const double gain = camp == won ? score : -score;
        squadron->journal.battles += gain;
        if (!squadron->journal.foe) squadron->journal.foe = battle.forces[opposite(camp)].realm;
        if (squadron->admiral) squadron->admiral->prestige = clamp01(squadron->admiral->prestige + gain / 40);
    }
    announce(world, EventKind::sea_battle,
             {.port = &world.port(battle.port),
              .amount = battle.forces[won].lost + battle.forces[opposite(won)].lost,
              .realm = world.find(battle.forces[won].realm),
              .other_realm = world.find(battle.forces[opposite(won)].realm),
              .war = &war,
              .leader = leader_of(battle.forces[won], Office::admiral),
              .other_leader = leader_of(battle.forces[opposite(won)], Office::admiral)});
}

void record_battle(World& world, War& war, const Battle& battle) {
    if (war.battles.size() >= most_battles) war.battles.erase(war.battles.begin());
    war.battles.push_back(battle);
    war.stirred = world.now();
}

}  // namespace spindrift::sim
