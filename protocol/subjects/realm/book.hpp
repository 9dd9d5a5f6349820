// A realm as its capital believes it to be, with the truth beside it.
#pragma once

#include "protocol/views/accounts.hpp"
#include "protocol/views/classes.hpp"
#include "sim/mechanics/realms/provinces.hpp"

namespace spindrift::protocol {

struct ProvinceView {
    const sim::World& world;
    const sim::Realm& realm;
    const sim::Province& province;
    const sim::Return& report = province.report;
    SPINDRIFT_VIEW(Province, "A port that the capital takes to be its own, by its last return")
    FIELDS_OF() { return mention(world, province.port).value(); }
    FIELDS_OF() { return PointView{world.position(province.port)}; }
    FIELD(written, "A tick") { return report.written; }
    FIELD(people) { return whole(people_in(province)); }
    FIELD(militancy) { return share(report.readings[sim::Measure::militancy]); }
    FIELD(held_by, "The rebels who were said to hold it") { return rebels_called(world, report.held_by); }
    FIELD(occupier, "Who was said to occupy it") { return mention(world, report.occupier); }
    FIELD(has_latest_orders, "Whether it had them when it wrote") {
        return report.obeying >= realm.statutes.issued;
    }
    FIELD(writs, "Orders for it that are waiting for a ship") { return province.writs.size(); }
    FIELD(truly_ours) { return world.port(province.port).fealty.realm == realm.id; }
};

SPINDRIFT_ENUM(DispatchKind, orders, report, letter)

inline DispatchKind kind_of_dispatch(const sim::Dispatch& dispatch) {
    if (dispatch.letter) return DispatchKind::letter;
    return dispatch.statutes ? DispatchKind::orders : DispatchKind::report;
}

struct DispatchView {
    const sim::World& world;
    const sim::Ship& ship;
    const sim::Dispatch& dispatch;
    SPINDRIFT_VIEW(Dispatch, "Orders from a capital, a report to it or a letter to another, in a ship's hold")
    FIELD(kind) { return kind_of_dispatch(dispatch); }
    FIELD(ship) { return Mention{ship.handle.id.value, ship.name}; }
    FIELDS_OF() { return PointView{world.position(ship)}; }
    FIELD(from) { return mention(world, dispatch.from).value(); }
    FIELD(to) { return mention(world, dispatch.to).value(); }
    FIELD(sent, "A tick") { return dispatch.sent; }
    FIELD(gold) { return whole(gold_in(dispatch)); }
};

inline std::vector<DispatchView> dispatches_of(const sim::World& world, sim::RealmId realm) {
    std::vector<DispatchView> under_way;
    for (const sim::Ship& ship : world.state.ships) {
        for (const sim::Dispatch& dispatch : ship.mail) {
            if (dispatch.realm == realm) under_way.push_back({world, ship, dispatch});
        }
    }
    return under_way;
}

struct BudgetView {
    const sim::World& world;
    const sim::Realm& realm;
    SPINDRIFT_VIEW(Budget)
    FIELDS_OF() { return realm.statutes.budget; }
    FIELD(most_tax) { return share(most_tax(world, realm)); }
    FIELD(most_tariff) { return share(most_tariff(world, realm)); }
    FIELD(stockpile, "What each port is to hold for the crown, a head") { return realm.statutes.stockpile; }
    FIELD(revenue, "Left over each day, as the capital reckons it") { return whole(realm.revenue); }
    FIELD(credit, "The most that it may owe") { return whole(credit_of(world, realm)); }
    FIELD(arrears_days) { return whole(realm.arrears_days); }
    FIELD(ports, "A day of the crown's chests in all its ports, by their last returns, as `yesterday`") {
        sim::Account sum;
        for (const sim::Province& province : realm.provinces) {
            for (const sim::Flow flow : sim::every<sim::Flow>)
                sum.yesterday[flow] += province.report.accounts[flow];
        }
        // These come by fits, and are in the treasury's own account.
        sum.yesterday[sim::Flow::tribute] = sum.yesterday[sim::Flow::remittances] = 0;
        return flows_of(sum);
    }
    FIELD(treasury) { return flows_of(realm.gold_account); }
};

}  // namespace spindrift::protocol
