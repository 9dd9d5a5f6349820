// What the town where she lies offers besides its market: a yard, a bank, a warehouse, shares and offices.
#pragma once

#include "protocol/views/helm/estate.hpp"
#include "sim/systems/players/estate/offices.hpp"
#include "sim/systems/players/estate/shares.hpp"

namespace spindrift::protocol {

struct InTown : sim::DeckView {
    const sim::Port& quay;
};

struct HullOfferView : InTown {
    sim::HullClass hull_class{};
    SPINDRIFT_VIEW(HullOffer)
    FIELD(hull_class) { return hull_class; }
    FIELD(hold) { return world.rules.hulls[hull_class].hold; }
    FIELD(speed) { return world.rules.hulls[hull_class].speed; }
    FIELD(guns) { return world.rules.hulls[hull_class].guns; }
    FIELD(price, "Before any trade-in") { return rounded(price_of_hull(*this, quay, hull_class).whole(), 2); }
    FIELD(refusal) { return objection(world, sim::BuyHull{player.id, {}, hull_class}); }
    FIELD(fleet_refusal) { return objection(world, sim::BuyHull{player.id, {}, hull_class, true}); }
};

struct RefitOfferView : InTown {
    sim::Improvement improvement{};
    SPINDRIFT_VIEW(RefitOffer)
    FIELD(improvement) { return improvement; }
    FIELD(level, "That she has") { return title().refits[improvement]; }
    FIELD(most) { return world.rules.owners.most_refits; }
    FIELD(price) { return rounded(price_of_refit(*this, improvement), 2); }
    FIELD(refusal) { return objection(world, sim::RefitHull{player.id, {}, improvement}); }
};

struct ShipyardView : InTown {
    SPINDRIFT_VIEW(Shipyard)
    FIELD(hulls_in_stock) { return for_sale(world.rules, quay, sim::Good::ships); }
    FIELD(trade_in, "What her hull counts for against a new one") { return rounded(trade_in_of(*this), 2); }
    FIELD(hulls) { return each<HullOfferView>(sim::hulls_for_sale, InTown{*this}); }
    FIELD(refits) { return each<RefitOfferView>(sim::every<sim::Improvement>, InTown{*this}); }
};

struct BankCounterView : InTown {
    SPINDRIFT_VIEW(BankCounter)
    FIELD(deposit) { return in_hundredths(holding_in(player, quay.id).deposit); }
    FIELD(loan) { return in_hundredths(holding_in(player, quay.id).loan); }
    FIELD(coin, "What the bank has in hand") { return whole(quay.folk.bank.coin); }
    FIELD(deposit_rate, "The most that it pays, as a share a day") {
        return world.rules.estates.deposit_rate;
    }
    FIELD(loan_rate) { return world.rules.estates.loan_rate; }
    FIELD(loan_days) { return world.rules.estates.loan_days; }
    FIELD(most_to_withdraw) { return in_hundredths(most_to_withdraw(player, quay)); }
    FIELD(most_to_borrow) { return in_hundredths(most_to_borrow(world, player, quay)); }
    FIELDS_OF() { return InsuranceView{insurance_for(world, title(), quay)}; }
};

struct WarehouseView : InTown {
    const sim::Warehouse& warehouse = holding_in(player, quay.id).warehouse;
    SPINDRIFT_VIEW(Warehouse)
    FIELD(level, "0 if she has none here") { return warehouse.level; }
    FIELD(room) { return room_in(world.rules, warehouse); }
    FIELD(used) { return whole(stored_in(warehouse)); }
    FIELD(price, "Of the next level") { return warehouse_price(world.rules, player); }
    FIELD(goods) { return lots_of(warehouse.goods, warehouse.purchases); }
};

struct ShareOfferView : InTown {
    const sim::Workshop& workshop;
    sim::ShareQuote quote = quote_shares(world, player, quay, workshop);
    SPINDRIFT_VIEW(ShareOffer, "A share is a hundredth of a workshop's profit")
    FIELD(good) { return workshop.good; }
    FIELD(level) { return workshop.level; }
    FIELD(profit, "A day, lately") { return rounded(workshop.profit, 1); }
    FIELD(held) { return holding_in(player, quay.id).shares[workshop.good].held; }
    FIELD(for_sale) { return quote.for_sale; }
    FIELD(ask, "For the next share; each is dearer than the last") { return rounded(quote.ask, 2); }
    FIELD(bid, "For each of hers") { return rounded(quote.bid, 2); }
    FIELD(buy_refusal) { return objection(world, sim::BuyShares{player.id, {}, workshop.good}); }
    FIELD(sell_refusal) { return objection(world, sim::SellShares{player.id, {}, workshop.good}); }
};

struct OfficeOfferView : InTown {
    sim::Post post{};
    sim::OfficeTerms terms = terms_of_office(world, player, quay, post);
    SPINDRIFT_VIEW(OfficeOffer)
    FIELD(office) { return post; }
    FIELD(name_needed) { return terms.name_needed; }
    FIELD(name, "Hers, as it counts for this office: for a haven, how bad her worst is") {
        return in_hundredths(terms.name);
    }
    FIELD(price) { return terms.price; }
    FIELD(pay, "Gold a day") { return pay_of_office(world.rules, post); }
    FIELD(refusal) { return objection(world, sim::TakeOffice{player.id, {}, post}); }
};

struct TownView : InTown {
    SPINDRIFT_VIEW()
    FIELD(yard) { return only_if(has_workshop(quay, sim::Good::ships), ShipyardView{InTown{*this}}); }
    FIELD(bank) { return BankCounterView{InTown{*this}}; }
    FIELD(warehouse) { return WarehouseView{InTown{*this}}; }
    FIELD(workshops) { return each<ShareOfferView>(quay.workshops, InTown{*this}); }
    FIELD(offices) { return each<OfficeOfferView>(sim::every<sim::Post>, InTown{*this}); }
};

}  // namespace spindrift::protocol
