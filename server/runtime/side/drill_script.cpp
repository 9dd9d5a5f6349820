#include "server/runtime/side/drill_script.hpp"

#include <fmt/format.h>

#include "protocol/records/json.hpp"
#include "server/net/problem.hpp"
#include "server/net/text.hpp"
#include "sim/mechanics/combat/broadside.hpp"

namespace spindrift::host {
namespace {

using namespace sim::drills;

constexpr std::size_t most_reports = 50;

std::string ship_json(const sim::World& arena, const sim::Ship* ship) {
    if (ship == nullptr) return "null";
    return fmt::format(
        R"({{"id":{},"name":{},"hull_class":"{}","x":{:.0f},"y":{:.0f},"hull":{:.3f},"rig":{:.3f},"guns":{:.1f}}})",
        ship->handle.id.value, net::json_string(ship->name), sim::name_of(ship->hull_class),
        arena.position(*ship).x, arena.position(*ship).y, ship->hull, ship->rig, guns(arena.rules, *ship));
}

}  // namespace

DrillScript::DrillScript(const DrillSetup& setup, DrillGround ground, sim::World& arena, OnWave on_wave)
    : drill_(setup, std::move(ground), arena), on_wave_(std::move(on_wave)) {}

void DrillScript::step(sim::World& arena) {
    drill_.step(arena);
    file_reports();
    const DrillReport& heading = drill_.heading();
    if (heading.setup.first_wave == 1 && heading.round > wave_told_) on_wave_(wave_told_ = heading.round);
}

void DrillScript::quit() {
    drill_.quit();
    file_reports();
}

void DrillScript::file_reports() {
    for (const DrillReport& report : drill_.reports) {
        reports_.push_back(protocol::to_json_text(report));
        ++reports_made_;
        if (reports_.size() > most_reports) reports_.pop_front();
    }
    drill_.reports.clear();
}

std::string DrillScript::why_held(const sim::World& /*arena*/) {
    return drill_.over() ? "the drill is over" : "";
}

void DrillScript::vet(const sim::Intent& intent) const {
    if (drill_.admits(intent)) return;
    throw net::Problem(
        net::Code::refused,
        "a drill takes only steer, sail_to, attack, break_off, aim and strike, and only while you "
        "have the helm in a fight",
        "not_in_a_drill");
}

std::string DrillScript::status_json(const sim::World& arena, std::size_t reports_seen) const {
    const DrillReport& heading = drill_.heading();
    std::vector<std::string> twists;
    for (const Twist twist : heading.twists) twists.push_back(net::json_string(sim::name_of(twist)));
    std::vector<std::string> opponents;
    for (const sim::ShipHandle handle : drill_.lineup().opponents) {
        if (const sim::Ship* ship = arena.find(handle)) opponents.push_back(ship_json(arena, ship));
    }
    const auto fresh = static_cast<std::ptrdiff_t>(
        std::min(reports_.size(), reports_made_ - std::min(reports_seen, reports_made_)));
    return fmt::format(
        R"({{"phase":"{}","setup":{},"round":{},"twists":[{}],"ship":{},"opponents":[{}],"reports_made":{},"reports":[{}]}})",
        drill_.over() ? "over" : (drill_.between_rounds() ? "between_rounds" : "fighting"),
        protocol::to_json_text(heading.setup), heading.round, fmt::join(twists, ","),
        ship_json(arena, arena.find(drill_.lineup().own)), fmt::join(opponents, ","), reports_made_,
        fmt::join(reports_.end() - fresh, reports_.end(), ","));
}

}  // namespace spindrift::host
