// Slow work is spread over the substeps by id, so that none of them is a spike.
#pragma once

#include <memory>
#include <utility>

#include "sim/core/fetch.hpp"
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

// Fetching ahead would only slow so small a sea.
inline bool fits_in_cache(const World& world) {
    return world.derived.slot_roles.size() < 2000;
}

// Where the figures that most systems read end.
inline constexpr std::size_t port_head = 640;
inline constexpr std::size_t ship_head = 512;

template <Tick Period, class Visit>
void each_port(World& world, Visit&& visit) {
    auto& ports = world.state.ports;
    for (std::size_t index = first_due(world.now(), Period); index < ports.size(); index += Period) {
        if (index + Period < ports.size()) fetch_bytes(&ports[index + Period], port_head);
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

// Visits the slots whose turn it is and that `suit`, both as the pass begins and when it reaches them. Each
// goes through `far` and then `near` beforehand, `Lead` visits apart, so that one can fetch her records and
// the other what those point to.
template <Tick Period, std::size_t Lead>
void each_slot(World& world, auto&& suits, auto&& far, auto&& near, auto&& visit) {
    const std::size_t slots = world.derived.slot_roles.size();
    const std::unique_ptr<Slot[]> due = std::make_unique_for_overwrite<Slot[]>((slots / Period) + 1);
    std::size_t count = 0;
    for (std::size_t slot = first_due(world.now(), Period); slot < slots; slot += Period) {
        due[count] = static_cast<Slot>(slot);
        count += suits(due[count]) ? 1 : 0;
    }
    const bool fetches = !fits_in_cache(world);
    for (std::size_t turn = 0; turn < count; ++turn) {
        if (fetches && turn + (2 * Lead) < count) far(std::as_const(world), due[turn + (2 * Lead)]);
        if (fetches && turn + Lead < count) near(std::as_const(world), due[turn + Lead]);
        if (suits(due[turn])) visit(world, due[turn]);
    }
}

template <Tick Period, std::size_t Lead>
void each_ship(World& world, SlotRole role, auto&& far, auto&& near, auto&& visit) {
    each_slot<Period, Lead>(
        world, [&](Slot slot) { return world.derived.slot_roles[slot] == role; }, far, near,
        [&](World&, Slot slot) { visit(world, world.state.ships[slot]); });
}

template <Tick Period, class Visit>
void each_ship(World& world, Visit&& visit) {
    auto& ships = world.state.ships;
    each_slot<Period>(world, [&](World&, Slot slot) {
        if (const std::size_t later = slot + (2 * Period); later < ships.size())
            fetch_bytes(&ships[later], ship_head);
        visit(world, ships[slot]);
    });
}

inline constexpr Tick order_period = 10;    // a captain reconsiders
inline constexpr Tick economy_period = 60;  // fields, kitchens, prices and the treasury
inline constexpr Tick society_period = 120;

}  // namespace spindrift::sim
