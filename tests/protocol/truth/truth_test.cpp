#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>

#include "protocol/drills/setup.hpp"
#include "protocol/files/origin.hpp"
#include "protocol/words/fortunes.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/pipeline/intents.hpp"
#include "sim/pipeline/step.hpp"
#include "sim/state/allegiance.hpp"
#include "tests/protocol/pages.hpp"
#include "tests/protocol/truth/audit.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;
using nlohmann::json;

void audit_councils(Audit& audit, const World& world) {
    for (const Realm& realm : world.state.realms) {
        for (const Minute& minute : realm.minutes | std::views::reverse) {
            if (minute.why.tick + 1 != world.now()) break;
            audit_minute(audit, world, realm, minute);
        }
    }
}

// Follows one sea, and has the audit look at whatever has just changed and at a sample of the rest.
class Onlooker {
public:
    Onlooker(Audit& audit, World& world) : audit_(audit), world_(world) {}

    void after_substep() {
        for (const Event& event : world_.events) {
            if (event.kind == EventKind::plunder) plundered_[event.other_ship->id.value] = event.tick;
        }
        for (const Port& port : world_.state.ports) {
            if (!port.wild) look_at(port);
        }
        audit_councils(audit_, world_);
        for (const Ship& ship : world_.state.ships) {
            if (ship.decision.tick + 1 == world_.now() && ship.handle) look_at_decision(ship);
        }
        if (world_.now() % 5 == 0) {
            for (const ShipHandle ship : world_.derived.by_id) look_at(*world_.find(ship));
        }
        world_.events.clear();
    }

private:
    struct Track {
        Tick departed = -1;
        std::uint32_t next_stop = 0;
        Wake wake;
    };

    [[nodiscard]] bool due(std::uint32_t id, Tick period) const {
        return (world_.now() + 35 * Tick{id}) % period == 0;
    }

    void look_at(const Port& port) {
        const Decision& decision = port.policy.decision;
        if (decision.tick + 1 == world_.now() && decision.reason != Reason::none)
            audit_ruling(audit_, world_, port);
        if (due(port.id.value, 300)) audit_fortune(audit_, world_, port);
        if (due(port.id.value, days(10))) audit_port_page(audit_, world_, port);
    }

    void look_at_decision(const Ship& ship) {
        if (ship.decision.reason == Reason::none) return;
        audit_decision(audit_, world_, ship);
        audit_activity(audit_, world_, ship);
    }

    void look_at(const Ship& ship) {
        const Voyage& voyage = ship.voyage;
        const std::uint32_t id = ship.handle.id.value;
        if (due(id, 600)) audit_activity(audit_, world_, ship);
        if (ship.role != Role::merchant || ship.player) return;
        Track& track = tracks_[id];
        if (track.departed != voyage.departed) track = {voyage.departed};
        track.wake.plundered = plundered_.contains(id) && plundered_[id] >= voyage.departed;
        if (const PortId berth = port_of(world_, ship)) track.wake.moored_at.insert(berth);
        track.wake.fled = track.wake.fled || ship.doing<Fleeing>();
        track.wake.ran_short = track.wake.ran_short || crew_food_days(world_.rules, ship) < 1;
        if (track.next_stop == voyage.next_stop) return;
        const Stop& stop = voyage.stops[voyage.next_stop - 1];
        for (; track.next_stop < voyage.next_stop; ++track.next_stop) {
            const Port& passed = world_.port(voyage.stops[track.next_stop].port);
            if (passed.is_haven()) track.wake.havens.insert(passed.id);
            if (passed.blockaded_until + 10 > world_.now()) track.wake.blockaded.insert(passed.id);
            if (hostile(world_, ship, passed)) track.wake.enemies.insert(passed.id);
        }
        // A page is slow to make, so ordinary calls are sampled. Every setback is looked at.
        const bool given_up = stop.given_up != Setback::none;
        const bool called = track.wake.moored_at.contains(stop.port);
        if (given_up || !called || ++calls_ % 16 == 0) audit_ship_page(audit_, world_, ship, track.wake);
        track.next_stop = voyage.next_stop;
    }

    Audit& audit_;
    World& world_;
    std::map<std::uint32_t, Track> tracks_;
    std::map<std::uint32_t, Tick> plundered_;
    int calls_ = 0;
};

// One player sails, travels and then leaves her ship to the mate.
void play(World& world) {
    constexpr PlayerId player{0};
    std::optional<Intent> intent;
    if (world.now() == 0) intent = SignOn{.name = "Anne", .token_hash = std::string(64, '0')};
    if (world.now() == 20) intent = SailTo{.player = player, .port = PortId{1}};
    if (world.now() == 40) intent = Travel{.player = player, .port = PortId{2}};
    if (world.now() == 60) intent = HandOver{.player = player, .to = Hand::mate};
    if (intent && !check(world, *intent)) sim::apply(world, *intent);
}

