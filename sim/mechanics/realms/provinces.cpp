#include "sim/mechanics/realms/provinces.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/realms/constitution.hpp"

namespace spindrift::sim {
namespace {

void lay(World& world, ModifierHolder auto& holder, const Outcome& outcome) {
    const Circumstance* laid = find_named(world.rules.modifiers, outcome.name);
    if (laid != nullptr)
        add_modifier(world, holder, laid->name, ModifierSource::decree, days(outcome.amount), laid->effects);
}

void send_round(World& world, Realm& realm, const Outcome& outcome) {
    for (Province& province : realm.provinces) {
        if (province.writs.size() < most_writs)
            draw_writ(world, realm, province, {.kind = WritKind::outcome, .outcome = outcome});
    }
}

void change_realm(World& world, Realm& realm, const Outcome& outcome) {
    const double amount = outcome.amount;
    switch (outcome.change) {
        case Change::gold: {
            const double gold = magnitude(amount) * static_cast<double>(realm.provinces.size());
            amount > 0 ? earn(world, realm, gold, Flow::affairs) : spend(world, realm, gold, Flow::affairs);
            return;
        }
        case Change::prestige:
            realm.prestige = greater(0, realm.prestige + amount);
            return;
        case Change::research:
            realm.research.points = greater(0, realm.research.points + amount);
            return;
        case Change::plurality:
            realm.plurality = clamp01(realm.plurality + amount);
            return;
        case Change::modifier:
            lay(world, realm, outcome);
            return restate(world, realm);
        case Change::government: {
            const Government* government = find_named(world.rules.governments, outcome.name);
            if (government != nullptr && government != &government_of(world.rules, realm.statutes))
                change_government(world, realm, *government, Cause::reform);
            return;
        }
        default:
            return send_round(world, realm, outcome);
    }
}

}  // namespace

Province& open_province(const World& world, Realm& realm, PortId port) {
    if (Province* known = find_province(realm, port)) return *known;
    const auto place = std::ranges::lower_bound(realm.provinces, port, {}, &Province::port);
    return *realm.provinces.insert(place, {.port = port, .heard = world.now()});
}

double debt_of(const Realm& realm) {
    double debt = 0;
    for (const Province& province : realm.provinces) debt += province.debt;
    return debt;
}

double taxes_of(const Realm& realm) {
    double taxes = 0;
    for (const Province& province : realm.provinces) {
        for (const Flow flow : {Flow::poor_taxes, Flow::middle_taxes, Flow::rich_taxes})
            taxes += province.report.accounts[flow];
    }
    return taxes;
}

double credit_of(const World& world, const Realm& realm) {
    if (find_modifier(realm, bankruptcy) != nullptr) return 0;
    return taxes_of(realm) * world.rules.crown.credit_days * factor(world, realm, Stat::credit);
}

std::vector<Movement> believed_movements(const Realm& realm) {
    std::vector<Movement> all;
    for (const Province& province : realm.provinces) {
        for (const Movement& local : province.report.movements) {
            if (local.people <= 0) continue;
            auto whole = std::ranges::find(all, local.cause, &Movement::cause);
            if (whole == all.end()) whole = all.insert(whole, {local.cause});
            whole->people += local.people;
            whole->radicalism = ease(whole->radicalism, local.radicalism, local.people / whole->people);
        }
    }
    std::ranges::sort(all, {},
                      [](const Movement& movement) { return std::pair(-movement.people, movement.cause); });
    return all;
}

void draw_writ(World& world, Realm& realm, Province& province, Writ writ) {
    const double gold = std::exchange(writ.gold, 0);
    withdraw(realm, writ.gold, gold, Flow::grants);
    if (writ.kind != WritKind::outcome) province.commanded = world.now();
    province.writs.push_back(std::move(writ));
}

void recall_gold(Realm& realm, Province& province) {
    for (Writ& writ : province.writs) deposit(realm, writ.gold, writ.gold, Flow::grants);
    deposit(realm, province.bank_gold, province.bank_gold, Flow::loans);
    province.writs.clear();
}

void bring_about(World& world, Realm& realm, const Outcomes& outcomes) {
    for (const Outcome& outcome : outcomes) change_realm(world, realm, outcome);
}

void bring_about(World& world, Port& port, const Outcome& outcome) {
    const double amount = outcome.amount;
    const auto nudge = [&](double SocialClass::* level, double least) {
        for (const Calling calling : every<Calling>) {
            double& value = port.folk.classes[calling].*level;
            if (!outcome.stratum || outcome.stratum == stratum_of(calling))
                value = clamp(value + amount, least, 1);
        }
    };
    switch (outcome.change) {
        case Change::gold:
            amount > 0 ? earn(world, port, amount, Flow::affairs)
                       : spend(world, port, -amount, Flow::affairs);
            return;
        case Change::modifier:
            return lay(world, port, outcome);
        case Change::militancy:
            return nudge(&SocialClass::agitation, -1);
        case Change::consciousness:
            return nudge(&SocialClass::consciousness, 0);
        case Change::literacy:
            return nudge(&SocialClass::literacy, 0);
        case Change::grievance:
            port.grievance = clamp01(port.grievance + amount);
            return;
        case Change::party_loyalty: {
            auto& loyalty = port.fealty.party_loyalty;
            loyalty.resize(world.rules.ideologies.size());
            const std::size_t place = ideology_place(world.rules, outcome.name);
            if (place < loyalty.size()) loyalty[place] = clamp01(loyalty[place] + amount);
            return;
        }
        default:
            return;
    }
}

}  // namespace spindrift::sim
