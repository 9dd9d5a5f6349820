#include "sim/mechanics/realms/mail.hpp"

#include <algorithm>
#include <functional>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/companies.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/realms/voters.hpp"
#include "sim/mechanics/realms/writs.hpp"
#include "sim/mechanics/ventures/ventures.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick least_interval = days(4);  // between dispatches with nothing new in them
constexpr std::size_t most_flags_seen = 8;
constexpr double remitted_share = 0.2;  // of the treasury, at most
constexpr double treasure = 1000;

std::optional<Work> work_for_crown(const World& world, const Port& port) {
    if (std::ranges::count(port.projects, Proprietor::crown, &Project::owner) > 0) return std::nullopt;
    EnumArray<Work, double> appeal;
    for (const Work work : every<Work>) {
        const bool known = level_of(port, work) + 1 <= most_level(world.rules, port.fealty.statutes, work);
        appeal[work] = known && port.works[work].progress < 0.5 ? 1 : 0;
    }
    // Feeding itself is the town's own affair.
    appeal[Work::land] = appeal[Work::fishery] = 0;
    return most_needed(world.rules, port, appeal);
}

PortId nearest_ruin(const World& world, const Port& port) {
    PortId nearest;
    for (const Report& report : port.book) {
        if (report.ruin && !report.haven &&
            (!nearest || days_between(world, port.id, report.port) < days_between(world, port.id, nearest)))
            nearest = report.port;
    }
    return nearest;
}

Return write_return(const World& world, const Port& port) {
    const Fealty& fealty = port.fealty;
    Return report{.written = world.now(),
                  .obeying = fealty.statutes.issued,
                  .accounts = fealty.chest.gold_account.yesterday,
                  .balance = fealty.balance,
                  .voters = tally_ideologies(world, port, false),
                  .wealthy = tally_ideologies(world, port, true),
                  .ballot = fealty.ballot,
                  .movements = fealty.movements,
                  .held_by = fealty.is_held() ? fealty.faction.kind : no_token,
                  .workshops = port.workshops,
                  .venture = open_venture(world, port),
                  .wanted = work_for_crown(world, port),
                  .ruin = nearest_ruin(world, port),
                  .tenure = fealty.tenure,
                  .occupier = fealty.occupier,
                  .companies = companies_at(
                      world.rules, port,
                      [&](const Company& company) { return is_loyal(port, company) && !company.levy; }),
                  .invaders = invaders_at(world.rules, port),
                  .men_lost = fealty.men_lost,
                  .battles = fealty.battles,
                  .has_keel = fealty.keel.has_value()};
    for (const Measure measure : every<Measure>)
        report.readings[measure] = static_cast<float>(read({world, port}, measure));
    for (const Work work : every<Work>) {
        report.levels[work] = port.works[work].level;
        report.costs[work] = cost_to_finish(world, port, work);
    }
    for (const Flag& flag : port.flags) {
        if (flag.realm != fealty.realm) report.sightings.push_back(flag);
    }
    for (const Assault& assault : fealty.assaults) report.assailants.push_back(assault.realm);
    return report;
}

Dispatch send_return(World& world, Port& port) {
    const Rules& rules = world.rules;
    Fealty& fealty = port.fealty;
    Dispatch dispatch{.realm = fealty.realm,
                      .from = port.id,
                      .to = fealty.capital,
                      .sent = world.now(),
                      .report = write_return(world, port)};
    fealty.reported = world.now();
    fealty.has_news = false;
    fealty.men_lost = fealty.battles = 0;
    if (is_overrun(port)) return dispatch;
    double kept = greater(0, -fealty.balance) * rules.realms.return_days;
    for (const double level : fealty.statutes.budget.spending)
        kept += level * rules.crown.service_cost * port.population * rules.crown.float_days;
    withdraw(fealty.chest, dispatch.gold, fealty.chest.gold - kept, Flow::tribute);
    Bank& bank = port.folk.bank;
    bank.lent += transfer(bank.coin, dispatch.bank_gold, fealty.statutes.borrowing - bank.lent);
    return dispatch;
}

Dispatch send_orders(World& world, Realm& realm, Province& province) {
    Dispatch dispatch{.realm = realm.id,
                      .from = realm.capital,
                      .to = province.port,
                      .sent = world.now(),
                      .bank_gold = std::exchange(province.bank_gold, 0),
                      .owed = province.debt,
                      .statutes = realm.statutes,
                      .writs = std::exchange(province.writs, {})};
    const double unpaid_days = lesser(in_days(world.now() - province.sent), world.rules.realms.return_days);
    if (province.report.held_by == no_token && !province.report.occupier) {
        withdraw(realm, dispatch.gold,
                 lesser(-province.report.balance * unpaid_days, remitted_share * realm.gold),
                 Flow::remittances);
    }
    province.sent = world.now();
    return dispatch;
}

