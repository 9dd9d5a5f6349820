#include "sim/pipeline/audit.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sim/lanes/waters.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

std::string reconcile(const State& state, const Tally& held, std::string_view name, const auto& amount_in) {
    double due = 0;
    double turnover = 0;
    for (const Tally& flow : state.ledger) {
        due += amount_in(flow);
        turnover += magnitude(amount_in(flow));
    }
    // Each entry may round off the last bit of its tally, and a port makes a few in every turn of its
    // economy.
    const double entries =
        1000 + static_cast<double>(state.ports.size()) * static_cast<double>(state.tick) / economy_period;
    const double excess = amount_in(held) - due;
    if (magnitude(excess) <= 1e-6 + turnover * lesser(entries * 1e-15, 1e-6)) return "";
    return "the ledger's " + std::string(name) + " is out by " + std::to_string(excess);
}

bool alike(const IslandIndex& one, const IslandIndex& other) {
    const auto parts = [](const Hazard& island) {
        return std::tuple(island.centre, island.shore, island.port);
    };
    return one.starts == other.starts && std::ranges::equal(one.islands, other.islands, {}, parts, parts);
}

bool alike(const Waters& one, const Waters& other) {
    const auto parts = [](const Waters& net) {
        return std::tie(net.ground, net.barred, net.lanes, net.harbours, net.buoyage.buoys,
                        net.buoyage.first_reach);
    };
    return parts(one) == parts(other);
}

// A ship that has left the traffic keeps her last link, which nothing follows.
bool alike(const Traffic& kept, const Traffic& fresh) {
    if (kept.first != fresh.first || kept.next.size() != fresh.next.size()) return false;
    return std::ranges::all_of(fresh.first, [&](Slot slot) {
        while (slot != no_slot && kept.next[slot] == fresh.next[slot]) slot = fresh.next[slot];
        return slot == no_slot;
    });
}

std::string audit_derived(const World& world) {
    World rebuilt{.rules = world.rules, .state = world.state};
    rebuild_derived(rebuilt);
    const Derived& fresh = rebuilt.derived;
    // This stops compiling when Derived gains a member, so that none goes unchecked. Shots are not derived.
    const auto& [coasts, landmarks, neighbours, effects, hulls, waters, traffic, warship_traffic, slot_roles,
                 by_id, vacant_slots, afloat, havens, launches, wrecks, shots] = world.derived;
    const auto sums = &EnumArray<Stat, double>::values;
    const std::initializer_list<std::pair<std::string_view, bool>> parts{
        {"coasts", alike(coasts, fresh.coasts)},
        {"landmarks", alike(landmarks, fresh.landmarks)},
        {"neighbours", neighbours == fresh.neighbours},
        {"effects", std::ranges::equal(effects, fresh.effects, {}, sums, sums)},
        {"hulls", hulls == fresh.hulls},
        {"waters", alike(*waters, *fresh.waters)},
        {"traffic", alike(traffic, fresh.traffic) && alike(warship_traffic, fresh.warship_traffic)},
        {"slot_roles", slot_roles == fresh.slot_roles},
        {"by_id", by_id == fresh.by_id},
        {"vacant_slots", vacant_slots == fresh.vacant_slots},
        {"afloat", afloat.values == fresh.afloat.values},
        {"havens", havens == fresh.havens},
        {"launches", launches.empty()},
        {"wrecks", wrecks.empty()},
    };
    for (const auto& [name, agrees] : parts) {
        if (!agrees) return "derived." + std::string(name) + " does not follow from the state";
    }
    return "";
}

}  // namespace

std::string audit_ledger(const State& state) {
    const Tally held = holdings(state);
    std::string fault = reconcile(state, held, "gold", [](const Tally& tally) { return tally.gold; });
    if (fault.empty())
        fault = reconcile(state, held, "people", [](const Tally& tally) { return tally.people; });
    for (const Good good : every<Good>) {
        if (fault.empty())
            fault =
                reconcile(state, held, name_of(good), [&](const Tally& tally) { return tally.goods[good]; });
    }
    return fault;
}

std::string audit(const World& world) {
    const std::string fault = audit_ledger(world.state);
    return fault.empty() ? audit_derived(world) : fault;
}

}  // namespace spindrift::sim
