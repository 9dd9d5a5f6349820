// Causes, wars and peace.
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "sim/mechanics/wars/isles.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/mechanics/wars/treaties.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/systems/realms/commands/commands.hpp"

namespace spindrift::sim {
namespace {

constexpr double declaring_infamy = 0.5;  // of its goal's, whatever the cause
constexpr double truce_militancy = 0.05;
constexpr double obstinacy_exhaustion = 0.05;
constexpr double most_terms = 100;
constexpr std::size_t most_goals = 8;

bool is_just(const World& world, const Realm& realm, const Relation& foe, const WarAim& aim) {
    return !aim.just.empty() && holds({world, realm, &foe}, aim.just);
}

bool has_cause(const World& world, const Realm& realm, const Relation& foe, const WarAim& aim) {
    return is_just(world, realm, foe, aim) || find_named(foe.pretexts, aim.name) != nullptr;
}

void spend_pretext(Relation& foe, const WarAim& aim) {
    std::erase_if(foe.pretexts, [&](const Respite& pretext) { return pretext.name == aim.name; });
}

void add_goal(World& world, Realm& realm, War& war, const WarGoal& goal) {
    war.sides.goals.push_back(goal);
    announce(world, EventKind::war_goal_added,
             {.port = goal.port ? &world.port(goal.port) : nullptr,
              .subject = goal.name,
              .realm = &realm,
              .war = &war});
}

bool is_same_goal(const WarGoal& one, const WarGoal& other) {
    return one.camp == other.camp && one.demand == other.demand && one.port == other.port;
}

}  // namespace

// A vassal may turn on none but its liege, and a power does not fall on its own sphere.
Objection check_target(const World& world, const Realm& realm, RealmId against, const WarAim* aim) {
    if (auto refusal = check_known(realm, against, "against")) return refusal;
    if (aim == nullptr) return Refusal{RefusalCode::unknown_name, "goal"};
    const Relation& foe = *find_relation(realm, against);
    const Relation* liege = bound_to(realm, &Relation::vassalage, Bond::above);
    if (liege != nullptr && liege != &foe) return hindered(Hindrance::has_liege, "against");
    if (foe.sphere == Bond::below || foe.vassalage == Bond::below)
        return hindered(Hindrance::dependant, "against");
    if (aim->demand == Demand::annexation && foe.repute.ports > world.rules.wars.annexed_ports)
        return hindered(Hindrance::too_large_to_annex, "goal", world.rules.wars.annexed_ports);
    return check_conditions({world, realm, &foe}, aim->allow, "goal");
}

Objection check_goal_port(const World& world, const Realm& realm, RealmId against, const WarAim& aim,
                          PortId port) {
    if (!names_a_port(aim.demand)) return std::nullopt;
    if (aim.demand == Demand::colony) {
        const Prospectus* isle = find_prospectus(realm, port);
        const bool racing = isle != nullptr && !isle->closed && isle->rival == against;
        return racing ? Objection{} : hindered(Hindrance::no_race, "port");
    }
    const Flag* flag = find_sighting(realm, port);
    if (flag == nullptr || flag->realm != against) return hindered(Hindrance::not_their_port, "port");
    if (port == find_relation(realm, against)->repute.capital)
        return hindered(Hindrance::their_capital, "port");
    return aim.claimed && !has_claim(world.port(port), realm.id) ? hindered(Hindrance::no_claim, "port")
                                                                 : Objection{};
}

Objection check_command(const World& world, const Realm& realm, const FabricateCause& command) {
    if (command.goal.empty())
        return realm.abroad.plot ? std::nullopt : Objection(Refusal{RefusalCode::already_so, "goal"});
    const WarAim* aim = find_named(world.rules.war_goals, command.goal);
    if (auto refusal = check_target(world, realm, command.against, aim)) return refusal;
    if (aim->fabricate_days == 0) return hindered(Hindrance::no_pretext_serves, "goal");
    if (war_with(realm, command.against) != nullptr) return hindered(Hindrance::enemy, "goal");
    if (realm.abroad.plot) return hindered(Hindrance::plot_in_hand, "goal", 0, RefusalCode::already_so);
    if (has_cause(world, realm, *find_relation(realm, command.against), *aim))
        return hindered(Hindrance::has_cause, "goal", 0, RefusalCode::already_so);
    return check_points(realm);
}

void ordain(World& world, Realm& realm, const FabricateCause& command) {
    if (command.goal.empty()) return realm.abroad.plot.reset();
    --realm.abroad.points;
    realm.abroad.plot = Plot{command.against, find_named(world.rules.war_goals, command.goal)->name};
}

Objection check_command(const World& world, const Realm& realm, const DeclareWar& command) {
    const WarAim* aim = find_named(world.rules.war_goals, command.goal);
    if (auto refusal = check_target(world, realm, command.against, aim)) return refusal;
    if (war_with(realm, command.against) != nullptr)
        return hindered(Hindrance::enemy, "against", 0, RefusalCode::already_so);
    if (aim->demand == Demand::status_quo) return hindered(Hindrance::defenders_goal, "goal");
    const bool comrades = std::ranges::any_of(realm.abroad.quarrels, [&](const Quarrel& quarrel) {
        return quarrel.war && quarrel.sides.camp_of(command.against);
    });
    if (comrades) return hindered(Hindrance::comrade, "against");
    if (realm.abroad.disarmed_until > world.now())
        return Refusal{RefusalCode::not_yet, "realm", in_days(realm.abroad.disarmed_until - world.now()) + 1};
    if (!has_cause(world, realm, *find_relation(realm, command.against), *aim))
        return Refusal{RefusalCode::no_cause, "goal"};
    return check_goal_port(world, realm, command.against, *aim, command.port);
}

void ordain(World& world, Realm& realm, const DeclareWar& command) {
    const WarAim& aim = *find_named(world.rules.war_goals, command.goal);
    Relation& relation = *find_relation(realm, command.against);
    const Realm* foe = world.find(command.against);
    // The herald finds nobody to declare it to, or meets theirs on the way.
    if (foe == nullptr) return post(world, realm, relation, {.kind = LetterKind::insult});
    if (const War* begun = war_between(world, realm.id, foe->id))
        return learn_of(world, realm, brief_of(*begun));
    Cause grounds = is_just(world, realm, relation, aim) ? Cause::claim : Cause::pretext;
    spend_pretext(relation, aim);
    realm.abroad.infamy += declaring_infamy * aim.infamy;
    if (relation.truce_until > world.now()) {
        grounds = Cause::broken_truce;
        realm.abroad.infamy += world.rules.wars.truce_infamy;
        realm.prestige = greater(0, realm.prestige - world.rules.wars.truce_infamy);
        bring_about(world, realm, {{Change::militancy, truce_militancy}});
    }
    open_war(world, realm,
             {{{{{belligerent(realm)}, {belligerent(*foe)}}}},
              {frame_goal(world, realm, aim, Camp::attackers, foe->id, command.port)}},
             grounds);
}

Objection check_command(const World& /*world*/, const Realm& realm, const CallAlly& command) {
    const Quarrel* quarrel = command.war ? find_quarrel(realm, command.war) : nullptr;
    if (quarrel == nullptr) return Refusal{RefusalCode::no_quarrel, "war"};
    if (auto refusal = check_known(realm, command.ally, "ally")) return refusal;
    if (quarrel->sides.camp_of(command.ally)) return Refusal{RefusalCode::already_so, "ally"};
    const Relation& ally = *find_relation(realm, command.ally);
    const bool defending = camp_in(*quarrel, realm) == Camp::defenders;
    const bool may_ask = ally.allied || ally.vassalage == Bond::below ||
                         (defending && (ally.vassalage == Bond::above || ally.repute.great));
    if (war_with(realm, command.ally) != nullptr) return hindered(Hindrance::enemy, "ally");
    return may_ask ? Objection{} : hindered(Hindrance::not_bound, "ally");
}

void ordain(World& world, Realm& realm, const CallAlly& command) {
    Relation& ally = *find_relation(realm, command.ally);
    const bool bound = ally.allied || ally.vassalage != Bond::none || ally.sphere == Bond::above;
    ally.approached = world.now();
    post(world, realm, ally,
         {.kind = bound ? LetterKind::call : LetterKind::appeal,
          .quarrel = *find_quarrel(realm, command.war)});
}

Objection check_joining(const World& world, const Realm& realm, const Letter& call) {
    const Sides& sides = call.quarrel.sides;
    const Camp camp = sides.camp_of(call.from).value_or(Camp::defenders);
    if (call.kind == LetterKind::appeal && !is_great(realm)) return Refusal{RefusalCode::not_great, "realm"};
    if (find_quarrel(realm, call.quarrel.war) != nullptr) return Refusal{RefusalCode::already_so, "offer"};
    for (const Camp side : every<Camp>) {
        for (const Belligerent& member : sides.camps[side]) {
            const Relation* other = find_relation(realm, member.realm);
            const bool bound = side != camp && other != nullptr &&
                               (other->vassalage != Bond::none || other->sphere == Bond::above ||
                                (camp == Camp::attackers && other->truce_until > world.now()));
            if (bound || war_with(realm, member.realm) != nullptr)
                return hindered(Hindrance::other_loyalties, "offer");
        }
    }
    return std::nullopt;
}

// If that war is over, or it could not truly join it, nothing comes of its answer.
void answer_call(World& world, Realm& realm, const Letter& call) {
    War* war = find_war(world, call.quarrel.war);
    if (war == nullptr || !war->sides.camp_of(call.from) || !can_join(world, *war, realm.id)) return;
    const Camp camp = *war->sides.camp_of(call.from);
    const Relation& caller = open_relation(world, realm, call.from, call.repute.capital);
    const Cause why = call.kind == LetterKind::appeal  ? Cause::intervention
                      : caller.vassalage != Bond::none ? Cause::vassalage
                      : caller.allied                  ? Cause::alliance
                                                       : Cause::sphere;
    const auto aim = std::ranges::find(world.rules.war_goals, Demand::status_quo, &WarAim::demand);
    if (why == Cause::intervention && aim != world.rules.war_goals.end() &&
        std::ranges::count(war->sides.goals, camp, &WarGoal::camp) == 0)
        add_goal(world, realm, *war, frame_goal(world, realm, *aim, camp, {}, {}));
    join_war(world, *war, realm, camp, why);
}

Objection check_command(const World& world, const Realm& realm, const AddWarGoal& command) {
    const Quarrel* quarrel = command.war ? find_quarrel(realm, command.war) : nullptr;
    if (quarrel == nullptr) return Refusal{RefusalCode::no_quarrel, "war"};
    if (!leads(quarrel->sides, realm.id)) return Refusal{RefusalCode::not_the_leader, "realm"};
    const Camp camp = camp_in(*quarrel, realm);
    const RealmId against = quarrel->sides.leader(opposite(camp)).realm;
    const WarAim* aim = find_named(world.rules.war_goals, command.goal);
    if (auto refusal = check_target(world, realm, against, aim)) {
        refusal->field = "goal";
        return refusal;
    }
    if (aim->fabricate_days == 0 && !has_cause(world, realm, *find_relation(realm, against), *aim))
        return Refusal{RefusalCode::no_cause, "goal"};
    if (auto refusal = check_goal_port(world, realm, against, *aim, command.port)) return refusal;
    const WarGoal goal = frame_goal(world, realm, *aim, camp, against, command.port);
    const auto& goals = quarrel->sides.goals;
    if (std::ranges::any_of(goals, [&](const WarGoal& old) { return is_same_goal(old, goal); }))
        return Refusal{RefusalCode::already_so, "goal"};
    const bool content = std::ranges::any_of(
        goals, [&](const WarGoal& old) { return old.camp == camp && old.demand == Demand::status_quo; });
    if (content) return hindered(Hindrance::content, "goal");
    if (goals.size() >= most_goals) return hindered(Hindrance::goals_at_limit, "goal", most_goals);
    if (aim->demand == Demand::status_quo)
        return camp == Camp::defenders ? Objection{} : hindered(Hindrance::defenders_goal, "goal");
    return score_for(quarrel->reckoning, camp) > 0 ? Objection{} : hindered(Hindrance::not_winning, "goal");
}

void ordain(World& world, Realm& realm, const AddWarGoal& command) {
    Quarrel& quarrel = *find_quarrel(realm, command.war);
    const Camp camp = camp_in(quarrel, realm);
    Relation& foe = *find_relation(realm, quarrel.sides.leader(opposite(camp)).realm);
    const WarAim& aim = *find_named(world.rules.war_goals, command.goal);
    realm.abroad.infamy += aim.infamy * (has_cause(world, realm, foe, aim) ? declaring_infamy : 1);
    spend_pretext(foe, aim);
    const WarGoal& goal =
        quarrel.sides.goals.emplace_back(frame_goal(world, realm, aim, camp, foe.realm, command.port));
    if (War* war = find_war(world, command.war)) add_goal(world, realm, *war, goal);
    post(world, realm, foe, {.kind = LetterKind::tidings, .quarrel = quarrel});
}

Objection check_command(const World& /*world*/, const Realm& realm, const OfferPeace& command) {
    const Quarrel* quarrel = command.war ? find_quarrel(realm, command.war) : nullptr;
    if (quarrel == nullptr) return Refusal{RefusalCode::no_quarrel, "war"};
    if (!leads(quarrel->sides, realm.id) && (!command.terms.empty() || quarrel->crisis))
        return Refusal{RefusalCode::not_the_leader, "realm"};
    const auto& goals = quarrel->sides.goals;
    double cost = 0;
    for (const std::uint32_t place : command.terms) {
        if (place >= goals.size())
            return Refusal{RefusalCode::bad_amount, "terms", static_cast<double>(goals.size()) - 1};
        cost += goals[place].cost;
        if (goals[place].camp != goals[command.terms.front()].camp ||
            std::ranges::count(command.terms, place) > 1)
            return hindered(Hindrance::mixed_terms, "terms");
        if (cost > most_terms) return hindered(Hindrance::terms_too_dear, "terms", most_terms);
    }
    return std::nullopt;
}

void ordain(World& world, Realm& realm, const OfferPeace& command) {
    Quarrel& quarrel = *find_quarrel(realm, command.war);
    Letter offer{.kind = LetterKind::peace, .quarrel = quarrel};
    for (const std::uint32_t place : command.terms) offer.terms.push_back(quarrel.sides.goals[place]);
    quarrel.offered = world.now();
    const Belligerent& foe = quarrel.sides.leader(opposite(camp_in(quarrel, realm)));
    post(world, realm, foe.realm, foe.capital, std::move(offer));
}

void make_peace(World& world, Realm& realm, const Letter& offer) {
    War* war = find_war(world, offer.quarrel.war);
    if (war == nullptr || !war->sides.camp_of(offer.from) || !war->sides.camp_of(realm.id)) {
        const Letter treaty = copy_of_treaty(world, offer.quarrel, offer.from, realm.id);
        honour(world, realm, treaty);
        return post(world, realm, offer.from, offer.repute.capital, treaty);
    }
    if (!leads(war->sides, offer.from)) return leave_war(world, *war, offer.from, &realm);
    std::vector<WarGoal> terms;
    for (const WarGoal& goal : war->sides.goals) {
        if (std::ranges::any_of(offer.terms, [&](const WarGoal& term) { return is_same_goal(term, goal); }))
            terms.push_back(goal);
    }
    end_war(world, *war, terms.empty() ? Cause::white_peace : Cause::victory, terms, &realm);
}

// People will not forgive a ruler who fights on when the enemy has offered all that the war is worth.
void refuse_peace(World& world, Realm& realm, const Letter& offer) {
    const Quarrel* quarrel = find_quarrel(realm, offer.quarrel.war);
    if (quarrel == nullptr) return;
    const Camp own = camp_in(*quarrel, realm);
    double worth = 0;
    for (const WarGoal& term : offer.terms) worth += term.camp == own ? term.cost : -term.cost;
    if (worth > score_for(quarrel->reckoning, own))
        realm.abroad.exhaustion = clamp01(realm.abroad.exhaustion + obstinacy_exhaustion);
    announce(
        world, EventKind::peace_refused,
        {.realm = &realm, .other_realm = world.find(offer.from), .war = find_any_war(world, quarrel->war)});
}

}  // namespace spindrift::sim
