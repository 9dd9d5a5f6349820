// A scene for each reason that an actor can give. A new Reason fails here until it has one.
#include <nlohmann/json.hpp>
#include <set>

#include "protocol/drills/setup.hpp"
#include "sim/pipeline/founding.hpp"
#include "tests/sim/rivals.hpp"
#include "tests/sim/script.hpp"

namespace spindrift::sim {
namespace {

struct RungScene {
    Reason reason;
    std::string actor;  // her part of the scenario
    std::string others = {};
    std::string script = {};
    std::string rules = {};
};

// `actor` is the ship Wren, a merchant of Home unless it says otherwise. `others` is the rest of the
// scenario, in which `ships` are the other new ships.
namespace wren_scenes {

const std::string at_sea = R"("x": 3500, "y": 2000, )";
const std::string trader = at_sea + R"("stores": {"food": 9})";
const std::string bold = R"(, "captain": {"boldness": 1})";
const std::string timid = R"(, "captain": {"boldness": 0})";
const std::string wary = R"(, "rumour": {"robberies": 5})";
const std::string stronger = R"(, "hull_class": "galleon", "stores": {"food": 20, "weapons": 34})";
const std::string armed = R"("stores": {"food": 20, "weapons": 10})";
const std::string raider = R"("role": "pirate", "home": null, )" + armed;
const std::string pirate = at_sea + raider;
const std::string privateer = at_sea + R"("role": "privateer", )" + armed;
const std::string knows_haven = R"(, "book": [{"port": 3, "haven": true, "food": 40}])";
const std::string off_haven = raider + knows_haven + R"(, "x": 4200, "y": 3000)";
const std::string off_own_haven = off_haven + R"(, "home": 3)";
const std::string hungry = R"(, "stores": {"food": 2})";
const std::string spares = R"(, "stores": {"food": 20, "wood": 10, "fiber": 8})";

const std::string haven = R"("ports": [{"id": 3, "ruler": {"kind": "pirate_lord"}}])";
const std::string pirate_ahead = R"("ships": [{"x": 3000, "y": 1800, )" + raider + "}]";
const std::string hunter = R"({"role": "privateer", "hull_class": "brig", "home": 0, )" + armed;
const std::string hunter_near = R"("ships": [)" + hunter + R"(, "x": 3900, "y": 2000}])";
const std::string besieger = haven + R"(, "ships": [)" + hunter + R"(, "x": 3800, "y": 3000}])";
const std::string prize = R"({"home": 0, "hull_class": "galleon", "x": 3300, "y": 2000, "rig": 0.5,
        "cargo": {"wood": 40}, "stores": {"food": 9}})";
const std::string prey = R"("ships": [)" + prize + "]";
const std::string only_errands = R"("voyages": {"least_profit": 99999, "scouting": 0})";

std::vector<RungScene> planning() {
    using enum Reason;
    return {
        {fetch_food, "",
         R"("ports": [{"id": 0, "stock": {"food": 60}}, {"id": 1, "stock": {"food": 1200}}])"},
        {carry_aid, "", R"("ports": [{"id": 0, "stock": {"food": 900}, "book": [{"port": 1, "food": 0}]}],
            "opinions": [{"port": 0, "of": 1, "value": 0.6}])"},
        {buy_hull, "",
         R"("ports": [{"id": 0, "book": [{"port": 1, "workshops": 8}]}, {"id": 1, "stock": {"ships": 2}}])",
         "", only_errands},
        {export_surplus, "", R"("every_port": {"stock": {"luxuries": 0}},
            "ports": [{"id": 0, "stock": {"luxuries": 900}, "price": {"luxuries": 14}}])",
         "", R"("voyages": {"purse_share": 0})"},
        {carry_migrants, "",
         R"("ports": [{"id": 0, "population": 140, "prosperity": 0.2, "stock": {"food": 600},
            "book": [{"port": 1, "prosperity": 255, "food": 60}]}])",
         "", only_errands},
        {backhaul, "", R"("ports": [{"id": 0, "stock": {"clothing": 0}, "price": {"clothing": 60}},
            {"id": 1, "stock": {"clothing": 500}}])"},
        {import_luxuries, "", R"("ports": [{"id": 0, "stock": {"luxuries": 0}, "price": {"luxuries": 90}},
            {"id": 1, "stock": {"luxuries": 500}}])",
         "", R"("market": {"import_below": 0})"},
        {scout, R"("captain": {"wanderlust": 1})", "", "",
         R"("voyages": {"least_profit": 99999, "scouting": 1})"},
        {supply_ally, "",
         R"("ports": [{"id": 0, "stock": {"food": 1400}, "supplied": [{"to": 1, "until": 99999}]}],
            "opinions": [{"port": 0, "of": 1, "value": 0.5}])"},
        {fill_contract, "", R"("ports": [{"id": 0, "stock": {"clothing": 0}, "price": {"clothing": 30},
            "contract": {"good": "clothing", "escrow": 260, "until": 99999}}])"},
        {settle_ruin, R"("captain": {"wanderlust": 1})",
         R"("ports": [{"id": 0, "prosperity": 0.9, "book": [{"port": 1, "ruin": true}]}])", "",
         only_errands + R"(, "building": {"settling_odds": 1})"},
        {carry_dispatch, "", R"("realms": [{"capital": 1, "ports": [0]}])", "",
         only_errands + R"(, "realms": {"enabled": true, "first_share": 0, "return_days": 0.5})"},
        {ordered, "", "", R"({"kind": "set_voyage", "ship": "Wren", "stops": [{"port": "Near"}]})"},
    };
}