void receive_return(World& world, Realm& realm, Dispatch& dispatch) {
    Province& province = open_province(world, realm, dispatch.from);
    deposit(realm, dispatch.gold, dispatch.gold, Flow::tribute);
    province.debt += deposit(realm, dispatch.bank_gold, dispatch.bank_gold, Flow::loans);
    // These stand until the capital has taken them into account.
    province.report.men_lost = dispatch.report->men_lost += province.report.men_lost;
    province.report.battles = dispatch.report->battles += province.report.battles;
    if (dispatch.report->written < province.report.written) return;
    province.heard = world.now();
    province.report = std::move(*dispatch.report);
    auto& heard_of = realm.research.heard_of;
    for (const Flag& flag : std::exchange(province.report.sightings, {})) {
        note_sighting(realm, flag);
        const auto place = std::ranges::lower_bound(heard_of, flag.lore);
        if (flag.lore != no_token && (place == heard_of.end() || *place != flag.lore))
            heard_of.insert(place, flag.lore);
    }
}

void receive_orders(World& world, Port& port, Dispatch& dispatch) {
    Fealty& fealty = port.fealty;
    deposit(fealty.chest, dispatch.gold, dispatch.gold, Flow::remittances);
    transfer(dispatch.bank_gold, port.folk.bank.coin, dispatch.bank_gold);
    // A slow ship can bring older orders than a fast one has.
    if (dispatch.sent >= fealty.heard) {
        fealty.heard = dispatch.sent;
        port.folk.bank.lent = dispatch.owed;
        take_statutes(world, port, *dispatch.statutes);
    }
    for (Writ& writ : dispatch.writs) obey(world, port, writ);
}

double empty_into(Dispatch& dispatch, double& purse) {
    const double gold = gold_in(dispatch);
    transfer(dispatch.gold, purse, dispatch.gold);
    transfer(dispatch.bank_gold, purse, dispatch.bank_gold);
    for (Writ& writ : dispatch.writs) transfer(writ.gold, purse, writ.gold);
    return gold;
}

// Where another flag now flies, she keeps the gold and burns the papers.
void deliver(World& world, Ship& ship, Port& port, Dispatch& dispatch) {
    Realm* realm = realm_seated_at(world, port);
    if (dispatch.letter && realm != nullptr && realm->id == dispatch.letter->to) {
        deposit(*realm, dispatch.gold, dispatch.gold, Flow::abroad);
        realm->abroad.inbox.push_back(std::move(*dispatch.letter));
    } else if (dispatch.letter || port.fealty.realm != dispatch.realm || port.is_haven()) {
        empty_into(dispatch, ship.gold);
    } else if (dispatch.statutes) {
        receive_orders(world, port, dispatch);
    } else if (realm != nullptr) {
        if (gold_in(dispatch) >= treasure) {
            announce(world, EventKind::treasure_landed,
                     {.port = &port,
                      .other_port = &world.port(dispatch.from),
                      .ship = &ship,
                      .gold = gold_in(dispatch),
                      .realm = realm});
        }
        receive_return(world, *realm, dispatch);
    }
}

// Moves those that `suit` to the end of `to`.
template <class Item>
void hand_over(std::vector<Item>& from, std::vector<Item>& to, const auto& suit) {
    std::ranges::copy_if(from, std::back_inserter(to), suit);
    std::erase_if(from, suit);
}

bool is_bound_for_the_capital(const Port& port, const Company& company) {
    return company.rallying && is_loyal(port, company);
}

bool has_troops_to_send(const World& world, const Port& port) {
    return std::ranges::any_of(port.companies, std::bind_front(is_bound_for_the_capital, std::cref(port))) &&
           !is_overrun(port) && invaders_at(world.rules, port) == 0;
}

void take_on(World& world, Ship& ship, Port& port, PortId bound_for) {
    const bool troops = bound_for == port.fealty.capital && has_troops_to_send(world, port);
    if (troops && ship.troops.empty())
        hand_over(port.companies, ship.troops, std::bind_front(is_bound_for_the_capital, std::cref(port)));
    const Fealty& fealty = port.fealty;
    if (bound_for == port.id) return;
    if (Realm* realm = realm_seated_at(world, port)) {
        hand_over(realm->abroad.outbox, ship.mail,
                  [&](const Dispatch& letter) { return letter.to == bound_for; });
        Province* province = find_province(*realm, bound_for);
        if (province != nullptr && (!province->writs.empty() || realm->statutes.issued > province->sent ||
                                    world.now() - province->sent >= least_interval))
            ship.mail.push_back(send_orders(world, *realm, *province));
    } else if (bound_for == fealty.capital &&
               (fealty.has_news || troops || world.now() - fealty.reported >= least_interval)) {
        ship.mail.push_back(send_return(world, port));
    }
}

