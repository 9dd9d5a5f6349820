// The market where she lies, and what she has heard of the others.
#include <algorithm>

#include "protocol/views/helm/parts.hpp"
#include "protocol/views/parts.hpp"
#include "sim/lanes/chart.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/systems/players/dealing.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

constexpr double charted_range = 2500;  // ports this near are listed even if she has heard nothing of them

// Never more than is there, so that the figure shown can be sold.
double quantity_shown(double quantity) {
    return round_down(quantity * 10 + 1e-6) / 10;
}

JsonText stall_json(const DeckView& deck, const Port& port, Good good) {
    const Quote quote = quote_for(deck, port, good);
    const PlayerId player = deck.player.id;
    return JsonText::object(
        {{"good", good},
         {"ask", rounded(quote.ask, 2)},
         {"bid", rounded(quote.bid, 2)},
         {"for_sale", round_down(greater(0, quote.for_sale))},
         {"wanted", round_down(greater(0, quote.wanted))},
         {"reward", quote.reward},
         {"reward_purse", rounded(quote.reward_purse, 2)},
         {"most_to_buy", quote.most_to_buy},
         {"most_to_sell", quantity_shown(quote.most_to_sell)},
         {"buy_refusal", refusal_json(deck.world, Buy{.player = player, .good = good})},
         {"sell_refusal", refusal_json(deck.world, Sell{.player = player, .good = good})}});
}

JsonText contract_json(const World& world, PortId port, const Contract& contract) {
    return JsonText::object({{"port", mention(world, port)},
                             {"good", contract.good},
                             {"reward", world.rules.market.contract_reward},
                             {"purse", rounded(contract.escrow)},
                             {"days_left", rounded(in_days(contract.until - world.now()), 1)}});
}

JsonText hearsay_json(const World& world, const Report& report) {
    const Belief belief(world, &report);
    JsonText prices;
    if (has_prices(report)) {
        prices = JsonText::object();
        for (const Good good : cargo_goods) prices.add(name_of(good), rounded(belief.price(good), 1));
    }
    const bool contract_stands = report.contract && belief.contract_for(*report.contract);
    const Tick learned = has_prices(report) ? report.priced : report.sighted;
    return JsonText::object({{"age_days", rounded(in_days(world.now() - learned), 1)},
                             {"hearsay", report.hearsay},
                             {"haven", belief.haven()},
                             {"danger", rounded(belief.danger(), 1)},
                             {"contract", contract_stands ? report.contract : JsonText()},
                             {"prices", prices}});
}

}  // namespace

JsonText quay_json(const DeckView& deck) {
    const Port* port = deck.port();
    if (port == nullptr) return {};
    const World& world = deck.world;
    return JsonText(mention(world, port->id))
        .add({{"haven", port->is_haven()},
              {"regard", share(regard_of(deck.player, port->id))},
              {"food_price", rounded(chandlers_price(world.rules, *port, Good::food), 1)},
              {"gun_price", rounded(chandlers_price(world.rules, *port, Good::weapons), 1)},
              {"contract", port->contract ? contract_json(world, port->id, *port->contract) : JsonText()},
              {"market", array_of(cargo_goods, [&](Good good) { return stall_json(deck, *port, good); })}});
}

JsonText cargo_json(const DeckView& deck) {
    JsonText cargo = JsonText::array();
    for (const Good good : cargo_goods) {
        const double quantity = quantity_shown(deck.ship.cargo[good]);
        if (quantity <= 0) continue;
        cargo.push(JsonText::object({{"good", good},
                                     {"quantity", quantity},
                                     {"paid", rounded(deck.player.purchases[good].price, 2)}}));
    }
    return cargo;
}

JsonText charter_json(const World& world, const Player& player) {
    return player.charter ? contract_json(world, player.charter->port, player.charter->contract) : JsonText();
}

JsonText known_ports_json(const DeckView& deck) {
    const World& world = deck.world;
    std::vector<PortId> ports;
    for (const Report& report : deck.ship.book) ports.push_back(report.port);
    each_island_near(world, world.position(deck.ship), charted_range, [&](const Hazard& island) {
        if (find_report(deck.ship.book, island.port) == nullptr) ports.push_back(island.port);
    });
    std::ranges::sort(ports);
    return array_of(ports, [&](PortId port) {
        const Report* report = find_report(deck.ship.book, port);
        return JsonText(mention(world, port))
            .add({{"x", rounded(world.position(port).x)},
                  {"y", rounded(world.position(port).y)},
                  {"news", report != nullptr ? hearsay_json(world, *report) : JsonText()},
                  {"refusal", refusal_json(world, Travel{.player = deck.player.id, .port = port})}});
    });
}

}  // namespace spindrift::protocol
