// Routes that read visitations: from the world while it holds them, and from its file for ever.
#include "protocol/views/visitations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/records/json.hpp"
#include "server/api/handlers.hpp"
#include "server/runtime/world_runner.hpp"
#include "server/store/reader.hpp"
#include "sim/mechanics/knowledge/visitation_news.hpp"

namespace spindrift::host {

using net::Code;
using net::Problem;
using protocol::Listing;
using protocol::Stored;
using protocol::VisitationRowView;
using protocol::VisitationView;

void list_running_visitations(const WorldRunner& runner, const Request& request) {
    const sim::World& world = runner.world();
    request.answer(to_json_text(Listing<VisitationRowView>{
        protocol::each<VisitationRowView>(world.state.visitations.running, world)}));
}

void show_port_visitation(const WorldRunner& runner, const Request& request) {
    const sim::Visitation* visitation = latest_visitation(runner.world(), {request.id});
    if (visitation == nullptr) {
        throw Problem(Code::not_found, fmt::format("id: nobody is ashore at port {0}, or lately was; "
                                                   "/api/v1/visitations?port={0} lists older visitations",
                                                   request.id));
    }
    request.answer(to_json_text(VisitationView{runner.world(), *visitation}));
}

void list_visitations(store::Reader& reader, const Request& request) {
    const store::VisitationPage page = reader.visitations(
        request.whole("port", 0, UINT32_MAX), request.whole("cursor", 0, INT64_MAX), request.limit());
    request.answer(to_json_text(Listing<Stored<VisitationRowView>>{
        protocol::each(page.rows, [](const std::string& row) { return Stored<VisitationRowView>{row}; }),
        page.next}));
}

bool show_visitation(const WorldRunner& runner, const Request& request) {
    const sim::Visitations& all = runner.world().state.visitations;
    const auto show = [&](const sim::Visitation& one) {
        if (one.id.value == request.id) request.answer(to_json_text(VisitationView{runner.world(), one}));
        return one.id.value == request.id;
    };
    return std::ranges::any_of(all.running, show) ||
           std::ranges::any_of(all.resting, show, &sim::Visited::record);
}

void show_past_visitation(store::Reader& reader, const Request& request) {
    auto record = reader.visitation(request.id);
    if (!record)
        throw Problem(Code::not_found, fmt::format("id: there has been no visitation {}", request.id));
    request.answer(to_json_text(Stored<VisitationView>{std::move(*record)}));
}

}  // namespace spindrift::host
