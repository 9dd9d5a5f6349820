// A squadron's comings and goings, and the warships that are in none.
#include "sim/lanes/chart.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/isles.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/forces/forces.hpp"
#include "sim/systems/forces/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr double watch_days = in_days(order_period);
constexpr double short_commons = 2;  // days of food
constexpr double worn_hull = 0.5;    // want of supply takes no more than this
constexpr Tick least_between_calls = days(2);

bool is_in(const World& world, const Squadron& squadron, ShipHandle handle) {
    const Ship* ship = world.find(handle);
    return ship != nullptr && ship->role == Role::navy && ship->squadron == squadron.id;
}

// Its admiral goes down, or is taken, with her flagship.
void muster(World& world, Squadron& squadron) {
    if (squadron.admiral && !is_in(world, squadron, squadron.ships.front())) {
        announce(world, EventKind::leader_lost,
                 {.former = keeper_of(*squadron.admiral, Office::admiral),
                  .cause = Cause::battle,
                  .realm = world.find(squadron.realm)});
        squadron.admiral.reset();
    }
    std::erase_if(squadron.ships, [&](ShipHandle ship) { return !is_in(world, squadron, ship); });
    for (std::size_t place = squadron.ships.size(); place-- > 0;) {
        Ship& ship = *world.find(squadron.ships[place]);
        if (ship.hull > worn_hull && squadron.supply < 1 && !world.helm(ship).moored)
            damage(world, ship, world.rules.squadrons.attrition_per_day * (1 - squadron.supply) * watch_days,
                   0);
        if (lesser(ship.hull, ship.rig) >= world.rules.squadrons.crippled) continue;
        if (squadron.ships.size() == 1) {
            squadron.done = Cause::outmatched;
        } else {
            ship.squadron = {};
            squadron.ships.erase(squadron.ships.begin() + static_cast<std::ptrdiff_t>(place));
        }
    }
}

void report(World& world, Realm& realm, Squadron& squadron) {
    const Journal& journal = squadron.journal;
    const PortId objective = squadron.orders.port;
    std::erase_if(realm.navy.expeditions,
                  [&](const Expedition& sent) { return sent.squadron == squadron.id; });
    std::erase(realm.statutes.recalled, squadron.id);
    if (squadron.admiral) realm.navy.admirals.push_back(*squadron.admiral);
    for (const Flag& flag : journal.sightings) note_sighting(realm, flag);
    if (Prospectus* isle = find_prospectus(realm, objective); isle != nullptr && journal.isle) {
        const Prospectus before = std::exchange(*isle, *journal.isle);
        isle->sent = before.sent;
        isle->staked = before.level > 0 ? before.staked : world.now();
    }
    Quarrel* quarrel = war_with(realm, journal.foe);
    if (quarrel == nullptr) return;
    add_battle_score(world.rules, quarrel->reckoning, camp_in(*quarrel, realm), journal.battles);
    realm.abroad.exhaustion = clamp01(
        realm.abroad.exhaustion + world.rules.wars.loss_exhaustion * journal.men_lost /
                                      (world.rules.armies.company_men * most_companies(world.rules, realm)));
    if (journal.battles != 0 || journal.taken || journal.besieging) quarrel->stirred = world.now();
    if (journal.sightings.empty()) return;
    std::erase(quarrel->taken, objective);
    if (journal.taken) quarrel->taken.push_back(objective);
    if (squadron.landed || quarrel->besieged == objective)
        quarrel->besieged = squadron.landed ? objective : PortId{};
}

void come_home(World& world, Squadron& squadron) {
    if (Realm* realm = world.find(squadron.realm)) report(world, *realm, squadron);
    for (const ShipHandle ship : std::exchange(squadron.ships, {})) world.find(ship)->squadron = {};
}

void read_statutes(World& world, Squadron& squadron, const Statutes& statutes) {
    if (statutes.issued <= squadron.heard) return;
    squadron.heard = statutes.issued;
    for (const ShipHandle ship : squadron.ships) world.find(ship)->foes = statutes.foes;

    if (std::ranges::count(statutes.recalled, squadron.id) > 0) squadron.done = Cause::recalled;
    // With troops ashore it goes back for them first.
    if (std::ranges::count(statutes.truces, squadron.journal.foe) > 0 && !squadron.landed)
        squadron.done = Cause::peace;
}

double least_larder(const World& world, const Squadron& squadron) {
    double least = 1e9;
    for (const ShipHandle ship : squadron.ships)
        least = lesser(least, crew_food_days(world.rules, *world.find(ship)));
    return least;
}

