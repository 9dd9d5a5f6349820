// Random commands from random realms, in a sea whose councils are sitting too.
#include <gtest/gtest.h>

#include "protocol/files/origin.hpp"
#include "protocol/records/checkpoint.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/types.hpp"
#include "sim/mechanics/ports/companies.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/intents.hpp"
#include "tests/protocol/soundness.hpp"

namespace spindrift::protocol {
namespace {

// Mostly about what that realm knows of, or nearly all would be refused.
sim::Intent random_command(const sim::World& world, sim::Dice& dice) {
    using namespace sim;
    const Realm& realm = dice.pick(world.state.realms);
    const ForeignOffice& office = realm.abroad;
    const RealmId id = realm.id;
    const RealmId other =
        office.relations.empty() ? dice.pick(world.state.realms).id : dice.pick(office.relations).realm;
    const RealmId third = dice.pick(world.state.realms).id;
    const PortId any = dice.pick(world.state.ports).id;
    const PortId own = dice.chance(0.5) ? realm.capital : dice.pick(realm.provinces).port;
    const Flag seen = office.ports.empty() ? Flag{any, other} : dice.pick(office.ports);
    const Quarrel quarrel = office.quarrels.empty() ? Quarrel{} : dice.pick(office.quarrels);
    const Letter offer = office.offers.empty() ? Letter{} : dice.pick(office.offers);
    const std::string goal = dice.pick(world.rules.war_goals).name;
    const auto few = [&] { return static_cast<std::uint32_t>(dice.below(4)); };
    const std::vector<sim::Intent> commands{
        SendEnvoy{id, other, dice.pick(every<Embassage>)},
        AnswerOffer{id, offer.from, static_cast<Overture>(offer.kind), dice.chance(0.7)},
        dice.chance(0.02) ? sim::Intent(ReleaseVassal{id, own})
                          : sim::Intent(RecruitLeader{id, dice.chance(0.5)}),
        FabricateCause{id, seen.realm, goal},
        DeclareWar{id, seen.realm, goal, seen.port},
        CallAlly{id, quarrel.war, other},
        AddWarGoal{id, quarrel.war, goal, seen.port},
        dice.chance(0.2)
            ? sim::Intent(OfferPeace{id, quarrel.war, std::vector<std::uint32_t>(dice.below(2), few() / 2)})
            : sim::Intent(RaiseColony{id, own}),
        SetInfluence{id, other, few()},
        UseInfluence{id, other, dice.pick(every<Intrigue>), third},
        InvestAbroad{id, seen.port},
        PressClaim{id, seen.port},
        TakeSide{id, quarrel.crisis, dice.pick(every<Camp>)},
        dice.chance(0.1) ? sim::Intent(YieldCrisis{id, quarrel.crisis})
                         : sim::Intent(SetFooting{id, dice.chance(0.5), dice.chance(0.5)}),
        BuildShip{id, own, dice.pick(every<HullClass>)},
        RaiseCompany{id, own, dice.pick(world.rules.companies).name, dice.chance(0.3)},
        dice.chance(0.1)
            ? sim::Intent(Disband{id, own, dice.pick(every<Unit>)})
            : sim::Intent(RecallSquadron{id, SquadronId{world.state.strife.squadrons_sent - few()}}),
        SendSquadron{id, dice.pick(every<Task>), dice.pick(std::array{any, own, seen.port, seen.port}), few(),
                     few()},
        SendSquadron{id, Task::land, seen.port, few(), few()},
    };
    return dice.pick(commands);
}

std::string fault_in_wars(const sim::World& world) {
    using namespace sim;
    std::set<std::pair<RealmId, RealmId>> fighting;
    for (const War& war : world.state.strife.wars) {
        std::set<RealmId> members;
        for (const Camp camp : every<Camp>) {
            if (war.sides.camps[camp].empty()) return "a side is empty";
            for (const Belligerent& member : war.sides.camps[camp]) {
                if (world.find(member.realm) == nullptr) return "an ended realm is at war";
                if (!members.insert(member.realm).second) return "a realm is in one war twice";
                for (const Belligerent& foe : war.sides.camps[opposite(camp)]) {
                    if (!fighting.emplace(member.realm, foe.realm).second)
                        return "two realms are in two wars with each other";
                }
            }
        }
        if (std::ranges::all_of(war.sides.goals,
                                [](const WarGoal& goal) { return goal.demand == Demand::status_quo; }))
            return "a war has no goal";
        for (const WarGoal& goal : war.sides.goals) {
            const Realm& target = *world.find(war.sides.leader(opposite(goal.camp)).realm);
            if (goal.port && goal.demand != Demand::colony && find_province(target, goal.port) == nullptr)
                return "a goal is for a port that its target has given up";
        }
        const Relation* liege =
            bound_to(*world.find(war.sides.leader(Camp::attackers).realm), &Relation::vassalage, Bond::above);
        if (liege != nullptr && liege->realm != war.sides.leader(Camp::defenders).realm)
            return "a vassal leads an attack";
        if (world.now() - war.stirred > days(world.rules.wars.idle_days) + 1) return "a war is idle";
    }
    return "";
}

std::string fault_in_units(const sim::World& world) {
    using namespace sim;
    for (const Port& port : world.state.ports) {
        for (const Company& company : port.companies) {
            if (company.stray_days > world.rules.armies.parole_days)
                return "a company is stranded at " + port.name;
        }
    }
    for (const Squadron& squadron : world.state.strife.squadrons) {
        if (world.now() > squadron.orders.until + days(8)) return "a squadron has not come home";
    }
    for (const Ship& ship : world.state.ships) {
        if (!ship.handle) continue;
        if (ship.squadron && find_squadron(world, ship.squadron) == nullptr)
            return ship.name + " is in a squadron that is gone";
        const bool long_at_sea = !world.helm(ship).moored && world.now() - ship.voyage.departed >
                                                                 days(world.rules.squadrons.cruise_days + 10);
        if ((ship.role == Role::navy || !ship.troops.empty()) && long_at_sea)
            return ship.name + " is stranded at sea";
    }
    return "";
}

TEST(WarProperties, NoWarIsEverInvalidNoUnitIsStrandedAndTheLedgerReconciles) {
    const char* const asked = std::getenv("WAR_SEEDS");  // NOLINT(concurrency-mt-unsafe)
    std::set<std::size_t> kinds;
    std::set<sim::EventKind> events;
    for (std::uint64_t seed = 1; seed <= std::stoull(asked == nullptr ? "3" : asked); ++seed) {
        sim::World world = build_world({seed, 40, Document{"rules", R"({
            "realms": {"first_share": 1, "first_size": 5}, "statecraft": {"points_per_day": 2}, "squadrons": {"port_supply": 0.6},
            "powers": {"influence_per_day": 10, "tension_per_day": 0.05}, "wars": {"truce_days": 10}, "colonies": {"wild_share": 0.1}})"}});
        while (world.now() < sim::days(200)) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", tick " + std::to_string(world.now()));
            sim::Dice dice(seed, "random commands", 0, world.now());
            for (int tried = 0; tried < 6 && !world.state.realms.empty(); ++tried) {
                const sim::Intent command = random_command(world, dice);
                if (sim::check(world, command)) continue;
                sim::apply(world, command);
                kinds.insert(command.index());
                ASSERT_EQ(fault_in_wars(world), "") << to_json_text(command);
            }
            for (int tick = 0; tick < 200; ++tick) {
                sim::step(world);
                ASSERT_EQ(fault_in_wars(world), "");
            }
            ASSERT_EQ(fault_in_units(world), "");
            ASSERT_EQ(sim::audit_ledger(world.state), "");
            for (const sim::Event& event : std::exchange(world.events, {})) events.insert(event.kind);
        }
        ASSERT_EQ(first_fault(world), "");
        // Nothing that a war depends on is left out of a checkpoint.
        sim::World loaded{.rules = world.rules};
        load_checkpoint(mutable_value_of(loaded.state), save_checkpoint(value_of(world.state)).bytes);
        sim::rebuild_derived(loaded);
        for (sim::World* each : {&world, &loaded}) ASSERT_EQ(fault_after(*each, sim::days(3)), "");
        EXPECT_EQ(digest(value_of(loaded.state)), digest(value_of(world.state)));
    }
    // It would all hold of a sea in which nothing happened.
    EXPECT_GE(kinds.size(), 20U);
    for (const auto kind :
         {sim::EventKind::war_declared, sim::EventKind::war_joined, sim::EventKind::troops_landed,
          sim::EventKind::sea_battle, sim::EventKind::port_occupied, sim::EventKind::port_ceded,
          sim::EventKind::crisis_ended})
        EXPECT_TRUE(events.contains(kind)) << name_of(kind);
}

}  // namespace
}  // namespace spindrift::protocol
