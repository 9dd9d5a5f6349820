// How ports find food and goods on old news, and what they say when they fail.
#include "sim/mechanics/knowledge/books.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {
namespace {

constexpr const char* errands_alone = R"({"voyages": {"least_profit": 99999, "scouting": 0}})";
// Home grows no food, and has one day's left.
const std::string hungry_home =
    R"({"id": 0, "secondary": "iron", "gold": 4000, "stock": {"food": 80, "grain": 0, "meat": 0})";

std::string news_of(int port, int food_tally) {
    return R"({"port": )" + std::to_string(port) +
           R"(, "prices": {"food": 64}, "tallied": true, "stocks": {"food": )" + std::to_string(food_tally) +
           "}}";
}

TEST(News, ACaptainGoesWhereFoodWasSaidToBeAndNotWhereItIs) {
    const auto bound_for = [](const std::string& book) {
        Scene scene(R"({"new_ships": [{"name": "Wren", "home": 0}], "ports": [)" + hungry_home +
                        R"(, "book": [)" + book +
                        R"(]}, {"id": 1, "stock": {"food": 1400}}, {"id": 2, "stock": {"food": 0}}]})",
                    errands_alone);
        EXPECT_TRUE(scene.run_until("Wren", Reason::fetch_food, 0.2));
        return scene.ship("Wren").decision.port;
    };
    EXPECT_EQ(bound_for(news_of(1, 100) + ", " + news_of(2, 0)), PortId{1});
    EXPECT_EQ(bound_for(news_of(1, 0) + ", " + news_of(2, 100)), PortId{2});
}

TEST(News, StocksComeHomeWithAShipAndFadeToAGuess) {
    Scene scene(
        R"({"new_ships": [{"name": "Wren", "home": 0}], "ports": [{"id": 1, "stock": {"iron": 900}}]})");
    exchange_news(scene.world, scene.ship("Wren"), scene.port(1));
    const auto believed = [&] {
        return belief_of(scene.world, scene.port(0).book, PortId{1}).will_sell(Good::iron);
    };
    EXPECT_EQ(believed(), 30);
    exchange_news(scene.world, scene.ship("Wren"), scene.port(0));
    EXPECT_NEAR(believed(), 880, 20);
    scene.world.state.tick += days(20);
    EXPECT_EQ(believed(), 30);
}

TEST(Famines, NameWhatKeptTheFoodAway) {
    const auto cause = [](const std::string& ports, const std::string& more = "") {
        Scene scene(
            R"({"new_ships": [{"home": 0, "hull_class": "sloop"}], )" + more + R"("ports": [)" + ports + "]}",
            errands_alone);
        EXPECT_TRUE(scene.run_until([&] { return scene.port(0).famine; }, 6));
        for (const Event& event : scene.world.events) {
            if (event.kind == EventKind::famine && event.port->name == "Home") return event.cause;
        }
        return Cause::none;
    };
    const std::string told_of_near =
        R"(, "book": [)" + news_of(1, 100) + ", " + news_of(2, 0) + ", " + news_of(3, 0) + "]}";
    const std::string bare_near =
        R"(, {"id": 1, "primary": "iron", "stock": {"food": 100, "grain": 0, "meat": 0}})";
    const std::string full_near = R"(, {"id": 1, "stock": {"food": 1400}})";
    const std::string told_of_none =
        R"(, "book": [)" + news_of(1, 0) + ", " + news_of(2, 0) + ", " + news_of(3, 0) + "]}";
    EXPECT_EQ(cause(hungry_home + told_of_none), Cause::no_seller);
    EXPECT_EQ(cause(hungry_home + told_of_near + bare_near), Cause::stale_news);
    EXPECT_EQ(
        cause(hungry_home + told_of_near + full_near, R"("opinions": [{"port": 1, "of": 0, "value": -1}], )"),
        Cause::embargo);
    EXPECT_EQ(
        cause(
            hungry_home +
            R"(, "population": 400, "capacity": 400, "gold": 9000, "stock": {"food": 300, "grain": 0, "meat": 0})" +
            told_of_near + full_near),
        Cause::too_few_hulls);
    EXPECT_EQ(cause(hungry_home + R"(, "ruler": {"kind": "pirate_lord"}})"), Cause::outlawry);
}

TEST(Supplies, AnAllyThatIsAskedSendsFoodAndAStrangerDoesNot) {
    const auto sends = [](double opinion) {
        Scene scene(
            with(
                R"({"opinions": [{"port": 1, "of": 0, "value": $}], "new_ships": [{"home": 0}, {"name": "Tern", "home": 1}], "ports": [)" +
                    hungry_home + R"(}, {"id": 1, "stock": {"food": 1400}}]})",
                opinion),
            R"({"voyages": {"least_profit": 99999, "scouting": 0}, "diplomacy": {"trade_warmth": 0}})");
        const bool sent = scene.run_until("Tern", Reason::supply_ally, 4);
        EXPECT_EQ(scene.count(EventKind::supply_agreed), sent ? 1 : 0);
        return sent;
    };
    EXPECT_TRUE(sends(0.5));
    EXPECT_FALSE(sends(0));
}

TEST(Contracts, ArePostedOnlyForWhatIsKnownToBeForSaleAndAreFilled) {
    const auto run = [](const std::string& tally) {
        Scene scene(
            with(
                R"({"every_port": {"gold": 0}, "new_ships": [{"home": 0, "hull_class": "brig", "hull": 0.01}],
            "ports": [{"id": 0, "gold": 4000, "stock": {"clothing": 0},
                       "book": [{"port": 1, "prices": {"food": 64, "clothing": 64}, "tallied": true, "stocks": {"clothing": $}}]},
                      {"id": 1, "stock": {"clothing": 600}}]})",
                tally),
            R"({"market": {"contract_treasury": 3000, "import_below": 0.7}, "production": {"makeshift_per_head": 0}, "sailing": {"dock_repair_per_day": 1}})");
        scene.run(tally == "0" ? 1.5 : 6);
        return scene;
    };
    EXPECT_EQ(run("0").count(EventKind::contract_posted), 0);
    EXPECT_NE(run("90").first(EventKind::contract_closed).cause, Cause::expired);
}

