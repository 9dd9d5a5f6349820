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
void set_clock(Stage& stage, const std::shared_ptr<Request>& request);
void take_intent(Stage& stage, const std::shared_ptr<Request>& request);

// looks.cpp
void list_ports(const Stage& stage, const Request& request);
void show_port(const Stage& stage, const Request& request);
void list_ships(const Stage& stage, const Request& request);
bool show_ship(const Stage& stage, const Request& request);
void show_digest(const Stage& stage, const Request& request);

// inquiries.cpp
void show_port_beliefs(const Stage& stage, const Request& request);
void show_ship_beliefs(const Stage& stage, const Request& request);
void search_names(const Stage& stage, const Request& request);
void show_almanac(const Stage& stage, const Request& request);
void list_event_kinds(Host& host, Request& request);
void show_port_log(store::Reader& reader, const Request& request);
void show_ship_log(store::Reader& reader, const Request& request);
void show_lost_ship(store::Reader& reader, const Request& request);
void read_logbook(store::Reader& reader, const Request& request);

// players.cpp
void sign_on(Stage& stage, const std::shared_ptr<Request>& request);
void list_players(const Stage& stage, const Request& request);
void show_player(const Stage& stage, const Request& request);
void show_helm(const Stage& stage, const Request& request);
void look_about(const Stage& stage, const Request& request);
void find_ports(const Stage& stage, const Request& request);

// pilotage.cpp
void show_pilot_entry(const Stage& stage, const Request& request);
void show_route(const Stage& stage, const Request& request);
void show_lanes(const Stage& stage, const Request& request);
void draw_draft(store::Reader& reader, const Request& request);

// queries.cpp
void list_events(store::Reader& reader, const Request& request);
void show_series(store::Reader& reader, const Request& request);

// visitations.cpp
void list_running_visitations(const Stage& stage, const Request& request);
void show_port_visitation(const Stage& stage, const Request& request);
void list_visitations(store::Reader& reader, const Request& request);
bool show_visitation(const Stage& stage, const Request& request);
void show_past_visitation(store::Reader& reader, const Request& request);

// side/handlers.cpp
void show_timeline(store::Reader& reader, const Request& request);
void begin_rewind(Host& host, const std::shared_ptr<Request>& request);
void begin_drill(Host& host, const std::shared_ptr<Request>& request);
void return_to_live(Host& host, const std::shared_ptr<Request>& request);
void show_drill(const Stage& stage, const Request& request);
void quit_drill(Stage& stage, const std::shared_ptr<Request>& request);
void list_drills(const Stage& stage, const Request& request);
void compare_drills(Host& host, Request& request);
void save_branch(Host& host, const std::shared_ptr<Request>& request);

// The world's id and its clock.
std::string status_json(const Stage& stage);

}  // namespace spindrift::host
