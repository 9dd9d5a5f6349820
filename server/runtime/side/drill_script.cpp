#include "server/runtime/side/drill_script.hpp"

#include <algorithm>

#include "server/net/problem.hpp"

namespace spindrift::host {
namespace {

using namespace sim::drills;

constexpr std::size_t most_reports = 50;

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
        reports_.push_back(report);
        ++reports_made_;
        if (reports_.size() > most_reports) reports_.erase(reports_.begin());
    }
    drill_.reports.clear();
}

std::string DrillScript::why_held(const sim::World& /*arena*/) {
    return drill_.over() ? "the drill is over" : "";
}

void DrillScript::vet(const protocol::Intent& intent) const {
    if (const auto order = protocol::of_the_simulation(intent); order && drill_.admits(*order)) return;
    throw net::Problem(
        net::Code::refused,
        "a drill takes only steer, sail_to, attack, break_off, aim and strike, and only while you "
        "have the helm in a fight",
        "not_in_a_drill");
}

protocol::DrillStatusView DrillScript::status(const sim::World& arena, std::size_t reports_seen) const {
    const std::size_t unseen = reports_made_ - std::min(reports_seen, reports_made_);
    return {arena, drill_, reports_made_, std::span(reports_).last(std::min(reports_.size(), unseen))};
}

}  // namespace spindrift::host
