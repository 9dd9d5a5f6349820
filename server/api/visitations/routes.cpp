// Routes that read visitations: from the world while it holds them, and from its file for ever.
#include "server/api/visitations/routes.hpp"

#include <fmt/core.h>

#include "protocol/views/visitations.hpp"
#include "server/runtime/world_runner.hpp"
#include "server/store/reader.hpp"
#include "sim/mechanics/knowledge/visitation_news.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;
using protocol::Listing;
using protocol::Stored;
using protocol::VisitationRowView;
using protocol::VisitationView;

Listing<VisitationRowView> list_running_visitations(const WorldRunner& runner, const Request& /*request*/) {
    return {protocol::each<VisitationRowView>(runner.world().state.visitations.running, runner.world())};
}

VisitationView show_port_visitation(const WorldRunner& runner, const Request& request) {
    const sim::Visitation* visitation = latest_visitation(runner.world(), {request.id});
    if (visitation == nullptr) {
        throw Problem(Code::not_found, fmt::format("id: nobody is ashore at port {0}, or lately was; "
                                                   "/api/v1/visitations?port={0} lists older visitations",
                                                   request.id));
    }
    return {runner.world(), *visitation};
}

Listing<Stored<VisitationRowView>> list_visitations(store::Reader& reader, const Request& request) {
    const store::VisitationPage page =
        reader.visitations(request.whole("port"), request.whole("cursor"), request.limit());
    return {protocol::each(page.rows, [](const std::string& row) { return Stored<VisitationRowView>{row}; }),
            page.next};
}

std::optional<VisitationView> show_visitation(const WorldRunner& runner, const Request& request) {
    const sim::Visitations& all = runner.world().state.visitations;
    for (const sim::Visitation& running : all.running) {
        if (running.id.value == request.id) return VisitationView{runner.world(), running};
    }
    for (const sim::Visited& resting : all.resting) {
        if (resting.record.id.value == request.id) return VisitationView{runner.world(), resting.record};
    }
    return std::nullopt;
}

Stored<VisitationView> show_past_visitation(store::Reader& reader, const Request& request) {
    auto record = reader.visitation(request.id);
    if (!record)
        throw Problem(Code::not_found, fmt::format("id: there has been no visitation {}", request.id));
    return {std::move(*record)};
}

}  // namespace

Routes visitation_routes() {
    return {
        {get("/ports/{id}/visitation", "getPortVisitation"),
         "The visitation that is running at a port, or from which it is resting", show_port_visitation},
        {get("/visitations", "listVisitations"),
         "Visitations that have ended, newest first",
         list_visitations,
         {takes::id("port", "Only those at this port"), takes::limit(), takes::cursor()}},
        {get("/visitations/running", "listRunningVisitations"), "Visitations that are running",
         list_running_visitations},
        {get("/visitations/{id}", "getVisitation"),
         "One visitation, running or ended",
         {show_visitation, show_past_visitation}},
    };
}

}  // namespace spindrift::host
