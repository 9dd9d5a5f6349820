// What each route does. The list of them is in routes.cpp.
#pragma once

#include "server/api/routes.hpp"

namespace spindrift::host {

// about.cpp
void list_routes(Host& host, Request& request);
void show_openapi(Host& host, Request& request);
void show_status(Host& host, Request& request);

// orders.cpp
void sign_in(Host& host, Request& request);
void sign_out(Host& host, Request& request);
void set_clock(WorldRunner& runner, const std::shared_ptr<Request>& request);
void take_intent(WorldRunner& runner, const std::shared_ptr<Request>& request);

// looks.cpp
void list_ports(const WorldRunner& runner, const Request& request);
void show_port(const WorldRunner& runner, const Request& request);
void list_ships(const WorldRunner& runner, const Request& request);
bool show_ship(const WorldRunner& runner, const Request& request);
void show_digest(const WorldRunner& runner, const Request& request);

// inquiries.cpp
void show_port_beliefs(const WorldRunner& runner, const Request& request);
void show_ship_beliefs(const WorldRunner& runner, const Request& request);
void search_names(const WorldRunner& runner, const Request& request);
void show_almanac(const WorldRunner& runner, const Request& request);
void list_event_kinds(Host& host, Request& request);
void show_port_log(store::Reader& reader, const Request& request);
void show_ship_log(store::Reader& reader, const Request& request);
void show_lost_ship(store::Reader& reader, const Request& request);
void read_logbook(store::Reader& reader, const Request& request);

// players.cpp
void sign_on(WorldRunner& runner, const std::shared_ptr<Request>& request);
void list_players(const WorldRunner& runner, const Request& request);
void show_player(const WorldRunner& runner, const Request& request);
void show_helm(const WorldRunner& runner, const Request& request);
void look_about(const WorldRunner& runner, const Request& request);
void find_ports(const WorldRunner& runner, const Request& request);

// pilotage.cpp
void show_pilot_entry(const WorldRunner& runner, const Request& request);
void show_route(const WorldRunner& runner, const Request& request);
void show_lanes(const WorldRunner& runner, const Request& request);
void draw_draft(store::Reader& reader, const Request& request);

// queries.cpp
void list_events(store::Reader& reader, const Request& request);
void show_series(store::Reader& reader, const Request& request);

// visitations.cpp
void list_running_visitations(const WorldRunner& runner, const Request& request);
void show_port_visitation(const WorldRunner& runner, const Request& request);
void list_visitations(store::Reader& reader, const Request& request);
bool show_visitation(const WorldRunner& runner, const Request& request);
void show_past_visitation(store::Reader& reader, const Request& request);

// side/handlers.cpp
void show_timeline(store::Reader& reader, const Request& request);
void begin_rewind(Host& host, const std::shared_ptr<Request>& request);
void begin_drill(Host& host, const std::shared_ptr<Request>& request);
void return_to_live(Host& host, const std::shared_ptr<Request>& request);
void show_drill(const WorldRunner& runner, const Request& request);
void quit_drill(WorldRunner& runner, const std::shared_ptr<Request>& request);
void list_drills(const WorldRunner& runner, const Request& request);
void compare_drills(Host& host, Request& request);
void save_branch(Host& host, const std::shared_ptr<Request>& request);

// The world's id and its clock.
std::string status_json(const WorldRunner& runner);

}  // namespace spindrift::host
