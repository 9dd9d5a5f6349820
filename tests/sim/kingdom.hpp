// The quiet sea with one realm in it: Avalon, an absolute monarchy of Home, Near and Far. South is free.
// Its council does not sit, its ruler does not age, and nothing befalls it until a test asks.
#pragma once

#include <set>

#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {

// Each is the inside of a JSON object.
struct KingdomSetup {
    std::string realm = {};
    std::string scenario = {};
    std::string rules = {};
};

std::string kingdom_scenario(const KingdomSetup& setup);
std::string kingdom_rules(const KingdomSetup& setup);

struct Kingdom : Scene {
    explicit Kingdom(const KingdomSetup& setup = {}, std::uint64_t seed = 1)
        : Scene(kingdom_scenario(setup), kingdom_rules(setup), seed) {}

    Realm& realm() { return world.state.realms.at(0); }
    SocialClass& members(std::uint32_t at, Calling calling) { return port(at).folk.classes[calling]; }
    double reading(std::uint32_t at, Measure measure) { return read({world, port(at)}, measure); }
    bool has(std::string_view name) { return in_force(realm().statutes, token_of(name)); }

    // A command for Avalon, as its kind and the inside of its JSON. Throws if it is refused.
    void command(const std::string& kind, const std::string& fields = {});
    // Orders and returns cross at once, for a test that is not about the mail.
    void confer_all();
    // With that done each day.
    void reign(int for_days);
    bool reign_until(EventKind kind, int most_days);

protected:
    Kingdom(const std::string& scenario, const std::string& rules, std::uint64_t seed)
        : Scene(scenario, rules, seed) {}
};

// Those for which realms/council_test.cpp has a scene.
std::set<Reason> reasons_of_councils();

}  // namespace spindrift::sim
