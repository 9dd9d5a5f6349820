#include "sim/mechanics/accounts/ledger.hpp"

namespace spindrift::sim {
namespace {

void add(Tally& sum, const Tally& part, double sign = 1) {
    for (const Good good : every<Good>) sum.goods[good] += sign * part.goods[good];
    sum.gold += sign * part.gold;
    sum.people += sign * part.people;
}

}  // namespace

Tally holdings(const State& state) {
    Tally sum;
    for (const Port& port : state.ports) {
        const double hoard = std::visit([](const auto& ruler) { return ruler.hoard; }, port.ruler);
        const double escrow = port.contract ? port.contract->escrow : 0;
        add(sum, {port.stock, port.gold + hoard + escrow, port.population});
        add(sum, {port.fealty.magazine, port.fealty.chest.gold + port.folk.bank.coin, 0});
        for (const SocialClass& members : port.folk.classes) sum.gold += members.gold;
        for (const Project& project : port.projects) sum.gold += project.gold;
        sum.gold += port.fealty.keel ? port.fealty.keel->gold : 0;
        sum.people += men_in(port.companies);
    }
    for (const Ship& ship : state.ships) {
        add(sum, {ship.cargo, ship.gold, ship.passengers});
        add(sum, {ship.stores, ship.bounty, men_in(ship.troops)});
        for (const Dispatch& dispatch : ship.mail) sum.gold += gold_in(dispatch);
    }
    for (const Realm& realm : state.realms) {
        sum.gold += realm.gold;
        for (const Dispatch& dispatch : realm.abroad.outbox) sum.gold += dispatch.gold;
        for (const Province& province : realm.provinces)
            sum.gold += province.bank_gold + gold_in(province.writs);
    }
    for (const Player& player : state.muster.players) {
        sum.gold += player.charter ? player.charter->contract.escrow : 0;
        for (const Holding& holding : player.holdings) add(sum, {holding.warehouse.goods});
    }
    return sum;
}

void open_books(State& state, Flow flow) {
    Tally difference = holdings(state);
    Tally booked;
    for (const Tally& tally : state.ledger) add(booked, tally);
    add(difference, booked, -1);
    add(state.ledger[flow], difference);
}

}  // namespace spindrift::sim
