#include "sim/mechanics/ships/repair.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/ships/quay.hpp"

namespace spindrift::sim {
namespace {

// A yard with no timber in store still gets on, slowly, with what it can scavenge.
constexpr double scavenging = 0.25;

// The hull and the rig wear and mend alike.
struct Track {
    double Ship::* condition;
    double Ship::* soundness;
    Good material;
    double material_per_whole;
    double wear;
    double jury_limit;
};

std::array<Track, 2> tracks(const Rules& rules) {
    const auto& sailing = rules.sailing;
    return {{{&Ship::hull, &Ship::hull_soundness, Good::wood, sailing.wood_per_hull, sailing.hull_wear,
              sailing.jury_hull},
             {&Ship::rig, &Ship::rig_soundness, Good::fiber, sailing.fiber_per_rig, sailing.rig_wear,
              sailing.jury_rig}}};
}

// How much a jury-rig could still do for this track with what is aboard.
double patchable(const Ship& ship, const Track& track) {
    const double aboard = ship.stores[track.material] + ship.cargo[track.material];
    const double limit = lesser(track.jury_limit, ship.*track.soundness);
    return clamp(limit - ship.*track.condition, 0, aboard / track.material_per_whole);
}

void wear(const Rules& rules, Ship& ship, const Track& track, double amount) {
    const double lost = lesser(amount, ship.*track.condition);
    ship.*track.condition -= lost;
    double& soundness = ship.*track.soundness;
    soundness = greater(lesser(soundness, rules.sailing.least_soundness), soundness - lost * track.wear);
}

}  // namespace

void damage(World& world, Ship& ship, double hull, double rig) {
    const auto [hull_track, rig_track] = tracks(world.rules);
    wear(world.rules, ship, hull_track, hull);
    wear(world.rules, ship, rig_track, rig);
    follow_order(world, ship);
}

void jury_rig(World& world, Ship& ship, double elapsed_days) {
    for (const Track& track : tracks(world.rules)) {
        const double mended =
            lesser(patchable(ship, track), world.rules.sailing.jury_repair_per_day * elapsed_days);
        const double needed = mended * track.material_per_whole;
        transfer(ship.cargo[track.material], ship.stores[track.material],
                 needed - ship.stores[track.material]);
        use_up(world, ship, track.material, needed, Flow::repairs);
        ship.*track.condition += mended;
    }
}

void refit(World& world, Ship& ship, Port& port, double elapsed_days) {
    const double effort = world.rules.sailing.dock_repair_per_day * dockyard_pace(world.rules, port) *
                          greater(0.1, factor(world, port, Stat::repair_speed)) * elapsed_days;
    for (const Track& track : tracks(world.rules)) {
        double& soundness = ship.*track.soundness;
        if (is_own_dock(ship, port)) soundness = lesser(1, soundness + effort);
        const double wanted = clamp(soundness - ship.*track.condition, 0, effort);
        if (wanted == 0) continue;
        const double needed = wanted * track.material_per_whole;
        top_up(world, ship, port, track.material, needed);
        const double used = use_up(world, ship, track.material, needed, Flow::repairs);
        ship.*track.condition =
            lesser(soundness, ship.*track.condition + wanted * lerp(scavenging, 1, used / needed));
    }
}

bool can_jury_rig(const Rules& rules, const Ship& ship) {
    const auto [hull, rig] = tracks(rules);
    return patchable(ship, hull) + patchable(ship, rig) > 0.03;
}

Verdict heave_to(const World& world, const Ship& ship, PortId nearest_dock) {
    const auto& rules = world.rules.sailing;
    const auto* lying = ship.doing<HoveTo>();
    if (lying != nullptr && world.now() < lying->until) return Order{*lying, ship.decision};
    // Once stopped, she finishes the job.
    const bool hurt = lying != nullptr || lesser(ship.hull, ship.rig) < rules.crippled;
    if (!hurt || !can_jury_rig(world.rules, ship)) return std::nullopt;
    if (ship.hungry_days > 0) return std::nullopt;
    if (nearest_dock && within(world.position(ship), world.position(nearest_dock), rules.stranded_distance)) {
        return std::nullopt;
    }
    return Order{HoveTo{world.now() + seconds(rules.heave_to_seconds)},
                 {Reason::jury_rig,
                  {{{Figure::hull, lesser(ship.hull, ship.rig)}, {Figure::hull_limit, rules.crippled}}}}};
}

}  // namespace spindrift::sim
