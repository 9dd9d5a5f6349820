// The routes of every kind of subject: what they are, believe and wrote, and where they stand in the sea.
#include "server/api/subjects/routes.hpp"

#include <fmt/core.h>

#include <cctype>

#include "protocol/subjects/kinds.hpp"
#include "protocol/subjects/rows.hpp"
#include "protocol/subjects/search.hpp"
#include "protocol/views/almanac.hpp"
#include "protocol/views/beliefs.hpp"
#include "protocol/views/history.hpp"
#include "server/legends/search.hpp"
#include "server/runtime/world_runner.hpp"
#include "server/store/reader.hpp"

namespace spindrift::host {
namespace {

using protocol::AnyView;
using protocol::SubjectType;
using Log = protocol::Listing<protocol::LogEntryView>;

constexpr int entries_for_remains = 10;
constexpr std::size_t least_letters_of_a_name = 3;
constexpr std::size_t room_for_the_annals = 10;
constexpr const char* log_summary =
    "The logbook, newest first. A page may be short, since what its keeper could not know is left out";

[[noreturn]] void refuse_id(const std::string& why) {
    throw net::Problem(net::Code::not_found, "id: " + why);
}

Parameter takes_sort() {
    return takes::text("sort", "A field of the items, after a minus for descending order", 64);
}

Handler list_handler(const SubjectType& type) {
    const auto look = [&type](const WorldRunner& runner, const Request& request) {
        const protocol::ListQuery query{request.limit(), request.whole("cursor").value_or(0),
                                        request.text("sort").value_or("")};
        request.answer(list_rows(runner.world(), type, query).value());
        return true;
    };
    return {{.look = look}, {type.row.listing_type}};
}

Handler page_handler(const SubjectType& type) {
    Handler::Read read{.look = [&type](const WorldRunner& runner, const Request& request) {
        const AnyView page = type.page.make(runner.world(), request.id);
        if (!page && !type.remains) refuse_id(type.absence(runner.world(), request.id));
        if (page) request.answer(page.value());
        return static_cast<bool>(page);
    }};
    if (!type.remains) return {read, {type.page.type}};
    read.query = [&type](store::Reader& reader, const Request& request) {
        const sim::Subject subject{type.kind, request.id};
        store::EventPage entries = reader.events(
            {.kinds = type.remains->event_kinds, .subject = subject, .limit = entries_for_remains});
        legends::Archive archive(reader);
        if (auto pruned_or_not = legends::ending_of(archive, subject))
            entries.items.push_back(*pruned_or_not);
        const AnyView page = type.remains->page.make(entries.items, request.id);
        if (!page) refuse_id(type.remains->absence(request.id));
        request.answer(page.value());
    };
    return {read, {type.page.type, type.remains->page.type}};
}

Handler beliefs_handler(const SubjectType& type) {
    const auto look = [&type](const WorldRunner& runner, const Request& request) {
        const auto beliefs = beliefs_of(runner.world(), type, request.id);
        if (!beliefs) refuse_id(type.absence(runner.world(), request.id));
        request.answer(protocol::value_of(*beliefs));
        return true;
    };
    return {{.look = look}, {&protocol::type_of<protocol::BeliefsView>()}};
}

Log log_of(store::Reader& reader, const Request& request, sim::Subject subject) {
    const std::size_t limit = request.limit();
    const store::EventPage page = reader.events(
        {.subject = subject, .before_seq = request.whole("cursor"), .limit = static_cast<int>(limit) + 1});
    return protocol::log_page(subject, page.items, limit);
}

Handler log_handler(sim::SubjectKind kind) {
    const auto query = [kind](store::Reader& reader, const Request& request) {
        request.answer(protocol::value_of(log_of(reader, request, {kind, request.id})));
    };
    return {{.query = query}, {&protocol::type_of<Log>()}};
}

std::string operation(std::string_view verb, std::string_view noun, std::string_view rest = {}) {
    return fmt::format("{}{:c}{}{}", verb, std::toupper(noun.front()), noun.substr(1), rest);
}

void add_routes(Routes& routes, const SubjectType& type) {
    const std::string_view name = name_of(type.kind);
    const std::string all = fmt::format("/{}", type.plural);
    routes.push_back({get(all, operation("list", type.plural)),
                      type.list_summary,
                      list_handler(type),
                      {takes::limit(), takes::cursor(), takes_sort()}});
    routes.push_back({get(all + "/{id}", operation("get", name)), type.page_summary, page_handler(type)});
    if (type.beliefs) {
        routes.push_back({get(all + "/{id}/beliefs", operation("get", name, "Beliefs")),
                          type.beliefs->summary, beliefs_handler(type)});
    }
    routes.push_back({get(all + "/{id}/log", operation("get", name, "Log")),
                      log_summary,
                      log_handler(type.kind),
                      {takes::limit(), takes::cursor()}});
}

Log read_logbook(store::Reader& reader, const Request& request) {
    return log_of(reader, request, {sim::SubjectKind::ship, request.id_in("ship").value()});
}

// What is in the world comes first, and the annals fill what room is left. A crowd of living namesakes gives
// way to a few of the most notable, once enough has been typed to be a name.
Handler search_handler() {
    using Matches = protocol::Listing<protocol::MatchView>;
    const auto look = [](const WorldRunner& runner, const Request& request) {
        const std::string text = request.text("q").value();
        Matches present{protocol::search_names(runner.world(), text, request.limit())};
        const bool is_enough = present.items.size() == request.limit() &&
                               protocol::needle_of(text).size() < least_letters_of_a_name;
        if (is_enough) request.answer(protocol::value_of(present));
        request.seen = std::move(present);
        return is_enough;
    };
    const auto query = [](store::Reader& reader, const Request& request) {
        auto matches = std::any_cast<Matches>(request.seen);
        const std::size_t limit = request.limit();
        const std::size_t room =
            std::max(limit - matches.items.size(), std::min(limit / 2, room_for_the_annals));
        legends::Archive archive(reader);
        auto past = legends::search_the_past(archive, request.text("q").value(), room);
        matches.items.resize(std::min(matches.items.size(), limit - past.size()));
        std::ranges::move(past, std::back_inserter(matches.items));
        request.answer(protocol::value_of(matches));
    };
    return {{look, query}, {&protocol::type_of<Matches>()}};
}

protocol::AlmanacView show_almanac(const WorldRunner& runner, const Request& /*request*/) {
    return {runner.world()};
}

}  // namespace

Routes subject_routes() {
    Routes routes;
    for (const SubjectType& type : protocol::subject_types()) add_routes(routes, type);
    routes.push_back({on_socket("logbook"),
                      log_summary,
                      read_logbook,
                      {takes::id("ship", "Whose").needed(), takes::limit(), takes::cursor()}});
    routes.push_back({on_socket("realms"),
                      "Realms that have not ended",
                      list_handler(protocol::subject_type(sim::SubjectKind::realm)),
                      {takes::limit(), takes::cursor(), takes_sort()}});
    routes.push_back({get("/search", "search"),
                      "Subjects by their own name or their ruler's or captain's, best first; then people, "
                      "episodes, lost ships and ended realms",
                      search_handler(),
                      {takes::text("q", "All or part of a name, in any letter case", 400).needed("wren"),
                       takes::limit()}});
    routes.push_back({get("/almanac", "getAlmanac"), "The sea's totals", show_almanac});
    return routes;
}

}  // namespace spindrift::host
