// A ship's plan, beside how it has turned out.
#pragma once

#include <algorithm>

#include "protocol/views/parts.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ships/voyages.hpp"

namespace spindrift::protocol {

struct DealView {
    const sim::World& world;
    const sim::Ship& ship;
    const sim::Deal& deal;
    bool visited = false;
    SPINDRIFT_VIEW(VoyageDeal)
    FIELD(good) { return deal.good; }
    FIELD(side) { return deal.side; }
    FIELD(quantity) { return whole(deal.quantity); }
    FIELD(believed_price) { return rounded(deal.believed_price, 1); }
    FIELD(priced, "The tick at which that price was seen; null for a guess") {
        return only_if(deal.priced >= 0, deal.priced);
    }
    FIELD(true_price, "There now; for a hull, of the one that she would be offered") {
        return rounded(deal.good == sim::Good::ships ? hull_on_offer(world, ship, deal).price
                                                     : world.port(deal.port).price[deal.good],
                       1);
    }
    FIELD(found_price, "When she called") {
        return only_if(visited && deal.found_price > 0, rounded(deal.found_price, 1));
    }
    FIELD(done, "The quantity that changed hands") { return only_if(visited, whole(deal.done)); }
};

// A world stored at revision 1 kept no setbacks, but a merchant who called has always noted the price.
inline sim::Setback setback_at(const sim::Ship& ship, const sim::Stop& stop) {
    const auto unpriced = [&](const sim::Deal& deal) {
        return deal.port == stop.port && deal.side != sim::Side::give && deal.found_price == 0;
    };
    if (stop.given_up != sim::Setback::none || stop.turned_away || ship.player) return stop.given_up;
    return std::ranges::any_of(ship.voyage.deals, unpriced) ? sim::Setback::unrecorded : sim::Setback::none;
}

struct SetbackView {
    sim::Setback setback{};
    SPINDRIFT_VIEW()
    FIELD(cause) { return setback; }
    FIELD(text) { return explain(setback); }
};

struct StopView {
    const sim::World& world;
    const sim::Ship& ship;
    const sim::Stop& stop;
    bool behind = &stop - ship.voyage.stops.data() < static_cast<std::ptrdiff_t>(ship.voyage.next_stop);
    sim::Setback setback = behind ? setback_at(ship, stop) : sim::Setback::none;
    bool visited = behind && setback == sim::Setback::none;
    SPINDRIFT_VIEW(VoyageStop)
    FIELD(port) { return mention(world, stop.port).value(); }
    FIELDS_OF() { return PointView{world.position(stop.port)}; }
    FIELD(reason) { return stop.reason; }
    FIELD(purpose, "The reason in words") { return purpose_of(stop.reason); }
    FIELD(visited) { return visited; }
    FIELD(turned_away) { return stop.turned_away; }
    FIELD(given_up, "Why she will not call there after all") {
        return only_if(behind && !visited, SetbackView{setback});
    }
    FIELD(deals) {
        std::vector<DealView> deals;
        for (const sim::Deal& deal : ship.voyage.deals) {
            if (deal.port == stop.port) deals.push_back({world, ship, deal, visited});
        }
        return deals;
    }
};

struct VoyageView {
    const sim::World& world;
    const sim::Ship& ship;
    SPINDRIFT_VIEW(Voyage)
    FIELD(departed, "A tick") { return ship.voyage.departed; }
    FIELD(over, "She is home, with no call left to make") { return voyage_is_over(world, ship); }
    FIELD(outlay, "The purse, and the cargo at home prices") { return whole(ship.voyage.outlay); }
    FIELD(plan) { return decided(world, ship.voyage.plan); }
    FIELD(stops) { return each<StopView>(ship.voyage.stops, world, ship); }
};

}  // namespace spindrift::protocol
