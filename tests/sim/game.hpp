// A scene with a player in it.
#pragma once

#include "sim/mechanics/ships/players.hpp"
#include "sim/pipeline/intents.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {

inline constexpr PlayerId anne{0};
inline constexpr PlayerId bart{1};
inline constexpr PortId home{0};
inline constexpr PortId near{1};

inline constexpr const char* wood_is_dear_at_near =
    R"({"ports": [{"id": 0, "stock": {"wood": 900}, "price": {"wood": 1}}, {"id": 1, "stock": {"wood": 0}, "price": {"wood": 8}}]})";
inline constexpr const char* a_pirate_on_the_way =
    R"({"new_ships": [{"name": "Shark", "role": "pirate", "x": 2100, "y": 1400,
    "stores": {"food": 40, "weapons": 10}, "captain": {"boldness": 1, "greed": 0}}]})";
inline constexpr const char* no_prizes = R"({"combat": {"prize_odds": 0, "scuttle_odds": 0}})";

// A quiet sea in which Anne has signed on at Home.
struct Game : Scene {
    explicit Game(const std::string& scenario = "{}", const std::string& rules = "{}")
        : Scene(scenario, rules) {
        sign_on("Anne");
    }

    // "ok", or the name of the refusal.
    std::string_view send(const Intent& intent) {
        if (const auto refusal = check(world, intent)) return name_of(refusal->code);
        sim::apply(world, intent);
        return "ok";
    }

    std::string_view sign_on(const std::string& name) {
        return send(
            SignOn{name, std::string(64, static_cast<char>('0' + world.state.muster.signed_on)), home});
    }

    Player& player(PlayerId id = anne) { return *find_player(world, id); }
    Ship& sloop(PlayerId id = anne) { return *commanded_ship(world, id); }

    std::optional<Halt> halt() {
        run_until([&] { return !player().passage.under_way; }, 2);
        return player().passage.halt;
    }

    std::optional<Halt> travel(PortId port) {
        EXPECT_EQ(send(Travel{.player = anne, .port = port}), "ok");
        return halt();
    }

    void put_to_sea(PlayerId id, Vec2 point) {
        ASSERT_EQ(send(SailTo{.player = id, .point = point}), "ok");
        ASSERT_TRUE(run_until([&] { return sloop(id).doing<Idle>() != nullptr; }, 2));
    }
};

inline Intent any_order(Dice& dice, const World& world) {
    const PlayerId who{static_cast<std::uint32_t>(dice.below(2))};
    const PortId port{static_cast<std::uint32_t>(dice.below(5))};
    const Good good = dice.pick(every<Good>);
    const ShipId target{static_cast<std::uint32_t>(dice.below(world.state.ships_born))};
    const Vec2 point = Vec2{0, dice.between(0, 4000)} + Vec2{2200, 0};
    return dice.pick(std::vector<Intent>{
        Travel{who, {}, port}, SailTo{who, {}, port}, Travel{who, {}, {}, point},
        Steer{who, {}, point.y / 11}, PlanVoyage{who, {}, {{port, {{good, 9}}, {{good, 9}}}}},
        Buy{who, {}, good}, Sell{who, {}, good}, Provision{who}, Repair{who}, Arm{who}, TakeCommission{who},
        Attack{who, {}, target}, BreakOff{who}, Strike{who}, RaiseBlackFlag{who}, HandOver{who},
        StartAgain{who}});
}

}  // namespace spindrift::sim
