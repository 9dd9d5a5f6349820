// Auto-travel. The mover follows the course, and this keeps watch for a reason to halt.
#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

// From where she is now to the port, or to the point if the port is none.
void begin_passage(const Deck& deck, PortId port, Vec2 point = {});
// For a ship at sea on a passage.
void keep_watch(const Deck& deck);
// Ends the passage and takes the way off her.
void halt(const Deck& deck, Halt why);
// Ends any passage and leaves the ship to whatever she is doing.
void end_passage(Player& player, Halt why);

// For a mate or a hired captain, whose ladder then sails her there. Does nothing if the port is none.
void make_for_port(const Deck& deck, PortId port, Reason why);
// She has just made fast: news passes, and her crew is paid.
void make_port(const Deck& deck);

// The marks still ahead of her, ending at her destination. Empty unless she is bound somewhere.
std::vector<Vec2> marks_ahead(const World& world, const Ship& ship);
// Whether she has come to the point for which she was cruising.
bool has_reached(const World& world, const Ship& ship, Vec2 point);

// Her crew's weariness still counts from when she sailed.
inline void drop_voyage(Ship& ship) {
    ship.voyage = {.departed = ship.voyage.departed};
}

}  // namespace spindrift::sim
