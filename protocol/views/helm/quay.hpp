// The market where she lies, and what she has heard of the others.
#pragma once

#include "protocol/views/helm/town.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/systems/players/dealing.hpp"

namespace spindrift::protocol {

struct StallView : sim::DeckView {
    const sim::Port& quay;
    sim::Good good{};
    sim::Quote quote = quote_for(*this, quay, good);
    SPINDRIFT_VIEW(Stall)
    FIELD(good) { return good; }
    FIELD(ask) { return rounded(quote.ask, 2); }
    FIELD(bid) { return rounded(quote.bid, 2); }
    FIELD(for_sale) { return sim::round_down(sim::greater(0, quote.for_sale)); }
    FIELD(wanted) { return sim::round_down(sim::greater(0, quote.wanted)); }
    FIELD(reward, "A contract's gold a unit over the bid") { return quote.reward; }
    FIELD(reward_purse, "And the most in all") { return rounded(quote.reward_purse, 2); }
    FIELD(most_to_buy) { return quote.most_to_buy; }
    FIELD(most_to_sell) { return quantity_shown(quote.most_to_sell); }
    FIELD(buy_refusal) { return objection(world, sim::Buy{.player = player.id, .good = good}); }
    FIELD(sell_refusal) { return objection(world, sim::Sell{.player = player.id, .good = good}); }
};

struct CharterView {
    const sim::World& world;
    sim::PortId port;
    const sim::Contract& contract;
    SPINDRIFT_VIEW(Charter, "A port's contract, as it is offered to a captain")
    FIELD(port) { return mention(world, port).value(); }
    FIELD(good) { return contract.good; }
    FIELD(reward) { return world.rules.market.contract_reward; }
    FIELD(purse) { return whole(contract.escrow); }
    FIELD(days_left) { return rounded(sim::in_days(contract.until - world.now()), 1); }
};

struct QuayView : sim::DeckView {
    const sim::Port& quay;
    SPINDRIFT_VIEW(Quay)
    FIELDS_OF() { return mention(world, quay.id).value(); }
    FIELD(haven) { return quay.is_haven(); }
    FIELD(colours, "The realm whose flag flies over it") { return mention(world, realm_of(world, quay)); }
    FIELD(regard) { return share(regard_of(player, quay.id)); }
    FIELD(food_price) { return rounded(chandlers_price(world.rules, quay, sim::Good::food), 1); }
    FIELD(gun_price) { return rounded(chandlers_price(world.rules, quay, sim::Good::weapons), 1); }
    FIELD(contract) { return if_any<CharterView>(quay.contract, world, quay.id); }
    FIELD(market) { return each<StallView>(sim::cargo_goods, sim::DeckView{world, player, ship}, quay); }
    FIELDS_OF() { return TownView{{{world, player, ship}, quay}}; }
};

struct HeardView {
    const sim::World& world;
    const sim::Report& report;
    sim::Belief belief{world, &report};

    [[nodiscard]] std::optional<Keyed<double>> by_good(const auto& figure_of) const {
        if (!has_prices(report)) return std::nullopt;
        Keyed<double> figures;
        for (const sim::Good good : sim::cargo_goods) figures.add(name_of(good), figure_of(good));
        return figures;
    }

    SPINDRIFT_VIEW()
    FIELD(age_days) {
        return rounded(sim::in_days(world.now() - (has_prices(report) ? report.priced : report.sighted)), 1);
    }
    FIELD(hearsay) { return report.hearsay; }
    FIELD(haven) { return belief.haven(); }
    FIELD(shipyard) { return belief.makes(sim::Good::ships); }
    FIELD(danger) { return rounded(belief.danger(), 1); }
    FIELD(contract) {
        return report.contract && belief.contract_for(*report.contract) ? report.contract : std::nullopt;
    }
    FIELD(prices, "By good") {
        return by_good([&](sim::Good good) { return rounded(belief.price(good), 1); });
    }
    FIELD(wants, "By good, how much she reckons that it would buy") {
        return by_good([&](sim::Good good) { return sim::round_down(belief.will_buy(good)); });
    }
};

struct KnownPortView : sim::DeckView {
    sim::PortId id;
    SPINDRIFT_VIEW(KnownPort)
    FIELDS_OF() { return mention(world, id).value(); }
    FIELD(x) { return whole(world.position(id).x); }
    FIELD(y) { return whole(world.position(id).y); }
    FIELD(news) { return if_any<HeardView>(find_report(ship.book, id), world); }
    FIELD(refusal) { return objection(world, sim::Travel{.player = player.id, .port = id}); }
};

}  // namespace spindrift::protocol
