// A captain's affairs, laid out as text. Each takes her helm, and those of a town need her to be lying in
// one.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace spindrift::sail {

void show_standing_orders(const nlohmann::json& helm);
void show_absence(const nlohmann::json& helm);
void show_yard(const nlohmann::json& helm);
void show_bank(const nlohmann::json& helm);
void show_warehouse(const nlohmann::json& helm);
void show_shares(const nlohmann::json& helm);
void show_fleet(const nlohmann::json& helm);
void show_offices(const nlohmann::json& helm);
void show_holdings(const nlohmann::json& helm);
void show_leaders(const nlohmann::json& leaderboard);

}  // namespace spindrift::sail