TEST(Fleets, AShipThatComesToAFullPortIsBrokenUp) {
    const auto hulls = [](const std::string& most) {
        Scene scene(
            R"({"ports": [{"id": 1, "works": {"land": {"level": 0}}}],
                        "new_ships": [{"home": 0}, {"home": 0}, {"home": 1, "stores": {"food": 9}}]})",
            with(R"({"voyages": {"least_profit": 99999, "scouting": 0}, "fleets": {"most_hulls": $}})",
                 most));
        scene.run(1);
        return scene.world.derived.hulls[0];
    };
    EXPECT_EQ(hulls("3"), 3U);
    EXPECT_EQ(hulls("2"), 2U);
}

TEST(Taxes, ARulerWhoWasForcedToCutDoesNotSoonRaiseAgain) {
    const auto rises = [](double lesson_days) {
        Scene scene(
            R"({"every_port": {"primary": "grain", "policy": {"tax": 0.1}}, "ports": [{"id": 1, "loyalty": 0, "ruler": {"skill": 1}}]})",
            with(
                R"({"policy": {"tax_lesson_days": $, "raise_tax_above": 0.4}, "society": {"loyalty_per_day": 0.3}})",
                lesson_days));
        scene.run(30);
        EXPECT_GT(scene.count(EventKind::tax_cut), 0);
        return scene.count(EventKind::tax_raised);
    };
    EXPECT_GT(rises(0), 0);
    EXPECT_EQ(rises(90), 0);
}

}  // namespace
}  // namespace spindrift::sim
