#include <gtest/gtest.h>

#include "protocol/chronicle/redaction.hpp"
#include "protocol/files/origin.hpp"
#include "protocol/intents/intent.hpp"
#include "protocol/records/checkpoint.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/types.hpp"
#include "sim/pipeline/audit.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::protocol {
namespace {

void live_on(sim::World& world, double days) {
    for (sim::Tick left = sim::days(days); left > 0; --left) sim::step(world);
}

sim::World sea_with_a_past() {
    sim::World world = build_world({.seed = 3, .islands = 24});
    protocol::apply(world, Intent{sim::SignOn{"Xyzzy", std::string(64, 'a')}});
    protocol::apply(world, Intent{sim::HandOver{.player = sim::PlayerId{0}}});
    live_on(world, 8.3);
    return world;
}

void host_orders(sim::World& world, const std::string& text) {
    protocol::apply(world, from_json_text<Intent>(text, "intent"));
}

TEST(HostIntents, StirringKeepsTheLedgerAndWhatIsDerived) {
    sim::World world = sea_with_a_past();
    const sim::Tally before = world.state.ledger[sim::Flow::scenario];
    host_orders(
        world,
        R"({"kind": "patch", "scenario": {"gifts": [{"port": 1, "gold": 700, "goods": {"ale": 9}}]}})");
    const sim::Tally& booked = world.state.ledger[sim::Flow::scenario];
    EXPECT_NEAR(booked.gold - before.gold, 700, 1e-3);
    EXPECT_NEAR(booked.goods[sim::Good::ale] - before.goods[sim::Good::ale], 9, 1e-3);
    EXPECT_EQ(world.port({1}).gold_account.today[sim::Flow::scenario], 700);

    const auto start_all = [&](const std::vector<sim::ChanceEvent>& events, const std::string& where) {
        for (const sim::ChanceEvent& event : std::vector(events)) {
            host_orders(world, R"({"kind": "patch", "scenario": {"start_events": [{"event": ")" + event.name +
                                   "\", " + where + "}]}}");
            EXPECT_EQ(sim::audit(world), "") << event.name;
        }
    };
    ASSERT_FALSE(world.state.realms.empty());
    world.state.realms[0].modifiers.clear();
    host_orders(
        world,
        R"({"kind": "patch", "scenario": {"ports": [{"id": 2, "modifiers": []}], "new_storms": [{"x": 9, "y": 9}],
                           "new_ships": [{"role": "pirate", "x": 50, "y": 50, "stores": {"weapons": 9}}]}})");
    start_all(world.rules.chance_events, R"("port": 2)");
    start_all(world.rules.realm_events, R"("realm": )" + std::to_string(world.state.realms[0].id.value));
    host_orders(world,
                R"({"kind": "set_rules", "rules": {"chance_events": [], "hulls": {"sloop": {"guns": 2}}}})");
    EXPECT_EQ(sim::audit(world), "");
    live_on(world, 3);
    EXPECT_EQ(sim::audit(world), "");
}

TEST(HostIntents, AnEmptyGiftAndARuleOfFoundingLeaveTheWorldOnItsCourse) {
    sim::World left = sea_with_a_past();
    sim::World stirred = left;
    host_orders(stirred, R"({"kind": "patch", "scenario": {"gifts": [{"port": 1}]}})");
    host_orders(stirred, R"({"kind": "set_rules", "rules": {"founding": {"gold": 1, "hulls": 6}}})");
    for (sim::World* world : {&left, &stirred}) live_on(*world, 3);
    EXPECT_EQ(digest(value_of(stirred.state)), digest(value_of(left.state)));
}

// A rewind relies on this, and a new record that keeps a player's name must be added to the redaction.
TEST(HostIntents, ARedactedNameLeavesTheWholeStateAndTheWorldKeepsItsCourse) {
    sim::World named = sea_with_a_past();
    host_orders(named, R"({"kind": "begin_visitation", "player": 0, "port": 3})");
    sim::World redacted = named;
    host_orders(redacted, R"({"kind": "redact_name", "name": "Xyzzy"})");
    for (sim::World* world : {&named, &redacted}) live_on(*world, 8);
    EXPECT_NE(to_json_text(named.state).find("Xyzzy"), std::string::npos);
    EXPECT_EQ(to_json_text(redacted.state).find("Xyzzy"), std::string::npos);
    Redactions{{"Xyzzy"}}.withhold_in(named);
    EXPECT_EQ(digest(value_of(named.state)), digest(value_of(redacted.state)));
}

TEST(HostIntents, ANameIsWithheldFromProseOnlyWhereItIsAWholeWord) {
    EXPECT_EQ(Redactions{{"Al"}}.withheld_from_prose("Al, Albert and Al"),
              "Name\u00a0withheld, Albert and Name\u00a0withheld");
    EXPECT_EQ(Redactions{{"Name"}}.withheld_from_prose("Name"), withheld_name);
}

}  // namespace
}  // namespace spindrift::protocol
