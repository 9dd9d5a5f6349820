#include "sim/systems/conflict/conflict.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/combat/havens.hpp"
#include "sim/mechanics/knowledge/books.hpp"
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
constexpr Tick blockade_lingers = seconds(20);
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
    const double share = ruthlessness(world, pirate);
    const double food = load(port, pirate.stores, Good::food, rules.raid_food * share, Flow::raids);
    for (const Good good : {Good::wood, Good::fiber})
        load(port, pirate.stores, good, rules.raid_timber / 2 - pirate.stores[good], Flow::raids);
    load(port, pirate.stores, Good::weapons,
         world.rules.hulls[pirate.hull_class].guns - pirate.stores[Good::weapons], Flow::raids);
    const double gold =
        withdraw(port, pirate.gold, port.gold * clamp01(rules.raid_gold_share * share), Flow::raids);
    pirate.next_raid =
        world.now() + days(rules.raid_days * lesser(1, food / greater(rules.raid_food, 1) + 0.05));
    pirate.voyage.departed = world.now();
    announce(world, EventKind::raid, {.port = &port, .ship = &pirate, .amount = food, .gold = gold});
    raise_danger(port, world.rules.navy.raid_danger);
    post_bounty(world, port, pirate, world.rules.navy.raid_bounty);
    hear_of_havens(world, pirate, port.book);
    sight_port(world, pirate, port);
}

void press_blockade(World& world, const Ship& pirate, Port& port) {
    if (!hostile(world, pirate, port) ||
        !on_station(world, pirate, port.id, world.rules.piracy.blockade_range))
        return;
    if (port.blockaded_until + ticks_per_day < world.now())
        announce(world, EventKind::blockade, {.port = &port, .ship = &pirate});
    port.blockaded_until = world.now() + blockade_lingers;
    raise_danger(port, world.rules.piracy.blockade_danger * elapsed_days);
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

void command(World& world, Ship& pirate) {
    if (pirate.unrest.risen() || answers_to_player(world, pirate)) return;
    const PortId berth = port_of(world, pirate);
    if (berth && lie_in_haven(world, pirate, world.port(berth))) return;
    if (berth) cast_off(world, pirate.handle.slot);
    tire_of_chase(world, pirate, world.rules.piracy.chase_seconds);
    give_order(world, pirate, pirate_order(world, pirate));
    note_haunt(world, pirate);

    if (const auto* blockading = pirate.doing<Blockading>()) {
        pirate.station = blockading->port;
        pirate.station_until = blockading->until;
        press_blockade(world, pirate, world.port(blockading->port));
    } else if (const auto* raiding = pirate.doing<Raiding>()) {
        Port& port = world.port(raiding->port);
        const Island& island = world.island(port.id);
        if (hostile(world, pirate, port) &&
            within(world.position(pirate), island.position, island.shore + landing_range))
            raid(world, pirate, port);
    }
}

}  // namespace

void command_pirates(World& world) {
    each_ship<order_period>(world, SlotRole::pirate, command);
}

}  // namespace spindrift::sim
