// The pieces that more than one view has.
#pragma once

#include "protocol/views/json_text.hpp"
#include "protocol/words/prose.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

// Null if there is no such port, or no such ship afloat.
const sim::Port* find_port(const sim::World& world, std::uint32_t id);
const sim::Ship* find_ship(const sim::World& world, std::uint32_t id);

// What a list shows of each, and its page begins with.
JsonText port_row(const sim::World& world, const sim::Port& port);
JsonText ship_row(const sim::World& world, const sim::Ship& ship);

// {id, name}, or null.
JsonText mention(const sim::World& world, sim::PortId port);
JsonText mention(const sim::World& world, sim::ShipHandle ship);

JsonText prose_json(const Prose& prose);
// Null if nothing has been decided.
JsonText decision_json(const sim::World& world, const sim::Decision& decision);
// Null for `never`.
JsonText deadline_json(sim::Tick tick);
JsonText person_json(const sim::Keeper& keeper);

// How much a book holds and how stale it is.
JsonText knowledge_json(const sim::World& world, const sim::Book& book);

inline double share(double value) {
    return rounded(value, 2);
}

}  // namespace spindrift::protocol
