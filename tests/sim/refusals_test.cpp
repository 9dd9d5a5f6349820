// A case for each way in which an intent can be refused. A new RefusalCode fails here until it has one.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "sim/lanes/checks.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/intents.hpp"
#include "tests/sim/career.hpp"
#include "tests/sim/rivals.hpp"
#include "tests/sim/script.hpp"

namespace spindrift::sim {
namespace {

// Anne and Bart have signed on at Home. Every line of the script is carried out but the last.
struct RefusalCase {
    RefusalCode code;
    std::string script;
    std::string scenario = {};
    std::string rules = {};
    std::uint32_t islands = 0;  // for a generated sea in place of the scenario's
};

using RefusalCases = std::vector<RefusalCase>;

RefusalCases voyage_refusals() {
    using enum RefusalCode;
    const std::string wren = R"("new_ships": [{"name": "Wren", "home": 0}])";
    const std::string send = R"({"kind": "set_voyage", "ship": "Wren", "stops": [$]})";
    const std::string sell =
        R"({"kind": "set_voyage", "ship": "Wren", "stops": [{"port": "Near", "sell": [$]}]})";
    return {
        {unknown_ship, R"({"kind": "set_voyage", "ship": 999})"},
        {not_a_merchant, R"({"kind": "set_voyage", "ship": "Anne"})"},
        {not_at_home, with(send, R"({"port": "Near"})") + "," + with(send, R"({"port": "Far"})"), wren},
        {unknown_port, with(send, R"({"port": 4})"), wren},
        {bad_stops, with(send, R"({"port": "Home"})"), wren},
        {bad_quantity, with(sell, R"({"good": "wood", "quantity": 0})"), wren},
        {not_cargo, with(sell, R"({"good": "ships", "quantity": 1})"), wren},
        {not_enough_stock, with(sell, R"({"good": "wood", "quantity": 49})"), wren},
        {hold_too_small, with(sell, R"({"good": "food", "quantity": 65})"), wren},
    };
}

// Pins a cell apart, in rows across the open water south of Home and Near.
std::string reweave_with_pins(std::size_t count) {
    constexpr std::size_t in_a_row = 52;
    nlohmann::json reweave{{"kind", "reweave"}};
    for (std::size_t pin = 0; pin < count; ++pin) {
        const std::size_t row = pin / in_a_row;
        reweave["pins"].push_back({{"x", 50 + pin % in_a_row * 100}, {"y", 1450 + row * 300}});
    }
    return reweave.dump();
}

// Far is made so large, and put so near the corner of the chart, that no lane can reach the water behind it.
std::string far_shuts_off_a_corner() {
    constexpr std::size_t north = coast_points * 3 / 4;
    std::vector<int> coast(coast_points, 160);
    coast[north] = 100;  // the harbour is in the deepest bay
    return with(R"("ports": [{"id": 3, "x": 5585, "y": 3885, "coast": $}])", nlohmann::json(coast).dump());
}

RefusalCases lane_refusals() {
    using enum RefusalCode;
    return {
        {plan_too_large, reweave_with_pins(most_pins + 1)},
        {too_much_lane, reweave_with_pins(most_pins)},
        {pin_off_chart, R"({"kind": "reweave", "pins": [{"x": -1, "y": 50}]})"},
        {lane_on_land, R"({"kind": "reweave", "pins": [{"x": 1000, "y": 1000}]})"},
        {bad_link, R"({"kind": "reweave", "links": [{"from": {"port": "Home"}, "to": {"pin": 0}}]})"},
        {net_split, R"({"kind": "reweave", "pins": [{"x": 5750, "y": 3950}, {"x": 5750, "y": 4050}]})",
         far_shuts_off_a_corner()},
        {port_off_net,
         R"({"kind": "reweave", "pins": [{"x": 5750, "y": 3950}, {"x": 5450, "y": 4050},
             {"x": 4000, "y": 4050}]})",
         far_shuts_off_a_corner(), R"("lanes": {"loop_cells": 0})"},
        {.code = link_too_long,
         .script = R"({"kind": "reweave", "pins": [{"x": 50, "y": 50}, {"x": 10150, "y": 50}],
             "links": [{"from": {"pin": 0}, "to": {"pin": 1}}]})",
         .islands = 24},
    };
}

