#include "sim/systems/founding/founding.hpp"

#include <algorithm>
#include <set>

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/ports/names.hpp"
#include "sim/mechanics/ports/works.hpp"

namespace spindrift::sim {
namespace {

constexpr double aspect = 9600.0 / 6800.0;
constexpr double edge_margin = 340;
constexpr double smallest_sea = 6;  // in islands' worth of water
constexpr double typical_capacity = 130;
constexpr double typical_radius = 58;
constexpr double widest_shore = 170;
constexpr double open_water_gap = 3 * least_channel;

// Sizes go round by the golden ratio, so that no small sea draws more mouths than its fields can feed.
double roll_capacity(Dice& dice, double first_kind, PortId port) {
    const double turns = first_kind + 0.6180339887498949 * port.value;
    const double kind = turns - round_down(turns);
    if (kind < 0.16) return dice.between(24, 55);
    if (kind < 0.70) return dice.between(85, 150);
    if (kind < 0.90) return dice.between(160, 240);
    return dice.between(270, 360);
}

// A circle with waves of falling height laid over it gives capes and bays at several sizes.
Island shape_island(Dice& dice, double capacity) {
    const double mean = typical_radius * clamp(square_root(capacity / typical_capacity), 0.4, 1.85);
    std::array<double, coast_points> reach{};
    for (int waves = 2; waves <= 11; ++waves) {
        const double height = dice.between(0.1, 0.42) / waves;
        const double phase = dice.between(0, full_turn);
        for (std::size_t point = 0; point < coast_points; ++point) {
            reach[point] +=
                height * sine(phase + full_turn * waves * static_cast<double>(point) / coast_points);
        }
    }
    Island island;
    for (std::size_t point = 0; point < coast_points; ++point) {
        island.coast[point] = static_cast<float>(mean * (1 + clamp(reach[point], -0.45, 0.45)));
    }
    measure_coast(island);
    return island;
}

std::vector<std::uint32_t> roll_cluster_sizes(Dice& dice, std::uint32_t count) {
    std::vector<std::uint32_t> sizes;
    for (std::uint32_t left = count; left > 0; left -= sizes.back()) {
        sizes.push_back(std::min(left, 1 + static_cast<std::uint32_t>(dice.below(8))));
    }
    return sizes;
}

// Clusters are dealt row by row, so that ports with near ids lie near each other in memory and on the map.
Vec2 cluster_centre(Dice& dice, Vec2 size, std::size_t cluster, std::size_t clusters) {
    const auto total = static_cast<double>(clusters);
    const double rows = greater(1, round_down(square_root(total / aspect) + 0.5));
    const double along = (static_cast<double>(cluster) + 0.5) / total * rows;
    const double row = round_down(along);
    const double east = along - row + dice.between(-0.4, 0.4) * rows / total;
    const double south = (row + dice.between(0.12, 0.88)) / rows;
    return {east * size.x, south * size.y};
}

class Survey {
public:
    explicit Survey(State& state) : state_(state), grid_(state.size, 1024), placed_(grid_.cell_count()) {
        for (std::size_t index = 0; index < state.islands.size(); ++index)
            placed_[grid_.cell_at(state.islands[index].position)].push_back(index);
    }

    // Tries ever farther from the centre until there is room.
    void place(Island island, Vec2 centre, Dice& dice, double channel = least_channel) {
        const double widest = state_.size.x * 2;
        double spread = 260;
        do {
            const Vec2 side = bearing(dice.between(0, full_turn));
            island.position = centre + side * (spread * square_root(dice.share()));
            spread = lesser(widest, spread * 1.06);
        } while (!has_room(island, dice.between(1, 1.8) * channel));
        placed_[grid_.cell_at(island.position)].push_back(state_.islands.size());
        state_.islands.push_back(island);
    }

private:
    [[nodiscard]] bool has_room(const Island& island, double channel) const {
        const Vec2 far = state_.size - island.position;
        bool room = std::min({island.position.x, island.position.y, far.x, far.y}) >= edge_margin;
        grid_.each_cell_near(island.position, island.shore + channel + widest_shore, [&](std::uint32_t cell) {
            for (const std::size_t index : placed_[cell]) {
                const Island& other = state_.islands[index];
                room = room && !within(other.position, island.position, other.shore + island.shore + channel);
            }
        });
        return room;
    }

    State& state_;
    Grid grid_;
    std::vector<std::vector<std::size_t>> placed_;
};

}  // namespace

void measure_coast(Island& island) {
    const auto bay = std::ranges::min_element(island.coast);
    island.harbour = bearing(full_turn * static_cast<double>(bay - island.coast.begin()) / coast_points);
    // The margins allow for a coast drawn as a curve through the points.
    island.radius = *bay * 0.97;
    island.shore = *std::ranges::max_element(island.coast) * 1.02;
}

void raise_islands(World& world, std::uint32_t count) {
    State& state = world.state;
    const double height =
        square_root(greater(count, smallest_sea) * world.rules.founding.area_per_island / aspect);
    state.size = {round_down(height * aspect), round_down(height)};
    state.islands.reserve(count);
    state.ports.reserve(count);

    Dice dice = world.dice("islands", 0);
    const std::vector<std::uint32_t> sizes = roll_cluster_sizes(dice, count);
    const double first_kind = world.dice("island sizes", 0).share();
    Survey survey(state);
    std::set<std::string> names;
    for (std::uint32_t cluster = 0; cluster < sizes.size(); ++cluster) {
        const Vec2 centre = cluster_centre(dice, state.size, cluster, sizes.size());
        for (std::uint32_t member = 0; member < sizes[cluster]; ++member) {
            Port& port = state.ports.emplace_back();
            port.id = PortId{static_cast<std::uint32_t>(state.islands.size())};
            port.capacity = round_down(roll_capacity(dice, first_kind, port.id));
            do {
                port.name = island_name(dice);
            } while (!names.insert(port.name).second);
            Island island = shape_island(dice, port.capacity);
            island.cluster = cluster;
            survey.place(island, centre, dice);
        }
    }
}

void raise_wild_isles(World& world) {
    State& state = world.state;
    const double settled = static_cast<double>(state.ports.size());
    state.wild_isles = world.rules.realms.enabled
                           ? static_cast<std::uint32_t>(settled * world.rules.colonies.wild_share)
                           : 0;
    Dice dice = world.dice("wild isles", 0);
    Survey survey(state);
    std::set<std::string> names;
    for (const Port& port : state.ports) names.insert(port.name);
    for (std::uint32_t count = 0; count < state.wild_isles; ++count) {
        Port& isle = state.ports.emplace_back(
            Port{.id = PortId{static_cast<std::uint32_t>(state.islands.size())}, .wild = true});
        isle.primary = dice.pick(raw_goods);
        isle.secondary = isle.primary == Good::grain ? Good::wood : Good::grain;
        isle.capacity = round_down(dice.between(90, 240));
        for (const Good good : every<Good>) isle.price[good] = world.rules.goods[good].base_price;
        do {
            isle.name = island_name(dice);
        } while (!names.insert(isle.name).second);
        Island island = shape_island(dice, isle.capacity);
        island.cluster = state.islands.back().cluster + 1;
        set_level(isle, Work::land, 0);
        const double east = dice.share();
        // A crowded sea may have no open water, so the gap that it asks for depends on the room that there
        // is.
        const double gap =
            clamp(square_root(world.rules.founding.area_per_island) / 4, least_channel, open_water_gap);
        survey.place(island, {east * state.size.x, dice.share() * state.size.y}, dice, gap);
    }
}

}  // namespace spindrift::sim
