#include "server/api/host/route.hpp"

#include <fmt/core.h>

#include <charconv>

#include "protocol/records/bad_input.hpp"
#include "server/net/text.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

// The text that stands for {id}, which is empty if there is none, or nothing if the path does not match.
std::optional<std::string_view> match(std::string_view pattern, std::string_view path) {
    const auto expected = net::split_list(pattern, '/');
    const auto given = net::split_list(path, '/');
    if (expected.size() != given.size()) return std::nullopt;
    std::string_view id;
    for (std::size_t part = 0; part < expected.size(); ++part) {
        if (expected[part] == "{id}") {
            id = given[part];
        } else if (expected[part] != given[part]) {
            return std::nullopt;
        }
    }
    return id;
}

std::uint32_t parse_id(std::string_view text) {
    std::uint32_t id = 0;
    if (std::from_chars(text.begin(), text.end(), id) != std::from_chars_result{text.end(), {}}) {
        throw Problem(Code::bad_request, fmt::format("id: must be a whole number from 0 to {}, not {}",
                                                     UINT32_MAX, protocol::in_quotes(text)));
    }
    return id;
}

const Route& find_socket_route(const Routes& routes, std::string_view type) {
    std::vector<std::string_view> types{"view"};
    for (const Route& route : routes) {
        if (route.address.socket_type.empty()) continue;
        if (route.address.socket_type == type) return route;
        types.push_back(route.address.socket_type);
    }
    throw Problem(Code::bad_request, fmt::format("type: must be one of {}, not {}", net::join_list(types),
                                                 protocol::in_quotes(type)));
}

}  // namespace

Address get(std::string_view path, std::string operation_id, std::string socket_type) {
    return {"GET", fmt::format("/api/v1{}", path), std::move(operation_id), std::move(socket_type)};
}

Address post(std::string_view path, std::string operation_id, std::string socket_type) {
    return {"POST", fmt::format("/api/v1{}", path), std::move(operation_id), std::move(socket_type)};
}

Address on_socket(std::string type) {
    return {.socket_type = std::move(type)};
}

const Route& find_route(const Routes& routes, Request& request) {
    if (request.call.method.empty()) return find_socket_route(routes, request.call.target);
    std::vector<std::string_view> methods;
    for (const Route& route : routes) {
        const Address& address = route.address;
        const auto id = address.method.empty() ? std::nullopt : match(address.path, request.path());
        if (!id) continue;
        methods.push_back(address.method);
        if (address.method != request.call.method) continue;
        if (!id->empty()) request.id = parse_id(*id);
        return route;
    }
    if (methods.empty()) {
        throw Problem(Code::not_found, fmt::format("there is no route {}: /api/v1 lists them",
                                                   protocol::in_quotes(request.path())));
    }
    const std::string allowed = net::join_list(methods);
    throw Problem(Code::method_not_allowed, "the method must be " + allowed, allowed);
}

}  // namespace spindrift::host
