#include "sim/lanes/checks.hpp"

#include <algorithm>

namespace spindrift::sim {
namespace {

// People count pins and links from 1.
Refusal blame(RefusalCode code, std::string_view field, std::size_t index) {
    return {code, field, static_cast<double>(index + 1)};
}

bool names_one_place(const State& state, const LanePlan& plan, const LinkEnd& end) {
    return end.pin ? !end.port && *end.pin < plan.pins.size() : end.port.value < state.islands.size();
}

std::size_t count_components(const Waters& waters) {
    std::vector<Ways> unwalked = waters.lanes;
    std::vector<Cell> waiting;
    std::size_t components = 0;
    for (Cell start = 0; start < unwalked.size(); ++start) {
        if (unwalked[start] == 0) continue;
        ++components;
        for (waiting = {start}; !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            for (const Compass way : every<Compass>) {
                if (has(unwalked[cell], way)) waiting.push_back(waters.beside(cell, way));
            }
            unwalked[cell] = 0;
        }
    }
    return components;
}

}  // namespace

Vec2 position_of(const State& state, const LanePlan& plan, const LinkEnd& end) {
    return end.pin ? Vec2{plan.pins[*end.pin].x, plan.pins[*end.pin].y}
                   : state.islands[end.port.value].position;
}

std::optional<Refusal> check_plan(const State& state, const Waters& waters, const LanePlan& plan) {
    if (plan.pins.size() > most_pins) return Refusal{RefusalCode::plan_too_large, "pins", most_pins};
    if (plan.links.size() > most_links) return Refusal{RefusalCode::plan_too_large, "links", most_links};
    for (std::size_t index = 0; index < plan.pins.size(); ++index) {
        const Pin& pin = plan.pins[index];
        const bool on_chart = pin.x >= 0 && pin.y >= 0 && pin.x <= state.size.x && pin.y <= state.size.y;
        if (!on_chart) return blame(RefusalCode::pin_off_chart, "pins", index);
        if (waters.ground[waters.cell_at({pin.x, pin.y})] == Ground::land)
            return blame(RefusalCode::lane_on_land, "lanes", index);
    }
    for (std::size_t index = 0; index < plan.links.size(); ++index) {
        const auto& [from, to] = plan.links[index];
        const bool same = from.port == to.port && from.pin == to.pin;
        if (same || !names_one_place(state, plan, from) || !names_one_place(state, plan, to))
            return blame(RefusalCode::bad_link, "links", index);
        if (!within(position_of(state, plan, from), position_of(state, plan, to), longest_link))
            return Refusal{RefusalCode::link_too_long, "links", longest_link};
    }
    return std::nullopt;
}

std::optional<Refusal> check_net(const Waters& waters) {
    for (std::size_t port = 0; port < waters.harbours.size(); ++port) {
        if (waters.lanes[waters.harbours[port]] == 0)
            return Refusal{RefusalCode::port_off_net, "lanes", static_cast<double>(port)};
    }
    double lane_cells = 0;
    double water_cells = 0;
    for (Cell cell = 0; cell < waters.lanes.size(); ++cell) {
        const bool land = waters.ground[cell] == Ground::land;
        if ((waters.lanes[cell] & (land ? UINT8_MAX : waters.barred[cell])) != 0)
            return Refusal{RefusalCode::lane_on_land, "lanes"};
        lane_cells += waters.lanes[cell] != 0 ? 1 : 0;
        water_cells += land ? 0 : 1;
    }
    if (const std::size_t parts = count_components(waters); parts != 1)
        return Refusal{RefusalCode::net_split, "lanes", static_cast<double>(parts)};
    if (lane_cells * 10 >= water_cells)
        return Refusal{RefusalCode::too_much_lane, "lanes", 100 * lane_cells / water_cells};
    return std::nullopt;
}

}  // namespace spindrift::sim
