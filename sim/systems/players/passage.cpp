#include "sim/systems/players/passage.hpp"

#include <algorithm>

#include "sim/lanes/chart.hpp"
#include "sim/lanes/routing.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/systems/players/chandlery.hpp"

namespace spindrift::sim {
namespace {

constexpr double near_enough = 30;
constexpr double storm_warning = 200;  // how far ahead she looks for weather
constexpr double least_gain = 10;

// Notes each enemy that has come within range, and returns one that she had not noted before.
ShipId sight_enemies(const Deck& deck) {
    const World& world = deck.world;
    const Vec2 here = world.position(deck.ship);
    auto& sighted = deck.player.sighted;
    std::erase_if(sighted, [&](ShipId id) {
        const Ship* other = world.find(world.handle_of(id));
        return other == nullptr || !within(here, world.position(*other), world.rules.players.sight_range);
    });
    ShipId stranger;
    const double range = lesser(world.rules.players.encounter_range, world.rules.players.sight_range);
    each_slot_near(world, here, range, [&](Slot slot) {
        const Ship& other = world.state.ships[slot];
        if (!hostile(world, deck.ship, other) || std::ranges::count(sighted, other.handle.id) > 0) return;
        stranger = other.handle.id;
        sighted.push_back(stranger);
    });
    return stranger;
}

// Notes each storm that lies across her way, and returns whether one is new to her.
bool sight_storms(const Deck& deck, Vec2 mark) {
    const auto& storms = deck.world.state.weather.storms;
    auto& sighted = deck.player.storms_sighted;
    std::erase_if(sighted, [&](std::uint32_t id) { return std::ranges::count(storms, id, &Storm::id) == 0; });
    const Vec2 here = deck.world.position(deck.ship);
    const Vec2 ahead = here + direction(mark - here) * lesser(storm_warning, distance(here, mark));
    const std::size_t known = sighted.size();
    for (const Storm& storm : storms) {
        if (within(ahead, storm.position, storm.radius) && std::ranges::count(sighted, storm.id) == 0)
            sighted.push_back(storm.id);
    }
    return sighted.size() > known;
}

// Whether she has gone too long without shortening the way that is left.
bool is_baffled(const Deck& deck, const std::vector<Vec2>& marks) {
    Passage& passage = deck.player.passage;
    double left = 0;
    Vec2 from = deck.world.position(deck.ship);
    for (const Vec2 mark : marks) {
        left += distance(from, mark);
        from = mark;
    }
    if (left < passage.least_left - least_gain) {
        passage.least_left = left;
        passage.gained = deck.world.now();
    }
    return deck.world.now() - passage.gained > seconds(deck.world.rules.players.baffled_seconds);
}

std::optional<Halt> reason_to_halt(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    Passage& passage = player.passage;
    const std::vector<Vec2> marks = marks_ahead(world, ship);
    if (marks.empty()) return Halt::disabled;
    if (!passage.port && has_reached(world, ship, passage.goal)) return Halt::arrived;
    passage.met = sight_enemies(deck);
    if (passage.met) return Halt::encounter;
    const Report* report = passage.port ? find_report(ship.book, passage.port) : nullptr;
    if (report != nullptr && hostile(world, ship, *report)) return Halt::port_closed;
    if (sight_storms(deck, marks.front())) return Halt::storm;
    if (is_baffled(deck, marks)) return Halt::no_way;
    return std::nullopt;
}

}  // namespace

void begin_passage(const Deck& deck, PortId port, Vec2 point) {
    const auto& [world, player, ship] = deck;
    const Vec2 here = world.position(ship);
    const Route route = port ? plot_route(world, here, port) : plot_route(world, here, point);
    const Vec2 goal = route.waypoints.back().point;
    const Decision why{Reason::auto_travel, {{{Figure::distance, route.length}}}, port};
    give_order(world, ship, {port ? Activity{Sailing{port}} : Activity{Cruising{goal}}, why});
    set_course(world, ship, route);
    player.passage = {
        .port = port, .goal = goal, .under_way = true, .least_left = route.length, .gained = world.now()};
    // She sails with her eyes open: what is in view already does not halt her.
    sight_enemies(deck);
    sight_storms(deck, route.waypoints.front().point);
}

void keep_watch(const Deck& deck) {
    if (const auto why = reason_to_halt(deck)) halt(deck, *why);
}

void halt(const Deck& deck, Halt why) {
    end_passage(deck.player, why);
    if (deck.ship.doing<Sailing>() || deck.ship.doing<Cruising>()) deck.await_orders();
}

void end_passage(Player& player, Halt why) {
    if (!player.passage.under_way) return;
    player.passage.under_way = false;
    player.passage.halt = why;
}

void make_for_port(const Deck& deck, PortId port, Reason why) {
    const auto& [world, player, ship] = deck;
    if (!port) return;
    ship.voyage = {.plan = {.reason = why, .port = port, .tick = world.now()},
                   .stops = {{port, why}},
                   .departed = ship.voyage.departed};
    if (!ship.doing<Adrift>()) give_order(world, ship, next_leg(world, ship));
}

void make_port(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    deck.berth() = port.id;
    arrive(world, ship, port);
    hear_gossip(world, ship, port);
    for (Purchase& purchase : deck.purchases()) {
        if (purchase.port != port.id) purchase.port = {};
    }
    const double days_out = in_days(world.now() - ship.voyage.departed);
    train(world, ship, &Captain::seamanship, world.rules.captains.voyage_experience * lesser(1, days_out));
    announce(world, EventKind::made_port, {.port = &port, .ship = &ship});
    pay_wages(deck, days_out);
    if (player.is_away()) ++player.absence->calls;
    give_order(world, ship, {Idle{end_of_stay(world, ship)}, {Reason::awaiting_orders}});
}

std::vector<Vec2> marks_ahead(const World& world, const Ship& ship) {
    const auto* sailing = ship.doing<Sailing>();
    const auto* cruising = ship.doing<Cruising>();
    if (sailing == nullptr && cruising == nullptr) return {};
    std::vector<Vec2> marks;
    if (world.helm(ship).on_course) marks = ship.course.waypoints;
    marks.push_back(sailing != nullptr ? world.position(sailing->port) : cruising->point);
    return marks;
}

bool has_reached(const World& world, const Ship& ship, Vec2 point) {
    return within(world.position(ship), open_water(world, point), near_enough);
}

}  // namespace spindrift::sim
