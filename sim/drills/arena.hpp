// The empty sea in which drills are fought, and how ships are placed in it.
#pragma once

#include "sim/drills/report.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim::drills {

struct Lineup {
    ShipHandle own;
    std::vector<ShipHandle> opponents;
    Opening opening;
    std::vector<ShipHandle> consorts;  // astern of her, in order

    // Her own ship, and then her consorts.
    [[nodiscard]] std::vector<ShipHandle> own_line() const;
};

// Loose, or in two lines ahead of equal number, each under a flag at war with the other.
enum class Formation : std::uint8_t { loose, lines };

// The roads off one port, with a steady wind and no ships.
World create_arena(std::uint64_t seed, Rules rules, const std::string& port_name);

// Clears the arena and places both sides.
Lineup line_up(World& arena, const Fitting& own, const std::vector<Fitting>& opposition, std::uint32_t round,
               Formation formation = Formation::loose);

// Takes a ship that is out of the fight off the chart, with no word of a loss.
void dismiss(World& arena, ShipHandle ship);

// Within this, either side's captains take notice of the other.
double notice_range(const Rules& rules);

// Of two unit vectors, from 0 to 180, to the tenth.
double degrees_between(Vec2 one, Vec2 other);

// To the thousandth, as reports give figures.
inline double for_report(double figure) {
    return round_down(figure * 1000 + 0.5) / 1000;
}

}  // namespace spindrift::sim::drills
