#include "sim/mechanics/ships/haunts.hpp"

#include <algorithm>

#include "sim/lanes/chart.hpp"
#include "sim/lanes/waters.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t most_haunts = 4;
constexpr double same_stretch = 600;
constexpr double haunt_range = 6000;
constexpr double forgotten = 0.5;  // sails

double sails_now(const World& world, const Haunt& haunt) {
    return haunt.sails * exponential(-in_days(world.now() - haunt.seen) / world.rules.lanes.haunt_fade_days);
}

}  // namespace

void note_haunt(const World& world, Ship& pirate) {
    const auto* chasing = pirate.doing<Chasing>();
    if (chasing == nullptr || chasing->since != world.now()) return;
    const Ship* quarry = world.find(chasing->quarry);
    if (quarry == nullptr || quarry->role != Role::merchant) return;
    const Vec2 there = world.position(*quarry);
    if (!on_lane(world, there)) return;

    auto& haunts = pirate.haunts;
    auto haunt = std::ranges::find_if(
        haunts, [&](const Haunt& old) { return within(old.point, there, same_stretch); });
    if (haunt == haunts.end()) {
        if (haunts.size() >= most_haunts)
            haunts.erase(std::ranges::min_element(haunts, {},
                                                  [&](const Haunt& old) { return sails_now(world, old); }));
        haunt = haunts.insert(haunts.end(), {.point = open_water(world, there), .seen = world.now()});
    }
    if (haunt->last != quarry->handle.id)
        *haunt = {haunt->point, sails_now(world, *haunt) + 1, world.now(), quarry->handle.id};
}

Verdict return_to_haunt(const World& world, const Ship& pirate) {
    if (pirate.haunts.empty() || world.now() < pirate.respite_until) return std::nullopt;
    const Vec2 here = world.position(pirate);
    const auto* cruising = pirate.doing<Cruising>();
    if (cruising != nullptr && !within(here, cruising->point, world.rules.piracy.alongside)) {
        if (pirate.decision.reason != Reason::watch_lane) return std::nullopt;
        return Order{*cruising, pirate.decision};
    }
    const Haunt* best = nullptr;
    double most = forgotten;
    for (const Haunt& haunt : pirate.haunts) {
        const double sails = sails_now(world, haunt);
        if (sails <= most || within(here, haunt.point, same_stretch) ||
            !within(here, haunt.point, haunt_range))
            continue;
        best = &haunt;
        most = sails;
    }
    const double keenness = world.rules.lanes.haunt_share * most / (most + 1);
    if (best == nullptr || !world.dice("haunt", pirate.handle.id.value).chance(keenness)) return std::nullopt;
    return Order{Cruising{best->point},
                 {Reason::watch_lane,
                  {{{Figure::sails_seen, most}, {Figure::distance, distance(here, best->point)}}},
                  nearest_port(world, best->point, haunt_range, [](PortId) { return true; })}};
}

}  // namespace spindrift::sim
