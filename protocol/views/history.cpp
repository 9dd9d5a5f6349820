#include "protocol/views/history.hpp"

#include <algorithm>

#include "protocol/words/voices.hpp"

namespace spindrift::protocol {

Listing<LogEntryView> log_page(sim::Subject subject, std::span<const Entry> entries, std::size_t limit) {
    Listing<LogEntryView> page;
    std::optional<sim::Keeper> previous;
    for (std::size_t index = entries.size(); index-- > 0;) {
        const sim::Event event = event_of(entries[index]);
        const std::vector<sim::Party> parties = parties_of(event);
        const auto party = std::ranges::find(parties, subject, &sim::Party::subject);
        if (party == parties.end()) continue;
        auto written = log_entry(event, party->part, previous);
        if (!written) continue;
        previous = written->keeper;
        if (index >= limit) continue;
        double gold = purse_change(event, party->part);
        if (const auto dealings = folding_of(entries[index]).dealings; dealings.size() > 1 && previous) {
            written->prose =
                tell_dealings(event, dealings, "we dealt at {port}: {dealings}.", voice_of(*previous).coin);
            gold = purse_change(dealings);
        }
        page.items.push_back({entries[index], event.kind, *written, gold});
    }
    std::ranges::reverse(page.items);
    if (entries.size() > limit) page.next = entries[limit - 1].seq;
    return page;
}

}  // namespace spindrift::protocol
