// What one port or captain takes the other ports to be. A figure is named as the overlay that shows its
// truth.
#include "protocol/views/beliefs.hpp"
#include "protocol/stream/feeds/overlays.hpp"
#include "sim/mechanics/knowledge/books.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

void belief_row(RowWriter& row, const World& world, const Report& report, double capacity) {
    const Belief belief{world, &report};
    row.tick("sighted", report.sighted);
    row.tick("priced", belief.priced());
    row.flag("haven", belief.haven());
    row.flag("festival", belief.festival());
    row.number("danger", belief.danger(), 50);
    row.number("prosperity", belief.prosperity(), 50);
    row.number("lawlessness", belief.lawlessness(), 50);
    row.number("food", belief.food_days(), 10);
    row.number("population",
               belief.crowding() * (report.capacity > 0 ? from_tally(report.capacity) : capacity));
    for (const Good good : every<Good>)
        row.number(price_name(good), belief.price(good), good == Good::ships ? 1 : 10);
}

void sample_beliefs(RowWriter& row, Scene& scene, const Channel& channel) {
    const World& world = scene.world();
    const auto beliefs = beliefs_of(world, *channel.type().subject, channel.subject);
    if (!beliefs) return;
    for (const Report& report : beliefs->book) {
        belief_row(row.begin(report.port.value), world, report, world.port(report.port).capacity);
    }
}

}  // namespace

const Feed feeds::beliefs{"beliefs", Cadence::every_second,
                          [](RowWriter& row, const World& world) { belief_row(row, world, {}, 0); },
                          sample_beliefs};

}  // namespace spindrift::protocol
