// The kingdom with two rich players at Home, which has a shipyard, a weaver and wood to spare. South is a
// haven.
#pragma once

#include "sim/mechanics/accounts/holdings.hpp"
#include "sim/mechanics/estates/renown.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/pipeline/audit.hpp"
#include "tests/sim/game.hpp"
#include "tests/sim/kingdom.hpp"
#include "tests/sim/script.hpp"

namespace spindrift::sim {

inline constexpr double rich_purse = 20000;

KingdomSetup career_setup(const KingdomSetup& changes);

struct Career : Kingdom {
    explicit Career(const KingdomSetup& changes = {}, std::uint64_t seed = 1);

    // The lines of a script, which are Anne's unless they say otherwise. Gives "ok", or the last one's
    // refusal.
    std::string_view tries(const std::string& lines);
    // Throws if any is refused.
    void does(const std::string& lines);
    void sails_to(const std::string& port);

    Player& player(PlayerId id = anne) { return *find_player(world, id); }
    Ship& own(PlayerId id = anne) { return *commanded_ship(world, id); }
    Ship& consort() { return *ship_of(world, player().fleet.at(0)); }
    const Holding& at_home(PlayerId id = anne) { return holding_in(player(id), home); }
    Bank& bank() { return port(0).folk.bank; }
    double worth(PlayerId id = anne) { return worth_of(world, player(id)); }
};

// What her gold has changed by, less what her accounts say. She must be away.
double unaccounted(const World& world, const Player& player);

}  // namespace spindrift::sim
