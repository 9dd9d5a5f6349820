#include "server/clients/loadtest/loadtest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <optional>

#include "server/cli/command.hpp"

namespace spindrift::cli {
namespace {

using loadtest::Report;

class Loadtest final : public Command {
public:
    Usage usage() override {
        return {
            "loadtest",
            "Connect many viewers to a server, and report frames, lateness and bytes",
            {text_flag("URL", "URL", "The server or relay, such as http://127.0.0.1:8420", url_),
             whole_flag("--viewers", "How many", plan_.viewers, 1, loadtest::most_viewers),
             number_flag("--seconds", "How long to measure, once all have joined", plan_.seconds, 1, 86400),
             choice_flag("--view", "What they look at; mixed views also move", plan_.view,
                         {"mixed", "cluster", "whole"}),
             number_flag("--slow-share", "The share that keep stopping reading", plan_.slow_share, 0, 0.9),
             switch_flag("--find-most", "Search from --viewers for the most that hold", find_most_),
             switch_flag("--json", "Print one JSON object", json_)},
            {"spindrift loadtest http://127.0.0.1:8420 --viewers 1000 --seconds 30",
             "spindrift loadtest http://127.0.0.1:8420 --viewers 2000 --find-most --json"}};
    }

    void run() override {
        plan_.target = clients::parse_target(url_);
        const Report report = find_most_ ? find_most() : loadtest::run(plan_);
        fmt::print("{}\n", json_ ? report_json(report) : report_text(report));
    }

private:
    // Doubles until a run fails, then halves the difference until it is within a tenth.
    Report find_most() {
        std::optional<Report> best;
        std::uint32_t fewest_failing = loadtest::most_viewers + 1;
        bool any_failed = false;
        while (true) {
            const Report report = loadtest::run(plan_);
            fmt::print(stderr, "{} viewers: {}\n", plan_.viewers, report.held() ? "held" : "did not hold");
            if (report.held()) {
                best = report;
            } else {
                fewest_failing = plan_.viewers;
                any_failed = true;
            }
            const std::uint32_t most_holding = best ? best->viewers : 0;
            if (fewest_failing - most_holding <= std::max(1U, most_holding / 10))
                return best.value_or(report);
            plan_.viewers = any_failed ? (most_holding + fewest_failing) / 2
                                       : std::min(2 * most_holding, loadtest::most_viewers);
        }
    }

    std::string url_;
    loadtest::Plan plan_;
    bool find_most_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> loadtest_command() {
    return std::make_unique<Loadtest>();
}

}  // namespace spindrift::cli