RefusalCases muster_refusals() {
    using enum RefusalCode;
    const std::string sign_on = R"({"kind": "sign_on", "token_hash": ")" + std::string(64, 'c') + R"(", $})";
    const std::string carla = with(sign_on, R"("name": "Carla")");
    const std::string founders =
        R"({"kind": "sail_to", "point": {"x": 4000, "y": 300}}, {"until": "ship_lost"}, )";
    const std::string leaky = R"("sailing": {"foundering": 1}, "players": {"ashore_days": 9})";
    return {
        {bad_name, with(sign_on, R"("name": " Carla")")},
        {name_taken, with(sign_on, R"("name": "ANNE")")},
        {bad_token_hash, R"({"kind": "sign_on", "name": "Carla", "token_hash": "c"})"},
        {sign_on_closed, R"({"kind": "set_sign_on", "open": false}, )" + carla},
        {muster_full, R"({"kind": "set_sign_on", "most_players": 2}, )" + carla},
        {no_lawful_port, with(sign_on, R"("name": "Carla", "port": "Far")"),
         R"("ports": [{"id": 3, "ruler": {"kind": "pirate_lord"}}])"},
        {unknown_player, R"({"kind": "remove_player", "id": 0}, "steer")"},
        {not_your_ship, R"({"kind": "steer", "ship": "Bart"})"},
        {has_ship, R"("start_again")"},
        {no_ship, founders + R"("steer")", "", leaky},
        {too_soon, founders + R"(0.1, "start_again")", "", leaky},
    };
}

RefusalCases sea_refusals() {
    using enum RefusalCode;
    const std::string sail = R"({"kind": "sail_to", "point": {"x": 1600, "y": 1600}}, 0.2, )";
    const std::string bart_sails = R"({"kind": "sail_to", "player": 1, "point": {"x": 1800, "y": 1600}}, )";
    const std::string turn_pirate = bart_sails + sail + R"("raise_black_flag", )";
    const std::string attack = R"({"kind": "attack", "target": "Bart"})";
    const std::string bart_strikes = turn_pirate + attack + R"(, {"kind": "strike", "player": 1}, )";
    return {
        {bad_destination, R"({"kind": "travel", "point": {"x": -1, "y": 0}})"},
        {already_there, R"({"kind": "travel", "port": "Home"})"},
        {port_closed, turn_pirate + R"({"kind": "travel", "port": "Home"})"},
        {bad_voyage, R"({"kind": "plan_voyage", "stops": [{"port": "Near"}, {"port": "Near"}]})"},
        {bad_heading, R"({"kind": "steer", "heading": 361})"},
        {bad_sail, R"({"kind": "steer", "sail": 1.1})"},
        {crew_risen, sail + R"({"until": "mutiny"}, "steer")", "", R"("crews": {"mutiny_below": 1})"},
        {adrift, R"({"kind": "sail_to", "port": "Far"}, {"until": "blown_adrift"}, "steer")",
         R"("weather": {"storms": [{"name": "Gale", "position": {"x": 2500, "y": 2000}, "radius": 2000,
             "intensity": 1, "until": 2400}]})",
         R"("weather": {"adrift_per_day": 60, "knockdowns_per_day": 0})"},
        {not_at_sea, R"("raise_black_flag")"},
        {already_pirate, turn_pirate + R"("raise_black_flag")"},
        {not_in_sight, sail + attack},
        {not_an_enemy, bart_sails + sail + attack},
        {not_fighting, sail + R"("break_off")"},
        {no_quarter, turn_pirate + R"("strike")"},
        {colours_down, bart_strikes + R"({"kind": "steer", "player": 1})"},
        {already_struck, bart_strikes + R"({"until": "plunder"}, )" + attack, "",
         R"("combat": {"prize_odds": 0, "scuttle_odds": 0})"},
        {not_in_port, sail + R"("provision")"},
        {already_mending, sail + R"(0.5, "repair", "repair")",
         R"("weather": {"storms": [{"name": "Gale", "position": {"x": 1600, "y": 1600}, "radius": 2000,
             "intensity": 1, "until": 2400}]})",
         R"("weather": {"storm_rig_per_day": 2, "storm_hull_per_day": 0, "storm_speed": 0,
             "knockdowns_per_day": 0})"},
    };
}

