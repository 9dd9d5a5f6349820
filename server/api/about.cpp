// Routes that say what the server is and how it stands.
#include <fmt/core.h>

#include "server/api/handlers.hpp"
#include "server/api/host.hpp"
#include "server/api/openapi.hpp"
#include "server/net/text.hpp"
#include "server/runtime/world_runner.hpp"

namespace spindrift::host {

void list_routes(Host& /*host*/, Request& request) {
    std::string items;
    for (const Route& route : routes()) {
        if (route.method.empty()) continue;
        std::string fields;
        for (const std::string_view field : net::split_list(route.fields)) {
            if (field != "*") fields += (fields.empty() ? "" : ",") + net::json_string(field);
        }
        items += fmt::format(R"({}{{"method":"{}","path":"{}","fields":[{}],"needs_token":{}}})",
                             items.empty() ? "" : ",", route.method, route.name, fields,
                             route.rank != Rank::watcher);
    }
    request.answer_list(items, std::nullopt);
}

void show_openapi(Host& /*host*/, Request& request) {
    request.answer(std::string(openapi_json));
}

std::string status_json(const WorldRunner& runner) {
    return fmt::format(R"({{"world_id":{},"seed":"{}","islands":{},{}}})",
                       net::json_string(runner.world_id()), runner.seed(), runner.islands(),
                       net::clock_fields(runner.reading()));
}

void show_status(Host& host, Request& request) {
    request.answer(status_json(*host.runner(request.call.session.runner)));
}

}  // namespace spindrift::host
