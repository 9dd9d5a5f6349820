// What the server answers, laid out as text.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace spindrift::sail {

// "precious metal" for "precious_metal".
std::string spoken(const nlohmann::json& name);

// `page` is the pilot book's, and `helm` what the socket's helm request gives.
void show_place(const nlohmann::json& page, const nlohmann::json& helm);
void show_status(const nlohmann::json& helm);
// What has befallen her ship, from that tick on.
void show_incidents(const nlohmann::json& helm, double since_tick);
void show_market(const nlohmann::json& helm);
void show_ports(const nlohmann::json& helm);
void show_course(const nlohmann::json& passage);
void show_log(const nlohmann::json& entries);
void show_players(const nlohmann::json& players);
void show_realms(const nlohmann::json& realms);

}  // namespace spindrift::sail