RefusalCases quay_refusals() {
    using enum RefusalCode;
    const std::string buy_wood = R"({"kind": "buy", "good": "wood", "quantity": 10})";
    const std::string sell_wood = R"({"kind": "sell", "good": "wood"})";
    const std::string wood_to_spare =
        R"("ports": [{"id": 0, "stock": {"wood": 9000}, "price": {"wood": 1}}])";
    const std::string contract = R"("ports": [{"id": 0, "stock": {"weapons": 0},
        "contract": {"good": "weapons", "escrow": 40, "until": 120}}])";
    const std::string armed = R"("players": {"guns": 6})";
    return {
        {embargoed, R"({"kind": "sail_to", "port": "Near"}, {"until": "made_port"}, )" + buy_wood,
         R"("opinions": [{"port": 1, "of": 0, "value": -1}])"},
        {none_for_sale, R"({"kind": "buy", "good": "precious_metal"})"},
        {hold_full, R"({"kind": "buy", "good": "wood", "quantity": 65})", wood_to_spare},
        {cannot_afford, buy_wood, wood_to_spare, R"("players": {"purse": 5})"},
        {none_aboard, sell_wood},
        {none_wanted, buy_wood + "," + sell_wood, wood_to_spare},
        {fetches_too_little,
         buy_wood +
             R"(, {"kind": "sail_to", "port": "Near"}, {"until": "made_port"}, {"kind": "sell", "good": "wood", "least_gold": 9000})",
         R"("ports": [{"id": 0, "stock": {"wood": 9000}}, {"id": 1, "stock": {"wood": 0}}])"},
        {fully_stored, R"("provision")"},
        {nothing_to_mend, R"("repair")"},
        {no_contract, R"("take_contract")"},
        {has_contract, R"("take_contract", "take_contract")", contract},
        {too_few_guns, R"("take_commission")"},
        {not_a_trader, R"("take_commission", "take_commission")", "", armed},
        {ill_regarded, R"("take_contract", {"until": "contract_broken"}, "take_commission")", contract,
         armed},
    };
}

RefusalCases visitation_refusals() {
    using enum RefusalCode;
    const std::string visit = R"({"kind": "begin_visitation", "port": "Home"}, )";
    const std::string visit_near = R"({"kind": "begin_visitation", "port": "Near"})";
    const std::string rain = R"({"kind": "cast", "port": "Home", "miracle": "rain", "x": 500, "y": 300})";
    return {
        {already_visited, visit + R"({"kind": "begin_visitation", "player": 1, "port": "Home"})"},
        {already_ashore, visit + visit_near},
        {too_many_visitations, visit + visit_near, "", R"("visitations": {"most_at_once": 1})"},
        {port_resting, visit_near + ", 7.1, " + visit_near},
        {no_visitation, rain},
        {visitation_over, visit + "7.1, " + rain},
        {not_the_visitor, visit + R"({"kind": "cast", "player": 1, "port": "Home"})"},
        {no_miracle, visit + R"({"kind": "cast", "port": "Home", "x": 500, "y": 300})"},
        {not_ashore, visit + R"({"kind": "cast", "port": "Home", "miracle": "rain", "x": 1001, "y": 300})"},
        {not_enough_power, visit + with("$, $, $, $, $", rain)},
    };
}

RefusalCases realm_refusals() {
    using enum RefusalCode;
    const auto in_avalon = [](RefusalCode code, const std::string& script, const std::string& realm = "") {
        const auto inside = [](const std::string& object) { return object.substr(1, object.size() - 2); };
        return RefusalCase{code, with(script, R"("realm": 0, "kind")"), inside(kingdom_scenario({realm})),
                           inside(kingdom_rules({}))};
    };
    const std::string harbour = R"({$: "build_work", "port": "Far"})";
    std::string nine_harbours = harbour;
    for (std::size_t writ = 0; writ < most_writs; ++writ) nine_harbours += "," + harbour;
    return {
        {unknown_realm, R"({"kind": "call_election", "realm": 0})"},
        in_avalon(unknown_name, R"({$: "start_research", "technology": "steam"})"),
        in_avalon(not_a_province, R"({$: "build_work", "port": "South"})"),
        in_avalon(out_of_bounds, R"({$: "set_budget", "tariff": 0.9})"),
        in_avalon(treasury_short, harbour, R"("gold": 0)"),
        in_avalon(no_credit, R"({$: "take_loan", "gold": 900000})"),
        in_avalon(against_the_law, R"({$: "call_election"})"),
        in_avalon(
            not_yet,
            R"({$: "appoint_party", "party": "crown_party"}, {$: "appoint_party", "party": "exchange_party"})"),
        in_avalon(already_so, R"({$: "enact_reform", "law": "market_wages"})"),
        in_avalon(lacks_support, R"({$: "enact_reform", "law": "assize_of_wages"})"),
        in_avalon(not_possible, R"({$: "start_research", "technology": "sea_clocks"})"),
        in_avalon(too_many_writs, nine_harbours, R"("gold": 900000)"),
        in_avalon(bad_amount, R"({$: "repay_loan", "gold": 1})"),
        in_avalon(too_few_points, R"({$: "enact_reform", "law": "common_chest"})",
                  R"("government": "league")"),
    };
}

