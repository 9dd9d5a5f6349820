#pragma once

#include <vector>

#include "sim/state/player.hpp"
#include "sim/state/port.hpp"
#include "sim/state/realm.hpp"
#include "sim/state/ship.hpp"
#include "sim/state/visitation.hpp"
#include "sim/state/war.hpp"
#include "sim/state/weather.hpp"

namespace spindrift::sim {

// Everything that is saved and digested.
struct State {
    std::uint64_t seed = 0;
    // Changes every roll from now on, and nothing that the seed has fixed: lanes, names, tenures. At 0 the
    // dice are the seed's own.
    std::uint64_t dice_seed = 0;
    Tick tick = 0;
    Vec2 size;  // the sea runs from (0, 0) to here
    Weather weather;
    LanePlan lanes;

    // By PortId.
    std::vector<Island> islands;
    std::vector<Port> ports;

    // By Slot.
    std::vector<Motion> motions;
    std::vector<Helm> helms;
    std::vector<Ship> ships;

    Muster muster;
    Visitations visitations;

    std::uint32_t ships_born = 0;
    std::uint32_t people_named = 0;
    Ledger ledger;

    std::vector<Realm> realms;  // those that have not ended, in order of id
    std::uint32_t realms_born = 0;
    Strife strife;
    std::uint32_t wild_isles = 0;  // the last so many islands were wild when the sea was made

    SPINDRIFT_FIELDS(seed, dice_seed, tick, size, weather, lanes, islands, ports, motions, helms, ships,
                     muster, visitations, ships_born, people_named, ledger, realms, realms_born, strife,
                     wild_isles)

    // As `--islands` counts them.
    [[nodiscard]] std::size_t first_ports() const { return ports.size() - wild_isles; }
    [[nodiscard]] bool has_port(PortId id) const { return id.value < ports.size() && !ports[id.value].wild; }
};

}  // namespace spindrift::sim