World build_sea(const json& sea, std::uint64_t seed) {
    return build_world({seed, sea["islands"].get<std::uint32_t>(), Document{"rules", sea["rules"].dump()},
                        Document{"scenario", sea["scenario"].dump()}});
}

void audit_sea(Audit& audit, const json& sea, std::uint64_t seed) {
    World world = build_sea(sea, seed);
    Onlooker onlooker(audit, world);
    for (const Tick end = days(sea["days"].get<double>()); world.now() < end;) {
        play(world);
        step(world);
        onlooker.after_substep();
    }
}

// Councils act seldom, so their seas run long with nothing else looked at.
void audit_reigns(Audit& audit, const json& sea) {
    World world = build_sea(sea, sea["seed"].get<std::uint64_t>());
    for (const Tick end = days(sea["days"].get<double>()); world.now() < end; world.events.clear()) {
        step(world);
        audit_councils(audit, world);
    }
}

void audit_drill(Audit& audit, const json& fields) {
    const Rules rules = default_rules();
    World arena;
    drills::Drill drill(read_drill_setup(fields, rules), ground_of(rules), arena);
    Onlooker onlooker(audit, arena);
    while (!drill.over()) {
        drill.step(arena);
        onlooker.after_substep();
    }
}

TEST(Truth, EveryKindOfExplanationIsMetAndHoldsOfTheState) {
    const json trial = json::parse(std::ifstream("tests/fixtures/troubled-seas.jsonc"), nullptr, true, true);
    const char* const seeds = std::getenv("TRUTH_SEEDS");  // NOLINT(concurrency-mt-unsafe)
    Audit audit;
    require_port_kinds(audit);
    require_ship_kinds(audit);
    require_realm_kinds(audit);
    for (std::uint64_t round = 0; round < std::stoull(seeds == nullptr ? "1" : seeds); ++round) {
        for (const json& sea : trial["seas"]) audit_sea(audit, sea, sea["seed"].get<std::uint64_t>() + round);
    }
    for (const json& sea : trial["reigns"]) audit_reigns(audit, sea);
    for (const json& setup : trial["drills"]) audit_drill(audit, setup);
    EXPECT_TRUE(audit.faults().empty()) << audit.faults();
}

TEST(Truth, TheAuditFaultsWhatIsFalseWhatItCannotCheckAndWhatItNeverMet) {
    constexpr auto claims =
        std::to_array<Claim>({{"It has * ships.", [](const Said& said) { return said.gives(0, 3); }},
                              {"It sank.", [](const Said&) { return true; }}});
    const World world{};
    Audit audit;
    audit.require(claims);
    EXPECT_TRUE(audit.judge(claims, "It has 3 ships.", {world}));
    EXPECT_FALSE(audit.judge(claims, "It has 4 ships. It is well.", {world}));
    EXPECT_EQ(audit.faults(),
              "false 1 times in 2: It has * ships. (seed 0, tick 0: It has 4 ships.)\n"
              "never checked: It sank.\n"
              "false 1 times in 1: a sentence with no check (seed 0, tick 0: It is well.)\n");
}

TEST(Truth, AStopPassedOverInAWorldThatKeptNoSetbacksIsNotShownAsCalledAt) {
    World world = build_world({.seed = 1, .islands = 8});
    Ship& ship = world.state.ships[0];
    const PortId port{(ship.home.value + 1) % 8};
    ship.voyage = {
        .stops = {{port}}, .deals = {{.port = port, .side = Side::buy, .quantity = 9}}, .next_stop = 1};
    const auto stop = [&] { return page_of(world, ship.handle.id)["voyage"]["stops"][0]; };
    EXPECT_EQ(stop()["visited"], false);
    EXPECT_EQ(stop()["given_up"]["text"], "She never got there.");
    ship.voyage.deals[0].found_price = 4;
    EXPECT_EQ(stop()["visited"], true);
}

TEST(Truth, DaysOfFoodRoundAlikeInTheFigureAndTheSentence) {
    World world = build_world({.seed = 1, .islands = 8});
    Port& port = world.state.ports[0];
    port.stock[Good::food] = 1.647 * food_per_day(world.rules, port);
    const json page = page_of(world, sim::PortId{0});
    EXPECT_EQ(page["food_days"], 1.64);
    EXPECT_TRUE(page["why_food"]["text"].get<std::string>().starts_with("There is food for 1.6 days."));
}

}  // namespace
}  // namespace spindrift::protocol