RefusalCases war_refusals() {
    using enum RefusalCode;
    const auto of_rivals = [](RefusalCode code, const std::string& script, const std::string& relation = "") {
        const auto inside = [](const std::string& object) { return object.substr(1, object.size() - 2); };
        return RefusalCase{code, with(script, R"("realm": 0, "kind")"),
                           inside(rivals_scenario({.relation = relation, .third = true})),
                           inside(rivals_rules({}))};
    };
    return {
        of_rivals(unheard_of, R"({$: "send_envoy", "to": 9})"),
        of_rivals(no_cause, R"({$: "declare_war", "against": 1, "goal": "humble_a_rival"})"),
        of_rivals(no_quarrel, R"({$: "offer_peace", "war": 0})"),
        of_rivals(no_offer, R"({$: "answer_offer", "from": 1, "offer": "peace"})"),
        of_rivals(not_great, R"({"realm": 2, "kind": "set_influence", "over": 1})"),
        of_rivals(too_few_forces, R"({$: "send_squadron", "task": "guard", "port": "Home", "warships": 1})"),
        {no_marque, R"({"kind": "arm"}, {"kind": "take_marque"})",
         R"("every_port": {"stock": {"weapons": 500}})", R"("players": {"commission_guns": 1})"},
        {not_the_leader,
         R"(3, {"realm": 1, "kind": "call_ally", "war": 0, "ally": 2}, 3, {"realm": 2, "kind": "answer_offer", "from": 1, "offer": "call"}, {"realm": 2, "kind": "offer_peace", "war": 0, "terms": [0]})",
         [] {
             const std::string whole = rivals_scenario(
                 {.relation = war_for_near,
                  .scenario =
                      R"("new_ships": [{"home": 0, "moored_at": 0}, {"home": 3, "moored_at": 3}, {"home": 3, "moored_at": 3}])",
                  .third = true});
             return whole.substr(1, whole.size() - 2);
         }(),
         of_rivals(not_the_leader, "").rules},
    };
}

RefusalCases career_refusals() {
    using enum RefusalCode;
    const auto at_home = [](RefusalCode code, const std::string& script, const std::string& rules = "") {
        const auto inside = [](const std::string& object) { return object.substr(1, object.size() - 2); };
        const KingdomSetup setup = career_setup({.rules = rules});
        return RefusalCase{code, script, inside(kingdom_scenario(setup)), inside(kingdom_rules(setup))};
    };
    const std::string to_near = R"({"kind": "sail_to", "port": "Near"}, {"until": "made_port"}, )";
    const std::string consort = R"({"kind": "buy_hull", "hull_class": "sloop", "for_fleet": true}, )";
    const std::string wood = R"({"kind": "buy", "good": "wood"}, )";
    const std::string magistracy = R"({"kind": "take_office", "office": "magistracy"})";
    const std::string no_names = R"("careers": {"magistracy_name": 0})";
    const std::string grant = R"({"kind": "grant_throne", "id": 0, "realm": 0})";
    return {
        at_home(no_shipyard, to_near + R"("buy_hull")"),
        at_home(fleet_full, consort + R"({"kind": "buy_hull", "for_fleet": true})",
                R"("owners": {"most_consorts": 1})"),
        at_home(no_consort, R"({"kind": "sell_hull", "consort": "Bart"})"),
        at_home(not_alongside, consort + to_near + R"({"kind": "shift_flag", "consort": "consort"})"),
        at_home(fully_refitted, R"("refit", "refit", "refit", "refit")"),
        at_home(purse_short, R"({"kind": "buy_hull", "hull_class": "galleon"})"),
        at_home(cargo_too_large, R"("buy_hull", )" + wood + R"({"kind": "buy_hull", "hull_class": "sloop"})"),
        at_home(bad_gold, R"({"kind": "deposit", "gold": -1})"),
        at_home(no_deposit, R"("withdraw")"),
        at_home(no_security, R"("borrow")"),
        at_home(bank_short, R"("buy_hull", {"kind": "borrow", "gold": 700})",
                R"("classes": {"first_savings": 0})"),
        at_home(no_loan, R"("repay")"),
        at_home(nothing_to_insure, R"("insure")"),
        at_home(too_many_holdings, R"("buy_warehouse", )" + to_near + R"("deposit")",
                R"("estates": {"most_holdings": 1})"),
        at_home(no_warehouse, wood + R"({"kind": "store", "good": "wood"})"),
        at_home(warehouse_full,
                wood + R"("buy_warehouse", {"kind": "store", "good": "wood", "quantity": 11})",
                R"("estates": {"warehouse_room": 10})"),
        at_home(none_stored, R"("buy_warehouse", {"kind": "load", "good": "wood"})"),
        at_home(no_workshop, R"({"kind": "buy_shares", "good": "luxuries"})"),
        at_home(no_shares, R"("sell_shares")"),
        at_home(no_name, magistracy),
        at_home(no_such_office, R"({"kind": "take_office", "office": "haven"})"),
        at_home(not_feared, R"({"kind": "sail_to", "point": {"x": 1000, "y": 2000}}, 0.2, "raise_black_flag",
            {"kind": "sail_to", "port": "South"}, {"until": "made_port"}, {"kind": "take_office", "office": "haven"})"),
        at_home(office_held, grant + R"(, {"kind": "grant_throne", "id": 1, "realm": 0})"),
        at_home(thrones_closed, grant, R"("careers": {"thrones": false})"),
        at_home(no_office, R"("leave_office")"),
        at_home(not_at_her_seat, magistracy + "," + to_near + R"("set_agenda")", no_names),
        at_home(bad_agenda, magistracy + R"(, {"kind": "set_agenda", "war_agenda": "hoard"})", no_names),
        at_home(bad_standing_order, R"({"kind": "set_standing_orders", "lay_up_days": -2})"),
        at_home(already_laid_up, R"("lay_up", "lay_up")"),
    };
}

