// Something that can be asked of the host: where, with what fields, and the handler whose view answers it.
#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "protocol/records/view.hpp"
#include "server/api/host/request.hpp"

namespace spindrift::store {
class Reader;
}

namespace spindrift::host {

class Host;
class WorldRunner;

// A request that its handler, or whoever is given this, will answer with a View.
template <class View>
struct Pending {
    std::shared_ptr<Request> request;

    Request* operator->() const { return request.get(); }
    void answer(const View& view) const { request->answer(protocol::value_of(view)); }
    // For whoever may have to turn it down later.
    [[nodiscard]] auto refuser() const {
        return [asked = request](net::Problem problem) { asked->refuse(std::move(problem)); };
    }
};

struct Nothing {
    SPINDRIFT_VIEW()
};

// A handler's first parameter says on which thread it runs. It returns a view, which must own whatever the
// world does not, or takes a Pending to answer later. It may throw a Problem.
struct Handler {
    using Shared = std::shared_ptr<Request>;
    using OffTick = std::function<void(Host&, const Shared&)>;  // on the caller's, so it must be quick
    using TickWrite = std::function<void(WorldRunner&, const Shared&)>;  // between substeps
    struct Read {
        // Between substeps. It returns false if it has not answered, and leaves that to `query`.
        std::function<bool(const WorldRunner&, const Request&)> look;
        std::function<void(store::Reader&, const Request&)> query;  // on the query thread
    };

    std::variant<OffTick, TickWrite, Read> work;
    std::vector<const protocol::Type*> replies;  // it gives one of these
    std::string media_type;                      // if it gives none of them, and not JSON

    Handler(Read read, std::vector<const protocol::Type*> types)
        : work(std::move(read)), replies(std::move(types)) {}

    template <class View, class Place>
        requires std::same_as<Place, Host> || std::same_as<Place, WorldRunner>
    Handler(View (*handle)(Place&, Request&))
        : work(std::function([handle](Place& place, const Shared& request) {
              request->answer(protocol::value_of(handle(place, *request)));
          })),
          replies{&protocol::type_of<View>()} {}

    template <class View, class Place>
    Handler(void (*handle)(Place&, const Pending<View>&))
        : work(std::function([handle](Place& place, const Shared& request) { handle(place, {request}); })),
          replies{&protocol::type_of<View>()} {}

    template <class View>
    Handler(View (*look)(const WorldRunner&, const Request&))
        : Handler({.look =
                       [look](const WorldRunner& runner, const Request& request) {
                           request.answer(protocol::value_of(look(runner, request)));
                           return true;
                       }},
                  {&protocol::type_of<View>()}) {}

    template <class View>
    Handler(View (*query)(store::Reader&, const Request&))
        : Handler({.query =
                       [query](store::Reader& reader, const Request& request) {
                           request.answer(protocol::value_of(query(reader, request)));
                       }},
                  {&protocol::type_of<View>()}) {}

    // Asks the world file for what the world no longer holds.
    template <class View>
    Handler(std::optional<View> (*look)(const WorldRunner&, const Request&),
            protocol::Stored<View> (*query)(store::Reader&, const Request&))
        : Handler(query) {
        std::get<Read>(work).look = [look](const WorldRunner& runner, const Request& request) {
            const auto view = look(runner, request);
            if (view) request.answer(protocol::value_of(*view));
            return view.has_value();
        };
    }
};

struct Address {
    std::string method;  // empty if it is only on the socket
    std::string path;    // in which {id} is a number
    std::string operation_id;
    std::string socket_type;  // empty if it is only over HTTP
};

// The path is under /api/v1.
Address get(std::string_view path, std::string operation_id, std::string socket_type = {});
Address post(std::string_view path, std::string operation_id, std::string socket_type = {});
Address on_socket(std::string type);

struct Route {
    Address address;
    std::string summary;
    Handler handler;
    std::vector<Parameter> parameters;
    Rank rank = Rank::watcher;  // the least that may ask
};

using Routes = std::vector<Route>;

// The first that matches. Sets the request's id. Throws a Problem that says what there is instead.
const Route& find_route(const Routes& routes, Request& request);

}  // namespace spindrift::host
