#include "sim/systems/visitations/ashore/miracles.hpp"

#include "sim/systems/visitations/ashore/ground.hpp"
#include "sim/systems/visitations/ashore/minds.hpp"

namespace spindrift::sim::ashore {
namespace {

constexpr double rain_water = 64;
constexpr double rain_crop = 20;
constexpr double edge_strength = 0.35;
constexpr double cache_food = 38;

void rain_on(Countryside& land, HamletId id, Vec2 position) {
    const double strength = lerp(1, edge_strength, distance(position, hamlet_centres[id]) / rain_radius);
    top_up(land.hamlets[id].water, rain_water * strength);
    land.totals.bounty += top_up(land.hamlets[id].crop, rain_crop * strength);
}

}  // namespace

std::optional<Refusal> check_cast(const Countryside& land, MiracleKind kind, Vec2 position) {
    if (has_ended(land)) return Refusal{RefusalCode::visitation_over, "port"};
    if (!is_ashore({position.x, 0})) return Refusal{RefusalCode::not_ashore, "x", extent.x};
    if (!is_ashore({0, position.y})) return Refusal{RefusalCode::not_ashore, "y", extent.y};
    if (miracle_costs[kind] > land.power)
        return Refusal{RefusalCode::not_enough_power, "miracle", static_cast<double>(land.power)};
    return std::nullopt;
}

void cast(Countryside& land, MiracleKind kind, Vec2 position) {
    const MiracleId id{static_cast<std::uint32_t>(land.miracles.size())};
    const Miracle miracle{id, kind, position, hamlet_near(position, rain_radius), land.step};
    land.power -= miracle_costs[kind];
    land.miracles.push_back(miracle);
    if (kind == MiracleKind::food) land.caches.push_back({id, position, cache_food});
    if (kind == MiracleKind::rain && miracle.beneficiary) rain_on(land, *miracle.beneficiary, position);
    witness(land, miracle);
}

}  // namespace spindrift::sim::ashore