RefusalCases every_refusal_case() {
    RefusalCases cases;
    for (const auto& table :
         {voyage_refusals(), lane_refusals(), muster_refusals(), sea_refusals(), quay_refusals(),
          visitation_refusals(), realm_refusals(), war_refusals(), career_refusals()})
        cases.insert(cases.end(), table.begin(), table.end());
    return cases;
}

// The name of the refusal, or else what went otherwise.
std::string outcome_of_case(const RefusalCase& refusal) try {
    Scene scene("{" + refusal.scenario + "}", "{" + refusal.rules + "}");
    if (refusal.islands > 0) scene.world = create_world(1, refusal.islands, scene.world.rules);
    for (const char* name : {"Anne", "Bart"}) sign_on_at_home(scene, name);
    const auto code = play_script(scene, "[" + refusal.script + "]");
    return code ? std::string(name_of(*code)) : "it was carried out";
} catch (const std::exception& error) {
    return error.what();
}

TEST(Refusals, EachComesOfItsCase) {
    for (const RefusalCase& refusal : every_refusal_case())
        EXPECT_EQ(outcome_of_case(refusal), name_of(refusal.code));
}

TEST(Refusals, OfARealmsCommandSayWhatHindersIt) {
    Rivals scene({.of_avalon = {.frigates = 1}, .relation = war_for_near});
    const auto hindrance_to = [&](const Intent& intent) {
        return check(scene.world, intent).value().hindrance;
    };
    const PortId capital = scene.of(avalon).capital;
    const PortId theirs = scene.of(brede).capital;
    EXPECT_EQ(hindrance_to(SendEnvoy{avalon, brede, Embassage::offer_alliance}), Hindrance::enemy);
    EXPECT_EQ(hindrance_to(SendSquadron{avalon, Task::blockade, capital, 1}), Hindrance::own_port);
    EXPECT_EQ(hindrance_to(SendSquadron{avalon, Task::guard, theirs, 1}), Hindrance::foreign_port);
    EXPECT_EQ(hindrance_to(SendSquadron{avalon, Task::blockade, theirs, 0}), Hindrance::no_warship_named);
    EXPECT_EQ(hindrance_to(SendSquadron{avalon, Task::blockade, theirs, 2}), Hindrance::few_warships);
    EXPECT_EQ(hindrance_to(SendSquadron{avalon, Task::land, theirs, 1}), Hindrance::no_transport);
    EXPECT_EQ(hindrance_to(BuildShip{avalon, capital, HullClass::brig}), Hindrance::not_a_warship);
    EXPECT_EQ(hindrance_to(RestoreOrder{avalon, capital}), Hindrance::no_rebels);
    EXPECT_EQ(hindrance_to(ReleaseVassal{avalon, capital}), Hindrance::at_war);
    EXPECT_EQ(check(scene.world, RaiseCompany{avalon, capital, "sappers"}).value().unmet->has,
              "star_bastions");
}

TEST(Refusals, EveryCodeHasACase) {
    const RefusalCases cases = every_refusal_case();
    for (const RefusalCode code : every<RefusalCode>) {
        // Only the server gives these, and tests/server/careers.spec.ts has their cases.
        if (code == RefusalCode::not_yours || code == RefusalCode::malformed) continue;
        EXPECT_GT(std::ranges::count(cases, code, &RefusalCase::code), 0) << name_of(code);
    }
}

}  // namespace
}  // namespace spindrift::sim
