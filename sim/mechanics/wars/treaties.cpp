#include "sim/mechanics/wars/treaties.hpp"

#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/isles.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/mechanics/wars/wars.hpp"

namespace spindrift::sim {
namespace {

constexpr double failed_prestige = 5;
constexpr double failed_militancy = 0.03;
constexpr double humbled_share = 0.3;
constexpr double humbled_prestige = 15;

void cede(const World& world, Realm& realm, const Cession& cession) {
    if (std::ranges::count(realm.statutes.cessions, cession.port, &Cession::port) == 0)
        realm.statutes.cessions.push_back(cession);
    realm.statutes.issued = world.now();
}

double prestige_of(const Rules& rules, const WarGoal& goal) {
    const WarAim* aim = find_named(rules.war_goals, goal.name);
    return aim != nullptr ? aim->prestige : 0;
}

void bend_the_knee(World& world, Realm& realm, RealmId liege) {
    for (Relation& relation : realm.abroad.relations) {
        if (relation.realm != liege && relation.vassalage != Bond::none)
            post(world, realm, relation, {.kind = LetterKind::release});
        relation.vassalage = relation.realm == liege ? Bond::above : Bond::none;
    }
}

void submit(World& world, Realm& realm, const WarGoal& goal, Relation& victor) {
    const Tick until = world.now() + days(world.rules.wars.penalty_days);
    realm.prestige = greater(0, realm.prestige - prestige_of(world.rules, goal));
    switch (goal.demand) {
        case Demand::port:
            if (goal.port != realm.capital) cede(world, realm, {goal.port, victor.realm});
            return;
        case Demand::cluster:
            return cede_cluster(world, realm, goal.port, victor.realm);
        case Demand::liberation:
            return cede_cluster(world, realm, goal.port, {});
        case Demand::colony:
            if (Prospectus* isle = find_prospectus(realm, goal.port)) isle->closed = true;
            return;
        case Demand::annexation:
            for (const Province& province : realm.provinces)
                cede(world, realm, {province.port, victor.realm});
            return;
        case Demand::vassalage:
            return bend_the_knee(world, realm, victor.realm);
        case Demand::independence:
            victor.vassalage = Bond::none;
            return;
        case Demand::sphere:
            return enter_sphere(world, realm, victor.realm);
        case Demand::reparations:
            victor.reparations_until = until;
            return;
        case Demand::disarmament:
            realm.abroad.disarmed_until = until;
            return;
        case Demand::humiliation:
            realm.prestige = greater(0, realm.prestige * (1 - humbled_share) - humbled_prestige);
            return;
        case Demand::government: {
            const Government* theirs = find_named(world.rules.governments, victor.repute.government);
            if (theirs != nullptr && theirs != &government_of(world.rules, realm.statutes))
                change_government(world, realm, *theirs, Cause::conquest);
            return;
        }
        case Demand::status_quo:
            return;
    }
}

void prevail(const World& world, Realm& realm, const WarGoal& goal, Relation& beaten) {
    realm.prestige += prestige_of(world.rules, goal);
    if (goal.demand == Demand::vassalage) beaten.vassalage = Bond::below;
    if (goal.demand == Demand::independence) beaten.vassalage = Bond::none;
    if (goal.demand == Demand::sphere) {
        beaten.sphere = Bond::below;
        beaten.embassy.regard = Favour::friendly;
    }
    Prospectus* isle = goal.demand == Demand::colony ? find_prospectus(realm, goal.port) : nullptr;
    if (isle == nullptr) return;
    // The victor may send a party at once.
    *isle = {.port = isle->port,
             .sent = world.now() - days(world.rules.colonies.party_days),
             .staked = isle->staked,
             .level = isle->level,
             .won = true};
}

void keep_terms(World& world, Realm& realm, const Letter& treaty, Camp own) {
    const Sides& sides = treaty.quarrel.sides;
    const Belligerent& other = sides.leader(opposite(own));
    Relation& relation = open_relation(world, realm, other.realm, other.capital);
    for (const WarGoal& goal : treaty.terms) {
        if (goal.camp == own) {
            prevail(world, realm, goal, relation);
            continue;
        }
        announce(world, EventKind::terms_imposed,
                 {.port = goal.port ? &world.port(goal.port) : nullptr,
                  .subject = name_of(goal.demand),
                  .realm = &realm,
                  .other_realm = world.find(other.realm),
                  .war = find_any_war(world, treaty.quarrel.war)});
        submit(world, realm, goal, relation);
    }
    const bool sought = std::ranges::any_of(sides.goals, [&](const WarGoal& goal) {
        return goal.camp == own && goal.demand != Demand::status_quo;
    });
    if (!sought || std::ranges::count(treaty.terms, own, &WarGoal::camp) > 0) return;
    realm.prestige = greater(0, realm.prestige - failed_prestige);
    bring_about(world, realm, {{Change::militancy, failed_militancy}});
}

void proclaim(World& world, Realm* signer, const Letter& treaty) {
    if (signer == nullptr) return;
    honour(world, *signer, treaty);
    post_round(world, *signer, treaty.quarrel.sides, treaty);
}

void award_colonies(World& world, const Sides& sides, const std::vector<WarGoal>& terms) {
    for (const WarGoal& goal : terms) {
        if (goal.demand == Demand::colony) award_race(world, goal.port, sides.leader(goal.camp).realm);
    }
}

}  // namespace

void end_war(World& world, War& war, Cause how, const std::vector<WarGoal>& terms, Realm* signer) {
    const std::optional<Camp> victor = terms.empty() ? std::nullopt : std::optional(terms.front().camp);
    for (Battle& battle : war.battles) {
        if (!battle.victor) close_sea_battle(world, war, battle);
    }
    war.treaty = {world.now(), how, victor, terms};
    const Camp first = victor.value_or(Camp::attackers);
    announce(world, EventKind::war_ended,
             {.cause = how,
              .amount = in_days(world.now() - war.began),
              .subject = victor ? name_of(*victor) : "",
              .realm = world.find(war.sides.leader(first).realm),
              .other_realm = world.find(war.sides.leader(opposite(first)).realm),
              .war = &war});
    award_colonies(world, war.sides, terms);
    const Letter treaty{.kind = LetterKind::treaty, .quarrel = brief_of(war), .terms = terms};
    Strife& strife = world.state.strife;
    const auto place = strife.wars.begin() + (&war - strife.wars.data());
    strife.past_wars.push_back(std::move(*place));
    strife.wars.erase(place);
    proclaim(world, signer, treaty);
    while (strife.past_wars.size() > most_kept(world)) strife.past_wars.erase(strife.past_wars.begin());
}

void leave_war(World& world, War& war, RealmId leaver, Realm* signer) {
    const Letter treaty{.kind = LetterKind::treaty, .quarrel = brief_of(war), .third = leaver};
    const Camp camp = *war.sides.camp_of(leaver);
    auto& members = war.sides.camps[camp];
    const auto member = std::ranges::find(members, leaver, &Belligerent::realm);
    war.dropouts.push_back({*member, camp, world.now()});
    members.erase(member);
    if (const Realm* realm = world.find(leaver))
        announce(world, EventKind::war_left, {.realm = realm, .war = &war});
    proclaim(world, signer, treaty);
}

void settle_crisis(World& world, Crisis& crisis, Cause outcome, Realm* signer) {
    crisis.ended = world.now();
    crisis.outcome = outcome;
    const Sides& sides = crisis.sides;
    Port& port = world.port(sides.goals.front().port);
    port.tension = 0;
    announce(world, EventKind::crisis_ended,
             {.port = &port,
              .cause = outcome,
              .realm = world.find(sides.leader(Camp::attackers).realm),
              .other_realm = world.find(sides.leader(Camp::defenders).realm),
              .crisis = &crisis});
    const Letter treaty{.kind = LetterKind::treaty,
                        .quarrel = brief_of(crisis),
                        .terms = outcome == Cause::conceded ? sides.goals : std::vector<WarGoal>{}};
    award_colonies(world, sides, treaty.terms);
    proclaim(world, signer, treaty);
}

void honour(World& world, Realm& realm, const Letter& treaty) {
    Quarrel* quarrel = find_quarrel(realm, treaty.quarrel.war, treaty.quarrel.crisis);
    if (quarrel == nullptr) return;
    const Camp own = camp_in(*quarrel, realm);
    const bool over = !treaty.third || treaty.third == realm.id;
    const bool principal = leads(quarrel->sides, realm.id);
    for (const Belligerent& foe : quarrel->sides.camps[opposite(own)]) {
        if ((over || foe.realm == treaty.third) && (quarrel->war || principal))
            open_relation(world, realm, foe.realm, foe.capital).truce_until =
                world.now() + days(world.rules.wars.truce_days);
    }
    if (over) {
        realm.abroad.quarrels.erase(realm.abroad.quarrels.begin() + (quarrel - realm.abroad.quarrels.data()));
        if (principal && !treaty.third) keep_terms(world, realm, treaty, own);
    } else if (!leads(quarrel->sides, treaty.third)) {
        for (auto& camp : quarrel->sides.camps)
            std::erase_if(camp, [&](const Belligerent& member) { return member.realm == treaty.third; });
    }
    restate_abroad(world, realm);
}

Letter copy_of_treaty(const World& world, const Quarrel& brief, RealmId asker, RealmId own) {
    const War* war = find_any_war(world, brief.war);
    Letter treaty{.kind = LetterKind::treaty, .quarrel = brief};
    if (war != nullptr && war->treaty) treaty.terms = war->treaty->terms;
    if (war != nullptr && !war->treaty) treaty.third = war->sides.camp_of(asker) ? own : asker;
    return treaty;
}

void cede_cluster(const World& world, Realm& realm, PortId port, RealmId to, RealmId liege) {
    std::vector<const Province*> ceded;
    for (const Province& province : realm.provinces) {
        if (province.port != realm.capital &&
            world.island(province.port).cluster == world.island(port).cluster)
            ceded.push_back(&province);
    }
    if (ceded.empty()) return;
    const PortId seat =
        std::ranges::max(ceded, {}, [](const Province* province) { return people_in(*province); })->port;
    for (const Province* province : ceded) cede(world, realm, {province->port, to, seat, liege});
}

std::size_t most_kept(const World& world) {
    const double regions = static_cast<double>(world.state.first_ports()) / world.rules.realms.region_islands;
    return static_cast<std::size_t>(world.rules.wars.kept * greater(1, regions));
}

}  // namespace spindrift::sim