std::vector<RungScene> as_merchant() {
    using enum Reason;
    return {
        {nothing_worth_sailing_for, "", "", "", only_errands},
        {refitting, R"("hull": 0.5)"},
        {blockaded, R"("captain": {"boldness": 0})",
         R"("ships": [{"x": 1300, "y": 1400, "captain": {"wanderlust": 0}, )" + raider + "}]", "",
         only_errands + R"(, "piracy": {"alongside": 3000})"},
        {homeward, trader},
        {evade_raider, trader, pirate_ahead},
        {run_blockade, trader, pirate_ahead, "",
         R"("combat": {"dodging_days": 0}, "piracy": {"prey_range": 0})"},
        {stand_and_fight, trader + stronger + bold, pirate_ahead},
        {cover_consort, trader + stronger + bold + wary,
         R"("ships": [{"home": 0, "hull_class": "galleon", "x": 3400, "y": 2100, "gold": 900, "stores": {"food": 9})" +
             wary +
             R"(}, {"x": 2600, "y": 1900, "role": "pirate", "captain": {"boldness": 1, "greed": 0}, "stores": {"food": 2, "weapons": 4}}])"},
        {seek_larder, at_sea + R"("stores": {"food": 0.2})"},
        {answer_distress, trader,
         R"("ships": [{"home": 0, "x": 3000, "y": 2200, "rig": 0.1, "rig_soundness": 0.1,
            "stores": {"food": 9}}])"},
        {storm_driven, trader, R"("weather": {"storms": [{"name": "Gale", "position": {"x": 3000, "y": 2000},
            "radius": 2000, "intensity": 1, "until": 2400}]})",
         "", R"("weather": {"adrift_per_day": 60, "knockdowns_per_day": 0})"},
        {crew_risen, at_sea + R"("morale": 0, "unrest": {"days": 5})"},
        {jury_rig, at_sea + R"("rig": 0.2)" + spares},
    };
}

std::vector<RungScene> as_pirate() {
    using enum Reason;
    return {
        {turn_on_hunter, pirate + stronger + bold, hunter_near},
        {flee_hunter, pirate + timid, hunter_near},
        {defend_haven, off_own_haven + stronger + bold, besieger},
        {shadow_besieger, off_own_haven + timid, besieger},
        {jury_rig, pirate + R"(, "rig": 0.2)" + spares},
        {run_to_mend, off_haven + R"(, "hull": 0.2)", haven},
        {run_to_mend, raider + R"(, "x": 1250, "y": 1200, "rig": 0.2)" + spares},
        {hunt_prey, pirate + bold, prey},
        {hunt_timber, pirate + bold + R"(, "rig": 0.2, "rig_soundness": 0.2)", prey},
        {join_pack, pirate + bold,
         R"("ships": [{"x": 3300, "y": 2250, )" + raider + bold + "}, " + prize + "]"},
        {resupply, off_haven + hungry, haven},
        {fence_loot, off_haven + R"(, "gold": 2000)", haven},
        {raid_port, pirate + hungry + bold},
        {blockade_port, pirate + R"(, "captain": {"wanderlust": 0})"},
        {watch_lane, raider + R"(, "x": 1050, "y": 2000, "captain": {"greed": 0, "wanderlust": 1})",
         R"("ships": [{"home": 0, "x": 850, "y": 2000, "rig": 0.5, "stores": {"food": 9}}])", "",
         only_errands +
             R"(, "lanes": {"haunt_share": 1}, "piracy": {"rest_days": 0}, "combat": {"prize_odds": 0})"},
        {seek_pardon, pirate + R"(, "rumour": {"losses": 9})"},
        {feed_haven,
         at_sea + armed + R"(, "role": "pirate", "home": 3, "book": [{"port": 3, "haven": true, "food": 0}])",
         haven},
        {join_haven, R"("home": 3, "x": 4000, "y": 3000, "stores": {"food": 9})" + bold, haven},
        {rove, pirate},
        {lie_low, pirate + R"(, "respite_until": 1200)"},
    };
}

