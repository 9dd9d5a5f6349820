#pragma once

#include "protocol/chronicle/event_view.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/views/parts.hpp"

namespace spindrift::protocol {

// In the place of what a ship afloat is doing.
SPINDRIFT_ENUM(LostState, lost)

struct LostShipView {
    Entry loss;
    sim::ShipActor ship = event_of(loss).ship.value_or(sim::ShipActor{});
    SPINDRIFT_VIEW(LostShip, "As she was when lost")
    FIELD(id) { return ship.id.value; }
    FIELD(name) { return std::string_view(ship.name); }
    FIELD(x) { return loss.x; }
    FIELD(y) { return loss.y; }
    FIELD(role) { return ship.role; }
    FIELD(state) { return LostState::lost; }
    FIELD(home) { return ship.home; }
    FIELD(hull_class) { return ship.hull_class; }
    FIELD(captain) { return PersonView{ship.keeper}; }
    FIELD(loss) { return EventView{loss}; }
};

}  // namespace spindrift::protocol
