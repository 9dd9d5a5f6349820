#include "server/webhooks/sources.hpp"

#include <array>

#include "server/legends/gazette.hpp"

namespace spindrift::webhooks {
namespace {

constexpr int most_in_a_bulletin = 1000;

template <store::Distinction Wanted>
std::optional<Bulletin> events_after(store::Reader& reader, std::int64_t seq) {
    store::EventPage page =
        reader.events({.distinction = Wanted, .after_seq = seq, .limit = most_in_a_bulletin});
    if (page.items.empty()) return std::nullopt;
    const std::int64_t last_seq = page.items.back().seq;
    return Bulletin{std::move(page.items), last_seq};
}

// One for all the days that have ended since the last, so that a fast world does not flood.
std::optional<Bulletin> gazette_after(store::Reader& reader, std::int64_t seq) {
    const auto start_of_day = [](sim::Tick tick) { return tick - (tick % sim::ticks_per_day); };
    const sim::Tick to = start_of_day(reader.head().tick) - 1;
    const store::EventPage first = reader.events({.to_tick = to, .after_seq = seq, .limit = 1});
    if (first.items.empty()) return std::nullopt;
    const store::EventPage great = reader.events({.distinction = store::Distinction::great,
                                                  .to_tick = to,
                                                  .after_seq = seq,
                                                  .limit = most_in_a_bulletin});
    return Bulletin{great.items, reader.events({.to_tick = to, .limit = 1}).items.at(0).seq,
                    legends::gazette_of(reader, {start_of_day(first.items.front().tick), to})};
}

}  // namespace

std::span<const Source> sources() {
    static constexpr std::array all{Source{"great", events_after<store::Distinction::great>},
                                    Source{"episodes", events_after<store::Distinction::milestone>},
                                    Source{"daily", gazette_after}};
    return all;
}

}  // namespace spindrift::webhooks
