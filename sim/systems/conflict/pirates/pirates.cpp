#include "sim/systems/conflict/conflict.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/combat/blockades.hpp"
#include "sim/mechanics/combat/havens.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/haunts.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/conflict/ladders.hpp"

namespace spindrift::sim {
namespace {

constexpr double elapsed_days = in_days(order_period);
constexpr double landing_range = 110;  // from the shore
constexpr double fit_for_sea = 0.9;
constexpr Tick carousing = seconds(20);
constexpr Tick time_away = days(12);  // how long a haven expects a raider to be gone

// A cruel lord, or one who lives for plunder, has his raiders take more.
double ruthlessness(const World& world, const Ship& pirate) {
    const PirateLord* lord = pirate.home ? world.port(pirate.home).lord() : nullptr;
    if (lord == nullptr) return 1;
    const auto& rules = world.rules.piracy;
    return 1 + rules.cruel_raids * lord->cruelty +
           (lord->agenda == WarAgenda::plunder ? rules.plunder_raids : 0);
}

void raid(World& world, Ship& pirate, Port& port) {
    const auto& rules = world.rules.piracy;
    const double share = ruthlessness(world, pirate) / fortification(world.rules, port);
    double food = load(port, pirate.stores, Good::food, rules.raid_food * share, Flow::raids);
    if (pirate.decision.reason == Reason::feed_haven)
        food += load(port, pirate.cargo, Good::food, hold_free(world.rules, pirate), Flow::raids);
    for (const Good good : {Good::wood, Good::fiber})
        load(port, pirate.stores, good, rules.raid_timber / 2 - pirate.stores[good], Flow::raids);
    load(port, pirate.stores, Good::weapons,
         world.rules.hulls[pirate.hull_class].guns - pirate.stores[Good::weapons], Flow::raids);
    const double gold =
        withdraw(port, pirate.gold, port.gold * clamp01(rules.raid_gold_share * share), Flow::raids);
    pirate.next_raid =
        world.now() + days(rules.raid_days * lesser(1, food / greater(rules.raid_food * share, 1) + 0.05));
    pirate.voyage.departed = world.now();
    for (Rumour* rumour : {&pirate.rumour, &port.rumour})
        note_robbery(*rumour, gold + food * world.rules.goods[Good::food].base_price);
    announce(world, EventKind::raid, {.port = &port, .ship = &pirate, .amount = food, .gold = gold});
    sack(world, port, Cause::raid);
    raise_danger(port, world.rules.navy.raid_danger);
    post_bounty(world, port, pirate, world.rules.navy.raid_bounty);
    hear_of_havens(world, pirate, port.book);
    sight_port(world, pirate, port);
}

// Returns whether she stays.
bool lie_in_haven(World& world, Ship& pirate, Port& port) {
    if (!pirate.doing<Idle>()) {
        arrive(world, pirate, port);
        if (!port.is_haven()) return false;
        fence_loot(world, pirate, port);
        check_in(port, pirate);
        give_order(world, pirate,
                   {Idle{world.now() + carousing}, {.reason = Reason::refitting, .port = port.id}});
    }
    if (port.is_haven()) {
        refit(world, pirate, port, elapsed_days);
        if (world.now() < pirate.doing<Idle>()->until || lesser(pirate.hull, pirate.rig) < fit_for_sea)
            return true;
        victual(world, pirate, port, world.rules.piracy.victual_days);
        top_up(world, pirate, port, Good::weapons, world.rules.hulls[pirate.hull_class].guns);
        pirate.voyage.departed = world.now();
    }
    if (pirate.home == port.id) check_out(world, port, pirate, time_away);
    sight_port(world, pirate, port);
    return false;
}

// What she knows of the trade she has mostly learned for herself.
void learn_the_trade(const World& world, Ship& pirate) {
    pirate.rumour.raider_days += elapsed_days;
    if (pirate.doing<Fleeing>() || pirate.doing<HoveTo>() || pirate.decision.reason == Reason::run_to_mend)
        pirate.rumour.losses += world.rules.returns.fright_per_day * elapsed_days;
}

void keep_blockade(World& world, Ship& pirate) {
    if (const auto* blockading = pirate.doing<Blockading>()) {
        pirate.station = blockading->port;
        pirate.station_until = blockading->until;
    }
    // Running down what tries to pass is part of it.
    if (pirate.station && world.now() < pirate.station_until &&
        (pirate.doing<Blockading>() || pirate.doing<Chasing>()))
        press_blockade(world, pirate, world.port(pirate.station), elapsed_days);
}

void command(World& world, Ship& pirate) {
    learn_the_trade(world, pirate);
    if (pirate.unrest.risen() || answers_to_player(world, pirate)) return;
    const PortId berth = port_of(world, pirate);
    if (berth && pirate.decision.reason == Reason::seek_pardon && !world.port(berth).is_haven())
        return grant_pardon(world, pirate, world.port(berth));
    if (berth && lie_in_haven(world, pirate, world.port(berth))) return;
    if (berth) cast_off(world, pirate.handle.slot);
    tire_of_chase(world, pirate, world.rules.piracy.chase_seconds);
    give_order(world, pirate, pirate_order(world, pirate));
    note_haunt(world, pirate);
    keep_blockade(world, pirate);
    if (lesser(pirate.hull, pirate.rig) < 1 && !pirate.doing<HoveTo>() && !pirate.doing<Chasing>() &&
        !pirate.doing<Fleeing>())
        jury_rig(world, pirate, world.rules.piracy.running_repairs * elapsed_days);

    if (const auto* raiding = pirate.doing<Raiding>()) {
        Port& port = world.port(raiding->port);
        const Island& island = world.island(port.id);
        if (hostile(world, pirate, port) &&
            within(world.position(pirate), island.position, island.shore + landing_range))
            raid(world, pirate, port);
    }
}

}  // namespace

void command_pirates(World& world) {
    each_ship<order_period, 1>(world, SlotRole::pirate, fetch_warship, fetch_horizon, command);
}

}  // namespace spindrift::sim
