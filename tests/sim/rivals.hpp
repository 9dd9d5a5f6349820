// The quiet sea with two realms that know each other: Avalon (realm 0), of Home and South, and Brede (realm
// 1), of Far and Near. Neither council sits, and each has 90,000 gold and all its diplomatic points.
#pragma once

#include "sim/state/intent.hpp"
#include "tests/sim/kingdom.hpp"

namespace spindrift::sim {

inline constexpr RealmId avalon{0};
inline constexpr RealmId brede{1};

struct Armament {
    int frigates = 0;
    int transports = 0;
    int companies = 0;
};

// Strings are the inside of a JSON object.
struct RivalsSetup {
    Armament of_avalon = {};
    Armament of_brede = {};
    std::string relation = {};  // from Avalon's side
    std::string rules = {};
    std::string scenario = {};
    bool third = false;  // South is Cadmus (realm 2), an ally of Brede
};

// Avalon has just declared war for Near.
inline constexpr const char* war_for_near = R"("war": "seize_a_port", "port": 1)";

std::string rivals_scenario(const RivalsSetup& setup);
std::string rivals_rules(const RivalsSetup& setup);

struct Rivals : Kingdom {
    explicit Rivals(const RivalsSetup& setup = {}, std::uint64_t seed = 1);

    Realm& of(RealmId id) { return *world.find(id); }
    Relation& relation(RealmId from, RealmId to);
    War& war() { return world.state.strife.wars.at(0); }

    // Throws if it is refused.
    void order(const Intent& intent);

    // Every letter, order and return crosses at once, for a test that is not about the mail.
    void deliver();
    // With that done four times a day. Returns whether it came about in time.
    bool campaign_until(const std::function<bool()>& done, double most_days);
    bool campaign_until(EventKind kind, double most_days);

    // Avalon offers these terms, and Brede accepts.
    void make_peace(const std::vector<std::uint32_t>& terms);
};

// Those for which wars/reasons_test.cpp has a scene.
std::set<Reason> reasons_of_wars();

}  // namespace spindrift::sim
