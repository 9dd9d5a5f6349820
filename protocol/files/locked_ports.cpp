#include "protocol/files/locked_ports.hpp"

#include <algorithm>

#include "protocol/files/scenario_checks.hpp"
#include "sim/lanes/chart.hpp"

namespace spindrift::protocol {
namespace {

constexpr double spiral_turn = 2.39996;  // the golden angle, which spreads the tries evenly
constexpr double spiral_spacing = 40;
constexpr int most_tries = 4000;

bool crowds(const sim::Island& island, sim::Vec2 position, const sim::Island& other, double channel) {
    return &island != &other && sim::within(position, other.position, island.shore + other.shore + channel);
}

// With no room anywhere near it stays, and the scenario is refused for crowding.
void move_aside(const sim::State& state, sim::Island& island) {
    for (int attempt = 1; attempt <= most_tries; ++attempt) {
        const sim::Vec2 position = island.position + sim::bearing(attempt * spiral_turn) *
                                                         (spiral_spacing * sim::square_root(attempt));
        const sim::Vec2 far = state.size - position;
        if (std::min({position.x, position.y, far.x, far.y}) < island.shore + sim::least_channel) continue;
        const auto in_the_way = [&](const sim::Island& other) {
            return crowds(island, position, other, sim::least_channel);
        };
        if (std::ranges::any_of(state.islands, in_the_way)) continue;
        island.position = position;
        return;
    }
}

}  // namespace

void make_way(sim::State& state, const std::vector<sim::PortId>& locked,
              const std::vector<sim::PortId>& placed) {
    std::vector<bool> stays(state.islands.size());
    for (const sim::PortId port : placed) stays[port.value] = true;
    // A wild isle gives way to any port that has been placed.
    for (sim::Island& isle : std::span(state.islands).last(state.wild_isles)) {
        if (std::ranges::any_of(placed, [&](sim::PortId port) {
                return crowds(isle, isle.position, state.islands[port.value], 2 * sea_room);
            }))
            move_aside(state, isle);
    }
    for (const sim::PortId port : locked) {
        for (std::size_t other = 0; other < state.islands.size(); ++other) {
            sim::Island& island = state.islands[other];
            if (!stays[other] && crowds(island, island.position, state.islands[port.value], 2 * sea_room))
                move_aside(state, island);
        }
    }
}

}  // namespace spindrift::protocol
