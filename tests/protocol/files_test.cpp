#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "protocol/chronicle/csv.hpp"
#include "protocol/files/rules_file.hpp"
#include "protocol/files/rules_type.hpp"
#include "protocol/files/schemas.hpp"
#include "protocol/intents/intent.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "sim/state/intent.hpp"
#include "sim/state/world.hpp"
#include "tests/protocol/contents.hpp"

namespace spindrift::protocol {
namespace {

sim::Rules rules_from(const std::string& text) {
    sim::Rules rules = sim::default_rules();
    apply_rules_file(rules, {"mine.jsonc", text});
    return rules;
}

sim::World scene_from(const std::string& text) {
    return build_world({.seed = 1, .islands = 12, .scenario = Document{"mine.jsonc", text}});
}

sim::Intent intent_from(const std::string& text) {
    return from_json_text<sim::Intent>(text, "intent");
}

// Each case is an input, then what its refusal must say.
template <class Read>
void expect_refusals(Read read, const std::vector<std::vector<std::string>>& cases) {
    for (const auto& words : cases) {
        std::string message = "accepted";
        try {
            read(words.front());
        } catch (const BadInput& error) {
            message = error.what();
        }
        for (std::size_t index = 1; index < words.size(); ++index) {
            EXPECT_NE(message.find(words[index]), std::string::npos) << words.front().substr(0, 200) << "\n"
                                                                     << message;
        }
    }
}

TEST(RulesFile, ThePrintedRulesAndTheStoredRulesReadBackAsTheDefaults) {
    const std::string defaults = stored_rules(sim::default_rules());
    sim::Rules blank{};
    apply_rules_file(blank, {"printed", commented_rules(sim::default_rules())});
    EXPECT_EQ(stored_rules(blank), defaults);
    EXPECT_EQ(stored_rules(rules_from(defaults)), defaults);
}

TEST(RulesFile, ReadsTheSameHoweverItWasSaved) {
    sim::Rules expected = sim::default_rules();
    expected.market.spread = 0.125;
    expected.goods[sim::Good::precious_metal].base_price = 20;
    for (const std::string text : {
             R"({"market": {"spread": 0.125}, "goods": {"precious_metal": {"base_price": 20}}})",
             "\xEF\xBB\xBF// mine, \"all\" mine\r\n{\r\n\t\"$schema\": \"https://x/,]\",\r\n\t\"market\": "
             "{\r\n"
             "\t\t\"spread\": 1.25e-1, /* was 0.05, */\r\n\t},\r\n"
             "\t\"goods\": {\"precious_metal\": {\"base_price\": 20.0}}, // dearer\r\n}\r\n// the end",
             R"({"MARKET": {"Spread": 0.125}, "Goods": {"Precious Metal": {"basePrice": 20}}})",
         }) {
        EXPECT_EQ(stored_rules(rules_from(text)), stored_rules(expected)) << text;
    }
}

TEST(RulesFile, ARefusalNamesTheFileTheKeyAndWhatIsAllowed) {
    expect_refusals(
        rules_from,
        {
            {R"({"market": {"sprad": 1}})", "mine.jsonc: market", "\"sprad\"", "did you mean spread",
             "least_price"},
            {R"({"market": {"spread": 9}})", "mine.jsonc: market.spread", "from 0 to 0.5", "not 9"},
            {R"({"market": {"spread": "0.1"}})", "market.spread must be a number", "the text \"0.1\""},
            {R"({"market": {"spread": true}})", "market.spread must be a number"},
            {R"({"market": {"spread": 1e999}})", "market.spread", "too large"},
            {R"({"market": {"spread": 0.1, "SPREAD": 0.2}})", "mine.jsonc", "market.SPREAD", "twice"},
            {R"({"voyages": {"most_stops": 2.5}})", "voyages.most_stops must be a whole number"},
            {R"({"voyages": {"most_stops": 4294967297}})", "voyages.most_stops must be a whole number"},
            {R"({"chance_events": {"fog": {"effects": [{"stat": "mist"}]}}})", "effects[0].stat", "output"},
            {R"({"chance_events": {"plage": null}})", "plage", "no such event"},
            {"{\n\"market\": {\n\"spread\": 0,1\n}}", "mine.jsonc: line 3"},
            {"{\"chance_events\": {\"mar\xe9"
             "e\": {}}}",
             "UTF-8"},
            {std::string("\xff\xfe{\0}\0", 6), "UTF-16"},
            {std::string(100'000, '['), "32 deep"},
            {"[]", "must be an object"},
            {"", "mine.jsonc: line 1"},
        });
}

TEST(RulesFile, ChanceEventsAreAddedChangedAndRemovedByName) {
    const auto events =
        rules_from(R"({"chance_events": {"Blight": null, "silting": null, "plague": {"lasts_days": 3},
        "red tide": {"mean_days": 50, "effects": [{"stat": "output", "amount": -0.5}]}}})")
            .chance_events;
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0].lasts_days, 3);
    EXPECT_EQ(events[0].mean_days, sim::default_rules().chance_events[1].mean_days);
    EXPECT_EQ(events[1].name, "red tide");
    EXPECT_EQ(events[1].effects.at(0).amount, -0.5);
}

TEST(RulesFile, StoredRulesOfAnotherReleaseKeepTheirValuesAndGainTheNewDefaults) {
    const sim::Rules rules = read_stored_rules(R"({"market": {"spread": 0.75, "abolished": 1}})");
    EXPECT_EQ(rules.market.spread, 0.75);
    EXPECT_EQ(rules.market.most_price, sim::default_rules().market.most_price);
}

TEST(RulesFile, ARetiredRuleIsAcceptedInAnySpellingAndSaidToDoNothing) {
    const RulePaths retired{"market.old_toll", "hulls.*.oars", "galleys", "market.never_given"};
    const Document file{"mine.jsonc", R"({"Market": {"Old Toll": 3, "spread": 0.2}, "galleys": {"oars": 1},
                                          "hulls": {"brig": {"oars": 2, "guns": 9}, "sloop": {"oars": 4}}})"};
    sim::Rules rules = sim::default_rules();
    EXPECT_THROW(apply_rules_file(rules, file, {}), BadInput);
    apply_rules_file(rules, file, retired);
    EXPECT_EQ(stored_rules(rules),
              stored_rules(rules_from(R"({"market": {"spread": 0.2}, "hulls": {"brig": {"guns": 9}}})")));
    EXPECT_EQ(retirement_notices(file, retired),
              (std::vector<std::string>{"mine.jsonc: market.old_toll is retired, and does nothing",
                                        "mine.jsonc: hulls.brig.oars is retired, and does nothing",
                                        "mine.jsonc: hulls.sloop.oars is retired, and does nothing",
                                        "mine.jsonc: galleys is retired, and does nothing"}));
    EXPECT_THROW(apply_rules_file(rules, {"mine.jsonc", R"({"market": {"oars": 1}})"}, retired), BadInput);
}

