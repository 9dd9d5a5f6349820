#include "protocol/stream/feeds/members.hpp"
#include "protocol/views/subject_type.hpp"

namespace spindrift::protocol {
namespace {

// Lets a camera find and follow a subject that is outside its view.
void sample_whereabouts(RowWriter& row, Scene& scene, const Channel& channel) {
    if (const auto glance = channel.type().subject->glance(scene.world(), channel.subject))
        row.begin(channel.subject).motion(glance->motion.position, glance->motion.velocity);
}

void sample_page(RowWriter& row, Scene& scene, const Channel& channel) {
    if (const AnyView page = channel.type().subject->page.make(scene.world(), channel.subject))
        write_members(row, page.value());
}

}  // namespace

const Feed feeds::members{"members", Cadence::every_second, declare_members, sample_page};
const Feed feeds::whereabouts{"whereabouts", Cadence::every_frame,
                              [](RowWriter& row, const sim::World&) { row.motion({}, {}); },
                              sample_whereabouts};

}  // namespace spindrift::protocol
