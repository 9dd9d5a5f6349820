#include "sim/drills/arena.hpp"

#include <algorithm>

#include "sim/mechanics/ships/roster.hpp"
#include "sim/pipeline/founding.hpp"

namespace spindrift::sim::drills {
namespace {

constexpr Vec2 arena_size{12000, 9000};
constexpr Vec2 centre = arena_size * 0.5;
constexpr Vec2 east{1, 0};
constexpr Vec2 port_offset{-300, -800};
constexpr Vec2 far_corner{500, 500};
constexpr double range_scatter = 0.12;
constexpr double victual_days = 30;
constexpr PortId home_port{0};
constexpr double line_interval = 60;
constexpr RealmId own_flag{0};
constexpr RealmId enemy_flag{1};

struct Approach {
    double range;
    double cone_degrees;
};

// With the scatter, one is still inside notice and outside gun range, and the other inside gun range.
Approach approach(const Rules& rules, Arc arc) {
    if (arc == Arc::ahead) return {0.85 * notice_range(rules), 14};
    return {0.75 * rules.combat.gun_range, 30};
}

double degrees_off_the_bow(Vec2 offset) {
    return degrees_between(east, direction(offset));
}

void clear_ships(World& arena) {
    arena.state.ships.clear();
    arena.state.motions.clear();
    arena.state.helms.clear();
    arena.state.muster = {};
    for (Port& port : arena.state.ports) {
        port.fleet.clear();
        port.berths = 0;
    }
}

ShipHandle enter(World& arena, const Fitting& fitting, Vec2 position, Vec2 heading) {
    const bool pirate = fitting.role == Role::pirate;
    Launch& entry = launch(arena, fitting.role, fitting.hull_class, pirate ? PortId{} : home_port, {});
    entry.position = position;
    Ship& ship = entry.ship;
    if (!fitting.name.empty()) ship.name = fitting.name;
    ship.hull = fitting.hull;
    ship.rig = fitting.rig;
    ship.stores[Good::weapons] = fitting.guns;
    ship.stores[Good::food] = arena.rules.crews.food_per_day * victual_days;
    ship.captain.boldness = fitting.boldness;
    ship.captain.gunnery = fitting.gunnery;
    ship.captain.seamanship = fitting.seamanship;
    ship.bounty = pirate ? arena.rules.navy.plunder_bounty : 0;
    ship.commission_until = pirate ? 0 : arena.now() + days(victual_days);
    const ShipId id = ship.handle.id;
    commit_roster(arena);
    const ShipHandle handle = arena.handle_of(id);
    arena.state.helms[handle.slot].heading = heading;
    return handle;
}

// Each ship has her own slice of the cone, so that a pack is a spread and not a stack.
Vec2 station_of(const Rules& rules, const std::vector<Fitting>& ships, std::size_t index, Dice& dice) {
    const Arc arc = ships[index].arc;
    const auto in_arc = [&](const Fitting& ship) { return ship.arc == arc; };
    const auto before =
        std::count_if(ships.begin(), ships.begin() + static_cast<std::ptrdiff_t>(index), in_arc);
    const double across = (static_cast<double>(before) + dice.between(0.25, 0.75)) /
                          static_cast<double>(std::ranges::count_if(ships, in_arc));
    const auto [range, cone] = approach(rules, arc);
    const double reach = range * dice.between(1 - range_scatter, 1 + range_scatter);
    return centre + bearing(lerp(-cone, cone, across) * degree) * (arc == Arc::ahead ? reach : -reach);
}

// The enemy's van keeps her station, and each of the rest falls in astern.
void form_lines(World& arena, Lineup& lineup, Fitting consort, const std::vector<Fitting>& enemy, Vec2 van) {
    const Vec2 heading = direction(centre - van);
    consort.name.clear();
    consort.boldness = 1;
    for (std::size_t place = 0; place < enemy.size(); ++place) {
        const double astern = line_interval * static_cast<double>(place);
        lineup.opponents.push_back(enter(arena, enemy[place], van - heading * astern, heading));
        if (place > 0) lineup.consorts.push_back(enter(arena, consort, centre - east * astern, east));
    }
    for (Ship& ship : arena.state.ships) {
        const bool theirs = std::ranges::count(lineup.opponents, ship.handle) > 0;
        ship.colours = theirs ? Colours::national : Colours::marque;
        ship.flag.realm = theirs ? enemy_flag : own_flag;
        ship.foes = {theirs ? own_flag : enemy_flag};
    }
}

Division survey_arc(const World& arena, const std::vector<ShipHandle>& opponents,
                    const std::vector<Fitting>& fittings, Arc arc) {
    Division division{.arc = arc, .nearest = length(arena_size)};
    for (std::size_t index = 0; index < opponents.size(); ++index) {
        if (fittings[index].arc != arc) continue;
        const Vec2 offset = arena.state.motions[opponents[index].slot].position - centre;
        ++division.ships;
        division.nearest = lesser(division.nearest, for_report(length(offset)));
        division.furthest = greater(division.furthest, for_report(length(offset)));
        division.spread_degrees =
            greater(division.spread_degrees, degrees_off_the_bow(offset * (arc == Arc::ahead ? 1 : -1)));
        division.in_gun_range += length(offset) <= arena.rules.combat.gun_range ? 1 : 0;
    }
    return division;
}

Opening survey(const World& arena, const std::vector<ShipHandle>& opponents,
               const std::vector<Fitting>& fittings) {
    const auto [range, cone] = approach(arena.rules, fittings.front().arc);
    const Vec2 wind = arena.state.weather.wind;
    Opening opening{.arc = fittings.front().arc,
                    .range = for_report(range),
                    .cone_degrees = cone,
                    .nearest = length(arena_size),
                    .wind_bearing = degrees_off_the_bow(wind * -1),
                    .wind_strength = for_report(length(wind))};
    for (const Arc arc : every<Arc>) {
        const Division division = survey_arc(arena, opponents, fittings, arc);
        if (division.ships == 0) continue;
        opening.divisions.push_back(division);
        opening.nearest = lesser(opening.nearest, division.nearest);
        opening.furthest = greater(opening.furthest, division.furthest);
        opening.in_gun_range += division.in_gun_range;
    }
    for (const ShipHandle opponent : opponents) {
        const Vec2 offset = arena.state.motions[opponent.slot].position - centre;
        opening.widest_bearing = greater(opening.widest_bearing, degrees_off_the_bow(offset));
    }
    return opening;
}

}  // namespace

std::vector<ShipHandle> Lineup::own_line() const {
    std::vector<ShipHandle> line{own};
    line.insert(line.end(), consorts.begin(), consorts.end());
    return line;
}

// By bisection, since the simulation has no arc cosine.
double degrees_between(Vec2 one, Vec2 other) {
    const double wanted = dot(one, other);
    double low = 0;
    double high = 180;
    while (high - low > 1e-4) {
        const double middle = (low + high) / 2;
        (cosine(middle * degree) > wanted ? low : high) = middle;
    }
    return round_down(low * 10 + 0.5) / 10;
}

double notice_range(const Rules& rules) {
    return greater(lesser(rules.piracy.hunter_range, rules.navy.hunt_range), 1.5 * rules.combat.gun_range);
}

World create_arena(std::uint64_t seed, Rules rules, const std::string& port_name) {
    rules.realms.enabled = false;
    World arena = create_world(seed, fewest_islands, std::move(rules));
    clear_ships(arena);
    arena.state.size = arena_size;
    arena.state.islands[0].position = centre + port_offset;
    arena.state.islands[1].position = far_corner;
    if (!port_name.empty()) arena.port(home_port).name = port_name;
    settle_scene(arena);

    Dice dice = arena.dice("drill wind", 0);
    const Vec2 toward = bearing(dice.between(0, full_turn));
    Weather& weather = arena.state.weather;
    weather.wind = weather.wind_target = toward * dice.between(0.3, 0.7);
    arena.events.clear();
    return arena;
}

Lineup line_up(World& arena, const Fitting& own, const std::vector<Fitting>& opposition, std::uint32_t round,
               Formation formation) {
    clear_ships(arena);
    rebuild_derived(arena);
    arena.derived.shots.emplace();

    Lineup lineup{.own = enter(arena, own, centre, east)};
    Dice dice(arena.state.seed, "opening", round, 0);
    if (formation == Formation::lines) {
        form_lines(arena, lineup, own, opposition, station_of(arena.rules, {opposition.front()}, 0, dice));
    } else {
        for (std::size_t index = 0; index < opposition.size(); ++index) {
            const Vec2 station = station_of(arena.rules, opposition, index, dice);
            lineup.opponents.push_back(enter(arena, opposition[index], station, direction(centre - station)));
        }
    }
    lineup.opening = survey(arena, lineup.opponents, opposition);
    return lineup;
}

void dismiss(World& arena, ShipHandle ship) {
    Ship* const leaving = arena.find(ship);
    if (leaving == nullptr) return;
    const std::size_t told = arena.events.size();
    lose_ship(arena, *leaving, {});
    commit_roster(arena);
    arena.events.resize(told);
}

}  // namespace spindrift::sim::drills
