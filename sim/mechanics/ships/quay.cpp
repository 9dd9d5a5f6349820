#include "sim/mechanics/ships/quay.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/chance.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/knowledge/visitation_news.hpp"
#include "sim/mechanics/ports/opinions.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/realms/mail.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t callers_remembered = 8;
constexpr std::size_t most_word = 8;
constexpr double spare_share = 0.4;  // of the timber and canvas for a whole hull and rig

void pass_contagion(World& world, Ship& ship, Port& port) {
    if (!ship.contagion.empty()) {
        const ChanceEvent* event = find_chance_event(world.rules, ship.contagion);
        if (event != nullptr &&
            world.dice("pass contagion", ship.handle.id.value).chance(event->passed_share)) {
            befall(world, port, *event, &ship);
        }
        ship.contagion.clear();
    }
    for (const Modifier& modifier : port.modifiers) {
        if (modifier.source != ModifierSource::chance) continue;
        const ChanceEvent* event = find_chance_event(world.rules, modifier.name);
        Dice dice = world.dice("carry contagion", ship.handle.id.value ^ hash_text(modifier.name));
        if (event == nullptr || !dice.chance(event->carried_share)) continue;
        ship.contagion = event->name;
        ship.contagion_from = port.id;
    }
}

// Abroad, she leaves her name and asks after her consorts.
void gather_word(const World& world, Ship& ship, Port& port) {
    for (const PortCall& call : port.callers) {
        const bool consort = call.home == ship.home && call.ship != ship.handle.id;
        if (consort && ship.word.size() < most_word) ship.word.push_back({call.ship, call.tick});
    }
    if (port.callers.size() >= callers_remembered) port.callers.erase(port.callers.begin());
    port.callers.push_back({ship.handle.id, ship.home, world.now()});
}

// At home, a consort known to have been afloat is given longer.
void bring_word(const World& world, Ship& ship, Port& home) {
    for (const Word& word : ship.word) {
        FleetEntry* entry = find_entry(home, word.ship);
        if (entry != nullptr)
            entry->due = std::max(entry->due, word.tick + days(world.rules.knowledge.overdue_days));
    }
    ship.word.clear();
}

void hear_complaint(World& world, Ship& ship, Port& port) {
    Ship* pirate = world.find(ship.robbed_by);
    if (pirate == nullptr || pirate->role == Role::pirate)
        raise_danger(port, world.rules.navy.plunder_danger);
    if (pirate != nullptr && pirate->role == Role::pirate)
        post_bounty(world, port, *pirate, world.rules.navy.plunder_bounty);
    ship.robbed_by = {};
}

}  // namespace

void arrive(World& world, Ship& ship, Port& port) {
    fetch_bytes(&ship, sizeof(Ship));
    fetch_bytes(&port, port_head);
    fetch(port.book, port.callers, port.modifiers, port.workshops, port.flags, port.fealty);
    ship.threat = {};
    ship.convoy = {};
    if (ship.robbed_by && same_side(world, ship, port)) hear_complaint(world, ship, port);
    exchange_news(world, ship, port);
    if (same_side(world, ship, port)) swap_rumours(world.rules, ship.rumour, port.rumour);
    tell_of_wonders(world, ship, port);
    exchange_mail(world, ship, port);
    pass_contagion(world, ship, port);
    if (ship.home == port.id) {
        bring_word(world, ship, port);
    } else if (ship.role != Role::pirate) {
        gather_word(world, ship, port);
    }
}

Tick end_of_stay(const World& world, const Ship& ship) {
    const Rules& rules = world.rules;
    return world.now() +
           seconds(ship.doing<Fleeing>() ? rules.combat.shelter_seconds : rules.voyages.dwell_seconds);
}

