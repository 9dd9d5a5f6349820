#pragma once

#include <compare>
#include <cstdint>

#include "sim/core/fields.hpp"

namespace spindrift::sim {

// A number that names one thing for ever. The default names nothing, and is null in JSON and SQL.
template <class Tag>
struct Id {
    static constexpr std::uint32_t none = UINT32_MAX;
    std::uint32_t value = none;

    constexpr explicit operator bool() const { return value != none; }
    constexpr auto operator<=>(const Id&) const = default;
};

using PortId = Id<struct PortTag>;  // also the port's index, since ports never go away
using ShipId = Id<struct ShipTag>;
using PersonId = Id<struct PersonTag>;
using PlayerId = Id<struct PlayerTag>;
using StormId = Id<struct StormTag>;
using RealmId = Id<struct RealmTag>;
using WarId = Id<struct WarTag>;
using CrisisId = Id<struct CrisisTag>;
using SquadronId = Id<struct SquadronTag>;

using Slot = std::uint32_t;
inline constexpr Slot no_slot = UINT32_MAX;

// Finds a ship in one step. Slots are reused and ids are not, so the id serves as the generation.
struct ShipHandle {
    Slot slot = no_slot;
    ShipId id;
    SPINDRIFT_FIELDS(slot, id)

    constexpr explicit operator bool() const { return static_cast<bool>(id); }
    constexpr bool operator==(const ShipHandle&) const = default;
};

}  // namespace spindrift::sim
