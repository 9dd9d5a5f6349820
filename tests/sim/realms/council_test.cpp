// A scene for each reason that a council can give. It reads only its papers, so the scenes write those.
#include "sim/systems/realms/council/council.hpp"

#include "tests/sim/kingdom.hpp"

namespace spindrift::sim {
namespace {

struct CouncilScene {
    Reason reason;
    std::string realm = {};
    std::function<void(Realm&, Return& far)> papers = [](Realm&, Return&) {};
};

std::vector<CouncilScene> council_scenes() {
    using enum Reason;
    const auto movement = [](double radicalism) {
        return [=](Realm&, Return& far) { far.movements = {{token_of("free_press"), 300, 0, radicalism}}; };
    };
    const auto restive = [](Realm& realm, Return&) { realm.statutes.survey[Measure::militancy] = 0.7; };
    const auto revenue = [](double gold) { return [=](Realm& realm, Return&) { realm.revenue = gold; }; };
    const auto workshop = [](const Workshop& reported) {
        return [=](Realm&, Return& far) {
            far.workshops = {reported};
            far.readings[Measure::unemployment] = 0.2;
        };
    };
    return {
        {answer_event, "", [](Realm& realm, Return&) { realm.dilemmas = {"comet"}; }},
        {take_charter,
         R"("government": "league", "laws": ["common_chest", "common_sea_law", "standing_council", "common_flag"])"},
        {restore_order, "", [](Realm&, Return& far) { far.held_by = token_of("separatists"); }},
        {concede_reform, R"("ruler": {"firmness": 0})", movement(0.9)},
        {suppress_movement, R"("ruler": {"firmness": 1}, "suppression": 1)", movement(0.6)},
        {buy_reform, R"("government": "league", "research_points": 500)"},
        {start_research},
        {appoint_party, R"("ruler": {"firmness": 0})", restive},
        {call_election, R"("ruler": {"firmness": 0}, "government": "free_republic")", restive},
        {ease_taxes, "", restive},
        {retrench, "", revenue(-100)},
        {spend_more, "", revenue(900)},
        {repay_loan, "", [](Realm& realm, Return&) { realm.provinces.back().debt = 100; }},
        {take_loan, R"("gold": 0, "ruler": {"pomp": 0.9})",
         [](Realm&, Return& far) { far.accounts[Flow::poor_taxes] = 90; }},
        {fill_stockpile, R"("ruler": {"skill": 0.9})",
         [](Realm& realm, Return&) { realm.statutes.survey[Measure::food_days] = 1; }},
        {set_focus},
        {take_decision, R"("gold": 900000)", restive},
        {subsidise, "", workshop({.profit = -5})},
        {close_workshop, "",
         workshop({.status = WorkshopStatus::idle, .owner = Proprietor::crown, .profit = -5})},
        {crown_workshop, "", workshop({.profit = 90})},
        {crown_work, R"("party": "exchange_party")", [](Realm&, Return& far) { far.wanted = Work::harbour; }},
    };
}

// Its sittings with no time passing in the sea, until it gives that reason.
bool comes_to(Kingdom& scene, Reason reason) {
    for (int day = 0; day < 300; ++day) {
        scene.world.state.tick += ticks_per_day;
        hold_council(scene.world, scene.realm());
        const auto& minutes = scene.realm().minutes;
        if (!minutes.empty() && minutes.back().why.reason == reason) return true;
    }
    return false;
}

TEST(Councils, EachRungFiresInItsScene) {
    for (const CouncilScene& rung : council_scenes()) {
        Kingdom scene(
            {rung.realm, "", R"("realm_events": [{"name": "comet", "options": [{"name": "hide"}]}])"});
        rung.papers(scene.realm(), scene.realm().provinces.back().report);
        EXPECT_TRUE(comes_to(scene, rung.reason)) << name_of(rung.reason);
    }
}

TEST(Councils, WithNothingAmissItOnlyStudiesAndBuilds) {
    using enum Reason;
    const std::set unprompted{start_research, set_focus, take_decision, crown_work, crown_workshop};
    for (const Reason reason : reasons_of_councils()) {
        Kingdom scene;
        scene.realm().revenue =
            scene.world.rules.crown.surplus * scene.realm().statutes.survey[Measure::population];
        EXPECT_TRUE(unprompted.contains(reason) || !comes_to(scene, reason)) << name_of(reason);
    }
}

TEST(Councils, NoneActsOnWhatItHasNotBeenTold) {
    Kingdom scene;
    scene.port(3).fealty.faction = {token_of("separatists"), 0, 1};
    EXPECT_FALSE(comes_to(scene, Reason::restore_order));
    scene.confer_all();
    scene.set(scene.realm().gold, 5000);
    EXPECT_TRUE(comes_to(scene, Reason::restore_order));
}

}  // namespace

std::set<Reason> reasons_of_councils() {
    std::set<Reason> reasons;
    for (const CouncilScene& rung : council_scenes()) reasons.insert(rung.reason);
    return reasons;
}

}  // namespace spindrift::sim
