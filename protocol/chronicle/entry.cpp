#include "protocol/chronicle/entry.hpp"

#include <fmt/format.h>

#include "protocol/chronicle/csv.hpp"
#include "protocol/chronicle/event_view.hpp"
#include "protocol/records/json.hpp"
#include "sim/core/time.hpp"

namespace spindrift::protocol {

std::string entry_json(const Entry& entry) {
    return to_json_text(EventView{entry});
}

std::string entry_csv(const Entry& entry) {
    const auto cell = [](std::optional<std::uint32_t> id) { return id ? std::to_string(*id) : ""; };
    return fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}", entry.seq, entry.tick,
                       entry.tick / sim::ticks_per_day, csv_text(entry.kind), entry.importance,
                       cell(entry.port), cell(entry.other_port), cell(entry.ship), cell(entry.other_ship),
                       entry.x, entry.y, csv_text(entry.text), csv_text(entry.data));
}

}  // namespace spindrift::protocol
