#include "protocol/chronicle/dealings.hpp"

#include <algorithm>
#include <array>

#include "protocol/chronicle/event_view.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/records/json.hpp"

namespace spindrift::protocol {

bool is_dealing(std::string_view kind) {
    using enum sim::EventKind;
    constexpr std::array dealings{cargo_bought, cargo_sold, stores_bought, guns_bought,
                                  yard_paid,    crew_paid,  loan_repaid};
    return std::ranges::any_of(dealings, [&](sim::EventKind dealing) { return name_of(dealing) == kind; });
}

bool is_same_dealing(const Entry& one, const Entry& other) {
    return one.kind == other.kind && one.ship == other.ship && one.port == other.port &&
           event_of(one).good == event_of(other).good;
}

Entry folded_together(const Entry& earlier, const Entry& later) {
    const sim::Event before = event_of(earlier);
    sim::Event both = event_of(later);
    both.amount += before.amount;
    both.gold += before.gold;
    Entry entry = entry_of(both, later.seq);
    entry.data = to_json_text(EventDataView{both, earlier.seq});
    return entry;
}

}  // namespace spindrift::protocol
