#include "sim/systems/trade/trade.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/combat/blockades.hpp"
#include "sim/mechanics/realms/mail.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/trade/planner.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick dispatch_period = 20;
constexpr double fit_for_sea = 0.85;

std::optional<Decision> reason_to_stay(const World& world, const Port& home, const Ship& ship) {
    const double larder = food_days(world.rules, home);
    const bool desperate = larder < world.rules.voyages.hungry_food_days / 2;
    const double condition = lesser(ship.hull, ship.rig);
    if (condition < (desperate ? world.rules.sailing.crippled : fit_for_sea)) {
        return Decision{Reason::refitting, {{{Figure::hull, condition}}}, home.id};
    }
    if (blockade_deters(world, home, ship) && !desperate) {
        return Decision{
            Reason::blockaded, {{{Figure::danger, home.danger}, {Figure::food_days, larder}}}, home.id};
    }
    return std::nullopt;
}

// Under a flag of truce, and ahead of any errand but bread for a starving town.
bool carry_letter(World& world, Ship& ship, const Port& home) {
    const PortId court = letter_waiting(world, home);
    if (!court || lesser(ship.hull, ship.rig) < fit_for_sea ||
        (home.famine && !world.dice("letter", ship.handle.id.value).chance(0.3)))
        return false;
    const Decision why{Reason::carry_letter,
                       {{{Figure::distance, distance(world.position(home.id), world.position(court))}}},
                       court,
                       {},
                       world.now()};
    begin_voyage(world, ship, {.plan = why, .stops = {{court, Reason::carry_letter}}}, 0, 0);
    ship.colours = Colours::truce;
    return true;
}

void dispatch(World& world, Slot slot) {
    Ship& ship = world.state.ships[slot];
    const auto* idle = ship.doing<Idle>();
    if (idle == nullptr || ship.player || world.now() < idle->until || port_of(world, ship) != ship.home)
        return;
    Port& home = world.port(ship.home);
    if (home.is_haven()) return;
    if (home.is_ruin()) return seek_new_home(world, ship, Cause::ruin);
    if (carry_letter(world, ship, home)) return;
    if (const auto why = reason_to_stay(world, home, ship)) {
        give_order(world, ship, {Idle{world.now()}, *why});
        return;
    }
    Planner planner(world, home, ship);
    plan_voyage(planner);
    const bool hungry = food_days(world.rules, home) < world.rules.voyages.hungry_food_days / 2;
    // What has just gone wrong at sea says more than that nobody else is left to try.
    const bool just_failed =
        home.food_errand.failed_for != Cause::none && home.food_errand.failed + ticks_per_day > world.now();
    if (hungry && planner.found_no_food && !just_failed) home.food_errand = {Cause::no_seller, world.now()};
    if (planner.voyage.stops.empty()) {
        give_order(world, ship,
                   {Idle{world.now() + seconds(world.rules.voyages.rest_seconds)}, planner.voyage.plan});
    } else {
        begin_voyage(world, ship, std::move(planner.voyage), planner.purse, planner.migrants);
    }
}

// A port with no hull cannot send for one, and a port with one cannot spare her, so either builds its own.
void build_on_the_beach(World& world, Port& port) {
    const auto& rules = world.rules.fleets;
    if (port.is_haven() || port.is_ruin()) return;
    if (port.launch_due != 0) {
        if (world.now() < port.launch_due) return;
        port.launch_due = 0;
        const Ship& sloop = launch(world, Role::merchant, HullClass::sloop, port.id, port.id).ship;
        announce(world, EventKind::ship_launched,
                 {.port = &port, .ship = &sloop, .cause = Cause::beach_built});
        return;
    }
    // With nothing else afloat, the whole town turns out and takes whatever pay there is.
    const bool affordable = port.fleet.empty() || port.gold >= rules.beach_gold;
    if (port.fleet.size() >= rules.least_hulls || !affordable || !sea_has_room(world)) return;
    spend(world, port, rules.beach_gold, Flow::shipbuilding);
    use_up(world, port, Good::wood, world.rules.production.materials_per_ship, Flow::shipbuilding);
    port.launch_due = world.now() + days(rules.beach_days) + 1;
}

}  // namespace

void dispatch_ships(World& world) {
    each_slot<dispatch_period, 4>(
        world,
        [&](Slot slot) {
            return world.derived.slot_roles[slot] == SlotRole::merchant && world.state.helms[slot].moored;
        },
        [](const World& sea, Slot slot) {
            fetch(sea.state.ships[slot].handle, sea.state.ships[slot].fittings);
        },
        [](const World& sea, Slot slot) {
            const Ship& ship = sea.state.ships[slot];
            const auto* idle = ship.doing<Idle>();
            if (idle != nullptr && idle->until <= sea.now() && ship.home)
                fetch_bytes(&sea.port(ship.home), port_head);
        },
        dispatch);
    each_port<society_period>(world, build_on_the_beach);
}

}  // namespace spindrift::sim
