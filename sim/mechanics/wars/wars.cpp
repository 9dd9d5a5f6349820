#include "sim/mechanics/wars/wars.hpp"

#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/relations.hpp"

namespace spindrift::sim {
namespace {

constexpr double enmity = -0.5;

std::string plain_name(const World& world, const Sides& sides) {
    const WarGoal& goal = sides.goals.front();
    const std::string& attacker = sides.leader(Camp::attackers).name;
    const std::string& defender = sides.leader(Camp::defenders).name;
    switch (goal.demand) {
        case Demand::port:
            return "War of " + world.port(goal.port).name;
        case Demand::cluster:
            return "War of the " + world.port(goal.port).name + " Isles";
        case Demand::liberation:
            return "War for the Freedom of " + world.port(goal.port).name;
        case Demand::colony:
            return world.port(goal.port).name + " Settlers’ War";
        case Demand::annexation:
            return "War for the Crown of " + defender;
        case Demand::independence:
            return attacker + " War of Independence";
        default:
            return attacker + "–" + defender + " War";
    }
}

// Among those that are still kept.
std::string war_name(const World& world, const Sides& sides) {
    constexpr std::array ordinals{"Second ", "Third ", "Fourth ", "Fifth ", "Sixth ", "Seventh "};
    std::string plain = plain_name(world, sides);
    std::size_t before = 0;
    for (const auto* wars : {&world.state.strife.wars, &world.state.strife.past_wars}) {
        for (const War& war : *wars) {
            if (war.name == plain) before = std::max<std::size_t>(before, 1);
            for (std::size_t place = 0; place < ordinals.size(); ++place)
                before = war.name == ordinals[place] + plain ? std::max(before, place + 2) : before;
        }
    }
    if (before == 0) return plain;
    return (before <= ordinals.size() ? ordinals[before - 1] : "Latest ") + plain;
}

void break_with(World& world, Realm& realm, const Belligerent& foe) {
    Relation& relation = open_relation(world, realm, foe.realm, foe.capital);
    if (relation.allied) {
        announce(world, EventKind::pact_ended,
                 {.cause = Cause::alliance, .realm = &realm, .other_realm = world.find(foe.realm)});
    }
    relation.allied = relation.has_access = relation.subsidised = false;
    relation.sphere = Bond::none;
    relation.truce_until = relation.reparations_until = 0;
    sway(relation, enmity);
}

}  // namespace

const War* find_any_war(const World& world, WarId id) {
    if (const War* lasting = find_war(world, id)) return lasting;
    const auto& past = world.state.strife.past_wars;
    const auto found = std::ranges::find(past, id, &War::id);
    return found != past.end() ? &*found : nullptr;
}

Quarrel brief_of(const War& war) {
    return {war.id, war.crisis, war.began, war.sides};
}

Quarrel brief_of(const Crisis& crisis) {
    return {{}, crisis.id, crisis.began, crisis.sides};
}

WarGoal frame_goal(const World& world, const Realm& realm, const WarAim& aim, Camp camp, RealmId against,
                   PortId port) {
    WarGoal goal{aim.name, aim.demand, camp, names_a_port(aim.demand) ? port : PortId{}, aim.cost};
    if (aim.demand == Demand::cluster || aim.demand == Demand::liberation) {
        const auto ports = std::ranges::count_if(realm.abroad.ports, [&](const Flag& flag) {
            return flag.realm == against && world.island(flag.port).cluster == world.island(port).cluster;
        });
        goal.cost = clamp(aim.cost * static_cast<double>(ports), aim.cost, 100);
    }
    return goal;
}

War& open_war(World& world, Realm& realm, const Sides& sides, Cause grounds, CrisisId crisis) {
    Strife& strife = world.state.strife;
    const Belligerent& foe = sides.leader(Camp::defenders);
    const Relation& relation = open_relation(world, realm, foe.realm, foe.capital);
    War fresh{.id = WarId{strife.wars_begun++},
              .name = war_name(world, sides),
              .began = world.now(),
              .grounds = grounds,
              .aim = sides.goals.front(),
              .crisis = crisis,
              .believed_odds = believed_odds(world.rules, realm, relation),
              .true_odds = true_odds(world, realm, foe.realm),
              .sides = sides,
              .stirred = world.now()};
    War& war = strife.wars.emplace_back(std::move(fresh));
    const WarGoal& goal = war.sides.goals.front();
    announce(world, EventKind::war_declared,
             {.port = goal.port ? &world.port(goal.port) : nullptr,
              .cause = grounds,
              .subject = goal.name,
              .realm = &realm,
              .other_realm = world.find(foe.realm),
              .war = &war});
    learn_of(world, realm, brief_of(war));
    post_round(world, realm, war.sides, {.kind = LetterKind::declaration, .quarrel = brief_of(war)});
    return war;
}

bool can_join(const World& world, const War& war, RealmId realm) {
    return std::ranges::all_of(war.sides.camps, [&](const std::vector<Belligerent>& camp) {
        return std::ranges::none_of(camp, [&](const Belligerent& member) {
            return member.realm == realm || war_between(world, realm, member.realm) != nullptr;
        });
    });
}

void join_war(World& world, War& war, Realm& realm, Camp camp, Cause why) {
    war.sides.camps[camp].push_back(belligerent(realm));
    std::erase_if(war.dropouts, [&](const Dropout& dropout) { return dropout.who.realm == realm.id; });
    announce(world, EventKind::war_joined,
             {.cause = why,
              .realm = &realm,
              .other_realm = world.find(war.sides.leader(camp).realm),
              .war = &war});
    learn_of(world, realm, brief_of(war));
    for (const Camp side : every<Camp>) {
        const Belligerent& leader = war.sides.leader(side);
        post(world, realm, leader.realm, leader.capital,
             {.kind = LetterKind::tidings, .quarrel = brief_of(war)});
    }
}

void learn_of(World& world, Realm& realm, const Quarrel& brief) {
    auto& quarrels = realm.abroad.quarrels;
    if (brief.war && brief.crisis)
        std::erase_if(quarrels, [&](const Quarrel& old) { return !old.war && old.crisis == brief.crisis; });
    Quarrel* quarrel = find_quarrel(realm, brief.war, brief.crisis);
    if (quarrel == nullptr)
        quarrel = &quarrels.emplace_back(Quarrel{.war = brief.war,
                                                 .crisis = brief.crisis,
                                                 .began = brief.began,
                                                 .stirred = world.now(),
                                                 .offered = world.now()});
    Sides& sides = quarrel->sides;
    const std::optional<Camp> own = brief.sides.camp_of(realm.id);
    for (const Camp camp : every<Camp>) {
        for (const Belligerent& member : brief.sides.camps[camp]) {
            if (sides.camp_of(member.realm)) continue;
            sides.camps[camp].push_back(member);
            if (member.realm != realm.id) open_relation(world, realm, member.realm, member.capital);
            if (brief.war && own == opposite(camp)) break_with(world, realm, member);
        }
    }
    for (WarGoal goal : brief.sides.goals) {
        goal.ticking = 0;
        const auto same = [&](const WarGoal& known) {
            return known.camp == goal.camp && known.demand == goal.demand && known.port == goal.port;
        };
        if (std::ranges::none_of(sides.goals, same)) sides.goals.push_back(goal);
    }
    if (brief.war) realm.abroad.disarmed_until = 0;
    restate_abroad(world, realm);
}

}  // namespace spindrift::sim
