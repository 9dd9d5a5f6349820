// Routes that read the world file.
#include "server/api/handlers.hpp"
#include "server/net/text.hpp"
#include "server/store/reader.hpp"

namespace spindrift::host {
namespace {

constexpr std::size_t longest_kinds = 2000;
constexpr std::size_t longest_search = 200;

std::optional<std::uint32_t> id_in(const Request& request, const char* name) {
    const auto id = request.whole(name, 0, UINT32_MAX);
    return id ? std::optional(static_cast<std::uint32_t>(*id)) : std::nullopt;
}

}  // namespace

void list_events(store::Reader& reader, const Request& request) {
    const std::string kinds = request.text("kind", longest_kinds).value_or("");
    const auto each_kind = net::split_list(kinds);
    const store::EventPage page = reader.events({
        .kinds = {each_kind.begin(), each_kind.end()},
        .port = id_in(request, "port"),
        .ship = id_in(request, "ship"),
        .words = request.text("q", longest_search).value_or(""),
        .least_importance = static_cast<int>(request.whole("min_importance", 0, 100).value_or(0)),
        .from_tick = request.whole("from_tick", 0, INT64_MAX),
        .to_tick = request.whole("to_tick", 0, INT64_MAX),
        .before_seq = request.whole("cursor", 0, INT64_MAX),
        .limit = static_cast<int>(request.limit()),
    });
    std::string items;
    for (const protocol::Entry& entry : page.items) items += (items.empty() ? "" : ",") + entry_json(entry);
    request.answer_list(items, page.next);
}

void show_series(store::Reader& reader, const Request& request) {
    request.answer(series_json(reader.series({.port = id_in(request, "port"),
                                              .from_day = request.whole("from_day", 0, INT64_MAX),
                                              .to_day = request.whole("to_day", 0, INT64_MAX)})));
}

}  // namespace spindrift::host
