#include "sim/mechanics/realms/mail.hpp"

#include "sim/pipeline/audit.hpp"
#include "tests/sim/kingdom.hpp"

namespace spindrift::sim {
namespace {

constexpr const char* only_packets =
    R"("voyages": {"least_profit": 99999, "scouting": 0}, "realms": {"writ_days": 0, "return_days": 1000})";
constexpr const char* a_packet_at_home = R"("new_ships": [{"name": "Wren", "home": 0}])";

bool carries_mail(Scene& scene) {
    return !scene.ship("Wren").mail.empty();
}

TEST(Mail, AFarPortObeysLaterThanANearOne) {
    const auto days_to_obey = [](std::uint32_t port) {
        Kingdom scene({"", a_packet_at_home, only_packets});
        scene.command("set_budget", R"("tariff": 0.01)");
        scene.command("build_work", R"("work": "harbour", "port": )" + std::to_string(port));
        EXPECT_EQ(scene.port(0).policy.tariff, 0.01);
        EXPECT_TRUE(scene.run_until([&] { return scene.port(port).policy.tariff == 0.01; }, 5));
        return in_days(scene.world.now());
    };
    EXPECT_GT(days_to_obey(3), days_to_obey(1) + 0.3);
}

TEST(Mail, ASunkDispatchIsNeverObeyed) {
    const auto obeyed = [](bool sunk) {
        Kingdom scene({"", R"("new_ships": [{"name": "Wren", "home": 0}, {"home": 0}],
                              "ports": [{"id": 3, "workshops": [{"good": "clothing"}]}])",
                       only_packets});
        scene.command("close_workshop", R"("port": "Far", "good": "clothing")");
        const auto has_mail = [](const Ship& ship) { return !ship.mail.empty(); };
        EXPECT_TRUE(
            scene.run_until([&] { return std::ranges::any_of(scene.world.state.ships, has_mail); }, 3));
        scene.run(0.2);
        if (sunk) {
            scene.world.rules.sailing.foundering = 1000;
            EXPECT_TRUE(scene.run_until(EventKind::dispatch_lost, 0.2));
            scene.world.rules.sailing.foundering = 0;
        }
        scene.run(5);
        // Standing orders come again with the next ship, but a writ does not.
        scene.confer_all();
        return scene.port(3).workshops.empty();
    };
    EXPECT_TRUE(obeyed(false));
    EXPECT_FALSE(obeyed(true));
}

TEST(Mail, TributeCrossesInAHoldWherePiratesCanTakeIt) {
    const auto voyage = [](const std::string& others) {
        Kingdom scene(
            {R"("gold": 0)",
             with(R"("new_ships": [{"name": "Wren", "home": 3, "hull_class": "galleon"}$])", others),
             R"("voyages": {"least_profit": 99999, "scouting": 0}, "crown": {"court": 0, "largesse": 0},
                          "combat": {"prize_odds": 0, "scuttle_odds": 0})"});
        scene.set(scene.port(3).fealty.chest.gold, 9000);
        scene.port(3).fealty.has_news = true;
        EXPECT_TRUE(scene.run_until([&] { return carries_mail(scene); }, 2));
        EXPECT_LT(scene.realm().gold, 1000);
        EXPECT_EQ(audit_ledger(scene.world.state), "");
        EXPECT_TRUE(scene.run_until([&] { return !carries_mail(scene); }, 4));
        EXPECT_EQ(audit_ledger(scene.world.state), "");
        return scene;
    };
    Kingdom safe = voyage("");
    EXPECT_GT(safe.realm().gold, 8000);
    EXPECT_GT(safe.first(EventKind::treasure_landed).gold, 8000);

    Kingdom robbed =
        voyage(R"(, {"name": "Shark", "role": "pirate", "hull_class": "brig", "x": 3600, "y": 2500,
        "stores": {"food": 40, "weapons": 16}, "captain": {"boldness": 1, "greed": 0, "wanderlust": 1}})");
    EXPECT_LT(robbed.realm().gold, 1000);
    EXPECT_EQ(robbed.first(EventKind::dispatch_lost).cause, Cause::plunder);
    EXPECT_GT(robbed.ship("Shark").gold, 4000);
}

TEST(Mail, ACapitalKnowsOnlyWhatItsPortsHaveWritten) {
    Kingdom scene;
    scene.set(scene.port(3).population, 60);
    scene.run(3);
    EXPECT_NEAR(people_in(*find_province(scene.realm(), PortId{3})), 120, 0.01);
    scene.confer_all();
    EXPECT_NEAR(people_in(*find_province(scene.realm(), PortId{3})), scene.port(3).population, 0.01);
}

TEST(Mail, APortAndItsCapitalGiveEachOtherUpAfterALongSilence) {
    Kingdom scene({.rules = R"("realms": {"silence_days": 10})"});
    scene.reign(12);
    EXPECT_EQ(scene.count(EventKind::port_seceded), 0);
    scene.run(12);
    EXPECT_EQ(scene.first(EventKind::port_seceded).cause, Cause::silence);
    EXPECT_EQ(scene.first(EventKind::port_written_off).cause, Cause::silence);
    EXPECT_EQ(scene.realm().standing.ports, std::vector{PortId{0}});
    EXPECT_TRUE(has_claim(scene.port(3), scene.realm().id));
}

}  // namespace
}  // namespace spindrift::sim
