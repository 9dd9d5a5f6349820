// Squadrons, companies and their leaders, as the pages of realms, wars, ports and ships show them.
#pragma once

#include "protocol/views/parts.hpp"
#include "protocol/words/wars.hpp"
#include "sim/mechanics/ports/companies.hpp"

namespace spindrift::protocol {

struct LeaderView {
    const sim::Leader& leader;

    SPINDRIFT_VIEW(Leader, "A general or an admiral")
    FIELD(id) { return leader.id; }
    FIELD(name) { return std::string_view(leader.name); }
    FIELD(age, "In years") { return whole(sim::round_down(leader.age)); }
    FIELD(traits) { return leader.traits; }
    FIELD(talents, "In pips of a die") { return leader.talents; }
    FIELD(prestige, "From 0 to 1") { return share(leader.prestige); }
};

struct CompanyView {
    const sim::World& world;
    const sim::Company& company;

    SPINDRIFT_VIEW(Company)
    FIELD(kind) { return std::string_view(kind_of(world.rules, company).name); }
    FIELD(realm, "Null for rebels, or if it has ended") { return mention(world, company.realm); }
    FIELD(rebels) { return !company.realm; }
    FIELD(men) { return whole(company.men); }
    FIELD(organisation) { return share(company.organisation); }
    FIELD(experience) { return share(company.experience); }
    FIELD(dug_in, "In pips of a die") { return rounded(company.dug_in, 1); }
    FIELD(levy) { return company.levy; }
    FIELD(general) { return if_any<LeaderView>(company.general); }
};

struct IsleMention {
    const sim::World& world;
    sim::PortId id;

    SPINDRIFT_VIEW(Isle, "A port, or a wild isle, which has no page")
    FIELDS_OF() { return Mention{id.value, world.port(id).name}; }
    FIELDS_OF() { return PointView{world.position(id)}; }
    FIELD(wild) { return world.port(id).wild; }
};

// Null in the moment between the loss of its last ship and its next muster.
inline const sim::Ship* flagship_of(const sim::World& world, const sim::Squadron& squadron) {
    for (const sim::ShipHandle ship : squadron.ships) {
        if (world.afloat(ship)) return world.find(ship);
    }
    return nullptr;
}

struct SquadronView {
    const sim::World& world;
    const sim::Squadron& squadron;

    SPINDRIFT_VIEW(Squadron, "As it truly is, whatever its capital believes")
    FIELD(id) { return squadron.id.value; }
    FIELD(realm) { return mention(world, squadron.realm); }
    FIELD(task) { return squadron.orders.task; }
    FIELD(objective) { return IsleMention{world, squadron.orders.port}; }
    FIELD(sailed, "A tick") { return squadron.orders.sailed; }
    FIELD(until, "The tick at which its orders run out") { return squadron.orders.until; }
    FIELD(orders) { return ProseView{describe(world, squadron)}; }
    FIELD(homeward) { return squadron.done != sim::Cause::none; }
    FIELD(admiral) { return if_any<LeaderView>(squadron.admiral); }
    FIELD(ships, "In the order of the line") {
        std::vector<Mention> ships;
        for (const sim::ShipHandle ship : squadron.ships) {
            if (world.afloat(ship)) ships.push_back(mention(world, ship).value());
        }
        return ships;
    }
    FIELD(troops, "Men aboard") {
        double men = 0;
        for (const sim::ShipHandle ship : squadron.ships)
            men += world.afloat(ship) ? men_in(world.find(ship)->troops) : 0;
        return whole(men);
    }
};

template <class Suits>
std::vector<SquadronView> squadrons_that(const sim::World& world, Suits suits) {
    std::vector<SquadronView> found;
    for (const sim::Squadron& squadron : world.state.strife.squadrons) {
        if (suits(squadron)) found.push_back({world, squadron});
    }
    return found;
}

// One camp's part of a sum, so rounded that the two parts add up to the rounded sum.
inline std::int64_t whole_part(double attackers, double defenders, sim::Camp camp) {
    return camp == sim::Camp::attackers ? whole(attackers) : whole(attackers + defenders) - whole(attackers);
}

struct ForceView {
    const sim::Battle& battle;
    sim::Camp camp{};
    const sim::Force& force = battle.forces[camp];

    SPINDRIFT_VIEW(Force, "One side's part in a battle")
    FIELD(realm, "Null for rebels") { return force.realm; }
    FIELD(leader) { return only_if(!force.leader.empty(), force.leader); }
    FIELD(leader_id, "That person's") { return force.leader_id; }
    FIELD(engaged, "Men ashore, and ships at sea") { return whole(force.engaged); }
    FIELD(lost, "Men killed, or ships sunk and taken") {
        return whole_part(battle.forces[sim::Camp::attackers].lost, battle.forces[sim::Camp::defenders].lost,
                          camp);
    }
    FIELD(harm, "At sea, the damage taken, in hulls' worth") { return rounded(force.harm, 1); }
};

struct BattleView {
    const sim::World& world;
    const sim::Battle& battle;

    SPINDRIFT_VIEW(Battle)
    FIELD(at_sea) { return battle.at_sea; }
    FIELD(port, "At sea, the nearest") { return IsleMention{world, battle.port}; }
    FIELD(began_tick) { return battle.began; }
    FIELD(ended_tick, "Null while it lasts") { return only_if(battle.victor.has_value(), battle.fought); }
    FIELD(attackers, "Of the war; or on a port's page, those who do not hold the port") {
        return ForceView{battle, sim::Camp::attackers};
    }
    FIELD(defenders) { return ForceView{battle, sim::Camp::defenders}; }
    FIELD(victor) { return battle.victor; }
};

struct BelligerentView {
    const sim::Belligerent& member;

    SPINDRIFT_VIEW(Belligerent, "A realm, which may since have ended")
    FIELDS_OF() { return Mention{member.realm.value, member.name}; }
};

struct GoalView {
    const sim::World& world;
    const sim::Sides& sides;
    const sim::WarGoal& goal;

    SPINDRIFT_VIEW(WarGoal, "Its text says what it does if it is won")
    FIELDS_OF() { return ProseView{describe(world, sides, goal)}; }
    FIELD(name) { return std::string_view(goal.name); }
    FIELD(demand) { return goal.demand; }
    FIELD(camp, "Whose goal it is") { return goal.camp; }
    FIELD(port) { return goal.port ? std::optional(IsleMention{world, goal.port}) : std::nullopt; }
    FIELD(cost, "In war score") { return whole(goal.cost); }
    FIELD(ticking, "The score that time has added for it") { return whole(goal.ticking); }
};

}  // namespace spindrift::protocol
