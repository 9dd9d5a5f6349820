#include "protocol/chronicle/entry.hpp"

#include <fmt/format.h>

#include "protocol/chronicle/csv.hpp"
#include "protocol/records/parse_json.hpp"
#include "sim/core/time.hpp"

namespace spindrift::protocol {
namespace {

std::string actors(const Entry& entry, std::string_view pattern, const char* absent) {
    const auto text = [&](std::optional<std::uint32_t> id) { return id ? std::to_string(*id) : absent; };
    return fmt::format(fmt::runtime(pattern), text(entry.port), text(entry.other_port), text(entry.ship),
                       text(entry.other_ship));
}

}  // namespace

std::string entry_json(const Entry& entry) {
    std::string json = fmt::format(R"({{"seq":{},"tick":{},"day":{},"kind":)", entry.seq, entry.tick,
                                   entry.tick / sim::ticks_per_day);
    append_json_string(json, entry.kind);
    json += fmt::format(R"(,"importance":{},{},"x":{},"y":{},"text":)", entry.importance,
                        actors(entry, R"("port":{},"other_port":{},"ship":{},"other_ship":{})", "null"),
                        entry.x, entry.y);
    append_json_string(json, entry.text);
    return json + R"(,"links":)" + entry.links + R"(,"data":)" + entry.data + "}";
}

std::string entry_csv(const Entry& entry) {
    return fmt::format("{},{},{},{},{},{},{},{},{},{}", entry.seq, entry.tick,
                       entry.tick / sim::ticks_per_day, csv_text(entry.kind), entry.importance,
                       actors(entry, "{},{},{},{}", ""), entry.x, entry.y, csv_text(entry.text),
                       csv_text(entry.data));
}

}  // namespace spindrift::protocol
