#pragma once

#include <utility>

#include "sim/state/countryside.hpp"

namespace spindrift::sim::ashore {

inline constexpr std::uint32_t starting_power = 8;

// How the island stands, each from 0 to 1. The defaults are those of an island that belongs to no sea.
struct Fortunes {
    double larder = 0.5;
    double crops = 0.5;
    double rains = 0.5;
    double prosperity = 0.5;
    double grievance = 0;
};

struct IslanderPatch {
    IslanderId id = 0;
    std::optional<Vec2> position;
    std::optional<Vec2> home;
    std::optional<double> hunger;
    std::optional<double> thirst;
    std::optional<History> history;
    std::optional<double> generosity;
    std::optional<double> piety;
    std::optional<double> grievance;
    std::vector<std::pair<IslanderId, double>> trust;
};

struct HamletPatch {
    HamletId id = 0;
    std::optional<double> food;
    std::optional<double> water;
    std::optional<double> crop;
};

// Changes to the start, made after the seed has been used. Ids must exist; figures are clamped.
struct Patches {
    std::vector<IslanderPatch> people;
    std::vector<HamletPatch> hamlets;
    std::optional<double> well_water;
};

// `seed` decides who lives there, so an island has the same people each time that it is visited.
Countryside settle(std::uint64_t seed, const Fortunes& fortunes = {}, const Patches& patches = {});

}  // namespace spindrift::sim::ashore
