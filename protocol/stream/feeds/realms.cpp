#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/stream/feed.hpp"
#include "protocol/subjects/realm/book.hpp"
#include "sim/mechanics/realms/constitution.hpp"

namespace spindrift::protocol {
namespace {

// Its ports are listed here too, since a border or a minimap needs those that are out of view.
void realm_row(RowWriter& row, const sim::Realm& realm, std::string_view style) {
    row.number("colour", realm.colour);
    row.number("device", realm.device);
    row.id("capital", realm.capital);
    row.text("name", realm.name);
    row.text("style", style);
    const auto ports = each(realm.standing.ports, [](sim::PortId port) { return port.value; });
    row.text("ports", fmt::format("[{}]", fmt::join(ports, ",")), FieldType::json);
}

void province_row(RowWriter& row, const sim::Province& province, bool truly_ours) {
    row.tick("written", province.report.written);
    row.flag("held", province.report.held_by != sim::no_token);
    row.flag("truly_ours", truly_ours);
    row.number("literacy", province.report.readings[sim::Measure::literacy], 50);
    row.number("militancy", province.report.readings[sim::Measure::militancy], 50);
}

void dispatch_row(RowWriter& row, const sim::Dispatch& dispatch, sim::ShipId ship, sim::Vec2 position) {
    row.number("x", position.x);
    row.number("y", position.y);
    row.id("ship", ship);
    row.id("to", dispatch.to);
    row.choice("kind", kind_of_dispatch(dispatch));
    row.number("gold", gold_in(dispatch));
}

void sample_realms(RowWriter& row, Scene& scene, const Channel& /*channel*/) {
    const sim::World& world = scene.world();
    for (const sim::Realm& realm : world.state.realms)
        realm_row(row.begin(realm.id.value), realm, government_of(world.rules, realm.statutes).style);
}

void sample_provinces(RowWriter& row, Scene& scene, const Channel& channel) {
    const sim::World& world = scene.world();
    const sim::Realm* realm = world.find(sim::RealmId{channel.subject});
    if (realm == nullptr) return;
    for (const sim::Province& province : realm->provinces)
        province_row(row.begin(province.port.value), province,
                     world.port(province.port).fealty.realm == realm->id);
}

void sample_dispatches(RowWriter& row, Scene& scene, const Channel& channel) {
    const sim::World& world = scene.world();
    std::uint32_t count = 0;
    for (const DispatchView& view : dispatches_of(world, sim::RealmId{channel.subject}))
        dispatch_row(row.begin(count++), view.dispatch, view.ship.handle.id, world.position(view.ship));
}

}  // namespace

const Feed feeds::realms{"realms", Cadence::every_second,
                         [](RowWriter& row, const sim::World&) { realm_row(row, {}, {}); }, sample_realms};
const Feed feeds::provinces{"provinces", Cadence::every_second,
                            [](RowWriter& row, const sim::World&) { province_row(row, {}, false); },
                            sample_provinces};
const Feed feeds::dispatches{"dispatches", Cadence::every_second,
                             [](RowWriter& row, const sim::World&) { dispatch_row(row, {}, {}, {}); },
                             sample_dispatches};

}  // namespace spindrift::protocol
