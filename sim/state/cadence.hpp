// Slow work is spread over the substeps by id, so that none of them is a spike.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// The first index whose turn it is. The prime scatters neighbours' turns over the period, and systems whose
// periods divide one another reach a port or ship on the same substep, while it is in the cache.
constexpr std::size_t first_due(Tick now, Tick period) {
    return static_cast<std::size_t>(now % period * 463 % period);
}

constexpr bool is_due(Tick now, std::size_t index, Tick period) {
    return index % static_cast<std::size_t>(period) == first_due(now, period);
}

// For daily work that has a monthly part.
constexpr bool is_month_end(Tick now, std::size_t index) {
    return (now / ticks_per_day + static_cast<Tick>(index)) % days_per_month == 0;
}

// A sea does not fit in the cache, and the hardware does not foresee strides this long.
// Inlined by force, or GCC takes a function that only prefetches to have no effect and drops the call.
[[gnu::always_inline]] inline void fetch(const auto&... fields) {
    (__builtin_prefetch(&fields), ...);
}

template <class Record>
[[gnu::always_inline]] inline void fetch_ahead(const std::vector<Record>& records, std::size_t index,
                                               std::size_t bytes) {
    constexpr std::size_t cache_line = 64;
    if (index >= records.size()) return;
    const auto* start = reinterpret_cast<const char*>(&records[index]);
    for (std::size_t offset = 0; offset < bytes; offset += cache_line) __builtin_prefetch(start + offset);
}

template <class Record>
[[gnu::always_inline]] inline void fetch_all(const std::vector<Record>& records) {
    fetch_ahead(records, 0, records.size() * sizeof(Record));
}

template <Tick Period, class Visit>
void each_port(World& world, Visit&& visit) {
    auto& ports = world.state.ports;
    for (std::size_t index = first_due(world.now(), Period); index < ports.size(); index += Period) {
        fetch_ahead(ports, index + Period, 640);
        if (!ports[index].wild) visit(world, ports[index]);
    }
}

template <Tick Period, class Visit>
void each_slot(World& world, Visit&& visit) {
    const auto& slot_roles = world.derived.slot_roles;
    for (std::size_t slot = first_due(world.now(), Period); slot < slot_roles.size(); slot += Period) {
        if (slot_roles[slot] != SlotRole::vacant) visit(world, static_cast<Slot>(slot));
    }
}

template <Tick Period, class Visit>
void each_ship(World& world, Visit&& visit) {
    each_slot<Period>(world, [&](World&, Slot slot) {
        fetch_ahead(world.state.ships, slot + 2 * Period, 512);
        visit(world, world.state.ships[slot]);
    });
}

template <Tick Period, class Visit>
void each_ship(World& world, SlotRole role, Visit&& visit) {
    each_slot<Period>(world, [&](World&, Slot slot) {
        if (role == SlotRole::merchant) {
            if (const std::size_t later = slot + 8 * Period; later < world.state.ships.size()) {
                __builtin_prefetch(&world.state.ships[later].activity + 1);
                __builtin_prefetch(&world.state.ships[later].threat);
            }
            fetch_ahead(world.state.helms, slot + 8 * Period, sizeof(Helm));
        }
        if (world.derived.slot_roles[slot] != role) return;
        if (role != SlotRole::merchant) {
            fetch_all(world.state.ships[slot].book);
            fetch_ahead(world.state.ships, slot, sizeof(Ship));
        }
        visit(world, world.state.ships[slot]);
    });
}

inline constexpr Tick order_period = 10;    // a captain reconsiders
inline constexpr Tick economy_period = 60;  // fields, kitchens, prices and the treasury
inline constexpr Tick society_period = 120;

}  // namespace spindrift::sim
