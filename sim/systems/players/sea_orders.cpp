// Orders that say where she is to go.
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/systems/players/intents.hpp"
#include "sim/systems/players/passage.hpp"

namespace spindrift::sim {
namespace {

Objection check_steerage(const DeckView& deck) {
    if (deck.ship.doing<Adrift>()) return Refusal{RefusalCode::adrift};
    return std::nullopt;
}

// By what she has heard, which may be wrong.
Objection check_port(const DeckView& deck, PortId port, std::string_view field) {
    const std::size_t ports = deck.world.state.first_ports();
    if (!deck.world.state.has_port(port))
        return Refusal{RefusalCode::unknown_port, field, static_cast<double>(ports - 1)};
    const Report* report = find_report(deck.ship.book, port);
    if (report != nullptr && hostile(deck.world, deck.ship, *report))
        return Refusal{RefusalCode::port_closed, field};
    return std::nullopt;
}

Objection check_destination(const DeckView& deck, PortId port, const std::optional<Vec2>& point) {
    if (static_cast<bool>(port) == point.has_value()) return Refusal{RefusalCode::bad_destination};
    if (auto refusal = check_steerage(deck)) return refusal;
    if (!point) {
        if (port == port_of(deck.world, deck.ship)) return Refusal{RefusalCode::already_there, "port"};
        return check_port(deck, port, "port");
    }
    const Vec2 size = deck.world.state.size;
    const bool on_chart = point->x >= 0 && point->y >= 0 && point->x <= size.x && point->y <= size.y;
    if (!on_chart) return Refusal{RefusalCode::bad_destination, "point"};
    if (has_reached(deck.world, deck.ship, *point)) return Refusal{RefusalCode::already_there, "point"};
    return std::nullopt;
}

Objection check_deals(const std::vector<OrderedDeal>& deals, std::string_view field) {
    if (deals.size() > cargo_goods.size())
        return Refusal{RefusalCode::bad_quantity, field, cargo_goods.size()};
    for (const OrderedDeal& deal : deals) {
        if (deal.good == Good::ships) return Refusal{RefusalCode::not_cargo, field};
        if (!(deal.quantity > 0)) return Refusal{RefusalCode::bad_quantity, field};
    }
    return std::nullopt;
}

// A passage that was halted on a planned voyage takes it up again. Going anywhere else ends the voyage.
void keep_voyage_if_bound_for(Ship& ship, PortId port) {
    if (!port || next_call(ship) != port) drop_voyage(ship);
}

// Halted at one of a voyage's quays, she waits to be told to go on to the next.
void hold_voyage(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    const PortId here = port_of(world, ship);
    for (std::size_t index = ship.voyage.next_stop; here && index < ship.voyage.stops.size(); ++index) {
        const PortId port = ship.voyage.stops[index].port;
        if (port == here) continue;
        player.passage = {.port = port, .goal = world.position(port), .halt = Halt::ordered};
        return;
    }
}

}  // namespace

Objection check_stops(const DeckView& deck, const std::vector<OrderedStop>& stops) {
    const std::uint32_t most = deck.world.rules.voyages.most_stops;
    const Refusal bad_stops{RefusalCode::bad_voyage, "stops", static_cast<double>(most)};
    if (stops.empty() || stops.size() > most) return bad_stops;
    for (std::size_t index = 0; index < stops.size(); ++index) {
        const OrderedStop& stop = stops[index];
        if (auto refusal = check_port(deck, stop.port, "stops.port")) return refusal;
        if (auto refusal = check_deals(stop.sell, "stops.sell")) return refusal;
        if (auto refusal = check_deals(stop.buy, "stops.buy")) return refusal;
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            if (stops[earlier].port == stop.port) return bad_stops;
        }
    }
    return std::nullopt;
}

Objection check_order(const DeckView& deck, const PlanVoyage& order) {
    if (auto refusal = check_steerage(deck)) return refusal;
    return check_stops(deck, order.stops);
}

void carry_out(const Deck& deck, const PlanVoyage& order) {
    const auto& [world, player, ship] = deck;
    drop_voyage(ship);
    player.passage = {};
    const PortId first = order.stops.front().port;
    ship.voyage.plan = {.reason = Reason::captains_order, .port = first, .tick = world.now()};
    for (const OrderedStop& stop : order.stops) {
        ship.voyage.stops.push_back({stop.port, Reason::captains_order});
        const Belief belief = belief_of(world, ship.book, stop.port);
        for (const Side side : {Side::sell, Side::buy}) {
            for (const auto& [good, quantity] : side == Side::sell ? stop.sell : stop.buy) {
                ship.voyage.deals.push_back({stop.port, good, side, Reason::captains_order, quantity,
                                             belief.price(good), belief.priced()});
            }
        }
    }
    if (first != port_of(world, ship)) begin_passage(deck, first);
}

Objection check_order(const DeckView& deck, const SailTo& order) {
    return check_destination(deck, order.port, order.point);
}

void carry_out(const Deck& deck, const SailTo& order) {
    keep_voyage_if_bound_for(deck.ship, order.port);
    deck.player.passage = {};
    // Lying still for no time at all clears whatever course she was on.
    deck.await_orders();
    const Activity bound = order.point ? Activity{Cruising{*order.point}} : Activity{Sailing{order.port}};
    give_order(deck.world, deck.ship, {bound, {.reason = Reason::captains_order, .port = order.port}});
}

Objection check_order(const DeckView& deck, const Travel& order) {
    return check_destination(deck, order.port, order.point);
}

void carry_out(const Deck& deck, const Travel& order) {
    keep_voyage_if_bound_for(deck.ship, order.port);
    begin_passage(deck, order.port, order.point.value_or(Vec2{}));
}

Objection check_order(const DeckView& deck, const Steer& order) {
    if (order.heading && !(*order.heading >= 0 && *order.heading <= 360))
        return Refusal{RefusalCode::bad_heading, "heading"};
    if (order.sail && !(*order.sail >= 0 && *order.sail <= 1)) return Refusal{RefusalCode::bad_sail, "sail"};
    return check_steerage(deck);
}

void carry_out(const Deck& deck, const Steer& order) {
    const auto& [world, player, ship] = deck;
    hold_voyage(deck);
    const auto* before = ship.doing<Steering>();
    Steering steering = before != nullptr ? *before : Steering{world.helm(ship).heading, 1, quarry_of(ship)};
    if (order.heading) steering.course = bearing((*order.heading - 90) * pi / 180);
    steering.sail = order.sail.value_or(steering.sail > 0 ? steering.sail : 1);
    if (steering.sail == 0 && !steering.quarry) return deck.await_orders();
    give_order(world, ship, {steering, {.reason = Reason::captains_order, .ship = steering.quarry.id}});
}

}  // namespace spindrift::sim
