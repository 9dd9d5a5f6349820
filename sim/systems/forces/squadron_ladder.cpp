#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/combat/convoys.hpp"
#include "sim/mechanics/ports/companies.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/mechanics/tactics/manoeuvres.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/systems/forces/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr double committed_odds = 0.75;  // of those wanted, once shots have been fired
constexpr double line_breaks = 1.7;  // times the range of action, at which each ship takes her own opponent
constexpr double station_keeping = 0.85;  // of the slowest ship's speed, so that the rear can close up
constexpr double transports_berth = 450;

// The quarterdeck of the flagship.
struct Quarterdeck {
    const World& world;
    const Squadron& squadron;
    const Ship& flagship;
    std::vector<const Ship*> enemies;  // in sight: their warships nearest first, or else their transports
    double odds = 0;

    [[nodiscard]] Weighed time_left() const {
        return {Figure::days_left, greater(0, in_days(squadron.orders.until - world.now()))};
    }
};

// An enemy that is making off at her own best pace is let go.
bool is_getting_away(const World& world, const Ship& enemy, const Ship& flagship) {
    const Vec2 offset = world.position(enemy) - world.position(flagship);
    return !within(offset, {}, line_breaks * action_range(world.rules)) && !enemy.doing<Chasing>() &&
           !enemy.doing<InLine>() && dot(offset, world.helm(enemy).heading) > 0.5 * length(offset) &&
           (enemy.doing<Sailing>() || enemy.doing<Fleeing>());
}

Quarterdeck look_about(const World& world, const Squadron& squadron) {
    const Rules& rules = world.rules;
    Quarterdeck deck{world, squadron, *world.find(squadron.ships.front())};
    if (deck.flagship.foes.empty()) return deck;
    const Vec2 here = world.position(deck.flagship);
    each_warship_near(world, here, rules.squadrons.sight_range, [&](Slot slot) {
        const Ship& other = world.state.ships[slot];
        // A prize that has just changed hands is left alone, as any ship is that has just struck.
        const bool spared = other.robbed_by && world.now() < other.respite_until;
        if (other.role != Role::pirate && !spared && takes_for_enemy(deck.flagship, other) &&
            !is_getting_away(world, other, deck.flagship))
            deck.enemies.push_back(&other);
    });
    const auto carries = [&](const Ship* ship) { return is_transport(rules, ship->hull_class); };
    if (!std::ranges::all_of(deck.enemies, carries)) std::erase_if(deck.enemies, carries);
    std::ranges::sort(deck.enemies, {}, [&](const Ship* ship) {
        return std::pair(distance_squared(here, world.position(*ship)), ship->handle.id);
    });
    const auto weight = [&](const Ship& ship) {
        return strength(rules, ship) * rules.hulls[ship.hull_class].armour;
    };
    double ours = 0;
    double theirs = 1e-6;
    for (const ShipHandle ship : squadron.ships)
        ours += carries(world.find(ship)) ? 0 : weight(*world.find(ship));
    for (const Ship* enemy : deck.enemies) theirs += weight(*enemy);
    deck.odds = lesser(ours / theirs, 99);
    return deck;
}

Verdict answer_enemy(const Quarterdeck& deck) {
    const auto& [world, squadron, flagship, enemies, odds] = deck;
    if (enemies.empty()) return std::nullopt;
    const bool committed =
        world.now() - flagship.last_broadside < seconds(5 * world.rules.combat.reload_seconds);
    const double wanted = world.rules.squadrons.fighting_odds * (committed ? committed_odds : 1);
    const Ship& nearest = *enemies.front();
    Decision why{
        Reason::give_battle, {{{Figure::odds, odds}, {Figure::odds_wanted, wanted}}}, {}, nearest.handle.id};
    if (odds >= wanted) {
        const bool has_better_to_do = squadron.done != Cause::none || squadron.calling_at;
        if (has_better_to_do && !in_action(world, nearest.handle.slot) && !committed) return std::nullopt;
        return Order{Chasing{nearest.handle, world.now()}, why};
    }
    if (is_transport(world.rules, nearest.hull_class)) return std::nullopt;
    why.reason = Reason::refuse_battle;
    why.port = squadron.base;
    return Order{Sailing{squadron.base}, why};
}

Verdict go_home(const Quarterdeck& deck) {
    if (deck.squadron.done == Cause::none) return std::nullopt;
    return Order{Sailing{deck.squadron.base},
                 {Reason::return_to_base, {{deck.time_left()}}, deck.squadron.base}};
}

Verdict revictual(const Quarterdeck& deck) {
    const PortId port = deck.squadron.calling_at;
    if (!port) return std::nullopt;
    return Order{
        Sailing{port},
        {Reason::resupply, {{{Figure::food_days, crew_food_days(deck.world.rules, deck.flagship)}}}, port}};
}

Verdict obey_orders(const Quarterdeck& deck) {
    const auto& [task, port, sailed, until] = deck.squadron.orders;
    const auto because = [&](Reason reason) {
        return Decision{reason, {{deck.time_left()}}, deck.squadron.orders.port};
    };
    if (task == Task::settle || task == Task::proclaim)
        return Order{Landing{port}, because(Reason::land_settlers)};
    if (task == Task::guard) return Order{Patrolling{port, until}, because(Reason::guard_port)};
    return Order{Blockading{port, until},
                 because(task == Task::land ? Reason::land_troops : Reason::blockade_enemy)};
}

constexpr std::array admirals_ladder{answer_enemy, go_home, revictual, obey_orders};

// One of her ships, which has seen her signal.
struct Consort {
    const Quarterdeck& deck;
    const Order& signal;
    const Ship& ship;
    std::size_t place;  // in the line
    const World& world = deck.world;
    bool transport = is_transport(world.rules, ship.hull_class);

