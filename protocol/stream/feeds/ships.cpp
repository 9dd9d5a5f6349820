#include "protocol/stream/feed.hpp"
#include "protocol/views/compass.hpp"
#include "protocol/views/parts.hpp"
#include "sim/mechanics/realms/membership.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

// Long enough for the smoke to be drawn from it.
constexpr Tick broadside_lingers = seconds(2);
// Beyond this level a ship is a speck, and her name would cost more than her course.
constexpr std::uint8_t last_level_with_details = 1;

template <class... Doing>
constexpr auto kinds_of(const std::variant<Doing...>* /*activity*/) {
    return std::array{Doing::kind...};
}
constexpr auto states = kinds_of(static_cast<const Activity*>(nullptr));

void ship_row(RowWriter& row, const Motion& motion, const Helm& helm, const Ship& ship) {
    row.motion(motion.position, motion.velocity);
    row.number("heading", degrees_of(helm.heading), 0.5, 3);
    row.choice("state", ship.activity.index(), states);
    row.flag("moored", helm.moored);
    row.choice("role", ship.role);
    row.choice("hull_class", ship.hull_class);
}

void details_row(RowWriter& row, const Ship& ship, RealmId realm) {
    row.number("hull", ship.hull, 20);
    row.number("rig", ship.rig, 20);
    row.id("home", ship.home);
    row.text("name", ship.name);
    row.id("realm", realm);
}

void broadside_row(RowWriter& row, const Ship& ship) {
    row.tick("tick", ship.last_broadside);
    row.id("foe", ship.foe.id);
}

void wreck_row(RowWriter& row, const Wreck& wreck) {
    row.place(wreck.position);
    row.tick("tick", wreck.tick);
    row.choice("role", wreck.role);
    row.choice("hull_class", wreck.hull_class);
}

void waypoint_row(RowWriter& row, Vec2 position, PortId port) {
    row.place(position);
    row.id("port", port);
}

void sample_ships(RowWriter& row, Scene& scene, const Channel& channel) {
    const State& state = scene.world().state;
    for (const Slot slot : scene.ships_in(channel.tile)) {
        const Ship& ship = state.ships[slot];
        ship_row(row.begin(ship.handle.id.value), state.motions[slot], state.helms[slot], ship);
    }
}

void sample_details(RowWriter& row, Scene& scene, const Channel& channel) {
    if (channel.tile.level > last_level_with_details) return;
    for (const Slot slot : scene.ships_in(channel.tile)) {
        const Ship& ship = scene.world().state.ships[slot];
        details_row(row.begin(ship.handle.id.value), ship, realm_of(scene.world(), ship));
    }
}

void sample_broadsides(RowWriter& row, Scene& scene, const Channel& channel) {
    const World& world = scene.world();
    for (const Slot slot : scene.ships_in(channel.tile)) {
        const Ship& ship = world.state.ships[slot];
        if (world.now() - ship.last_broadside < broadside_lingers)
            broadside_row(row.begin(ship.handle.id.value), ship);
    }
}

void sample_wrecks(RowWriter& row, Scene& scene, const Channel& channel) {
    for (const Wreck& wreck : scene.wrecks_in(channel.tile)) wreck_row(row.begin(wreck.id.value), wreck);
}

// Where she steers now, then the stops left in her voyage, then home.
void sample_route(RowWriter& row, Scene& scene, const Channel& channel) {
    const World& world = scene.world();
    const Ship* ship = find_ship(world, channel.subject);
    if (ship == nullptr) return;
    const Helm& helm = world.helm(*ship);
    std::int64_t order = 0;
    PortId last = helm.harbour;
    const auto call_at = [&](PortId port) {
        if (port && port != last) waypoint_row(row.begin(order++), world.position(port), port);
        last = port;
    };
    for (const Vec2 waypoint : ship->course.waypoints) waypoint_row(row.begin(order++), waypoint, {});
    if (!helm.moored && helm.pace > 0)
        waypoint_row(row.begin(order++), helm.on_course ? ship->course.destination : helm.mark, helm.harbour);
    if (ship->role != Role::merchant) return;
    const auto& stops = ship->voyage.stops;
    for (std::size_t stop = ship->voyage.next_stop; stop < stops.size(); ++stop) call_at(stops[stop].port);
    call_at(ship->home);
}

}  // namespace

const Feed feeds::ships{"ships", Cadence::every_frame,
                        [](RowWriter& row, const World&) { ship_row(row, {}, {}, {}); }, sample_ships};
const Feed feeds::ship_details{"ship_details", Cadence::every_second,
                               [](RowWriter& row, const World&) { details_row(row, {}, {}); },
                               sample_details};
const Feed feeds::broadsides{"broadsides", Cadence::every_frame,
                             [](RowWriter& row, const World&) { broadside_row(row, {}); }, sample_broadsides};
const Feed feeds::wrecks{"wrecks", Cadence::every_frame,
                         [](RowWriter& row, const World&) { wreck_row(row, {}); }, sample_wrecks};
const Feed feeds::route{"route", Cadence::every_second,
                        [](RowWriter& row, const World&) { waypoint_row(row, {}, {}); }, sample_route};

}  // namespace spindrift::protocol
