#include "protocol/stream/feed.hpp"
#include "protocol/views/compass.hpp"
#include "sim/mechanics/wars/isles.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

constexpr Tick shot_lingers = seconds(2);

SPINDRIFT_ENUM(ShopState, none, running, idle, derelict)

ShopState shop_state(const Port& port, Good good) {
    for (const Workshop& workshop : port.workshops) {
        if (workshop.good != good) continue;
        if (workshop.status == WorkshopStatus::running) return ShopState::running;
        return workshop.status == WorkshopStatus::idle ? ShopState::idle : ShopState::derelict;
    }
    return ShopState::none;
}

bool feasting(const Port& port) {
    bool found = false;
    for (const Modifier& modifier : port.modifiers) found = found || modifier.name == "festival";
    return found;
}

// The name of the latest chance event that is upon the port, such as "plague".
std::string_view affliction_of(const Port& port) {
    std::string_view name;
    for (const Modifier& modifier : port.modifiers) {
        if (modifier.source == ModifierSource::chance) name = modifier.name;
    }
    return name;
}

std::string coast_of(const Island& island) {
    std::string coast;
    for (const float reach : island.coast) {
        const double share = clamp01(reach / greater(island.shore, 1));
        coast += static_cast<char>(static_cast<int>(round_down(share * 255 + 0.5)));
    }
    return coast;
}

void landmark_row(RowWriter& row, const Island& island, const Port& port) {
    row.flag("haven", port.is_haven());
    row.flag("rebellion", port.unrest.risen());
    row.place(island.position);
    row.number("shore", island.shore);
    row.number("capacity", port.capacity);
    row.text("name", port.name);
}

// What changes most comes first, so that the mask of a change fits one byte.
void port_row(RowWriter& row, const Island& island, const Port& port, Tick now) {
    row.number("population", port.population);
    row.choice("clothing_works", shop_state(port, Good::clothing));
    row.choice("weapons_works", shop_state(port, Good::weapons));
    row.choice("luxuries_works", shop_state(port, Good::luxuries));
    row.choice("ships_works", shop_state(port, Good::ships));
    row.flag("famine", port.famine);
    row.flag("blockaded", port.blockaded_until > now || port.is_besieged(now));
    row.flag("festival", feasting(port));
    row.text("affliction", affliction_of(port));
    landmark_row(row, island, port);
    row.choice("primary", port.primary);
    row.number("harbour", degrees_of(island.harbour));
    row.text("coast", coast_of(island), FieldType::bytes);
    // `harbour` is taken by its bearing.
    for (const Work work : every<Work>)
        row.number(work == Work::harbour ? "harbour_works" : name_of(work), port.works[work].level);
}

void wild_row(RowWriter& row, const Island& island, const Port& isle, std::span<const Stake> stakes) {
    row.number("settlers", isle.population);
    row.id("first", stakes.empty() ? RealmId{} : stakes[0].realm);
    row.id("second", stakes.size() < 2 ? RealmId{} : stakes[1].realm);
    row.place(island.position);
    row.number("shore", island.shore);
    row.number("harbour", degrees_of(island.harbour));
    row.text("name", isle.name);
    row.text("coast", coast_of(island), FieldType::bytes);
}

void shot_row(RowWriter& row, const Port& port) {
    row.tick("tick", port.last_shot);
    row.place(port.last_shot_at);
}

void sample_ports(RowWriter& row, Scene& scene, const Channel& channel) {
    const State& state = scene.world().state;
    for (const auto id : scene.ports_in(channel.tile))
        port_row(row.begin(id), state.islands[id], state.ports[id], state.tick);
}

void sample_landmarks(RowWriter& row, Scene& scene, const Channel& channel) {
    const State& state = scene.world().state;
    for (const auto id : scene.ports_in(channel.tile))
        landmark_row(row.begin(id), state.islands[id], state.ports[id]);
}

void sample_wild_isles(RowWriter& row, Scene& scene, const Channel& channel) {
    const World& world = scene.world();
    const Tile tile = channel.tile;
    for (const Port& isle : std::span(world.state.ports).last(world.state.wild_isles)) {
        const Island& island = world.island(isle.id);
        if (tile_line(island.position.x, tile.level) != tile.column ||
            tile_line(island.position.y, tile.level) != tile.row || !isle.wild)
            continue;
        const Race* race = find_race(world, isle.id);
        wild_row(row.begin(isle.id.value), island, isle,
                 race != nullptr ? race->stakes : std::span<const Stake>{});
    }
}

void sample_shots(RowWriter& row, Scene& scene, const Channel& channel) {
    const State& state = scene.world().state;
    for (const auto id : scene.ports_in(channel.tile)) {
        if (state.tick - state.ports[id].last_shot < shot_lingers) shot_row(row.begin(id), state.ports[id]);
    }
}

}  // namespace

const Feed feeds::ports{"ports", Cadence::every_second,
                        [](RowWriter& row, const World&) { port_row(row, {}, {}, 0); }, sample_ports};
const Feed feeds::landmarks{"landmarks", Cadence::every_second,
                            [](RowWriter& row, const World&) { landmark_row(row, {}, {}); },
                            sample_landmarks};
const Feed feeds::wild_isles{"wild_isles", Cadence::every_second,
                             [](RowWriter& row, const World&) { wild_row(row, {}, {}, {}); },
                             sample_wild_isles};
const Feed feeds::shore_shots{"shore_shots", Cadence::every_frame,
                              [](RowWriter& row, const World&) { shot_row(row, {}); }, sample_shots};

}  // namespace spindrift::protocol