std::vector<RungScene> as_privateer() {
    using enum Reason;
    return {
        {hunt_pirate, privateer + stronger, pirate_ahead},
        {shadow_pirate, privateer + timid, pirate_ahead},
        {break_off, privateer + timid, R"("ships": [{"x": 3000, "y": 1800, )" + raider + stronger + "}]"},
        {jury_rig, privateer + R"(, "rig": 0.2)" + spares},
        {resupply, privateer + hungry},
        {run_to_mend, privateer + R"(, "hull": 0.5)"},
        {besiege_haven, R"("role": "privateer")",
         R"("ports": [{"id": 1, "ruler": {"kind": "pirate_lord"}},
            {"id": 0, "book": [{"port": 1, "haven": true}]}])"},
        {escort_convoy, R"("role": "privateer", "x": 1500, "y": 1500, )" + armed,
         R"("ships": [{"home": 2, "x": 1300, "y": 1400, "stores": {"food": 9})" + wary +
             R"(}, {"home": 2, "x": 1400, "y": 1300, "stores": {"food": 9}}])"},
        {patrol, privateer},
        {stand_down, privateer + R"(, "commission_until": 1)"},
    };
}

}  // namespace wren_scenes

std::vector<RungScene> ship_rungs() {
    std::vector<RungScene> rungs;
    for (const auto& table : {wren_scenes::planning(), wren_scenes::as_merchant(), wren_scenes::as_pirate(),
                              wren_scenes::as_privateer()})
        rungs.insert(rungs.end(), table.begin(), table.end());
    return rungs;
}

// The actor is the player Anne, who has signed on at Home.
std::vector<RungScene> player_rungs() {
    using enum Reason;
    return {
        {captains_order, "", "", R"({"kind": "sail_to", "port": "Near"})"},
        {auto_travel, "", "", R"({"kind": "travel", "port": "Near"})"},
        {awaiting_orders, "", "", R"({"kind": "sail_to", "point": {"x": 1500, "y": 1500}})"},
        {mates_venture, "", R"("ports": [{"id": 0, "stock": {"wood": 900}, "price": {"wood": 1},
            "book": [{"port": 1, "prices": {"food": 64, "wood": 190}}]}, {"id": 1, "stock": {"wood": 0}}])",
         R"({"kind": "hand_over", "to": "mate"})"},
    };
}

// `actor` is the port Home, with a full treasury and its ruler free to act.
std::vector<RungScene> ruler_rungs() {
    using enum Reason;
    const std::string no_site = R"("workshops": [{"good": "clothing"}, {"good": "weapons"}], )";
    const std::string fortifies = R"("ruler": {"agenda": "fortify"}, )";
    const std::string lord = R"("ruler": {"kind": "pirate_lord"}, )";
    return {
        {saving, R"("gold": 100)"},
        {demolish_workshop, R"("workshops": [{"good": "luxuries", "idle_days": 20}])"},
        {build_workshop, R"("stock": {"wood": 300, "iron": 90}, "ruler": {"agenda": "industry"})"},
        {expand_navy, no_site + R"("ruler": {"agenda": "grow"})",
         R"("new_ships": [{"home": 0}, {"home": 0}])", "", R"("fleets": {"people_per_hull": 10000})"},
        {hold_festival, no_site + R"("stock": {"luxuries": 99}, "ruler": {"agenda": "splendor"})", "", "",
         R"("policy": {"festival_per_day": 1})"},
        {public_works, no_site + R"("grievance": 0.5)"},
        {develop, no_site + R"("secondary": "precious_metal", "ruler": {"agenda": "wealth"})"},
        {switch_workshop,
         fortifies + R"("secondary": "iron", "workshops": [{"good": "luxuries"}, {"good": "luxuries"}])"},
        {repair_workshop,
         fortifies + R"("workshops": [{"good": "clothing", "condition": 0.2}, {"good": "weapons"}])"},
        {build_raider, lord + R"("stock": {"wood": 99, "iron": 99})",
         R"("new_ships": [{"home": 1}, {"home": 1}])"},
        {convert_workshop,
         lord + R"("workshops": [{"good": "clothing", "condition": 0, "status": "derelict"}])", "", "",
         R"("havens": {"most_raiders": 0})"},
    };
}

