#include <algorithm>

#include "protocol/stream/feed.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

void storm_row(RowWriter& row, const Storm& storm, const Rules& rules) {
    row.motion(storm.position, storm.heading * (rules.weather.storm_speed * substep_seconds));
    row.number("intensity", storm.intensity, 10);
    row.number("radius", storm.radius);
    row.text("name", storm.name);
}

void weather_row(RowWriter& row, const World& world) {
    const Weather& weather = world.state.weather;
    row.number("wind_x", weather.wind.x, 50);
    row.number("wind_y", weather.wind.y, 50);
    row.choice("season", weather.season);
}

// A storm is wide, so it is in every tile that it touches.
void sample_storms(RowWriter& row, Scene& scene, const Channel& channel) {
    const Tile tile = channel.tile;
    std::vector<const Storm*> touching;
    for (const Storm& storm : scene.world().state.weather.storms) {
        const Vec2 reach{storm.radius, storm.radius};
        const Tile first = scene.tile_of(storm.position - reach, tile.level);
        const Tile last = scene.tile_of(storm.position + reach, tile.level);
        if (first.column <= tile.column && tile.column <= last.column && first.row <= tile.row &&
            tile.row <= last.row) {
            touching.push_back(&storm);
        }
    }
    std::sort(touching.begin(), touching.end(), [](const Storm* a, const Storm* b) { return a->id < b->id; });
    for (const Storm* storm : touching) storm_row(row.begin(storm->id), *storm, scene.world().rules);
}

}  // namespace

const Feed feeds::storms{"storms", Cadence::every_second,
                         [](RowWriter& row, const World& world) { storm_row(row, {}, world.rules); },
                         sample_storms};
const Feed feeds::weather{
    "weather", Cadence::every_second, weather_row,
    [](RowWriter& row, Scene& scene, const Channel&) { weather_row(row.begin(0), scene.world()); }};

}  // namespace spindrift::protocol
