// What one fight, wave or bout was like. It presents figures and passes no judgement.
#pragma once

#include "sim/drills/setup.hpp"

namespace spindrift::sim::drills {

// Raised when a field changes its meaning, since reports on either side cannot then be compared.
inline constexpr std::uint32_t drill_report_version = 1;

SPINDRIFT_ENUM(ShipFate, afloat, sunk, taken, struck, fled, outsailed)
SPINDRIFT_ENUM(FightEnding, opposition_gone, sunk, taken, struck, escaped, time_up, quit)

// The ships that opened in one arc, as they fell.
struct Division {
    Arc arc{};
    std::uint32_t ships = 0;
    double nearest = 0;
    double furthest = 0;
    double spread_degrees = 0;  // the widest from dead ahead, or from dead astern
    std::uint32_t in_gun_range = 0;
    SPINDRIFT_FIELDS(arc, ships, nearest, furthest, spread_degrees, in_gun_range)
};

// Bearings are degrees off the bow, from 0 to 180.
struct Opening {
    Arc arc{};  // this, the range and the cone are as asked for the first division; the rest covers every
                // ship
    double range = 0;
    double cone_degrees = 0;
    double nearest = 0;
    double furthest = 0;
    double widest_bearing = 0;
    std::uint32_t in_gun_range = 0;
    double wind_bearing = 0;  // whence it blows
    double wind_strength = 0;
    std::vector<Division> divisions;
    SPINDRIFT_FIELDS(arc, range, cone_degrees, nearest, furthest, widest_bearing, in_gun_range, wind_bearing,
                     wind_strength, divisions)
};

// In whole hulls and whole rigs.
struct Harm {
    double hull = 0;
    double rig = 0;
    SPINDRIFT_FIELDS(hull, rig)
};

struct Gunfire {
    std::uint32_t broadsides = 0;
    std::uint32_t volleys = 0;  // of small arms, from a ship with no gun to fire
    Harm damage;
    SPINDRIFT_FIELDS(broadsides, volleys, damage)
};

// Empty if there was nothing to measure, or the report is older than the figure.
struct Percentiles {
    std::optional<double> p10;
    std::optional<double> p50;
    std::optional<double> p90;
    SPINDRIFT_FIELDS(p10, p50, p90)
};

// How one side's ships were sailed.
struct Envelope {
    Percentiles speed;         // units a second
    Percentiles turn;          // degrees a second, either way
    Percentiles off_the_wind;  // degrees between her heading and the wind's eye
    Percentiles firing_range;
    SPINDRIFT_FIELDS(speed, turn, off_the_wind, firing_range)
};

// What one side did to the other.
struct Conduct {
    Gunfire attacking;
    Gunfire answering;
    double guns_bearing_share = 0;
    double weather_gauge_share = 0;
    std::uint32_t attack_runs = 0;
    std::optional<double> hit_share;  // of her salvoes, if she fired any
    std::optional<std::uint32_t> raking_broadsides;
    std::optional<std::uint32_t> chase_shots;  // among the broadsides, those of her chase guns alone
    std::optional<double> raking_share;        // of the time, with a broadside bearing on a bow or stern
    Envelope envelope;
    SPINDRIFT_FIELDS(attacking, answering, guns_bearing_share, weather_gauge_share, attack_runs, hit_share,
                     raking_broadsides, chase_shots, raking_share, envelope)
};

struct Ranges {
    double closest = 0;
    double p10 = 0;
    double p50 = 0;
    double p90 = 0;
    SPINDRIFT_FIELDS(closest, p10, p50, p90)
};

struct LowWater {
    double hull = 1;
    double rig = 1;
    double morale = 1;
    double guns = 0;
    SPINDRIFT_FIELDS(hull, rig, morale, guns)
};

struct FightFigures {
    double seconds = 0;
    std::uint32_t kills = 0;  // sunk, taken or struck
    std::uint32_t prizes = 0;
    double bounty_gold = 0;
    std::optional<double> first_kill_seconds;
    std::optional<double> last_kill_seconds;
    Conduct you;
    Conduct them;
    Ranges range;
    LowWater lowest;
    SPINDRIFT_FIELDS(seconds, kills, prizes, bounty_gold, first_kill_seconds, last_kill_seconds, you, them,
                     range, lowest)
};

struct OpponentLine {
    std::string name;
    HullClass hull_class{};
    ShipFate fate{};
    bool scuttled = false;  // once she had struck
    double seconds = 0;     // in the fight
    std::uint32_t broadsides = 0;
    std::uint32_t volleys = 0;
    Harm dealt;
    Harm taken;
    std::uint32_t attack_runs = 0;
    SPINDRIFT_FIELDS(name, hull_class, fate, scuttled, seconds, broadsides, volleys, dealt, taken,
                     attack_runs)
};

struct DrillReport {
    std::uint32_t version = drill_report_version;
    std::uint32_t revision = 0;  // of the simulation
    std::string rules;           // their digest
    DrillSetup setup;
    std::uint32_t round = 0;  // the wave, or the bout
    std::vector<Twist> twists;
    std::vector<Fitting> opposition;
    Opening opening;
    FightEnding ending{};
    bool scuttled = false;  // once you had struck
    FightFigures figures;
    std::vector<OpponentLine> opponents;
    SPINDRIFT_FIELDS(version, revision, rules, setup, round, twists, opposition, opening, ending, scuttled,
                     figures, opponents)
};

}  // namespace spindrift::sim::drills
