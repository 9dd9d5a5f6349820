#include "sim/systems/trade/set_voyage.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/voyages.hpp"

namespace spindrift::sim {
namespace {

std::optional<Refusal> check_deals(const std::vector<OrderedDeal>& deals, std::string_view field,
                                   Goods& totals) {
    if (deals.size() > cargo_goods.size())
        return Refusal{RefusalCode::bad_quantity, field, cargo_goods.size()};
    for (const OrderedDeal& deal : deals) {
        if (deal.good == Good::ships) return Refusal{RefusalCode::not_cargo, field};
        if (!(deal.quantity > 0)) return Refusal{RefusalCode::bad_quantity, field};
        totals[deal.good] += deal.quantity;
    }
    return std::nullopt;
}

std::optional<Refusal> check_cargo(const World& world, const Ship& ship, const SetVoyage& intent) {
    Goods sold;
    Goods bought;
    for (const OrderedStop& stop : intent.stops) {
        if (auto refusal = check_deals(stop.sell, "stops.sell", sold)) return refusal;
        if (auto refusal = check_deals(stop.buy, "stops.buy", bought)) return refusal;
    }
    const Port& home = world.port(ship.home);
    double outward = 0;
    double homeward = 0;
    for (const Good good : cargo_goods) {
        if (sold[good] > home.stock[good])
            return Refusal{RefusalCode::not_enough_stock, "stops.sell", home.stock[good]};
        outward += sold[good];
        homeward += bought[good];
    }
    const double room = hold_free(world.rules, ship);
    if (outward > room) return Refusal{RefusalCode::hold_too_small, "stops.sell", room};
    if (homeward > room) return Refusal{RefusalCode::hold_too_small, "stops.buy", room};
    return std::nullopt;
}

}  // namespace

std::optional<Refusal> check_intent(const World& world, const SetVoyage& intent) {
    const Ship* ship = world.find(world.handle_of(intent.ship));
    if (ship == nullptr) return Refusal{RefusalCode::unknown_ship, "ship"};
    if (ship->role != Role::merchant || ship->player) return Refusal{RefusalCode::not_a_merchant, "ship"};
    if (!ship->doing<Idle>() || port_of(world, *ship) != ship->home || world.port(ship->home).is_haven()) {
        return Refusal{RefusalCode::not_at_home, "ship"};
    }
    const Refusal bad_stops{RefusalCode::bad_stops, "stops",
                            static_cast<double>(world.rules.voyages.most_stops)};
    if (intent.stops.empty() || intent.stops.size() > world.rules.voyages.most_stops) return bad_stops;
    for (const OrderedStop& stop : intent.stops) {
        const std::size_t ports = world.state.first_ports();
        if (!world.state.has_port(stop.port))
            return Refusal{RefusalCode::unknown_port, "stops.port", static_cast<double>(ports - 1)};
        if (stop.port == ship->home || std::ranges::count(intent.stops, stop.port, &OrderedStop::port) > 1)
            return bad_stops;
    }
    return check_cargo(world, *ship, intent);
}

void apply_intent(World& world, const SetVoyage& intent) {
    Ship& ship = *world.find(world.handle_of(intent.ship));
    const Port& home = world.port(ship.home);
    Voyage voyage;
    double purse = 0;
    double profit = 0;
    for (const OrderedStop& stop : intent.stops) {
        voyage.stops.push_back({stop.port, Reason::ordered});
        const Belief belief = belief_of(world, home.book, stop.port);
        for (const Side side : {Side::sell, Side::buy}) {
            for (const auto& [good, quantity] : side == Side::sell ? stop.sell : stop.buy) {
                const double price = belief.price(good);
                voyage.deals.push_back(
                    {stop.port, good, side, Reason::ordered, quantity, price, belief.priced()});
                profit += quantity * (price - home.price[good]) * (side == Side::sell ? 1 : -1);
                purse += side == Side::buy ? quantity * price * world.rules.fleets.purse_margin : 0;
            }
        }
    }
    const PortId first = intent.stops.front().port;
    voyage.plan = {Reason::ordered, {{{}, {Figure::expected_profit, profit}}}, first, {}, world.now()};
    begin_voyage(world, ship, std::move(voyage), lesser(purse, world.rules.voyages.purse_share * home.gold),
                 0);
    announce(world, EventKind::voyage_ordered, {.port = &world.port(first), .ship = &ship});
}

}  // namespace spindrift::sim