const Stop& make_stop(World& world, Ship& ship, Port& host,
                      const std::function<void(Deal&, const Terms&)>& settle) {
    Stop& stop = ship.voyage.stops[ship.voyage.next_stop++];
    const Terms terms = terms_for(world, host, ship);
    stop.turned_away = terms.embargo;
    if (!stop.turned_away && stop.lands_migrants && ship.passengers > 0) {
        const double landed = land_migrants(world, host, ship);
        announce(world, EventKind::migration,
                 {.port = &host, .other_port = &world.port(ship.home), .ship = &ship, .amount = landed});
        if (host.is_ruin() && !host.is_haven()) resettle(world, host, ship);
    }
    for (const bool buying : {false, true}) {
        for (Deal& deal : ship.voyage.deals) {
            if (deal.port == host.id && (deal.side == Side::buy) == buying) settle(deal, terms);
        }
    }
    return stop;
}

void credit_home(World& world, const Ship& ship, Port& host, double traded, double goodwill) {
    sway(world, host, ship.home, goodwill + world.rules.diplomacy.trade_warmth * traded / 100, traded);
}

double spare_stores(const Rules& rules, const Port& port, Good good) {
    if (good != Good::food) return for_sale(rules, port, good);
    const double own_mouths =
        food_per_day(rules, port) + rules.crews.food_per_day * static_cast<double>(port.fleet.size());
    return port.stock[good] - own_mouths * rules.crews.town_reserve_days;
}

double chandlers_price(const Rules& rules, const Port& port, Good good) {
    return greater(port.price[good] * (1 + rules.market.spread), 1e-9);
}

void top_up(World& world, Ship& ship, Port& port, Good good, double level) {
    const double short_by = level - ship.stores[good];
    if (short_by <= 0) return;
    if (is_own_dock(ship, port) && !ship.player) {
        load(port, ship.stores, good, short_by, Flow::provisions);
        return;
    }
    const double spare = spare_stores(world.rules, port, good);
    const double price = chandlers_price(world.rules, port, good);
    const double taken =
        load(port, ship.stores, good, lesser(lesser(short_by, spare), ship.gold / price), Flow::provisions);
    deposit(port, ship.gold, taken * price, Flow::provisions);
}

void victual(World& world, Ship& ship, Port& port, double for_days) {
    const Rules& rules = world.rules;
    top_up(world, ship, port, Good::food, rules.crews.food_per_day * for_days);
    top_up(world, ship, port, Good::ale, rules.crews.ale_per_day * for_days);
    top_up(world, ship, port, Good::clothing, rules.crews.clothing_per_day * for_days);
    top_up(world, ship, port, Good::wood, rules.sailing.wood_per_hull * spare_share);
    top_up(world, ship, port, Good::fiber, rules.sailing.fiber_per_rig * spare_share);
}

void discharge(Ship& ship, Port& port, Flow goods_flow, Flow gold_flow) {
    for (const Good good : cargo_goods) land(port, ship.cargo, good, ship.cargo[good], goods_flow);
    deposit(port, ship.gold, ship.gold, gold_flow);
    transfer(ship.passengers, port.population, ship.passengers);
}

bool check_in(std::vector<FleetEntry>& ledger, const Ship& ship) {
    const auto entry = std::ranges::find(ledger, ship.handle, &FleetEntry::ship);
    if (entry != ledger.end()) {
        entry->due = never;
        return true;
    }
    ledger.push_back({ship.handle, ship.name, ship.hull_class});
    return false;
}

void check_out(const World& world, Port& home, const Ship& ship, Tick expected) {
    const auto& rules = world.rules.knowledge;
    if (FleetEntry* entry = find_entry(home, ship.handle.id)) {
        entry->due = world.now() + days(in_days(expected) * rules.overdue_factor + rules.overdue_days);
    }
}

void raise_danger(Port& port, double amount) {
    port.danger = clamp01(port.danger + amount);
}

void post_bounty(World& world, Port& port, Ship& pirate, double gold) {
    const double offered =
        lesser(lesser(gold, spare_gold(world.rules, port)), world.rules.navy.most_bounty - pirate.bounty);
    if (offered < 1) return;
    withdraw(port, pirate.bounty, offered, Flow::bounties);
    announce(world, EventKind::bounty_posted, {.port = &port, .ship = &pirate, .gold = offered}).position =
        world.position(port.id);
}

}  // namespace spindrift::sim