TEST(RulesFile, NoRuleOfTodayIsListedAsRetired) {
    const Document all{"rules", stored_rules(sim::default_rules())};
    EXPECT_EQ(retirement_notices(all), std::vector<std::string>{});
    EXPECT_EQ(retirement_notices(all, {"market.spread"}).size(), 1U);
}

TEST(GeneratedFiles, AreCurrent) {
    const char* const advice = "run scripts/regenerate";
    EXPECT_TRUE(contents_of("docs/rules.md") == rules_reference_markdown()) << advice;
    EXPECT_TRUE(contents_of("schema/rules.schema.json") == rules_schema()) << advice;
    EXPECT_TRUE(contents_of("schema/scenario.schema.json") == scenario_schema()) << advice;
    EXPECT_TRUE(contents_of("schema/intent.schema.json") == intent_schema(type_of<Intent>())) << advice;
}

TEST(ScenarioFile, PatchesPortsRulersShipsCaptainsAndOpinionsByIdOrName) {
    const sim::World plain = scene_from("{}");
    const sim::World world = scene_from(R"({
        "ports": [{"id": 2, "name": "Skua Rock", "stock": {"food": 3}, "ruler": {"integrity": 0.25}},
                  {"name": ")" + plain.state.ports[5].name +
                                        R"(", "ruler": {"kind": "pirate_lord", "strength": 0.3}}],
        "every_port": {"gold": 77},
        "ships": [{"id": ")" + plain.state.ships[1].name +
                                        R"(", "hull": 0.5, "captain": {"greed": 1}}],
        "remove_ships": [0.0],
        "new_ships": [{"name": "Magpie", "role": "pirate", "x": 10, "y": 20}],
        "opinions": [{"port": 2, "of": 3, "value": -1}]})");

    const sim::Port& port = world.state.ports[2];
    EXPECT_EQ(port.name, "Skua Rock");
    EXPECT_EQ(port.gold, 77);
    EXPECT_EQ(world.state.ports[5].defences.strength, 0.3);
    EXPECT_EQ(port.stock[sim::Good::food], 3);
    EXPECT_EQ(port.stock[sim::Good::wood], plain.state.ports[2].stock[sim::Good::wood]);
    EXPECT_EQ(port.magistrate()->integrity, 0.25);
    EXPECT_EQ(port.opinions.at(0).stance, sim::Stance::embargo);
    EXPECT_TRUE(world.state.ports[5].is_haven());

    EXPECT_FALSE(world.handle_of(sim::ShipId{0}));
    const sim::Ship& patched = *world.find(world.handle_of(plain.state.ships[1].handle.id));
    EXPECT_EQ(patched.hull, 0.5);
    EXPECT_EQ(patched.captain.greed, 1);
    const sim::Ship& added = *world.find(world.derived.by_id.back());
    EXPECT_EQ(added.name, "Magpie");
    EXPECT_FALSE(added.captain.name.empty());
    EXPECT_LT(sim::distance(world.position(added), {10, 20}), 50);
}

