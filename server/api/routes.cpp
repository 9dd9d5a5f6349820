#include "server/api/routes.hpp"

#include "server/api/about/routes.hpp"
#include "server/api/chronicle/routes.hpp"
#include "server/api/control/routes.hpp"
#include "server/api/legends/routes.hpp"
#include "server/api/moderation/routes.hpp"
#include "server/api/openapi.hpp"
#include "server/api/pilotage/routes.hpp"
#include "server/api/players/routes.hpp"
#include "server/api/rules/routes.hpp"
#include "server/api/side/routes.hpp"
#include "server/api/staff/routes.hpp"
#include "server/api/subjects/routes.hpp"
#include "server/api/upkeep/routes.hpp"
#include "server/api/visitations/routes.hpp"

namespace spindrift::host {
namespace {

struct RouteRowView {
    const Route& route;
    SPINDRIFT_VIEW(RouteRow)
    FIELD(method) { return route.address.method; }
    FIELD(path) { return route.address.path; }
    FIELD(fields) {
        return protocol::each(route.parameters, [](const Parameter& field) { return field.name; });
    }
    FIELD(needs_token) { return route.rank != Rank::watcher; }
};

// As much of the document as a client needs to find its way in.
struct OpenApiOutline {
    struct Operation {
        std::string operationId;
        std::string summary;
        SPINDRIFT_FIELDS(operationId, summary)
    };
    std::string openapi;
    protocol::Keyed<protocol::Keyed<Operation>> paths;
    SPINDRIFT_FIELDS(openapi, paths)
};

protocol::Listing<RouteRowView> list_routes(Host& /*host*/, Request& /*request*/) {
    protocol::Listing<RouteRowView> listing;
    for (const Route& route : all_routes()) {
        if (!route.address.method.empty()) listing.items.push_back({route});
    }
    return listing;
}

protocol::Stored<OpenApiOutline> show_openapi(Host& /*host*/, Request& /*request*/) {
    static const std::string document = openapi_document(all_routes());
    return {document};
}

}  // namespace

const Routes& all_routes() {
    static const Routes all = [] {
        Routes routes{{get("", "listRoutes"), "The routes under /api/v1", list_routes},
                      {get("/openapi.json", "getOpenApi"), "This document", show_openapi}};
        for (const auto feature :
             {control_routes, subject_routes, chronicle_routes, legend_routes, visitation_routes,
              pilotage_routes, player_routes, side_routes, rule_routes, about_routes, staff_routes,
              moderation_routes, upkeep_routes}) {
            for (Route& route : feature()) routes.push_back(std::move(route));
        }
        return routes;
    }();
    return all;
}

}  // namespace spindrift::host
