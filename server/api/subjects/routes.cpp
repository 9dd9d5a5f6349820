// Routes that tell of ports and ships: what they are, believe and wrote, and where they stand in the sea.
#include "server/api/subjects/routes.hpp"

#include <fmt/core.h>

#include "protocol/views/almanac.hpp"
#include "protocol/views/history.hpp"
#include "protocol/views/lists.hpp"
#include "protocol/views/pages.hpp"
#include "server/runtime/world_runner.hpp"
#include "server/store/reader.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;
using Log = protocol::Listing<protocol::LogEntryView>;
using Text = protocol::Stored<Nothing>;
using Texts = protocol::Listing<Text>;

template <auto rows>
Texts list(const WorldRunner& runner, const Request& request) {
    const auto page = rows(runner.world(), {.limit = request.limit(),
                                            .cursor = request.whole("cursor").value_or(0),
                                            .sort = request.text("sort").value_or("")});
    return {{{page.items}}, page.next};
}

template <auto page>
Text show_of_port(const WorldRunner& runner, const Request& request) {
    const auto json = page(runner.world(), request.id);
    if (!json) throw Problem(Code::not_found, fmt::format("id: the ports are 0 to {}", runner.islands() - 1));
    return {*json};
}

Log log_of(store::Reader& reader, const Request& request, sim::Subject subject) {
    const std::size_t limit = request.limit();
    const store::EventPage page = reader.events(
        {.subject = subject, .before_seq = request.whole("cursor"), .limit = static_cast<int>(limit) + 1});
    return protocol::log_page(subject, page.items, limit);
}

template <sim::SubjectKind kind>
Log show_log(store::Reader& reader, const Request& request) {
    return log_of(reader, request, {kind, request.id});
}

Log read_logbook(store::Reader& reader, const Request& request) {
    return log_of(reader, request, {sim::SubjectKind::ship, request.id_in("ship").value()});
}

Text show_ship_beliefs(const WorldRunner& runner, const Request& request) {
    const auto beliefs = protocol::ship_beliefs_json(runner.world(), request.id);
    if (!beliefs) throw Problem(Code::not_found, fmt::format("id: no ship {} is afloat", request.id));
    return {*beliefs};
}

protocol::LostShipView show_lost_ship(store::Reader& reader, const Request& request) {
    // She may have sunk others, and one of those in the same exchange of fire as ended her.
    for (const protocol::Entry& loss :
         reader.events({.kinds = {"ship_lost"}, .ship = request.id, .limit = 10}).items) {
        if (loss.ship == request.id) return {loss};
    }
    throw Problem(Code::not_found,
                  fmt::format("id: no ship {} is afloat, or known to the chronicle as lost", request.id));
}

Handler show_ship() {
    Handler handler(show_lost_ship);
    std::get<Handler::Read>(handler.work).look = [](const WorldRunner& runner, const Request& request) {
        const auto page = protocol::ship_json(runner.world(), request.id);
        if (page) request.answer(protocol::value_of(Text{*page}));
        return page.has_value();
    };
    return handler;
}

Texts search(const WorldRunner& runner, const Request& request) {
    return {{{protocol::search_names(runner.world(), request.text("q").value(), request.limit()).items}}};
}

protocol::AlmanacView show_almanac(const WorldRunner& runner, const Request& /*request*/) {
    return {runner.world()};
}

}  // namespace

Routes subject_routes() {
    const std::vector<Parameter> paged{takes::limit(), takes::cursor()};
    const std::vector<Parameter> sorted{
        takes::limit(), takes::cursor(),
        takes::text("sort", "A field of the items, after a minus for descending order", 64)};
    const char* const log =
        "The logbook, newest first. A page may be short, since what its keeper could not know is left out";
    return {
        {get("/ports", "listPorts"), "Ports", list<protocol::port_rows>, sorted},
        {get("/ports/{id}", "getPort"), "One port", show_of_port<protocol::port_json>},
        {get("/ports/{id}/beliefs", "getPortBeliefs"), "The sea as that port believes it to be",
         show_of_port<protocol::port_beliefs_json>},
        {get("/ports/{id}/log", "getPortLog"), log, show_log<sim::SubjectKind::port>, paged},
        {get("/ships", "listShips"), "Ships afloat", list<protocol::ship_rows>, sorted},
        {get("/ships/{id}", "getShip"), "One ship, afloat or lost", show_ship()},
        {get("/ships/{id}/beliefs", "getShipBeliefs"), "The sea as that ship's captain believes it to be",
         show_ship_beliefs},
        {get("/ships/{id}/log", "getShipLog"), log, show_log<sim::SubjectKind::ship>, paged},
        {on_socket("logbook"),
         log,
         read_logbook,
         {takes::id("ship", "Whose").needed(), takes::limit(), takes::cursor()}},
        {get("/search", "search"),
         "Ports and ships by their own name or their ruler's or captain's, best first",
         search,
         {takes::text("q", "All or part of a name, in any letter case", 400).needed("wren"), takes::limit()}},
        {get("/almanac", "getAlmanac"), "The sea's totals", show_almanac},
    };
}

}  // namespace spindrift::host
