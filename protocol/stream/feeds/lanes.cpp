#include <optional>

#include "protocol/stream/feed.hpp"
#include "protocol/words/pilotage.hpp"
#include "sim/lanes/runs.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

struct Corners {
    Cell north_west = 0;
    Cell south_east = 0;
};

// The cells whose middles lie in a tile. A sliver at the sea's edge may have none.
std::optional<Corners> cells_of(const Waters& waters, Tile tile) {
    const auto first_from = [&](int line, int count) {
        return static_cast<int>(
            lesser(count, round_down(line * levels[tile.level].tile_size / cell_size + 0.5)));
    };
    const int left = first_from(tile.column, waters.columns);
    const int top = first_from(tile.row, waters.rows);
    const int right = first_from(tile.column + 1, waters.columns) - 1;
    const int bottom = first_from(tile.row + 1, waters.rows) - 1;
    if (right < left || bottom < top) return std::nullopt;
    return Corners{waters.cell(left, top), waters.cell(right, bottom)};
}

void lane_row(RowWriter& row, Vec2 from, Vec2 to, bool from_junction, bool to_junction) {
    row.number("from_x", from.x);
    row.number("from_y", from.y);
    row.number("to_x", to.x);
    row.number("to_y", to.y);
    row.flag("from_junction", from_junction);
    row.flag("to_junction", to_junction);
}

void sample_lanes(RowWriter& row, Scene& scene, const Channel& channel) {
    const Waters& waters = *scene.world().derived.waters;
    const auto corners = cells_of(waters, channel.tile);
    if (!corners) return;
    for (const LaneRun& run : lane_runs(waters, corners->north_west, corners->south_east)) {
        lane_row(row.begin(std::int64_t{run.from} * 8 + static_cast<int>(run.way)), waters.centre(run.from),
                 waters.centre(run.to), is_junction(waters, run.from), is_junction(waters, run.to));
    }
}

// Only in the closest tiles, and only clear of land, since an island is drawn with its own shallows.
void sample_shoals(RowWriter& row, Scene& scene, const Channel& channel) {
    const Waters& waters = *scene.world().derived.waters;
    const auto corners = cells_of(waters, channel.tile);
    if (!corners || channel.tile.level > 0) return;
    const int across = waters.column_of(corners->south_east) - waters.column_of(corners->north_west);
    for (Cell first = corners->north_west; first <= corners->south_east; first += waters.columns) {
        for (Cell cell = first; cell <= first + across; ++cell) {
            if (waters.ground[cell] == Ground::shoal && waters.barred[cell] == 0)
                row.begin(cell).place(waters.centre(cell));
        }
    }
}

void region_row(RowWriter& row, Vec2 seat, std::string_view name) {
    row.place(seat);
    row.text("name", name);
}

void sample_regions(RowWriter& row, Scene& scene, const Channel& channel) {
    const State& state = scene.world().state;
    for (std::uint32_t region = 0, count = count_regions(state); region < count; ++region) {
        const Vec2 seat = seat_of_region(state, region);
        const Tile tile = scene.tile_of(seat, channel.tile.level);
        if (tile.column == channel.tile.column && tile.row == channel.tile.row)
            region_row(row.begin(region), seat, region_name(state.seed, region));
    }
}

}  // namespace

const Feed feeds::lanes{"lanes", Cadence::every_second,
                        [](RowWriter& row, const World&) { lane_row(row, {}, {}, false, false); },
                        sample_lanes};
const Feed feeds::shoals{"shoals", Cadence::every_second, [](RowWriter& row, const World&) { row.place({}); },
                         sample_shoals};
const Feed feeds::regions{"regions", Cadence::every_second,
                          [](RowWriter& row, const World&) { region_row(row, {}, {}); }, sample_regions};

}  // namespace spindrift::protocol
