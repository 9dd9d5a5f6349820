// What a range cannot say about a scenario: what must be present, distinct, sorted or apart. Each of these
// fills in what follows from the rest, and throws BadInput for what does not.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/files/scenario_type.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

// Room for the ring of berths around an island, and a channel beyond it.
inline constexpr double sea_room = 60;

// For a patch that every port or ship will get a copy of.
void require_room_to_repeat(const nlohmann::json& given, std::size_t times, std::string_view noun,
                            const std::string& path);
void require_at_sea(const sim::State& state, sim::Vec2 point, double margin, const std::string& path);
void complete_wind(const sim::Weather& weather, const std::string& path);
void complete_storms(sim::State& state, const std::string& path);
void complete_port(const sim::World& world, sim::Port& port, const sim::Port& before,
                   const std::string& path);
void complete_ship(const sim::World& world, ShipDraft& draft, const std::string& path);
// A port that has lived may hold all the opinions that it can. It then forgets the faintest.
void make_room_for_opinion(sim::World& world, const OpinionDraft& draft);
void add_opinion(sim::World& world, const OpinionDraft& draft, const std::string& path);
void check_islands(const sim::State& state, const std::vector<sim::PortId>& moved);

}  // namespace spindrift::protocol
