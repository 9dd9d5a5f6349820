// The words of a gazette.
#pragma once

#include "protocol/legends/gazette.hpp"

namespace spindrift::protocol::annals {

struct Span {
    sim::Tick from = 0;
    sim::Tick to = 0;  // the last tick in it

    [[nodiscard]] bool holds(sim::Tick tick) const { return from <= tick && tick <= to; }
    [[nodiscard]] bool is_one_day() const { return from / sim::ticks_per_day == to / sim::ticks_per_day; }
};

// "Day 3", or "Days 3 to 10".
std::string title_of(Span span);

// `place` is where it stands on the page, so that neighbours are worded differently.
Article article_on(const Entry& entry, const std::optional<sim::Event>& cause, Span span, std::size_t place);
// `toll` and `highlight` are those of the part of it that fell in the span.
Article article_on(const Story& story, Span span, const Toll& toll, const Entry& highlight);

// How many notable events there were of each kind.
using KindCounts = sim::EnumArray<sim::EventKind, std::int64_t>;
// They are counted from `counted_from`, which is later than its first tick if the annals lack some before.
Prose tell_summary(const Gazette& gazette, const KindCounts& counts, sim::Tick counted_from);

RiseOrFall tell_fortune(const Banner& realm, Span span, std::int64_t ports_before, std::int64_t ports_after,
                        std::size_t place);
Prose tell_markets(const std::vector<PriceMove>& prices);
// "Tern Cay passed from Aldermark to Brine."
Prose tell_change(const PortChange& change, const std::vector<Banner>& realms);

}  // namespace spindrift::protocol::annals
