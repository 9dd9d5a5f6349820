#include "protocol/stream/billboard.hpp"

#include "protocol/chronicle/telling.hpp"

namespace spindrift::protocol {

void Billboard::post(const Entry& entry) {
    if (entry.kind != name_of(sim::EventKind::announcement)) return;
    if (announcements.size() == most_announcements) announcements.erase(announcements.begin());
    announcements.push_back({entry.seq, entry.tick, event_of(entry).subject});
}

}  // namespace spindrift::protocol
