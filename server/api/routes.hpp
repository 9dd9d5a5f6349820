// Everything that can be asked of the host.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <variant>

#include "server/api/request.hpp"

namespace spindrift::store {
class Reader;
}

namespace spindrift::host {

class Host;
class WorldRunner;

// A handler's first parameter says on which thread it runs. It answers the request or throws a Problem.
using AtOnce = void (*)(Host&, Request&);                          // on the caller's, so it must be quick
using OffTick = void (*)(Host&, const std::shared_ptr<Request>&);  // there too, and passes it on
using TickRead = void (*)(const WorldRunner&, const Request&);     // on the tick thread, between substeps
using TickWrite = void (*)(WorldRunner&,
                           const std::shared_ptr<Request>&);  // there too, first, and may answer later
using Query = void (*)(store::Reader&, const Request&);       // on the query thread

// Asks the chronicle if `look` returns false, having found nothing in the world as it is now.
struct TickReadThenQuery {
    bool (*look)(const WorldRunner&, const Request&);
    Query query;
};

struct Route {
    std::string_view method;  // empty for a request on the socket
    std::string_view name;    // a path, in which {id} is a number, or the request's type
    Rank rank;                // the least that may ask
    std::string_view fields;
    std::variant<AtOnce, OffTick, TickRead, TickWrite, Query, TickReadThenQuery> handler;
};

std::span<const Route> routes();

// Sets the request's id. Throws a Problem that says what there is instead.
const Route& find_route(Request& request);

}  // namespace spindrift::host
