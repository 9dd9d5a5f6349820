#include <algorithm>

#include "server/store/moment.hpp"
#include "server/store/reader.hpp"

namespace spindrift::store {
namespace {

constexpr std::int64_t most_marks = 32;
constexpr int candidates_per_mark = 16;

}  // namespace

Position Reader::head() {
    return read_head(begin_query());
}

Timeline Reader::timeline() {
    Database& database = begin_query();
    const std::vector<CheckpointRecord> records = read_checkpoints(database);
    const sim::Tick head = read_head(database).tick;
    Timeline timeline{records.empty() ? head : records.front().at.tick, head, head};
    for (const CheckpointRecord& record : records) {
        if (!record.has_state) continue;
        if (!from_older_release(record)) {
            timeline.exact_from_tick = record.at.tick;
            break;
        }
        timeline.older_checkpoints.push_back(record.at.tick);
    }
    const sim::Tick stretch = (head - timeline.first_tick) / most_marks + 1;
    for (sim::Tick from = timeline.first_tick; from <= head; from += stretch) {
        for (const Distinction distinction : {Distinction::great, Distinction::none}) {
            const EventPage page = events({.distinction = distinction,
                                           .least_importance = great_importance,
                                           .from_tick = from,
                                           .to_tick = from + stretch - 1,
                                           .limit = candidates_per_mark});
            if (page.items.empty()) continue;
            timeline.marks.push_back(std::ranges::max(page.items, {}, &protocol::Entry::importance));
            break;
        }
    }
    timeline.parent = read_parent(database);
    return timeline;
}

}  // namespace spindrift::store