// The actor is an opponent, and `others` the drill's setup.
std::vector<RungScene> drill_rungs() {
    using enum Reason;
    return {
        {lay_alongside, "", R"("doctrine": "lays_alongside")"},
        {attack_run, "", R"("doctrine": "makes_passes")"},
        {haul_off, "", R"("doctrine": "makes_passes")"},
        {close_to_look, "",
         R"("doctrine": "weighs_the_odds", "tier": 6, "helm": "you", "hull_class": "sloop")",
         R"({"kind": "steer", "heading": 270})"},
    };
}

// Of two fields with one name, the later stands.
nlohmann::json rung_fields(const std::string& fields) {
    return nlohmann::json::parse("{" + fields + "}");
}

nlohmann::json rung_actor(const std::string& usual, const RungScene& rung) {
    nlohmann::json actor = rung_fields(usual);
    actor.update(rung_fields(rung.actor));
    return actor;
}

Reason reason_aboard(Scene& scene, const std::string& name) {
    const Ship* ship = scene.find(name);
    return ship != nullptr ? ship->decision.reason : Reason::none;
}

void expect_rung_to_fire(const RungScene& rung, Scene& scene, const std::function<Reason()>& reason_given) {
    constexpr double most_days = 3;
    ASSERT_FALSE(play_script(scene, "[" + rung.script + "]")) << name_of(rung.reason);
    std::set<std::string_view> given;
    const auto fired = [&] {
        given.insert(name_of(reason_given()));
        return reason_given() == rung.reason;
    };
    EXPECT_TRUE(scene.run_until(fired, most_days))
        << name_of(rung.reason) << " was not among " << testing::PrintToString(given);
}

TEST(Rungs, EachOfACaptainsFiresInItsScene) {
    for (const RungScene& rung : ship_rungs()) {
        nlohmann::json scenario = rung_fields(rung.others);
        scenario["new_ships"] = scenario.value("ships", nlohmann::json::array());
        scenario["new_ships"].push_back(rung_actor(R"("name": "Wren", "home": 0)", rung));
        scenario.erase("ships");
        Scene scene(scenario.dump(), "{" + rung.rules + "}");
        expect_rung_to_fire(rung, scene, [&] { return reason_aboard(scene, "Wren"); });
    }
}

TEST(Rungs, EachOfAPlayersFiresInItsScene) {
    for (const RungScene& rung : player_rungs()) {
        Scene scene("{" + rung.others + "}", "{" + rung.rules + "}");
        sign_on_at_home(scene, "Anne");
        expect_rung_to_fire(rung, scene, [&] { return reason_aboard(scene, "Anne"); });
    }
}

TEST(Rungs, EachOfARulersFiresInItsScene) {
    for (const RungScene& rung : ruler_rungs()) {
        nlohmann::json scenario = rung_fields(rung.others);
        scenario["ports"].push_back(
            rung_actor(R"("id": 0, "gold": 4500, "policy": {"next_action": 0})", rung));
        Scene scene(scenario.dump(), "{" + rung.rules + "}");
        expect_rung_to_fire(rung, scene, [&] { return scene.port(0).policy.decision.reason; });
    }
}

TEST(Rungs, EachOfADoctrinesFiresInItsDrill) {
    const Rules rules = default_rules();
    for (const RungScene& rung : drill_rungs()) {
        Scene scene;
        World& arena = scene.world;
        drills::Drill drill(protocol::read_drill_setup(rung_fields(rung.others), rules),
                            protocol::ground_of(rules), arena);
        ASSERT_FALSE(play_script(scene, "[" + rung.script + "]")) << name_of(rung.reason);
        const auto fired = [&] {
            const Ship* opponent = arena.find(drill.lineup().opponents.front());
            return opponent != nullptr && opponent->decision.reason == rung.reason;
        };
        while (!fired() && !drill.over()) drill.step(arena);
        EXPECT_TRUE(fired()) << name_of(rung.reason);
    }
}

TEST(Rungs, EveryReasonHasAScene) {
    // No rung gives `arm`: a merchant mounts her guns at home, and never sails for them.
    std::set<Reason> met{Reason::none, Reason::arm};
    met.merge(reasons_of_councils());
    met.merge(reasons_of_wars());
    for (const auto& table : {ship_rungs(), player_rungs(), ruler_rungs(), drill_rungs()}) {
        for (const RungScene& rung : table) met.insert(rung.reason);
    }
    for (const Reason reason : every<Reason>) EXPECT_TRUE(met.contains(reason)) << name_of(reason);
}

}  // namespace
}  // namespace spindrift::sim
