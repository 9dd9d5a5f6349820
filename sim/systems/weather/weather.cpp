#include "sim/systems/weather/weather.hpp"

#include <vector>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/names.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick weather_period = 10;
constexpr double elapsed_days = in_days(weather_period);
constexpr double wind_per_day = 2.5;

void brew_storm(World& world, Dice& dice) {
    const auto& rules = world.rules.weather;
    const Weather& weather = world.state.weather;
    Storm storm{.born = world.now()};
    storm.position.x = dice.between(0, world.state.size.x);
    storm.position.y = dice.between(0, world.state.size.y);
    storm.heading = rotated(direction(weather.wind), bearing(dice.between(-0.6, 0.6)));
    storm.radius = dice.between(rules.least_storm_radius, rules.most_storm_radius);
    storm.until = world.now() + days(rules.storm_days * dice.between(0.6, 1.4));
    raise_storm(world, std::move(storm));
}

void brew_storms(World& world) {
    const auto& rules = world.rules.weather;
    const Weather& weather = world.state.weather;
    const auto islands = static_cast<double>(world.state.first_ports());
    Dice dice = world.dice("storms", 0);
    const double expected =
        rules.storms_per_island_day * islands * world.rules.seasons[weather.season].storms * elapsed_days;
    for (auto due = static_cast<int>(expected + dice.share()); due > 0; --due) {
        if (static_cast<double>(weather.storms.size()) < rules.most_storms_per_island * islands)
            brew_storm(world, dice);
    }
}

void steer_storm(const World& world, Storm& storm) {
    storm.heading = direction(storm.heading + world.state.weather.wind * (2 * elapsed_days));
    const Vec2 size = world.state.size;
    if (storm.position.x < 0 || storm.position.x > size.x)
        storm.heading.x = magnitude(storm.heading.x) * (storm.position.x < 0 ? 1 : -1);
    if (storm.position.y < 0 || storm.position.y > size.y)
        storm.heading.y = magnitude(storm.heading.y) * (storm.position.y < 0 ? 1 : -1);
    storm.position =
        storm.position + storm.heading * (world.rules.weather.storm_speed * in_seconds(weather_period));
    const double age =
        in_days(world.now() - storm.born) / greater(in_days(storm.until - storm.born), elapsed_days);
    storm.intensity = clamp01(5 * lesser(age, 1 - age));
}

}  // namespace

const Storm& raise_storm(World& world, Storm storm) {
    Weather& weather = world.state.weather;
    storm.id = weather.storms_born++;
    if (storm.name.empty()) storm.name = storm_name(storm.id);
    announce(world, EventKind::storm,
             {.amount = storm.radius, .subject = storm.name, .others = {party_of(storm)}})
        .position = storm.position;
    return weather.storms.emplace_back(std::move(storm));
}

void turn_weather(World& world) {
    Weather& weather = world.state.weather;
    const Season season = season_at(world.rules, world.now());
    if (season != weather.season) {
        weather.season = season;
        announce(world, EventKind::season, {.subject = name_of(season)});
    }
    if (world.now() % weather_period != 0) return;
    std::erase_if(weather.storms, [&](const Storm& storm) { return storm.until <= world.now(); });
    brew_storms(world);
    for (Storm& storm : weather.storms) steer_storm(world, storm);
}

void drift_wind(World& world) {
    if (world.now() % weather_period != 0) return;
    Weather& weather = world.state.weather;
    Dice dice = world.dice("wind", 0);
    if (dice.chance(elapsed_days / world.rules.weather.wind_shift_days) || weather.wind_target == Vec2{}) {
        const double prevailing = full_turn / 4 * static_cast<int>(weather.season);
        const Vec2 toward = bearing(prevailing + dice.between(-0.9, 0.9));
        weather.wind_target =
            toward * clamp01(world.rules.seasons[weather.season].wind * dice.between(0.7, 1.3));
    }
    weather.wind = weather.wind + (weather.wind_target - weather.wind) * (wind_per_day * elapsed_days);
}

}  // namespace spindrift::sim
