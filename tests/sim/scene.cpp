#include "tests/sim/scene.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/files/origin.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/sim/declared.hpp"

namespace spindrift::sim {
namespace {

constexpr const char* quiet_rules = R"({
    "founding": {"area_per_island": 4000000},
    "weather": {"storms_per_island_day": 0},
    "sailing": {"foundering": 0, "adrift_foundering": 0},
    "crews": {"rogue_per_day": 0},
    "fleets": {"beach_days": 100, "beach_gold": 0},
    "market": {"contract_treasury": 100000},
    "navy": {"resolve_per_day": 0},
    "building": {"invest_per_day": 0, "neglect_per_day": 0, "misrule_per_day": 0},
    "production": {"poorest_lode": 1},
    "policy": {"tenure_days": 100000},
    "realms": {"enabled": false},
    "chance_events": []})";

constexpr const char* quiet_sea = R"({
    "remove_ships": "all",
    "every_port": {"population": 120, "capacity": 130, "gold": 3000, "workshops": [],
                   "stock": {"food": 460, "ale": 100, "clothing": 80, "weapons": 0, "luxuries": 50, "grain": 48,
                             "meat": 24, "wood": 48, "iron": 24, "fiber": 30, "precious_metal": 0, "ships": 0},
                   "ruler": {"agenda": "order", "integrity": 0.5, "firmness": 0.5, "generosity": 0.5, "skill": 0.5},
                   "policy": {"next_action": 100000000}},
    "ports": [{"id": 0, "name": "Home", "x": 1000, "y": 1000, "primary": "wood", "secondary": "meat"},
              {"id": 1, "name": "Near", "x": 2200, "y": 1000, "primary": "grain", "secondary": "fiber"},
              {"id": 2, "name": "South", "x": 1000, "y": 3200, "primary": "iron", "secondary": "meat"},
              {"id": 3, "name": "Far", "x": 5000, "y": 3400, "primary": "meat", "secondary": "wood"}]})";

std::string merged(const char* base, const std::string& changes) {
    auto whole = nlohmann::json::parse(base);
    auto patch = nlohmann::json::parse(changes);
    if (patch.contains("ports"))
        patch["ports"].insert(patch["ports"].begin(), whole["ports"].begin(), whole["ports"].end());
    whole.merge_patch(patch);
    return whole.dump();
}

}  // namespace

std::string with(std::string text, const std::string& value) {
    for (auto at = text.find('$'); at != std::string::npos; at = text.find('$')) text.replace(at, 1, value);
    return text;
}

std::string with(std::string text, double value) {
    return with(std::move(text), std::to_string(value));
}

Scene::Scene(const std::string& scenario, const std::string& rules, std::uint64_t seed)
    : world(protocol::build_world(
          {seed, 4, {{"rules", merged(quiet_rules, rules)}}, {{"scenario", merged(quiet_sea, scenario)}}})) {}

Ship* Scene::find(const std::string& name) {
    const auto found = std::ranges::find(world.state.ships, name, &Ship::name);
    return found == world.state.ships.end() ? nullptr : &*found;
}

Ship& Scene::ship(const std::string& name) {
    Ship* found = find(name);
    if (found == nullptr) throw std::runtime_error(name + " is not afloat");
    return *found;
}

void Scene::set(double& amount, double to) {
    amount = to;
    open_books(world.state, Flow::scenario);
}

void Scene::run(double for_days) {
    run_until([] { return false; }, for_days);
}

bool Scene::run_until(const std::function<bool()>& done, double most_days) {
    for (Tick left = days(most_days); left > 0; --left) {
        step(world);
        require_as_declared(std::span(world.events).subspan(std::min(events_checked, world.events.size())));
        events_checked = world.events.size();
        if (done()) return true;
    }
    return false;
}

bool Scene::run_until(EventKind kind, double most_days) {
    std::size_t seen = world.events.size();
    return run_until(
        [&] {
            for (; seen < world.events.size(); ++seen) {
                if (world.events[seen].kind == kind) return true;
            }
            return false;
        },
        most_days);
}

bool Scene::run_until(const std::string& ship, Reason reason, double most_days) {
    return run_until([&] { return this->ship(ship).decision.reason == reason; }, most_days);
}

int Scene::count(EventKind kind) const {
    return static_cast<int>(std::ranges::count(world.events, kind, &Event::kind));
}

const Event& Scene::first(EventKind kind) const {
    const auto found = std::ranges::find(world.events, kind, &Event::kind);
    if (found == world.events.end())
        throw std::runtime_error("no event of kind " + std::string(name_of(kind)));
    return *found;
}

}  // namespace spindrift::sim
