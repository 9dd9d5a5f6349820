// What a scenario may say. A field of the state can be patched only if it is listed here with its range,
// which is what keeps any accepted file from corrupting a world.
#pragma once

#include "protocol/records/type.hpp"
#include "sim/state/state.hpp"

namespace spindrift::protocol {

struct PortDraft {
    sim::Port port;
    sim::Vec2 position;
    decltype(sim::Island::coast) coast{};
    bool locked = false;
};

struct ShipDraft {
    sim::Ship ship;
    sim::ShipId id;
    sim::Vec2 position;
    sim::Vec2 heading{1, 0};
    sim::PortId moored_at;
};

struct OpinionDraft {
    sim::Opinion opinion;
    sim::PortId port;
};

const Type& port_draft_type();
const Type& ship_draft_type();
const Type& opinion_draft_type();
const Type& scenario_weather_type();
const Type& scenario_lanes_type();

inline constexpr FieldRange start_tick{0, 0x1p40, "ticks", "The moment at which the world begins"};

}  // namespace spindrift::protocol
