#include "sim/systems/players/estate/warehouses.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/systems/players/intents.hpp"

namespace spindrift::sim {
namespace {

constexpr double least_lot = 0.01;

Objection check_warehouse(const DeckView& deck, const std::optional<Good>& good,
                          const std::optional<double>& quantity) {
    if (auto refusal = check_lot(good, quantity)) return refusal;
    if (auto refusal = check_quay(deck)) return refusal;
    if (holding_in(deck.player, deck.port()->id).warehouse.level == 0)
        return Refusal{RefusalCode::no_warehouse};
    return std::nullopt;
}

struct Lot {
    double& quantity;
    Purchase& purchase;
};

// What it cost goes with it, and so does the mark of having been bought here, or she could sell it straight
// back at the price that she has raised.
double move_lot(PortId here, Lot from, Lot to, double quantity) {
    const double before = to.quantity;
    const double moved = transfer(from.quantity, to.quantity, quantity);
    if (moved <= 0) return 0;
    const bool bought_here = from.purchase.port == here || (to.purchase.port == here && before > 0);
    to.purchase = {(to.purchase.price * before + from.purchase.price * moved) / to.quantity,
                   bought_here ? here : PortId{}};
    return moved;
}

}  // namespace

double warehouse_price(const Rules& rules, const Player& player) {
    double levels = 1;
    for (const Holding& holding : player.holdings) levels += holding.warehouse.level;
    return rules.estates.warehouse_gold * levels;
}

double stored_in(const Warehouse& warehouse) {
    double stored = 0;
    for (const double quantity : warehouse.goods) stored += quantity;
    return stored;
}

Objection check_order(const DeckView& deck, const BuyWarehouse& /*order*/) {
    if (auto refusal = check_quay(deck)) return refusal;
    if (auto refusal = check_room_for_holding(deck)) return refusal;
    return check_price(deck, warehouse_price(deck.world.rules, deck.player));
}

void carry_out(const Deck& deck, const BuyWarehouse& /*order*/) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    const double paid = deposit(port, ship.gold, warehouse_price(world.rules, player), Flow::purses);
    Warehouse& warehouse = open_holding(player, port.id).warehouse;
    ++warehouse.level;
    announce(world, EventKind::warehouse_bought,
             {.port = &port, .ship = &ship, .amount = room_in(world.rules, warehouse), .gold = paid});
}

Objection check_order(const DeckView& deck, const StoreGoods& order) {
    if (auto refusal = check_warehouse(deck, order.good, order.quantity)) return refusal;
    const Warehouse& warehouse = holding_in(deck.player, deck.port()->id).warehouse;
    return check_limits(
        order.quantity.value_or(least_lot), order.quantity ? "quantity" : "",
        {{RefusalCode::none_aboard, deck.ship.cargo[order.good.value_or(Good{})]},
         {RefusalCode::warehouse_full, room_in(deck.world.rules, warehouse) - stored_in(warehouse)}});
}

void carry_out(const Deck& deck, const StoreGoods& order) {
    const auto& [world, player, ship] = deck;
    const Port& port = deck.quay();
    const Good good = order.good.value_or(Good{});
    Warehouse& warehouse = open_holding(player, port.id).warehouse;
    const double room = room_in(world.rules, warehouse) - stored_in(warehouse);
    const double moved = move_lot(port.id, {ship.cargo[good], player.purchases[good]},
                                  {warehouse.goods[good], warehouse.purchases[good]},
                                  lesser(order.quantity.value_or(room), room));
    announce(world, EventKind::goods_stored, {.port = &port, .ship = &ship, .good = good, .amount = moved});
}

Objection check_order(const DeckView& deck, const LoadGoods& order) {
    if (auto refusal = check_warehouse(deck, order.good, order.quantity)) return refusal;
    const Warehouse& warehouse = holding_in(deck.player, deck.port()->id).warehouse;
    return check_limits(order.quantity.value_or(least_lot), order.quantity ? "quantity" : "",
                        {{RefusalCode::none_stored, warehouse.goods[order.good.value_or(Good{})]},
                         {RefusalCode::hold_full, hold_free(deck.world.rules, deck.ship)}});
}

void carry_out(const Deck& deck, const LoadGoods& order) {
    const auto& [world, player, ship] = deck;
    const Port& port = deck.quay();
    const Good good = order.good.value_or(Good{});
    Warehouse& warehouse = open_holding(player, port.id).warehouse;
    const double room = hold_free(world.rules, ship);
    const double moved =
        move_lot(port.id, {warehouse.goods[good], warehouse.purchases[good]},
                 {ship.cargo[good], player.purchases[good]}, lesser(order.quantity.value_or(room), room));
    announce(world, EventKind::goods_loaded, {.port = &port, .ship = &ship, .good = good, .amount = moved});
}

}  // namespace spindrift::sim
