#include "server/webhooks/sources.hpp"

#include <array>

namespace spindrift::webhooks {
namespace {

constexpr int most_in_a_bulletin = 1000;

std::optional<Bulletin> great_events_to(store::Reader& reader, std::int64_t seq,
                                        std::optional<sim::Tick> tick) {
    store::EventPage page = reader.events({.least_importance = store::great_importance,
                                           .to_tick = tick,
                                           .after_seq = seq,
                                           .limit = most_in_a_bulletin});
    if (page.items.empty()) return std::nullopt;
    return Bulletin{std::move(page.items), tick.has_value()};
}

std::optional<Bulletin> great_events(store::Reader& reader, std::int64_t seq) {
    return great_events_to(reader, seq, std::nullopt);
}

std::optional<Bulletin> days_ended(store::Reader& reader, std::int64_t seq) {
    const sim::Tick now = reader.head().tick;
    return great_events_to(reader, seq, now - (now % sim::ticks_per_day) - 1);
}

}  // namespace

std::span<const Source> sources() {
    static constexpr std::array all{Source{"great", great_events}, Source{"daily", days_ended}};
    return all;
}

}  // namespace spindrift::webhooks
