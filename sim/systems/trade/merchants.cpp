#include "sim/systems/trade/trade.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/combat/blockades.hpp"
#include "sim/mechanics/combat/convoys.hpp"
#include "sim/mechanics/combat/havens.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/trade/dealing.hpp"
#include "sim/systems/trade/merchant_ladder.hpp"

namespace spindrift::sim {
namespace {

constexpr double hailing_distance = 90;
constexpr Tick passage_period = 60;
constexpr Tick station_period = 2 * passage_period;  // a ship in convoy looks to her consorts this often
constexpr Tick company_period = 4 * passage_period;  // and one alone looks for some
constexpr Tick longest_errand_of_mercy = seconds(20);

// She has seen enemy colours over the port that she was bound for.
void give_up_on(World& world, Ship& ship, PortId port) {
    sight_port(world, ship, world.port(port));
    learn_of_enemy(ship, Allegiance(world.port(port)).realm);
    if (port == ship.home) {
        find_home_fallen(world, ship);
        return;
    }
    if (next_call(ship) == port)
        ship.voyage.stops[ship.voyage.next_stop++].given_up =
            world.port(port).is_haven() ? Setback::black_flag : Setback::war;
    give_order(world, ship, next_leg(world, ship));
}

void come_to_port(World& world, Ship& ship, Port& port) {
    const bool chased_in = ship.doing<Fleeing>() != nullptr;
    arrive(world, ship, port);
    if (hostile(world, ship, port)) {
        give_up_on(world, ship, port.id);
        return;
    }
    // Chased back into her own harbour, she keeps her cargo and tries again.
    const bool tries_again = chased_in && ship.voyage.next_stop == 0 && !ship.voyage.stops.empty() &&
                             world.now() - ship.voyage.departed < ticks_per_day;
    if (port.id == ship.home && !tries_again) {
        end_voyage(world, ship, port);
        return;
    }
    if (next_call(ship) == port.id) do_business(world, ship, port);
    if (crew_food_days(world.rules, ship) < 1)
        victual(world, ship, port, world.rules.crews.bold_victual_days);
    const Tick until = end_of_stay(world, ship);
    give_order(world, ship,
               {chased_in ? Activity{Sheltering{until}} : Activity{Trading{until}}, ship.decision});
}

bool is_staying(const World& world, const Ship& ship, const Port& port) {
    if (const auto* trading = ship.doing<Trading>()) {
        const bool unfit = ship.hull < lesser(ship.hull_soundness, world.rules.sailing.jury_hull) ||
                           ship.rig < lesser(ship.rig_soundness, world.rules.sailing.jury_rig);
        return world.now() < trading->until || unfit;
    }
    if (const auto* sheltering = ship.doing<Sheltering>()) return world.now() < sheltering->until;
    return port.id == ship.home && ship.doing<Idle>();
}

void lie_in_port(World& world, Ship& ship, Port& port) {
    if (ship.doing<Sailing>() || ship.doing<Fleeing>() || hostile(world, ship, port)) {
        come_to_port(world, ship, port);
        return;
    }
    if (ship.hull < 1 || ship.rig < 1) refit(world, ship, port, in_days(order_period));
    if (!is_staying(world, ship, port)) {
        give_order(world, ship, next_leg(world, ship));
    }
}

bool in_distress(const Rules& rules, const Ship& ship) {
    const bool helpless = lesser(ship.hull, ship.rig) < rules.sailing.crippled && !can_jury_rig(rules, ship);
    return helpless || ship.hungry_days > 0;
}

// She hands over half her spares; the stricken ship must still mend herself.
void render_aid(World& world, Ship& ship, Ship& stricken) {
    for (const Good good : {Good::food, Good::wood, Good::fiber})
        transfer(ship.stores[good], stricken.stores[good], ship.stores[good] / 2);
    announce(world, EventKind::aid_at_sea, {.ship = &ship, .other_ship = &stricken});
}

void answer_or_abandon(World& world, Ship& ship, ShipHandle handle) {
    Ship* stricken = world.find(handle);
    const bool still_needed = stricken != nullptr && stricken->role == Role::merchant &&
                              !world.helm(*stricken).moored && in_distress(world.rules, *stricken);
    if (still_needed && within(world.position(ship), world.position(*stricken), hailing_distance)) {
        render_aid(world, ship, *stricken);
    } else if (still_needed && world.now() - ship.decision.tick < longest_errand_of_mercy) {
        return;
    }
    give_order(world, ship, next_leg(world, ship));
}

// The few in distress look for a helper, rather than every ship looking for them.
void signal_distress(World& world, Ship& ship) {
    if (world.helm(ship).moored || !in_distress(world.rules, ship)) return;
    const Ship* helper = nearest_ship(
        world, world.position(ship), world.rules.sailing.aid_range, Among::merchants, [&](const Ship& other) {
            const auto* assisting = other.doing<Assisting>();
            if (assisting != nullptr) return assisting->stricken == ship.handle;
            const bool friendly =
                other.home == ship.home || std::ranges::find(other.friends, ship.home) != other.friends.end();
            return friendly && same_side(world, ship, other) && !other.by_hand && other.doing<Sailing>() &&
                   !in_distress(world.rules, other) && crew_food_days(world.rules, other) > 1;
        });
    if (helper == nullptr) return;
    const double range = distance(world.position(ship), world.position(*helper));
    give_order(world, *world.find(helper->handle),
               {Assisting{ship.handle},
                {Reason::answer_distress, {{{Figure::distance, range}}}, {}, ship.handle.id}});
}

bool sees_enemy_colours(const World& world, const Ship& ship, PortId port) {
    if (!within(world.position(ship), world.position(port), world.rules.knowledge.sight_range)) return false;
    return hostile(world, ship, world.port(port));
}

// A blockaded port makes smoke, to warn off those who are bound for it.
void heed_blockade(World& world, Ship& ship, PortId port) {
    if (!port || !within(world.position(ship), world.position(port), warning_range(world.rules)) ||
        !blockade_deters(world, world.port(port), ship) || port != next_call(ship))
        return;
    ship.voyage.stops[ship.voyage.next_stop++].given_up = Setback::blockade;
    give_order(world, ship, next_leg(world, ship));
}

// A variant keeps its kind at its end: her activity's by her fittings, and a port's ruler's by its
// prosperity.
void fetch_state(const World& world, Slot slot) {
    const Ship& ship = world.state.ships[slot];
    fetch(ship.fittings, ship.threat, world.state.helms[slot].harbour);
}

// What she will read, if she has anything to reconsider.
void fetch_outlook(const World& world, Slot slot) {
    const Ship& ship = world.state.ships[slot];
    const Helm& helm = world.state.helms[slot];
    const bool looks_about = !helm.moored && (ship.threat || is_due(world.now(), slot, passage_period));
    if (!looks_about && !helm.moored) return;
    fetch(ship.handle, ship.flag.realm);
    if (helm.harbour) {
        const Port& port = world.port(helm.harbour);
        fetch(port.id, port.prosperity, port.fealty);
    }
    if (!looks_about) return;
    fetch(ship.stores[Good::food], ship.captain.boldness, ship.decision, ship.rumour,
          world.state.motions[slot]);
    if (helm.harbour) fetch(world.island(helm.harbour), world.port(helm.harbour).blockaded_until);
    if (ship.threat.slot >= world.state.ships.size()) return;
    fetch_aspect(world, ship.threat.slot);
    fetch(ship.respite_until, ship.stores[Good::weapons], ship.voyage, ship.book);
}

void command(World& world, Ship& ship) {
    // Not from her handle, which is seldom in the cache.
    const auto slot = static_cast<Slot>(&ship - world.state.ships.data());
    const Helm& helm = world.state.helms[slot];
    // With no raider in sight, a ship on passage has little to reconsider.
    const bool looks_about = is_due(world.now(), slot, passage_period);
    if (!helm.moored && !looks_about && ship.doing<Sailing>() && !ship.threat) return;
    if (ship.unrest.risen() || answers_to_player(world, ship)) return;
    if (helm.moored) {
        lie_in_port(world, ship, world.port(helm.harbour));
        return;
    }
    if (ship.doing<Sailing>() && looks_about && !ship.player) {
        heed_blockade(world, ship, helm.harbour);
        if (is_due(world.now(), slot, ship.convoy.commodore ? station_period : company_period))
            keep_company(world, ship);
    }
    if (ship.doing<Sailing>() && sees_enemy_colours(world, ship, helm.harbour))
        give_up_on(world, ship, helm.harbour);
    if (const auto* assisting = ship.doing<Assisting>()) answer_or_abandon(world, ship, assisting->stricken);
    if (const Verdict verdict = merchant_verdict(world, ship)) {
        give_order(world, ship, *verdict);
    } else {
        ship.threat = {};
    }
}

}  // namespace

void command_merchants(World& world) {
    each_ship<order_period, 6>(world, SlotRole::merchant, fetch_state, fetch_outlook, command);
    each_slot<passage_period>(world, [](World& sea, Slot slot) {
        if (!is_warship(sea, slot)) signal_distress(sea, sea.state.ships[slot]);
    });
}

}  // namespace spindrift::sim
