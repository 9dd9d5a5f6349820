// All that a watcher may know of one port or ship, as a JSON object. Each field is put there by name, so a
// secret cannot leak by being added to the state.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace spindrift::sim {
struct World;
}

namespace spindrift::protocol {

// Each gives nothing if there is no such port, or no such ship afloat.
std::optional<std::string> port_json(const sim::World& world, std::uint32_t id);
std::optional<std::string> ship_json(const sim::World& world, std::uint32_t id);

// The sea as that port or captain believes it to be.
std::optional<std::string> port_beliefs_json(const sim::World& world, std::uint32_t id);
std::optional<std::string> ship_beliefs_json(const sim::World& world, std::uint32_t id);

}  // namespace spindrift::protocol
