#include "sim/systems/players/watches/mate.hpp"

#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/systems/players/absence.hpp"
#include "sim/systems/players/chandlery.hpp"
#include "sim/systems/players/dealing.hpp"
#include "sim/systems/players/estate/banking.hpp"
#include "sim/systems/players/intents.hpp"

namespace spindrift::sim {
namespace {

struct Venture {
    PortId port;
    Good good{};
    double quantity = 0;  // to sell there, counting what is aboard already
    double profit = 0;
};

// What one good would make at a port that she has heard of. Cargo aboard counts at what it would fetch here.
Venture weigh(const DeckView& deck, const Report& report, Good good, const Quote& quote) {
    const auto& [world, player, ship] = deck;
    const auto& rules = world.rules.voyages;
    const Belief belief(world, &report);
    const double caution = 2 * (1 - player.orders.boldness);
    const double bid =
        belief.price(good) * (1 - world.rules.market.spread) - rules.peril_cost * caution * belief.danger();
    const double taken = round_down(belief.will_buy(good));
    const double carried = lesser(ship.cargo[good], taken);
    // A cautious mate risks only part of the purse.
    const double staked = round_down(2 * player.orders.boldness * ship.gold / greater(quote.ask, 1e-9));
    const double bought =
        bid > quote.ask ? lesser(lesser(quote.most_to_buy, staked), round_down(taken - carried)) : 0;
    const double way = distance(world.position(ship), world.position(report.port));
    const double gain =
        carried * (bid - (quote.most_to_sell > 0 ? quote.bid : 0)) + bought * (bid - quote.ask);
    return {report.port, good, carried + bought, gain - way * rules.cost_per_distance};
}

Venture best_venture(const DeckView& deck, const Port& here) {
    const auto& [world, player, ship] = deck;
    Venture best{.profit = world.rules.voyages.least_profit};
    for (const Good good : cargo_goods) {
        const Quote quote = quote_for(deck, here, good);
        for (const Report& report : ship.book) {
            if (report.port == here.id || hostile(world, ship, report) || !has_prices(report) ||
                !within(world.position(ship), world.position(report.port), world.rules.voyages.range))
                continue;
            const Venture venture = weigh(deck, report, good, quote);
            if (venture.profit > best.profit) best = venture;
        }
    }
    return best;
}

// A near port of which her news is stale, if she feels like going to look.
PortId port_to_scout(const DeckView& deck, const Port& here) {
    const auto& [world, player, ship] = deck;
    const auto& neighbours = world.derived.neighbours[here.id.value];
    Dice dice = world.dice("mate scouts", ship.handle.id.value);
    if (neighbours.empty() || !dice.chance(2 * player.orders.boldness * world.rules.voyages.scouting))
        return {};
    const PortId port = dice.pick(neighbours);
    const bool near = within(world.position(ship), world.position(port), world.rules.voyages.range);
    return near && !believed_hostile(world, ship, port) ? port : PortId{};
}

void plan_next_voyage(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    const Port& here = deck.quay();
    drop_voyage(ship);
    Voyage& voyage = ship.voyage;
    if (const auto [port, good, quantity, profit] = best_venture(deck, here); port) {
        buy_cargo(deck, good, quantity - ship.cargo[good]);
        const Belief belief = belief_of(world, ship.book, port);
        voyage.plan = {
            Reason::mates_venture, {{{}, {Figure::expected_profit, profit}}}, port, {}, world.now()};
        voyage.deals = {
            {port, good, Side::sell, Reason::mates_venture, quantity, belief.price(good), belief.priced()}};
    } else if (const PortId unknown = port_to_scout(deck, here)) {
        voyage.plan = {.reason = Reason::scout, .port = unknown, .tick = world.now()};
    } else {
        return;
    }
    voyage.stops = {{voyage.plan.port, voyage.plan.reason}};
}

void sell_what_pays(const Deck& deck) {
    for (const Good good : cargo_goods) {
        const double cargo = deck.ship.cargo[good];
        if (cargo > 0 && quote_for(deck, deck.quay(), good).bid > deck.player.purchases[good].price)
            sell_cargo(deck, good, cargo);
    }
}

// She draws on the bank before she borrows.
void mind_purse(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    const double kept = player.orders.bank_above.value_or(ship.gold);
    if (ship.gold > kept + 1 && has_room_for_holding(world.rules, player, deck.quay().id))
        return deposit_gold(deck, ship.gold - kept);
    const double least =
        lesser(world.rules.players.purse, player.orders.bank_above.value_or(world.rules.players.purse));
    if (ship.gold < least / 2) withdraw_gold(deck, least - ship.gold);
    if (!check_intent(world, StartAgain{player.id})) start_again(world, player, {});
}

// Only her home can make her sound again, and an unsound hull springs planks.
bool must_go_home(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    return ship.hull_soundness < world.rules.absence.least_soundness && ship.home != deck.quay().id &&
           !believed_hostile(world, ship, ship.home);
}

void go_home(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    const double way = distance(world.position(ship), world.position(ship.home));
    const double passage = in_days(seconds(way / best_speed(world.rules, ship)));
    buy_stores(deck, world.rules.crews.careful_victual_days + passage);
    drop_voyage(ship);
    give_order(world, ship, next_leg(world, ship));
}

}  // namespace

void mind_ship(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    if (player.laying_up) return lay_up(deck);
    if (const auto* idle = ship.doing<Idle>(); idle != nullptr && world.now() < idle->until) return;
    if (!next_call(ship)) sell_what_pays(deck);
    mind_purse(deck);
    if (is_time_to_lay_up(deck)) return lay_up(deck);
    const bool trades = ship.role == Role::merchant;
    buy_stores(deck, trades ? world.rules.crews.careful_victual_days : world.rules.navy.victual_days);
    player.repairing = yard_can_mend(ship, deck.quay());
    if (player.repairing || !is_victualled(deck)) return deck.rest(Reason::refitting);

    if (!trades) {
        buy_guns(deck, world.rules.hulls[ship.hull_class].guns);
        if (world.now() < ship.respite_until) return deck.rest(Reason::lie_low);
        return cast_off(world, ship.handle.slot);
    }
    if (!next_call(ship) && must_go_home(deck)) return go_home(deck);
    if (!next_call(ship)) plan_next_voyage(deck);
    if (ship.voyage.stops.empty()) return deck.rest(Reason::nothing_worth_sailing_for);
    give_order(world, ship, next_leg(world, ship));
}

void find_new_ship(World& world, Player& player) {
    if (!player.is_away()) return;
    const auto richest = std::ranges::max_element(player.holdings, {}, &Holding::deposit);
    const bool banked = richest != player.holdings.end() && !world.port(richest->port).is_haven();
    const PortId port = banked ? richest->port : PortId{};
    if (!check_intent(world, StartAgain{player.id, port})) start_again(world, player, port).by_hand = false;
}

}  // namespace spindrift::sim
