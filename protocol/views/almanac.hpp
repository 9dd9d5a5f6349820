#pragma once

#include "protocol/records/view.hpp"
#include "protocol/words/fortunes.hpp"
#include "sim/pipeline/census.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

struct AlmanacView {
    const sim::World& world;
    sim::Census census = take_census(world);
    SPINDRIFT_VIEW(Almanac, "The sea's totals")
    FIELD(tick) { return world.now(); }
    FIELD(season) { return world.state.weather.season; }
    FIELD(storms) { return world.state.weather.storms.size(); }
    FIELD(ports) { return std::ranges::count(world.state.ports, false, &sim::Port::wild); }
    FIELD(realms) { return world.state.realms.size(); }
    FIELD(wars, "That last") { return world.state.strife.wars.size(); }
    FIELD(havens) { return census.havens; }
    FIELD(people) { return whole(census.people); }
    FIELD(gold, "In treasuries") { return whole(census.gold); }
    FIELD(merchants) { return census.merchants; }
    FIELD(pirates) { return census.pirates; }
    FIELD(privateers) { return census.privateers; }
    FIELD(warships, "Of realms, with their transports") { return world.derived.afloat[sim::Role::navy]; }
    FIELD(prosperity, "This and the next three are means over ports") { return share(census.prosperity); }
    FIELD(loyalty) { return share(census.loyalty); }
    FIELD(lawlessness) { return share(census.lawlessness); }
    FIELD(prices) {
        auto prices = census.prices;
        for (const sim::Good good : sim::every<sim::Good>) prices[good] = rounded(prices[good], 2);
        return prices;
    }
    FIELD(fortunes, "How many ports have each") {
        sim::EnumArray<Fortune, std::uint32_t> counts;
        for (const sim::Port& port : world.state.ports) counts[fortune_of(world, port)] += port.wild ? 0 : 1;
        return counts;
    }
};

}  // namespace spindrift::protocol