TEST(ScenarioFile, RefusesWhatWouldCorruptAWorld) {
    const sim::Vec2 taken = scene_from("{}").state.islands[1].position;
    expect_refusals(
        scene_from,
        {
            {R"({"ports": [{"id": 12}]})", "mine.jsonc: ports[0]", "0 to 11"},
            {R"({"ports": [{"id": "Nowhere"}]})", "ports[0]", "Nowhere"},
            {R"({"ports": [{"gold": 1}]})", "ports[0] needs an id"},
            {R"({"ports": [{"id": 0, "stock": {"food": -1}}]})", "ports[0].stock.food", "from 0"},
            {R"({"ports": [{"id": 0, "capacity": 0}]})", "ports[0].capacity", "from 1"},
            {R"({"ports": [{"id": 0, "berths": 1}]})", "unknown key \"berths\"", "loyalty"},
            {R"({"ports": [{"id": 0, "primary": "ale"}]})", "ports[0].primary", "grain"},
            {R"({"ports": [{"id": 0, "name": "a\u001b[2J"}]})", "ports[0].name", "control"},
            {R"({"ports": [{"id": 0, "book": [{}]}]})", "ports[0].book", "needs a port"},
            {R"({"ports": [{"id": 0, "x": )" + std::to_string(taken.x) + R"(, "y": )" +
                 std::to_string(taken.y) + "}]}",
             "from port 1"},
            {R"({"ships": [{"id": 0, "home": null}]})", "ships[0] needs a home"},
            {R"({"ships": [{"id": 0, "x": 5}]})", "both x and y"},
            {R"({"new_ships": [{"home": 0, "x": 900000, "y": 0}]})", "new_ships[0]", "x must be from"},
            {R"({"new_ships": [{"role": "pirate"}]})", "new_ships[0] needs"},
            {R"({"opinions": [{"port": 1, "of": 1}]})", "two different ports"},
        });
}

TEST(IntentJson, ReadsBackBitForBit) {
    const sim::SetVoyage sent{sim::ShipId{7},
                              {{.port = sim::PortId{3}, .buy = {{sim::Good::ale, 0.1 + 0.2}}}}};
    const auto read = std::get<sim::SetVoyage>(intent_from(to_json_text(sim::Intent{sent})));
    EXPECT_EQ(read.ship, sent.ship);
    EXPECT_EQ(read.stops.at(0).port, sim::PortId{3});
    EXPECT_EQ(read.stops.at(0).buy.at(0).quantity, 0.1 + 0.2);
}

TEST(IntentJson, NeverTurnsAWrongValueIntoARightOne) {
    expect_refusals(intent_from,
                    {
                        {R"({"ship": 1})", "intent.kind", "set_voyage"},
                        {R"({"kind": "set_voyage", "ship": 4294967297})", "intent.ship must be an id"},
                        {R"({"kind": "set_voyage", "ship": 1.9})", "intent.ship must be an id"},
                        {R"({"kind": "set_voyage", "ship": -1})", "intent.ship must be an id"},
                        {R"({"kind": "set_voyage", "ship": true})", "intent.ship must be an id"},
                        {R"({"kind": "set_voyage", "stops": [{"buy": [{"good": "rum"}]}]})",
                         "intent.stops[0].buy[0].good", "ale"},
                    });
}

TEST(CsvCells, StayText) {
    EXPECT_EQ(csv_text("Skua Rock"), "Skua Rock");
    EXPECT_EQ(csv_text("a \"b\", c"), R"("a ""b"", c")");
    for (const std::string formula : {"=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1"}) {
        EXPECT_EQ(csv_text(formula), "\"'" + formula + "\"");
    }
}

}  // namespace
}  // namespace spindrift::protocol
