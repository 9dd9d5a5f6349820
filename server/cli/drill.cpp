#include <fmt/format.h>

#include <iostream>
#include <iterator>
#include <memory>
#include <nlohmann/json.hpp>

#include "protocol/drills/comparison.hpp"
#include "protocol/drills/report_text.hpp"
#include "protocol/drills/setup.hpp"
#include "protocol/files/rules_file.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "server/cli/command.hpp"
#include "server/cli/world_flags.hpp"
#include "server/store/log.hpp"
#include "server/store/moment.hpp"

namespace spindrift::cli {
namespace {

using namespace sim::drills;
using nlohmann::json;
using protocol::BadInput;

constexpr std::uint64_t most_seeds = 1'000'000;
constexpr std::uint64_t most_rounds = 1000;

// One after another or in lists, however they are laid out.
std::vector<json> read_reports(const std::string& path) {
    std::vector<json> reports;
    for (json& value : protocol::parse_documents(read_document(path).text, path)) {
        if (value.is_array()) {
            std::move(value.begin(), value.end(), std::back_inserter(reports));
        } else {
            reports.push_back(std::move(value));
        }
    }
    if (reports.empty()) throw BadInput(path + " has no drill report in it");
    return reports;
}

class DrillCommand final : public Command {
public:
    Usage usage() override {
        return {
            "drill",
            "Fight drills headless with the mate at the helm, or compare their reports",
            {choice<DrillMode>("--mode", "mode", "scenario"),
             choice<DrillScenario>("--scenario", "scenario", "lone_pirate"),
             choice<Doctrine>("--doctrine", "doctrine", "lays_alongside"),
             figure("--tier", "tier", "The opponents' tier, from 1 to 6", "4"),
             figure("--first-wave", "first_wave", "The wave to begin at", "1"),
             choice<sim::HullClass>("--hull", "hull_class", "brig"),
             figure("--guns", "guns", "Your guns; all that the hull can mount if left out", ""),
             figure("--gunnery", "gunnery", "Your crew's gunnery, from 0 to 1", "0.5"),
             figure("--seamanship", "seamanship", "Your crew's seamanship, from 0 to 1", "0.5"),
             figure("--their-gunnery", "their_gunnery", "In a duel, your opponent's; yours if left out", ""),
             figure("--their-seamanship", "their_seamanship", "The same for her seamanship", ""),
             whole_flag("--seed", "The first seed", seed_, 0, UINT64_MAX),
             whole_flag("--seeds", "How many seeds to run, counting up", seeds_, 1, most_seeds),
             whole_flag("--rounds", "The most bouts or waves for each seed", rounds_, 1, most_rounds),
             rules_flag("Changes to the rules; see `spindrift rules`", rule_files_),
             set_flag(rule_files_),
             text_flag("--world", "FILE", "A world whose rules to use, and for as_they_come its ships",
                       world_path_),
             whole_flag("--at-port", "The port of that world at which to drill", port_, 0, UINT32_MAX - 1),
             whole_flag("--at-ship", "Or the ship of that world whose place to take", ship_, 0,
                        UINT32_MAX - 1),
             text_flag("--compare", "FILE", "Compare the reports in this file, and fight nothing",
                       this_path_),
             text_flag("--with", "FILE", "With those in this one, in order", that_path_),
             switch_flag("--json", "Print each report or comparison as one line of JSON", json_)},
            {"spindrift drill --scenario pirate_pair --tier 3 --seeds 100",
             "spindrift drill --scenario duel --gunnery 0.2 --their-gunnery 0.8 --seeds 1000",
             "spindrift drill --mode waves --hull galleon --gunnery 1",
             "spindrift drill --seed 7 --json > a.json",
             "spindrift drill --seed 7 --doctrine makes_passes --json > b.json",
             "spindrift drill --compare a.json --with b.json"}};
    }