// The others lie off, and are served by boat.
void call_at(World& world, Squadron& squadron, Port& port) {
    squadron.calling_at = {};
    squadron.next_call = world.now() + least_between_calls;
    Ship& flagship = *world.find(squadron.ships.front());
    exchange_news(world, flagship, port);
    const bool own = port.fealty.realm == squadron.realm;
    if (port.is_haven() || (!own && std::ranges::count(squadron.harbours, port.fealty.realm) == 0)) return;
    for (const ShipHandle handle : squadron.ships) {
        Ship& ship = *world.find(handle);
        victual(world, ship, port, world.rules.squadrons.victual_days);
        ship.voyage.departed = world.now();
    }
    if (own) read_statutes(world, squadron, port.fealty.statutes);
}

void mind_stores(const World& world, Squadron& squadron) {
    const double larder = least_larder(world, squadron);
    if (larder >= short_commons || squadron.calling_at || squadron.done != Cause::none) return;
    if (world.now() < squadron.next_call) {
        if (larder < short_commons / 2) squadron.done = Cause::unsupplied;
        return;
    }
    const Ship& flagship = *world.find(squadron.ships.front());
    const Vec2 here = world.position(flagship);
    const PortId nearer =
        nearest_port(world, here, distance(here, world.position(squadron.base)), [&](PortId port) {
            const Report* seen = find_report(flagship.book, port);
            return seen != nullptr && seen->realm && Belief(world, seen).food_days() > short_commons &&
                   (seen->realm == squadron.realm || std::ranges::count(squadron.harbours, seen->realm) > 0);
        });
    squadron.calling_at = nearer ? nearer : squadron.base;
}

void command_squadron(World& world, Squadron& squadron) {
    muster(world, squadron);
    if (squadron.ships.empty()) return;
    Ship& flagship = *world.find(squadron.ships.front());
    if (flagship.decision.reason == Reason::refuse_battle) squadron.done = Cause::outmatched;
    if (squadron.done == Cause::none && world.now() >= squadron.orders.until) squadron.done = Cause::expired;
    const PortId berth = port_of(world, flagship);
    if (berth == squadron.base && squadron.done != Cause::none) return come_home(world, squadron);
    if (berth && berth == squadron.calling_at) call_at(world, squadron, world.port(berth));
    mind_stores(world, squadron);
    // What one of them has learned from a shot, the rest learn by signal.
    for (const ShipHandle ship : squadron.ships) {
        for (const RealmId foe : std::vector(world.find(ship)->foes)) learn_of_enemy(flagship, foe);
    }
    if (squadron.done == Cause::none && !squadron.calling_at && is_off(world, flagship, squadron.orders.port))
        work_station(world, squadron);
    order_squadron(world, squadron);
}

void lie_at_capital(World& world, Ship& ship, Port& capital) {
    Realm* realm = realm_seated_at(world, capital);
    if (realm == nullptr || realm->id != ship.flag.realm) return pay_off(world, ship, capital);
    if (ship.decision.reason != Reason::lie_in_ordinary) {
        arrive(world, ship, capital);
        for (Company& company : std::exchange(ship.troops, {}))
            capital.companies.emplace_back(std::move(company)).rallying = false;
        deposit(*realm, ship.gold, ship.gold, Flow::navy);
        discharge(ship, capital, Flow::imports, Flow::purses);
        check_in(realm->navy.ships, ship);
        ship.respite_until = 0;
        give_order(world, ship, {Idle{world.now()}, {.reason = Reason::lie_in_ordinary, .port = capital.id}});
    }
    if (lesser(ship.hull, ship.rig) < 1) refit(world, ship, capital, in_days(society_period));
}

void command_unattached(World& world, Ship& ship) {
    if (ship.squadron || ship.unrest.risen()) return;
    if (port_of(world, ship) == ship.home) return lie_at_capital(world, ship, world.port(ship.home));
    ship.convoy = {};
    give_order(world, ship,
               heave_to(world, ship, ship.home)
                   .value_or(Order{
                       Sailing{ship.home},
                       {Reason::join_fleet, {{{Figure::hull, lesser(ship.hull, ship.rig)}}}, ship.home}}));
}

}  // namespace

void command_navies(World& world) {
    auto& squadrons = world.state.strife.squadrons;
    for (Squadron& squadron : squadrons) {
        if (is_due(world.now(), squadron.id.value, order_period)) command_squadron(world, squadron);
    }
    std::erase_if(squadrons, [](const Squadron& squadron) { return squadron.ships.empty(); });
    each_slot<economy_period>(world, [](World& sea, Slot slot) {
        if (sea.derived.slot_roles[slot] != SlotRole::navy) return;
        if (!sea.state.helms[slot].moored || is_due(sea.now(), slot, society_period))
            command_unattached(sea, sea.state.ships[slot]);
    });
}

}  // namespace spindrift::sim
