#include <nlohmann/json.hpp>

#include "protocol/stream/feed.hpp"
#include "protocol/views/pages.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

// Lets a camera find and follow a ship that is outside its view.
void sample_whereabouts(RowWriter& row, Scene& scene, const Channel& channel) {
    const World& world = scene.world();
    if (const Port* port = port_of(world, channel))
        row.begin(channel.subject).motion(world.position(port->id), {});
    if (const Ship* ship = ship_of(world, channel)) {
        const Motion& motion = world.state.motions[ship->handle.slot];
        row.begin(channel.subject).motion(motion.position, motion.velocity);
    }
}

void member_row(RowWriter& row, std::string_view name, std::string_view value) {
    row.text("name", name);
    row.text("value", value, FieldType::json);
}

// A row for each top-level member of the subject's JSON, so that only those that change are sent again.
void sample_members(RowWriter& row, Scene& scene, const Channel& channel) {
    const World& world = scene.world();
    const auto page = channel.kind == ChannelKind::port ? port_json(world, channel.subject)
                                                        : ship_json(world, channel.subject);
    if (!page) return;
    const auto members = nlohmann::ordered_json::parse(*page);
    std::int64_t order = 0;
    for (const auto& [name, value] : members.items()) member_row(row.begin(order++), name, value.dump());
}

}  // namespace

const Feed feeds::members{"members", Cadence::every_second,
                          [](RowWriter& row, const World&) { member_row(row, {}, {}); }, sample_members};
const Feed feeds::whereabouts{"whereabouts", Cadence::every_frame,
                              [](RowWriter& row, const World&) { row.motion({}, {}); }, sample_whereabouts};

}  // namespace spindrift::protocol
