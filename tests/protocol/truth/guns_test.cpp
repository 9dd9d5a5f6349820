// What the gunner tells a player is held against what the guns then do.
#include <gtest/gtest.h>

#include <regex>
#include <set>

#include "protocol/drills/setup.hpp"
#include "protocol/words/gunnery.hpp"
#include "sim/mechanics/combat/broadside.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

// She heads east, with one enemy.
struct GunDeck {
    World world;
    drills::Drill drill{{.scenario = drills::DrillScenario::lone_pirate, .tier = 6, .guns = 22},
                        ground_of(default_rules()),
                        world};
    Ship& ship = *world.find(drill.lineup().own);
    Ship& foe = *world.find(drill.lineup().opponents.front());

    void place_foe(double degrees_to_starboard, double range) {
        world.state.motions[foe.handle.slot].position =
            world.position(ship) + bearing(degrees_to_starboard * degree) * range;
    }

    // Her shot, if she would fire one after coming round so far to starboard.
    [[nodiscard]] std::optional<Shot> fire_after(double degrees) const {
        World trial = world;
        trial.helm(ship).heading = bearing(degrees * degree);
        exchange_fire(trial, *trial.find(ship.handle), *trial.find(foe.handle));
        for (const Shot& shot : *trial.derived.shots) {
            if (shot.from == ship.handle.id) return shot;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string told() const { return tell_guns(world, ship, foe); }
    [[nodiscard]] bool says(const char* words) const { return told().find(words) != std::string::npos; }
};

TEST(Truth, TheGunnerNamesWhatBearsAndTheLeastTurnThatBringsABroadside) {
    GunDeck deck;
    const std::regex advice("Come (\\d+)° to (port|starboard)");
    std::set<std::string> openings;
    for (int step = 0; step < 52; ++step) {
        const double angle = -178.5 + 7 * step;
        deck.place_foe(angle, 100);
        const std::string text = deck.told();
        SCOPED_TRACE(text);
        openings.insert(text.substr(0, text.find_first_of(".,")));
        const std::optional<Shot> shot = deck.fire_after(0);
        const bool broadside = shot && !shot->chasers;
        EXPECT_EQ(deck.says("No gun bears"), !shot);
        EXPECT_EQ(deck.says("chasers bear"), shot && shot->chasers);
        EXPECT_EQ(deck.says("will rake"), shot && shot->raking);
        EXPECT_TRUE(deck.says(angle > 0 ? "starboard broadside" : "port broadside"));
        EXPECT_EQ(deck.says("bow"), !broadside && magnitude(angle) < 90);

        std::smatch match;
        ASSERT_EQ(std::regex_search(text, match, advice), !broadside);
        if (broadside) continue;
        const int hand = match[2] == "port" ? -1 : 1;
        const auto brings_broadside = [&](int turn) {
            const std::optional<Shot> after = deck.fire_after(hand * turn);
            return after && !after->chasers;
        };
        EXPECT_TRUE(brings_broadside(std::stoi(match[1])));
        EXPECT_FALSE(brings_broadside(std::stoi(match[1]) - 1));
    }
    EXPECT_EQ(openings.size(), 8U);
}

TEST(Truth, TheGunnerGivesTheCauseWhenGunsThatPointAtHerAreSilent) {
    GunDeck deck;
    deck.place_foe(90, 150.2);
    EXPECT_EQ(deck.told(), "She is out of range: 151 u off, and you can reach 150.");
    EXPECT_FALSE(deck.fire_after(0));

    deck.place_foe(90, 149.8);
    EXPECT_EQ(deck.told(), "The starboard broadside bears.");
    EXPECT_TRUE(deck.fire_after(0));

    deck.ship.last_broadside = deck.world.now();
    EXPECT_EQ(deck.told(), "The starboard broadside bears. Reloading.");
    EXPECT_FALSE(deck.fire_after(0));
    deck.ship.last_broadside = -never;

    deck.ship.striking = true;
    EXPECT_TRUE(deck.says("Your colours are down"));
    EXPECT_FALSE(deck.fire_after(0));
    std::swap(deck.ship.striking, deck.foe.striking);
    EXPECT_TRUE(deck.says("She has struck"));
    EXPECT_FALSE(deck.fire_after(0));
    deck.foe.striking = false;

    deck.place_foe(40, 100);
    deck.ship.stores[Good::weapons] = 0.5;
    EXPECT_TRUE(deck.says("small arms"));
    EXPECT_TRUE(deck.fire_after(0).value().small_arms);
}

}  // namespace
}  // namespace spindrift::protocol