    [[nodiscard]] bool on_duty() const {
        return (signal.why.reason >= Reason::blockade_enemy && signal.why.reason <= Reason::land_settlers) &&
               is_off(world, deck.flagship, deck.squadron.orders.port);
    }
};

Verdict keep_out_of_action(const Consort& consort) {
    if (!consort.transport || consort.signal.why.reason != Reason::give_battle) return std::nullopt;
    const Ship& enemy = *consort.deck.enemies.front();
    const double range = distance(consort.world.position(consort.ship), consort.world.position(enemy));
    const Decision why{Reason::keep_out_of_action, {{{Figure::distance, range}}}, {}, enemy.handle.id};
    return range < transports_berth ? Order{Fleeing{enemy.handle}, why}
                                    : Order{HoveTo{consort.world.now()}, why};
}

// The line comes up together, and then each ship takes her opposite number.
Verdict engage_opposite(const Consort& consort) {
    const auto& enemies = consort.deck.enemies;
    const World& world = consort.world;
    if (consort.signal.why.reason != Reason::give_battle ||
        !within(world.position(consort.deck.flagship), world.position(*enemies.front()),
                line_breaks * action_range(world.rules)))
        return std::nullopt;
    const auto* chasing = consort.ship.doing<Chasing>();
    const Ship* opponent = chasing != nullptr ? world.find(chasing->quarry) : nullptr;
    if (std::ranges::count(enemies, opponent) == 0) opponent = enemies[consort.place % enemies.size()];
    Decision why = consort.signal.why;
    why.ship = opponent->handle.id;
    return Order{Chasing{opponent->handle, world.now()}, why};
}

Verdict run_for_it(const Consort& consort) {
    return consort.signal.why.reason == Reason::refuse_battle ? Verdict(consort.signal) : std::nullopt;
}

Verdict work_the_boats(const Consort& consort) {
    const Squadron& squadron = consort.deck.squadron;
    if (!consort.transport || squadron.orders.task != Task::land || !consort.on_duty()) return std::nullopt;
    const Port& port = consort.world.port(squadron.orders.port);
    const bool landing = needs_troops(squadron, consort.deck.flagship, port);
    const double aboard = static_cast<double>(consort.ship.troops.size());
    if (landing
            ? aboard == 0
            : !squadron.landed || aboard + 1 > consort.world.rules.hulls[consort.ship.hull_class].companies)
        return std::nullopt;
    return Order{
        Landing{port.id},
        {landing ? Reason::land_troops : Reason::take_off_troops, {{{Figure::companies, aboard}}}, port.id}};
}

Verdict cruise_for_prizes(const Consort& consort) {
    if (consort.ship.hull_class != HullClass::frigate || consort.place == 0 || !consort.on_duty())
        return std::nullopt;
    const World& world = consort.world;
    if (consort.deck.squadron.orders.task == Task::guard)
        return escort_convoy(world, consort.ship, consort.deck.squadron.orders.port);
    if (world.now() < consort.ship.respite_until) return std::nullopt;
    const Ship* prize = nearest_ship(
        world, world.position(consort.deck.flagship), world.rules.squadrons.prize_range, Among::merchants,
        [&](const Ship& merchant) {
            return takes_for_enemy(consort.ship, merchant) && world.now() >= merchant.respite_until &&
                   strikers(world, merchant, consort.ship) == 0;
        });
    if (prize == nullptr) return std::nullopt;
    return Order{Chasing{prize->handle, world.now()},
                 {Reason::hunt_enemy,
                  {{{Figure::distance, distance(world.position(consort.ship), world.position(*prize))}}},
                  {},
                  prize->handle.id}};
}

constexpr std::array consorts_ladder{keep_out_of_action, engage_opposite, run_for_it, work_the_boats,
                                     cruise_for_prizes};

}  // namespace

bool is_off(const World& world, const Ship& ship, PortId port) {
    return on_station(world, ship, port, world.rules.piracy.blockade_range);
}

bool needs_troops(const Squadron& squadron, const Ship& flagship, const Port& port) {
    if (port.fealty.realm != squadron.realm) return !port.is_haven() && takes_for_enemy(flagship, port);
    return is_overrun(port) || std::ranges::any_of(port.companies, [&](const Company& company) {
               return is_invader(port, company);
           });
}

void order_squadron(World& world, const Squadron& squadron) {
    const Quarterdeck deck = look_about(world, squadron);
    const Order signal = first_match(admirals_ladder, deck).value_or(Order{});
    double pace = 1e9;
    for (const ShipHandle ship : squadron.ships)
        pace = lesser(pace, best_speed(world.rules, *world.find(ship)));
    ShipHandle ahead;
    for (std::size_t place = 0; place < squadron.ships.size(); ++place) {
        Ship& ship = *world.find(squadron.ships[place]);
        if (ship.unrest.risen()) continue;
        Verdict order = first_match(consorts_ladder, Consort{deck, signal, ship, place});
        ship.convoy = {};
        if (!order && ahead) {
            order = Order{InLine{ahead}, {Reason::keep_line, {{deck.time_left()}}, {}, ahead.id}};
        } else if (!order) {
            order = signal;
            if (squadron.ships.size() > 1) ship.convoy = {ship.handle, station_keeping * pace};
        } else if (const auto* escorting = std::get_if<Escorting>(&order->activity)) {
            ship.convoy = world.find(escorting->charge)->convoy;
        }
        if (place == 0 || order->why.reason == Reason::keep_line) ahead = ship.handle;
        give_order(world, ship, *order);
    }
}

}  // namespace spindrift::sim
