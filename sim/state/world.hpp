#pragma once

#include <vector>

#include "sim/core/random.hpp"
#include "sim/state/derived.hpp"
#include "sim/state/event.hpp"
#include "sim/state/rules.hpp"
#include "sim/state/state.hpp"

namespace spindrift::sim {

// What merchants have brought home since the world was made or loaded. It is for measuring: no rule reads it.
struct Takings {
    double voyages = 0;
    double cleared = 0;
};

struct World {
    Rules rules;
    State state;
    Derived derived;
    std::vector<Event> events;  // since the owner last drained them
    Takings takings;

    [[nodiscard]] Tick now() const { return state.tick; }
    [[nodiscard]] Dice dice(Purpose purpose, std::uint64_t entity) const {
        return {state.seed ^ mix(state.dice_seed), purpose, entity, state.tick};
    }

    [[nodiscard]] Port& port(PortId id) { return state.ports[id.value]; }
    [[nodiscard]] const Port& port(PortId id) const { return state.ports[id.value]; }
    [[nodiscard]] const Island& island(PortId id) const { return state.islands[id.value]; }
    [[nodiscard]] Vec2 position(PortId id) const { return island(id).position; }

    [[nodiscard]] Vec2 position(const Ship& ship) const { return state.motions[ship.handle.slot].position; }
    [[nodiscard]] Helm& helm(const Ship& ship) { return state.helms[ship.handle.slot]; }
    [[nodiscard]] const Helm& helm(const Ship& ship) const { return state.helms[ship.handle.slot]; }

    [[nodiscard]] bool afloat(ShipHandle handle) const {
        return handle.slot < state.ships.size() && derived.slot_roles[handle.slot] != SlotRole::vacant &&
               state.ships[handle.slot].handle == handle;
    }
    // Null once she is lost.
    [[nodiscard]] Ship* find(ShipHandle handle) {
        return afloat(handle) ? &state.ships[handle.slot] : nullptr;
    }
    [[nodiscard]] const Ship* find(ShipHandle handle) const {
        return afloat(handle) ? &state.ships[handle.slot] : nullptr;
    }
    // Null once it has ended.
    [[nodiscard]] const Realm* find(RealmId id) const;
    [[nodiscard]] Realm* find(RealmId id);
    // Empty if no such ship is afloat.
    [[nodiscard]] ShipHandle handle_of(ShipId id) const;
};

}  // namespace spindrift::sim
