// Her fleet, and what she has in each port.
#pragma once

#include "protocol/views/helm/objection.hpp"
#include "protocol/views/parts.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/systems/players/chandlery.hpp"
#include "sim/systems/players/estate/banking.hpp"
#include "sim/systems/players/estate/shipyards.hpp"
#include "sim/systems/players/estate/warehouses.hpp"

namespace spindrift::protocol {

// Never more than is there, so that the figure shown can be sold, or paid.
inline double quantity_shown(double quantity) {
    return sim::round_down(quantity * 10 + 1e-6) / 10;
}

inline double in_hundredths(double gold) {
    return sim::round_down(gold * 100 + 1e-6) / 100;
}

struct LadingView {
    const sim::Goods& goods;
    const sim::Purchases& purchases;
    sim::Good good{};
    SPINDRIFT_VIEW()
    FIELD(good) { return good; }
    FIELD(quantity) { return quantity_shown(goods[good]); }
    FIELD(paid, "What a unit of it cost") { return rounded(purchases[good].price, 2); }
};

inline std::vector<LadingView> lots_of(const sim::Goods& goods, const sim::Purchases& purchases) {
    std::vector<LadingView> lots;
    for (const sim::Good good : sim::cargo_goods) {
        if (quantity_shown(goods[good]) > 0) lots.push_back({goods, purchases, good});
    }
    return lots;
}

struct CoverView {
    const sim::World& world;
    const sim::Cover& cover;
    SPINDRIFT_VIEW(Cover, "What a port's bank pays if the hull is lost")
    FIELD(port) { return mention(world, cover.port).value(); }
    FIELD(gold) { return cover.gold; }
    FIELD(days_left) { return rounded(sim::in_days(cover.until - world.now()), 1); }
};

struct TitleView : sim::DeckView {
    SPINDRIFT_VIEW()
    FIELD(worth, "The most that a yard gives for the hull") { return rounded(title().worth, 2); }
    FIELD(refits, "Levels") { return title().refits; }
    FIELD(cover) {
        const auto& cover = title().cover;
        return cover && world.now() <= cover->until ? if_any<CoverView>(cover, world) : std::nullopt;
    }
    FIELD(wages, "For a day at sea") { return rounded(wages_of(*this), 2); }
};

struct InsuranceView {
    sim::InsuranceQuote quote;
    SPINDRIFT_VIEW(Insurance, "What the bank where she lies would insure a hull for")
    FIELD(cover) { return quote.cover; }
    FIELD(premium) { return rounded(quote.premium, 2); }
};

struct RouteStopView {
    const sim::World& world;
    const sim::OrderedStop& stop;
    SPINDRIFT_VIEW(RouteStop)
    FIELD(port) { return mention(world, stop.port).value(); }
    FIELD(sell) { return stop.sell; }
    FIELD(buy) { return stop.buy; }
};

struct ConsortView : sim::DeckView {
    const sim::HiredShip& hired;
    SPINDRIFT_VIEW(Consort, "A ship of her fleet")
    FIELDS_OF() { return mention(world, ship.handle).value(); }
    FIELD(hull_class) { return ship.hull_class; }
    FIELD(captain) { return std::string_view(ship.captain.name); }
    FIELDS_OF() { return PointView{world.position(ship)}; }
    FIELD(port, "Where she lies") { return mention(world, port_of(world, ship)); }
    FIELD(activity) { return describe_activity(world, ship).text; }
    FIELD(gold) { return rounded(ship.gold, 2); }
    FIELD(hull) { return share(ship.hull); }
    FIELD(hold) { return world.rules.hulls[ship.hull_class].hold; }
    FIELD(hold_used) { return whole(hold_used(ship)); }
    FIELDS_OF() { return TitleView{{world, player, ship}}; }
    FIELD(purse, "What her captain keeps aboard") { return hired.purse; }
    FIELD(route) { return each<RouteStopView>(hired.route, world); }
    FIELD(offer, "What the port where she lies would pay for her") {
        const std::optional<double> offer = offer_for_hull(*this);
        return only_if(offer.has_value(), rounded(offer.value_or(0), 2));
    }
    FIELD(insurance, "Null while her owner is at sea") {
        const sim::Ship* own = commanded_ship(world, player.id);
        const sim::Port* quay = own != nullptr ? sim::DeckView{world, player, *own}.port() : nullptr;
        return quay != nullptr ? std::optional(InsuranceView{insurance_for(world, hired.title, *quay)})
                               : std::nullopt;
    }
    FIELD(sell_refusal) { return objection(world, sim::SellHull{player.id, hired.ship}); }
    FIELD(shift_refusal) { return objection(world, sim::ShiftFlag{player.id, {}, hired.ship}); }
    FIELD(insure_refusal) { return objection(world, sim::Insure{player.id, {}, hired.ship}); }
};

inline std::vector<ConsortView> consorts_of(const sim::World& world, const sim::Player& player) {
    std::vector<ConsortView> consorts;
    for (const sim::HiredShip& hired : player.fleet) {
        if (const sim::Ship* ship = ship_of(world, hired))
            consorts.push_back({{world, player, *ship}, hired});
    }
    return consorts;
}

struct ShareholdingView {
    sim::Good good{};
    std::uint32_t held = 0;
    SPINDRIFT_VIEW()
    FIELD(good, "The workshop's trade") { return good; }
    FIELD(held) { return held; }
};

struct PortHoldingView {
    const sim::World& world;
    const sim::Holding& holding;
    SPINDRIFT_VIEW(PortHolding, "What she has or owes in one port")
    FIELD(port) { return mention(world, holding.port).value(); }
    FIELD(deposit) { return in_hundredths(holding.deposit); }
    FIELD(loan) { return in_hundredths(holding.loan); }
    FIELD(loan_days_left) {
        return only_if(holding.loan > 0,
                       rounded(sim::greater(0, sim::in_days(holding.loan_due - world.now())), 1));
    }
    FIELD(warehouse_room) { return room_in(world.rules, holding.warehouse); }
    FIELD(goods) { return lots_of(holding.warehouse.goods, holding.warehouse.purchases); }
    FIELD(shares) {
        std::vector<ShareholdingView> shares;
        for (const sim::Good good : sim::workshop_goods) {
            if (holding.shares[good].held > 0) shares.push_back({good, holding.shares[good].held});
        }
        return shares;
    }
};

}  // namespace spindrift::protocol
