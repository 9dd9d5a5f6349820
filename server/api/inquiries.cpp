// Routes that tell more of ports and ships: what they believe, what they wrote, and where they stand in the
// sea.
#include <fmt/core.h>

#include "protocol/records/json.hpp"
#include "protocol/views/almanac.hpp"
#include "protocol/views/history.hpp"
#include "protocol/views/lists.hpp"
#include "protocol/views/pages.hpp"
#include "server/api/handlers.hpp"
#include "server/runtime/world_runner.hpp"
#include "server/store/reader.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

constexpr std::size_t longest_name_sought = 400;

void answer_log(store::Reader& reader, const Request& request, sim::Subject subject) {
    const std::size_t limit = request.limit();
    const store::EventPage page = reader.events({.subject = subject,
                                                 .before_seq = request.whole("cursor", 0, INT64_MAX),
                                                 .limit = static_cast<int>(limit) + 1});
    request.answer(protocol::to_json_text(protocol::log_page(subject, page.items, limit)));
}

}  // namespace

void show_port_beliefs(const WorldRunner& runner, const Request& request) {
    auto beliefs = protocol::port_beliefs_json(runner.world(), request.id);
    if (!beliefs)
        throw Problem(Code::not_found, fmt::format("id: the ports are 0 to {}", runner.islands() - 1));
    request.answer(std::move(*beliefs));
}

void show_ship_beliefs(const WorldRunner& runner, const Request& request) {
    auto beliefs = protocol::ship_beliefs_json(runner.world(), request.id);
    if (!beliefs) throw Problem(Code::not_found, fmt::format("id: no ship {} is afloat", request.id));
    request.answer(std::move(*beliefs));
}

void search_names(const WorldRunner& runner, const Request& request) {
    const auto text = request.text("q", longest_name_sought);
    if (!text) throw Problem(Code::bad_request, "q: is required: all or part of a name");
    request.answer_list(protocol::search_names(runner.world(), *text, request.limit()).items, std::nullopt);
}

void show_almanac(const WorldRunner& runner, const Request& request) {
    request.answer(protocol::to_json_text(protocol::AlmanacView{runner.world()}));
}

void list_event_kinds(Host& /*host*/, Request& request) {
    request.answer(protocol::to_json_text(protocol::event_kinds()));
}

void show_port_log(store::Reader& reader, const Request& request) {
    answer_log(reader, request, {sim::SubjectKind::port, request.id});
}

void show_ship_log(store::Reader& reader, const Request& request) {
    answer_log(reader, request, {sim::SubjectKind::ship, request.id});
}

void read_logbook(store::Reader& reader, const Request& request) {
    const auto ship = request.whole("ship", 0, UINT32_MAX);
    if (!ship) throw Problem(Code::bad_request, "ship: must be given, as a ship's id");
    answer_log(reader, request, {sim::SubjectKind::ship, static_cast<std::uint32_t>(*ship)});
}

void show_lost_ship(store::Reader& reader, const Request& request) {
    // She may have sunk others, and one of those in the same exchange of fire as ended her.
    for (const protocol::Entry& loss :
         reader.events({.kinds = {"ship_lost"}, .ship = request.id, .limit = 10}).items) {
        if (loss.ship == request.id)
            return request.answer(protocol::to_json_text(protocol::LostShipView{loss}));
    }
    throw Problem(Code::not_found,
                  fmt::format("id: no ship {} is afloat, or known to the chronicle as lost", request.id));
}

}  // namespace spindrift::host
