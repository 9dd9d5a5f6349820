#include "sim/pipeline/reenactment.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ports/opinions.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/systems/chance/chance.hpp"
#include "sim/systems/economy/economy.hpp"
#include "sim/systems/knowledge/knowledge.hpp"
#include "sim/systems/players/watches/players.hpp"
#include "sim/systems/sailing/sailing.hpp"
#include "sim/systems/trade/trade.hpp"
#include "sim/systems/visitations/visitations.hpp"
#include "sim/systems/weather/weather.hpp"

namespace spindrift::sim {
namespace {

// With no chance events to roll, their system only ends what is due to end.
void end_modifiers(World& world) {
    auto events = std::exchange(world.rules.chance_events, {});
    roll_chance_events(world);
    world.rules.chance_events = std::move(events);
}

constexpr std::array routine{turn_weather,    drift_wind,        produce_raw_goods, produce_finished_goods,
                             feed_people,     set_prices,        keep_lookout,      dispatch_ships,
                             command_players, command_merchants, steer_ships,       move_ships,
                             end_modifiers,   pass_days_ashore};

// Only a launch that was told may take an id.
void without_launches(World& world, const auto& act) {
    const std::uint32_t born = world.state.ships_born;
    act();
    world.derived.launches.clear();
    world.state.ships_born = born;
    commit_roster(world);
}

void follow_trade(World& world, Port& port, const Event& event, Good good) {
    if (event.kind == EventKind::contract_closed) close_contract(world, port, event.cause);
    if (event.kind == EventKind::contract_posted) {
        port.contract = {.good = good, .until = event.tick + days(world.rules.market.contract_days)};
        withdraw(port, port.contract->escrow, event.gold, Flow::contracts);
    }
    if (event.kind == EventKind::workshop_built) port.workshops.push_back({.good = good});
    const bool switches = event.kind == EventKind::workshop_switched;
    if (!switches && event.kind != EventKind::workshop_demolished) return;
    const auto old =
        std::ranges::find(port.workshops, switches ? std::string_view(event.subject) : name_of(good),
                          [](const Workshop& workshop) { return name_of(workshop.good); });
    if (old == port.workshops.end()) return;
    if (switches) {
        old->good = good;
    } else {
        port.workshops.erase(old);
    }
}

bool begins_a_career(const Event& event) {
    return event.kind == EventKind::signed_on || event.kind == EventKind::started_again;
}

std::uint32_t people_named_in(const Event& event) {
    std::uint32_t count = 0;
    const auto meet = [&](const auto& actor) {
        if (actor && actor->keeper.id) count = std::max(count, actor->keeper.id.value + 1);
    };
    meet(event.port);
    meet(event.other_port);
    meet(event.ship);
    meet(event.other_ship);
    return count;
}

Ship& launch_as_told(World& world, const ShipActor& actor, PortId yard, Vec2 position) {
    const std::uint32_t born = std::max(world.state.ships_born, actor.id.value + 1);
    world.state.ships_born = actor.id.value;
    Launch& made = launch(world, actor.role, actor.hull_class, actor.home, yard);
    made.position = position;
    made.ship.name = actor.name;
    made.ship.stores[Good::food] = world.rules.crews.food_per_day * world.rules.piracy.victual_days;
    if (actor.role != Role::merchant)
        made.ship.stores[Good::weapons] = world.rules.hulls[actor.hull_class].guns;
    world.state.ships_born = born;
    commit_roster(world);
    rebuild_roster(world);
    return *world.find(world.handle_of(actor.id));
}

void conform(World& world, Ship& ship, const ShipActor& actor) {
    if (ship.role != actor.role || ship.home != actor.home) change_flag(world, ship, actor.role, actor.home);
    if (ship.captain.id == actor.keeper.id) return;
    for (Player& player : world.state.muster.players) {
        if (player.id == ship.player && player.name == actor.keeper.name) player.person = actor.keeper.id;
    }
    ship.captain.id = actor.keeper.id;
    ship.captain.name = actor.keeper.name;
    ship.captain.since = world.now();
}

void conform(World& world, Port& port, const Keeper& keeper) {
    if (keeper_of(port).id == keeper.id) return;
    keeper.office == Office::pirate_lord ? seat_pirate_lord(world, port) : seat_magistrate(world, port);
    std::visit(
        [&](auto& ruler) {
            ruler.id = keeper.id;
            ruler.name = keeper.name;
        },
        port.ruler);
    rebuild_roster(world);
}

std::optional<Stance> stance_after(EventKind kind) {
    if (kind == EventKind::alliance) return Stance::ally;
    if (kind == EventKind::alliance_ended) return Stance::neutral;
    if (kind == EventKind::rivalry || kind == EventKind::embargo_lifted) return Stance::rival;
    return kind == EventKind::embargo ? std::optional(Stance::embargo) : std::nullopt;
}

double opinion_for(const Rules& rules, Stance stance) {
    constexpr double margin = 0.02;
    const auto& lines = rules.diplomacy;
    if (stance == Stance::embargo) return lines.embargo_below - margin;
    if (stance == Stance::rival) return lines.rival_below - margin;
    return stance == Stance::ally ? lines.ally_above + margin : (lines.rival_below + lines.ally_above) / 2;
}

void bring_to_quay(World& world, Ship& ship, PortId port) {
    if (port_of(world, ship) == port) return;
    cast_off(world, ship.handle.slot);
    leave_traffic(world, ship.handle.slot);
    lay_at_berth(world, ship.handle.slot, port, world.position(ship));
    give_order(world, ship, {Idle{world.now()}, {Reason::awaiting_orders}});
}

}  // namespace

Reenactment::Reenactment(World& world, std::span<const Event> told) : world_(world), told_(told) {
    for (const Ship& ship : world.state.ships) {
        if (ship.handle)
            ships_[ship.handle.id] = {ship.handle.id,  ship.name, keeper_of(ship),
                                      ship.hull_class, ship.role, ship.home};
    }
    for (const Port& port : world.state.ports) {
        rulers_[port.id] = keeper_of(port);
        famines_[port.id] = port.famine;
        for (const Opinion& opinion : port.opinions) stances_[{port.id, opinion.of}] = opinion.stance;
    }
    // So that nobody new is given the id of someone who was told of.
    for (const Event& event : told)
        world.state.people_named = std::max(world.state.people_named, people_named_in(event));
}

// Her next order may come in the same tick, and must find her where she began.
void Reenactment::note_intent() {
    bool awaits_start = std::ranges::any_of(world_.events, begins_a_career);
    drain_events();
    while (awaits_start && !told_.empty() && told_.front().tick <= world_.now()) {
        awaits_start = !begins_a_career(told_.front());
        follow_next();
    }
}

void Reenactment::step() {
    without_launches(world_, [this] {
        for (const auto run : routine) run(world_);
    });
    drain_events();
    while (!told_.empty() && told_.front().tick <= world_.now()) follow_next();
    ++world_.state.tick;
}

void Reenactment::finish() {
    while (!told_.empty()) follow_next();
    for (const auto& [id, actor] : ships_) {
        Ship* const afloat = world_.find(world_.handle_of(id));
        Ship& ship =
            afloat != nullptr ? *afloat : launch_as_told(world_, actor, actor.home, world_.state.size * 0.5);
        conform(world_, ship, actor);
        if (!ship.player) continue;
        const Owed& owed = owed_[id];
        ship.gold = greater(0, ship.gold + owed.gold);
        for (const Good good : every<Good>)
            ship.cargo[good] = greater(0, ship.cargo[good] + owed.cargo[good]);
    }
    for (const auto& [id, keeper] : rulers_) conform(world_, world_.port(id), keeper);
    for (const auto& [id, famine] : famines_) world_.port(id).famine = famine;
    restore_stances();
    world_.events.clear();
    rebuild_derived(world_);
    open_books(world_.state, Flow::scenario);
}

void Reenactment::follow_next() {
    const Event& event = told_.front();
    told_ = told_.subspan(1);
    for (const auto* actor : {&event.port, &event.other_port}) {
        if (*actor && (*actor)->keeper.id && world_.state.has_port((*actor)->id))
            conform(world_, world_.port((*actor)->id), rulers_[(*actor)->id] = (*actor)->keeper);
    }
    enrol(event.ship, event);
    enrol(event.other_ship, event);
    count_dealing(event, 1);

    Ship* const ship = event.ship ? world_.find(world_.handle_of(event.ship->id)) : nullptr;
    Port* const port =
        event.port && world_.state.has_port(event.port->id) ? &world_.port(event.port->id) : nullptr;
    if (event.kind == EventKind::ship_lost && event.ship) {
        ships_.erase(event.ship->id);
        if (ship != nullptr) lose_ship(world_, *ship, {.cause = event.cause});
        commit_roster(world_);
    } else if (port != nullptr) {
        if (ship != nullptr && (event.kind == EventKind::made_port || begins_a_career(event)))
            bring_to_quay(world_, *ship, port->id);
        follow_at(*port, event);
    }
    world_.events.clear();
}

void Reenactment::follow_at(Port& port, const Event& event) {
    if (event.kind == EventKind::famine || event.kind == EventKind::famine_ended)
        famines_[port.id] = event.kind == EventKind::famine;
    if (event.kind == EventKind::tax_raised || event.kind == EventKind::tax_cut)
        port.policy.tax = event.amount;
    if (event.kind == EventKind::tariff_set) port.policy.tariff = event.amount;
    if (event.kind == EventKind::haven_fell) {
        port.policy = {.tax = 0};
        close_contract(world_, port, Cause::expired);
    }
    if (event.good) follow_trade(world_, port, event, *event.good);
    for (const ChanceEvent& chance : world_.rules.chance_events) {
        if (event.kind == EventKind::chance_event && chance.name == event.subject)
            without_launches(world_, [&] { start_event(world_, port, chance); });
    }
    if (const auto stance = stance_after(event.kind); stance && event.other_port)
        stances_[{port.id, event.other_port->id}] = *stance;
}

void Reenactment::restore_stances() {
    for (const Port& port : world_.state.ports) {
        for (const Opinion& opinion : port.opinions) {
            stances_.try_emplace(
                {port.id, opinion.of},
                stance_for(world_.rules, natural_opinion(world_, port, opinion.of), Stance::neutral));
        }
    }
    for (const auto& [pair, stance] : stances_) {
        Port& port = world_.port(pair.first);
        if (stance_toward(world_, port, pair.second) != stance)
            sway(world_, port, pair.second,
                 opinion_for(world_.rules, stance) - opinion_of(world_, port, pair.second));
    }
}

// An event may name a ship that is lost, or give no more than her name.
void Reenactment::enrol(const std::optional<ShipActor>& actor, const Event& event) {
    if (!actor || !actor->keeper.id) return;
    Ship* ship = world_.find(world_.handle_of(actor->id));
    if (actor->id.value >= world_.state.ships_born) {
        const auto& yard = event.other_port ? event.other_port : event.port;
        ship = &launch_as_told(world_, *actor, yard && world_.state.has_port(yard->id) ? yard->id : PortId{},
                               event.position);
    }
    if (ship != nullptr || ships_.contains(actor->id)) ships_[actor->id] = *actor;
    if (ship != nullptr) conform(world_, *ship, *actor);
}

void Reenactment::count_dealing(const Event& event, double sign) {
    if (event.kind == EventKind::plunder && event.ship && event.other_ship) {
        owed_[event.ship->id].gold += sign * event.gold;
        owed_[event.other_ship->id].gold -= sign * event.gold;
    }
    const bool buys = event.kind == EventKind::cargo_bought;
    if ((!buys && event.kind != EventKind::cargo_sold) || !event.ship || !event.good) return;
    Owed& owed = owed_[event.ship->id];
    owed.gold += (buys ? -sign : sign) * event.gold;
    owed.cargo[*event.good] += (buys ? sign : -sign) * event.amount;
}

void Reenactment::drain_events() {
    for (const Event& event : world_.events) count_dealing(event, -1);
    world_.events.clear();
}

}  // namespace spindrift::sim
