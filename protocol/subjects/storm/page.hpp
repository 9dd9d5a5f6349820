// All that a watcher may know of a storm.
#pragma once

#include <algorithm>

#include "protocol/views/compass.hpp"
#include "protocol/views/parts.hpp"
#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::protocol {

SPINDRIFT_ENUM(StormState, gathering, raging, waning)

struct StormRowView {
    const sim::World& world;
    const sim::Storm& storm;
    SPINDRIFT_VIEW(StormRow)
    FIELD(id) { return storm.id; }
    FIELD(name) { return std::string_view(storm.name); }
    FIELD(x) { return whole(storm.position.x); }
    FIELD(y) { return whole(storm.position.y); }
    FIELD(state) {
        if (storm.intensity >= 1) return StormState::raging;
        return world.now() - storm.born < storm.until - world.now() ? StormState::gathering
                                                                    : StormState::waning;
    }
    FIELD(radius) { return whole(storm.radius); }
    FIELD(intensity, "From 0 to 1. It builds and dies away") { return share(storm.intensity); }
    FIELD(heading, "The way it travels, in degrees clockwise from north") {
        return whole_degrees_of(storm.heading);
    }
    FIELD(born, "A tick") { return storm.born; }
    FIELD(until, "The tick at which it will blow out") { return storm.until; }
};

struct CaughtShipView {
    const sim::World& world;
    const sim::Ship& ship;
    SPINDRIFT_VIEW(CaughtShip)
    FIELDS_OF() { return Mention{ship.handle.id.value, ship.name}; }
    FIELD(role) { return ship.role; }
    FIELD(hull_class) { return ship.hull_class; }
    FIELD(state, "What she is doing") { return KindOf(ship.activity); }
    FIELD(hull) { return share(ship.hull); }
    FIELD(rig) { return share(ship.rig); }
};

struct StormView {
    const sim::World& world;
    const sim::Storm& storm;
    SPINDRIFT_VIEW(Storm)
    FIELDS_OF() { return StormRowView{world, storm}; }
    FIELD(tick) { return world.now(); }
    FIELD(speed, "In units a day") {
        return whole(world.rules.weather.storm_speed * sim::in_seconds(sim::ticks_per_day));
    }
    FIELD(hull_per_day, "The share of her hull that it now takes from a ship. Seamanship saves up to half") {
        return share(world.rules.weather.storm_hull_per_day * storm.intensity);
    }
    FIELD(rig_per_day, "The same of her rig") {
        return share(world.rules.weather.storm_rig_per_day * storm.intensity);
    }
    FIELD(ships, "Those at sea inside it, in order of id. It does no harm to a ship in harbour") {
        std::vector<sim::ShipId> caught;
        each_slot_near(world, storm.position, storm.radius,
                       [&](sim::Slot slot) { caught.push_back(world.state.ships[slot].handle.id); });
        std::sort(caught.begin(), caught.end());
        return each(caught,
                    [&](sim::ShipId id) { return CaughtShipView{world, *find_ship(world, id.value)}; });
    }
    FIELD(ports, "Those that lie under it. It does them no harm") {
        std::vector<Mention> ports;
        for (const sim::Port& port : world.state.ports) {
            if (!port.wild && within(world.position(port.id), storm.position, storm.radius))
                ports.push_back({port.id.value, port.name});
        }
        return ports;
    }
};

}  // namespace spindrift::protocol
