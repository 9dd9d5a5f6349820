#include "server/webhooks/sources.hpp"

#include <array>

#include "server/legends/gazette.hpp"

namespace spindrift::webhooks {
namespace {

constexpr int most_in_a_bulletin = 1000;
constexpr int most_endings_in_a_bulletin = 100;

Bulletin bulletin_of(store::Reader& reader, Cursor from, store::Distinction wanted) {
    Bulletin bulletin{
        from, from,
        reader.events({.distinction = wanted, .after_seq = from.seq, .limit = most_in_a_bulletin}).items};
    if (!bulletin.entries.empty()) bulletin.to.seq = bulletin.entries.back().seq;
    return bulletin;
}

std::optional<Bulletin> unless_empty(Bulletin bulletin) {
    if (bulletin.entries.empty() && bulletin.endings.empty()) return std::nullopt;
    return bulletin;
}

std::optional<Bulletin> great_events_after(store::Reader& reader, Cursor from) {
    return unless_empty(bulletin_of(reader, from, store::Distinction::great));
}

std::optional<Bulletin> episodes_after(store::Reader& reader, Cursor from) {
    // Its moment is fixed first, so that no end is told before its beginning.
    legends::Archive archive(reader);
    Bulletin bulletin = bulletin_of(reader, from, store::Distinction::milestone);
    const bool has_more = std::ssize(bulletin.entries) == most_in_a_bulletin;
    for (const auto& closure : legends::closures_after(archive, from.closure, most_endings_in_a_bulletin)) {
        if (has_more && closure.first >= bulletin.entries.back().tick) break;
        if (auto episode = archive.episode(closure.second))
            bulletin.endings.push_back({closure, legends::full_story_of(archive, std::move(*episode))});
        bulletin.to.closure = closure;
    }
    return unless_empty(std::move(bulletin));
}

// One for all the days that have ended since the last, so that a fast world does not flood.
std::optional<Bulletin> gazette_after(store::Reader& reader, Cursor from) {
    const std::int64_t seq = from.seq;
    const auto start_of_day = [](sim::Tick tick) { return tick - (tick % sim::ticks_per_day); };
    const sim::Tick to = start_of_day(reader.head().tick) - 1;
    const store::EventPage first = reader.events({.to_tick = to, .after_seq = seq, .limit = 1});
    if (first.items.empty()) return std::nullopt;
    const store::EventPage great = reader.events({.distinction = store::Distinction::great,
                                                  .to_tick = to,
                                                  .after_seq = seq,
                                                  .limit = most_in_a_bulletin});
    return Bulletin{.from = from,
                    .to = {reader.events({.to_tick = to, .limit = 1}).items.at(0).seq, from.closure},
                    .entries = great.items,
                    .gazette = legends::gazette_of(reader, {start_of_day(first.items.front().tick), to})};
}

}  // namespace

std::span<const Source> sources() {
    static constexpr std::array all{Source{"great", great_events_after}, Source{"episodes", episodes_after},
                                    Source{"daily", gazette_after}};
    return all;
}

}  // namespace spindrift::webhooks
