// Routes that read the world as it is now.
#include <fmt/core.h>

#include "protocol/records/checkpoint.hpp"
#include "protocol/views/lists.hpp"
#include "protocol/views/pages.hpp"
#include "server/api/handlers.hpp"
#include "server/runtime/world_runner.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

constexpr std::size_t longest_sort = 64;

protocol::ListQuery list_query(const Request& request) {
    return {.limit = request.limit(),
            .cursor = request.whole("cursor", 0, INT64_MAX).value_or(0),
            .sort = request.text("sort", longest_sort).value_or("")};
}

}  // namespace

void list_ports(const WorldRunner& runner, const Request& request) {
    const protocol::RowsText listing = protocol::port_rows(runner.world(), list_query(request));
    request.answer_list(listing.items, listing.next);
}

void show_port(const WorldRunner& runner, const Request& request) {
    auto page = protocol::port_json(runner.world(), request.id);
    if (!page) throw Problem(Code::not_found, fmt::format("id: the ports are 0 to {}", runner.islands() - 1));
    request.answer(std::move(*page));
}

void list_ships(const WorldRunner& runner, const Request& request) {
    const protocol::RowsText listing = protocol::ship_rows(runner.world(), list_query(request));
    request.answer_list(listing.items, listing.next);
}

bool show_ship(const WorldRunner& runner, const Request& request) {
    const auto page = protocol::ship_json(runner.world(), request.id);
    if (page) request.answer(*page);
    return page.has_value();
}

void show_digest(const WorldRunner& runner, const Request& request) {
    const sim::World& world = runner.world();
    request.answer(fmt::format(R"({{"tick":{},"digest":"{}"}})", world.now(),
                               protocol::digest(protocol::value_of(world.state))));
}

}  // namespace spindrift::host
