// What is chosen before a drill. A drill is a pure function of this, the rules and the helm's intents.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/state/ship.hpp"

namespace spindrift::sim::drills {

// clang-format off
SPINDRIFT_ENUM(DrillMode, scenario, sparring, waves)
SPINDRIFT_ENUM(DrillScenario, lone_privateer, lone_pirate, pirate_pair, pirate_pack, navy_patrol, ambush,
    as_they_come, duel, squadron_action)
SPINDRIFT_ENUM(Doctrine, lays_alongside, makes_passes, weighs_the_odds)
SPINDRIFT_ENUM(DrillHelm, mate, you)
SPINDRIFT_ENUM(Twist, master_gunners, no_quarter, flagship, from_astern)
SPINDRIFT_ENUM(Arc, ahead, astern)
// clang-format on

inline constexpr std::uint32_t highest_tier = 6;

// A ship as she enters a fight.
struct Fitting {
    std::string name;  // empty unless she is copied from the live sea
    Role role{};
    HullClass hull_class{};
    double guns = 0;
    double hull = 1;
    double rig = 1;
    double boldness = 0.5;
    double gunnery = 0;
    double seamanship = 0;
    Arc arc = Arc::ahead;
    SPINDRIFT_FIELDS(name, role, hull_class, guns, hull, rig, boldness, gunnery, seamanship, arc)
};

struct DrillSetup {
    std::uint64_t seed = 1;
    DrillMode mode = DrillMode::scenario;
    std::optional<DrillScenario> scenario;    // not in waves
    std::optional<std::uint32_t> tier;        // not in waves, as they come or in a duel
    std::optional<std::uint32_t> first_wave;  // only in waves
    Doctrine doctrine = Doctrine::lays_alongside;
    DrillHelm helm = DrillHelm::mate;
    HullClass hull_class = HullClass::brig;
    std::optional<std::uint32_t> guns;  // all that the hull can mount, if left out
    double gunnery = 0.5;
    double seamanship = 0.5;
    std::optional<double> their_gunnery;  // these two only in a duel
    std::optional<double> their_seamanship;
    SPINDRIFT_FIELDS(seed, mode, scenario, tier, first_wave, doctrine, helm, hull_class, guns, gunnery,
                     seamanship, their_gunnery, their_seamanship)
};

}  // namespace spindrift::sim::drills