void take_mail(World& world, Ship& ship, Port& port) {
    if (!port.fealty.realm || ship.flag.realm != port.fealty.realm || ship.role != Role::merchant ||
        ship.player)
        return;
    const Voyage& voyage = ship.voyage;
    for (std::size_t stop = voyage.next_stop; stop < voyage.stops.size(); ++stop)
        take_on(world, ship, port, voyage.stops[stop].port);
    take_on(world, ship, port, ship.home);
}

void fit_out(const World& world, Ship& ship, const Port& home) {
    const auto scale = [&](Stat stat) {
        return static_cast<float>(clamp(factor(world, home, stat), 0.5, 1.5));
    };
    ship.fittings = {scale(Stat::ship_speed), scale(Stat::ship_guns), scale(Stat::seaworthiness),
                     scale(Stat::thrift)};
    ship.flag = flag_of(world, home);
    ship.foes = home.fealty.foes;
    if (ship.colours == Colours::truce) ship.colours = Colours::national;
}

}  // namespace

void exchange_mail(World& world, Ship& ship, Port& port) {
    if (ship.role == Role::pirate) return;
    if (ship.home == port.id) {
        for (const Flag& flag : ship.flags_seen) note_flag(port, flag);
        ship.flags_seen.clear();
        fit_out(world, ship, port);
    } else {
        note_flag(port, ship.flag);
        if (ship.flags_seen.size() < most_flags_seen) ship.flags_seen.push_back(flag_of(world, port));
    }
    if (ship.flag.realm && ship.flag.realm == port.fealty.realm &&
        port.fealty.statutes.issued > ship.flag.seen)
        ship.foes = port.fealty.foes;
    // Companies that she carries as passengers go ashore at their capital, or else at her own home.
    if (ship.role != Role::navy && (port.id == ship.home || port.id == ship.flag.repute.capital)) {
        for (Company& company : ship.troops)
            company.rallying = company.realm == port.fealty.realm && port.id != port.fealty.capital;
        hand_over(ship.troops, port.companies, [](const Company&) { return true; });
    }
    for (Dispatch& dispatch : ship.mail) {
        if (dispatch.to == port.id) deliver(world, ship, port, dispatch);
    }
    std::erase_if(ship.mail, [&](const Dispatch& dispatch) { return dispatch.to == port.id; });
    if (ship.home != port.id) {
        take_mail(world, ship, port);
    } else if (!ship.mail.empty() &&
               world.now() - ship.mail.front().sent > days(world.rules.realms.mail_days)) {
        lose_mail(world, ship, ship.gold, Cause::expired);
    }
    if (ship.mail.empty()) ship.mail.shrink_to_fit();
}

void clear_for_sea(World& world, Ship& ship, Port& home) {
    fit_out(world, ship, home);
    take_mail(world, ship, home);
}

PacketCall packet_wanted(const World& world, const Port& home, const Ship& ship) {
    const auto& rules = world.rules.realms;
    const Fealty& fealty = home.fealty;
    if (!ship.mail.empty()) return {ship.mail.front().to};
    if (!fealty.realm) return {};
    const Realm* realm = realm_seated_at(world, home);
    if (realm == nullptr) {
        const double waited = in_days(world.now() - fealty.reported);
        if (!fealty.has_news && waited < rules.return_days && !has_troops_to_send(world, home)) return {};
        return {fealty.capital, waited > 2 * rules.return_days};
    }
    for (const Province& province : realm->provinces) {
        if (province.port != home.id && realm->statutes.issued > province.sent &&
            std::ranges::count(realm->statutes.cessions, province.port, &Cession::port) > 0)
            return {province.port, true};
        if (province.port != home.id && !province.writs.empty() && province.commanded >= province.sent &&
            world.now() - province.commanded >= days(rules.writ_days))
            return {province.port};
    }
    return {};
}

PortId letter_waiting(const World& world, const Port& home) {
    const Realm* realm = realm_seated_at(world, home);
    return realm != nullptr && !realm->abroad.outbox.empty() ? realm->abroad.outbox.front().to : PortId{};
}

void lose_mail(World& world, Ship& ship, double& purse, Cause cause, const Ship* taken_by) {
    for (Dispatch& dispatch : std::exchange(ship.mail, {})) {
        announce(world, EventKind::dispatch_lost,
                 {.port = &world.port(dispatch.from),
                  .other_port = &world.port(dispatch.to),
                  .ship = &ship,
                  .other_ship = taken_by,
                  .cause = cause,
                  .gold = empty_into(dispatch, purse),
                  .realm = world.find(dispatch.realm)});
    }
}

void confer(World& world, Realm& realm, Port& port) {
    Dispatch orders = send_orders(world, realm, open_province(world, realm, port.id));
    receive_orders(world, port, orders);
    Dispatch report = send_return(world, port);
    receive_return(world, realm, report);
}

}  // namespace spindrift::sim