    void run() override {
        if (this_path_.empty() != that_path_.empty()) throw BadInput("--compare and --with go together");
        if (this_path_.empty()) return fight();
        compare();
    }

private:
    // The setup's own reader judges the value, as it does for the socket.
    Flag setup_flag(Flag flag, const char* field, json (*read)(const std::string&)) {
        flag.take = [this, field, read](const std::string& text) {
            protocol::from_json<DrillSetup>({{field, read(text)}}, "");
            setup_[field] = read(text);
        };
        return flag;
    }

    template <class Enum>
    Flag choice(const char* name, const char* field, const char* usual) {
        return setup_flag(
            {name, "NAME", fmt::format("One of {}", fmt::join(sim::names_of<Enum>, ", ")), usual}, field,
            [](const std::string& text) { return json(text); });
    }

    Flag figure(const char* name, const char* field, const char* help, const char* usual) {
        return setup_flag({name, "N", help, usual}, field, [](const std::string& text) {
            return json::accept(text) ? json::parse(text) : json(text);
        });
    }

    std::pair<DrillSetup, DrillGround> prepare() const {
        const bool from_world = !world_path_.empty();
        sim::World live = from_world ? store::world_at(world_path_, std::nullopt, [](double) {})
                                     : sim::World{.rules = sim::default_rules()};
        store::log_to_stderr();
        store::warn_of_retired_rules(rule_files_);
        live.rules = protocol::amended(live.rules, rule_files_);
        const DrillSetup setup = protocol::read_drill_setup(setup_, live.rules);
        if (from_world) {
            const protocol::DrillPlace place{{port_.value_or(sim::PortId::none)},
                                             {ship_.value_or(sim::ShipId::none)}};
            return {setup, protocol::ground_of(live, place, setup)};
        }
        if (port_ || ship_ || setup.scenario == DrillScenario::as_they_come)
            throw BadInput("as_they_come, --at-port and --at-ship draw on a sea: give --world FILE");
        return {setup, protocol::ground_of(live.rules)};
    }

    void fight() const {
        auto [setup, ground] = prepare();
        if (!json_) std::cout << protocol::report_heads();
        protocol::EndingCounts endings;
        for (std::uint64_t count = 0; count < seeds_ && std::cout; ++count) {
            setup.seed = seed_ + count;
            sim::World arena;
            Drill drill(setup, ground, arena);
            while (!drill.over() && drill.reports.size() < rounds_) {
                drill.step(arena);
                arena.events.clear();
            }
            for (const DrillReport& report : drill.reports) {
                std::cout << (json_ ? protocol::to_json_text(report) + '\n' : protocol::report_row(report));
                ++endings[report.ending];
            }
            if (!json_ && seeds_ == 1) std::cout << '\n' << protocol::handling_text(drill.reports.back());
        }
        if (!json_ && seeds_ > 1) std::cout << '\n' << protocol::endings_text(endings);
    }

    void compare() const {
        const std::vector<json> these = read_reports(this_path_);
        const std::vector<json> those = read_reports(that_path_);
        if (these.size() != those.size()) {
            throw BadInput(fmt::format("reports are compared in pairs, but {} has {} and {} has {}",
                                       this_path_, these.size(), that_path_, those.size()));
        }
        for (std::size_t index = 0; index < these.size(); ++index) {
            const std::string which = these.size() > 1 ? fmt::format(", report {}", index + 1) : "";
            const auto comparison =
                protocol::compare_reports(these[index], this_path_ + which, those[index], that_path_ + which);
            std::cout << (json_ ? protocol::to_json_text(comparison) + '\n'
                                : (index > 0 ? "\n" : "") + comparison_text(comparison));
        }
    }

    json setup_ = json::object();
    std::uint64_t seed_ = 1;
    std::uint64_t seeds_ = 1;
    std::size_t rounds_ = 20;
    std::vector<protocol::Document> rule_files_;
    std::string world_path_;
    std::optional<std::uint32_t> port_;
    std::optional<std::uint32_t> ship_;
    std::string this_path_;
    std::string that_path_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> drill_command() {
    return std::make_unique<DrillCommand>();
}

}  // namespace spindrift::cli
