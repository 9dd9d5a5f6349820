#pragma once

#include <string>

#include "protocol/views/countryside.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

// What a list shows of one.
JsonText visitation_row(const sim::World& world, const sim::Visitation& visitation);
// All but the people, the action log and the digest.
Members visitation_members(const sim::World& world, const sim::Visitation& visitation);
// The whole of it. Once it has ended, this is the same at every asking.
std::string visitation_json(const sim::World& world, const sim::Visitation& visitation);

// For a port's page: the visitation that it has or lately had, and why an admin could not begin one now.
JsonText port_visitation_json(const sim::World& world, sim::PortId port);

}  // namespace spindrift::protocol
