#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/ids.hpp"
#include "sim/core/maths.hpp"

namespace spindrift::sim {
struct World;
}

namespace spindrift::protocol {

inline constexpr std::uint32_t fewest_islands = 2;
inline constexpr std::uint32_t most_islands = 20'000;
inline constexpr std::uint32_t default_islands = 250;

// A file's contents, with the name by which messages call it.
struct Document {
    std::string name;
    std::string text;
};

// What a user asked of a world. What is left out takes its default, or whatever an existing world has.
struct Origin {
    std::optional<std::uint64_t> seed;
    std::optional<std::uint32_t> islands;
    std::optional<Document> rules;
    std::optional<Document> scenario;
    std::vector<Document> settings;  // each changes one rule, after `rules`

    // Both sorts, in the order in which they apply.
    [[nodiscard]] std::vector<Document> rule_files() const;
};

// Generates the sea and patches it. A seed that is left out is drawn at random. Throws BadInput.
sim::World build_world(const Origin& origin);

// What sets a world that has already lived on another course, in this order.
struct Diversion {
    std::vector<Document> rule_files;
    std::optional<Document> scenario;
    std::optional<std::uint64_t> dice_seed;
};

// One thing that a scenario did, as the chronicle tells it: "raised the storm Agnes".
struct Deed {
    std::string words;
    std::optional<sim::Vec2> where;
    sim::PortId port;
};

// Returns what the scenario did. Throws BadInput, after which the world is not to be used.
std::vector<Deed> divert(sim::World& world, const Diversion& diversion);

}  // namespace spindrift::protocol
