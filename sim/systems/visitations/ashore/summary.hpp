#pragma once

#include "sim/state/countryside.hpp"

namespace spindrift::sim::ashore {

struct Needs {
    double hunger = 0;
    double thirst = 0;
};

// What can be counted of the people at one moment, beside the running Totals.
struct Summary {
    std::uint32_t witnessed = 0;  // memories at first hand
    std::uint32_t reports = 0;    // and at second hand or later
    std::uint32_t exhausted = 0;
    EnumArray<Creed, std::uint32_t> believers;
    EnumArray<Creed, double> faith;         // conviction summed over believers, as a share of all the people
    Creed prevailing{};                     // the one with most believers, and of those the most faith
    std::array<Needs, hamlet_count> needs;  // the mean in each hamlet
};

Summary summarise(const Countryside& land);

}  // namespace spindrift::sim::ashore
