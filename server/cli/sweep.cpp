#include "server/sweeps/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <iostream>
#include <memory>
#include <optional>
#include <system_error>
#include <thread>

#include "protocol/files/rules_file.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/checkpoint.hpp"
#include "protocol/records/spelling.hpp"
#include "server/cli/command.hpp"
#include "server/cli/output_files.hpp"
#include "server/cli/progress_bar.hpp"
#include "server/cli/signals.hpp"
#include "server/cli/world_flags.hpp"
#include "server/runs/measures.hpp"
#include "server/store/log.hpp"
#include "server/store/moment.hpp"
#include "server/store/world_file.hpp"
#include "server/sweeps/json.hpp"
#include "server/sweeps/page.hpp"
#include "server/sweeps/table.hpp"
#include "server/sweeps/workers.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::cli {
namespace {

constexpr std::size_t largest_shard_mib = 256;
constexpr std::uint64_t most_jobs = 1024;

sweeps::Shard parse_shard(const std::string& text) {
    const std::size_t slash = text.find('/');
    try {
        const std::uint64_t count = parse_whole(text.substr(slash + 1), 1, sweeps::most_runs);
        const std::uint64_t index =
            parse_whole(slash == std::string::npos ? "" : text.substr(0, slash), 1, count);
        return {static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(count)};
    } catch (const protocol::BadInput&) {
        throw protocol::BadInput(
            fmt::format("must be I/N, with I from 1 to N and N at most {}, such as 2/8, not {}",
                        sweeps::most_runs, protocol::in_quotes(text)));
    }
}

// Shows a stage of the work, and ends it on Ctrl-C.
template <class Work>
auto with_progress(const char* label, const Work& work) {
    ProgressBar bar(label);
    return work([&](double share) {
        if (stop_was_signalled()) throw std::runtime_error("interrupted; nothing was written");
        bar.show(share);
    });
}

class SweepCommand final : public Command {
public:
    Usage usage() override {
        std::vector<Flag> flags = design_flags();
        for (Flag& flag : flags) {
            flag.take = [this, name = flag.name, take = flag.take](const std::string& text) {
                design_flag_ = name;
                take(text);
            };
        }
        flags.insert(
            flags.end(),
            {whole_flag("--jobs", "Runs at once; one for each core if left out", jobs_, 1, most_jobs),
             {"--merge", "FILE...", "Put these shards together, and run nothing", "",
              [this](const std::string& path) { shards_.push_back(read_document(path, largest_shard_mib)); },
              true, true},
             list_flag("--measure", "NAME", "Show only these measures in the table and the page", shown_),
             switch_flag("--json", "Print one JSON object instead of the table", json_),
             text_flag("--csv", "FILE", "Write a row for each run to a CSV file", csv_path_),
             text_flag("--html", "FILE", "Write a page of plots", html_path_)});
        return {"sweep",
                "Run a grid of rules by seeds on every core, and say what differs",
                flags,
                {"spindrift sweep --set market.spread=0.02,0.05,0.2 --html spread.html",
                 "spindrift sweep --from spindrift.db --day 400 --set chance_events.plague={},null --days 60",
                 "spindrift sweep --set market.spread=0.02,0.2 --seeds 64 --shard 1/4 > 1.json",
                 "spindrift sweep --merge 1.json 2.json 3.json 4.json --csv runs.csv"}};
    }

    void run() override {
        store::log_to_stderr();
        check_flags();
        check_outputs();
        note_stop_signals();
        if (shards_.empty()) {
            carry_out();
        } else {
            sweep_ = merge_shards(shards_, sweep_.plan);
        }
        report();
    }

private:
    std::vector<Flag> design_flags() {
        sweeps::Plan& plan = sweep_.plan;
        Flag islands = whole_flag("--islands", "Islands in each sea", islands_, protocol::fewest_islands,
                                  protocol::most_islands);
        islands.shown_default = std::to_string(protocol::default_islands);
        return {
            {"--set", "RULE=A,B,...", "Values of a rule to compare with the first; repeat it for a grid", "",
             [this](const std::string& text) { sweep_.grid.add_axis(protocol::parse_settings(text)); }, true},
            whole_flag("--seeds", "Runs of each setting", plan.seeds, 1, sweeps::most_runs),
            whole_flag("--first-seed", "Seeds count up from this", plan.first_seed, 0, UINT64_MAX),
            islands,
            whole_flag("--days", "Days in each run", plan.days, 0, 1'000'000),
            rules_flag("Rules for every run, before --set", rule_files_),
            document_flag("--scenario", "Patches on the state at which each run begins", sweep_.scenario),
            text_flag("--from", "FILE",
                      "Begin in this world, which may be in use; seeds then reseed its dice", world_path_),
            day_flag(tick_),
            {"--shard", "I/N", "Do only the Ith of N parts, and print it as JSON for --merge", "",
             [this](const std::string& text) { sweep_.shard = parse_shard(text); }},
        };
    }

    void check_flags() {
        using protocol::BadInput;
        if (!shards_.empty() && !design_flag_.empty())
            throw BadInput("--merge takes the sweep from its shards, so leave out " + design_flag_);
        if (tick_ && world_path_.empty())
            throw BadInput("--day is a moment of the world in --from; for the length of a run, give --days");
        if (islands_ && !world_path_.empty())
            throw BadInput("the world in --from has its own islands, so leave out --islands");
        if (is_partial() && !html_path_.empty())
            throw BadInput("a shard has too little to plot; give --html to --merge");
        sweep_.check_size();

        const std::vector<runs::Measure> measures = runs::measures_of({});
        std::vector<std::string_view> names;
        for (const runs::Measure& measure : measures) names.emplace_back(measure.name);
        for (std::string& name : shown_) name = names[protocol::match_name(name, names, "--measure", "name")];
    }

    void check_outputs() const {
        std::vector<std::string> inputs;
        for (const auto* files : {&rule_files_, &shards_}) {
            for (const protocol::Document& file : *files) inputs.push_back(file.name);
        }
        if (sweep_.scenario) inputs.push_back(sweep_.scenario->name);
        if (!csv_path_.empty()) check_output("--csv", csv_path_, inputs);
        if (!html_path_.empty()) check_output("--html", html_path_, inputs);
        if (!csv_path_.empty() && !html_path_.empty() && is_same_file(csv_path_, html_path_))
            throw protocol::BadInput("--csv and --html name the same file");
    }

    [[nodiscard]] bool is_partial() const { return sweep_.shard.count > 1; }

    void settle_rules(sim::Rules base) {
        store::warn_of_retired_rules(rule_files_);
        store::warn_of_retired_rules(sweeps::files_of(sweep_.grid.at(0)));
        sweep_.rules = protocol::amended(std::move(base), rule_files_);
        for (std::size_t index = 0; index < sweep_.grid.size(); ++index)
            static_cast<void>(sweep_.rules_at(index));
    }

    sim::World load_moment() {
        store::Database database = store::open_to_read(world_path_);
        settle_rules(store::read_rules(database));
        store::check_diversion(database, {.scenario = sweep_.scenario});
        sim::World world = with_progress("Replaying", [&](const sweeps::Progress& progress) {
            return store::world_at(world_path_, tick_, progress);
        });
        // The host may have changed the rules since that moment.
        sweep_.rules = protocol::amended(world.rules, rule_files_);
        sweep_.plan.islands = static_cast<std::uint32_t>(world.state.first_ports());
        sweep_.plan.from = {store::read_birth(database).id, world.state.seed, world.now(),
                            protocol::digest(protocol::value_of(world.state))};
        return world;
    }

    void carry_out() {
        std::optional<sim::World> start;
        if (world_path_.empty()) {
            settle_rules(sim::default_rules());
            sweep_.plan.islands = islands_.value_or(protocol::default_islands);
        } else {
            start = load_moment();
        }
        const sweeps::Workers workers(sweep_, start ? &*start : nullptr,
                                      jobs_.value_or(std::max(1U, std::thread::hardware_concurrency())));
        with_progress("Checking", [&](const sweeps::Progress& progress) { workers.rehearse(progress); });
        sweep_.results = with_progress(
            "Sweeping", [&](const sweeps::Progress& progress) { return workers.run(progress); });
    }

    void report() const {
        const std::vector<sweeps::Finding> findings =
            is_partial() ? std::vector<sweeps::Finding>{} : findings_of(sweep_);
        std::vector<sweeps::Finding> shown;
        std::vector<sweeps::Finding> details;
        for (const sweeps::Finding& finding : findings) {
            if (shown_.empty() ? !finding.is_detail : std::ranges::count(shown_, finding.measure) > 0) {
                shown.push_back(finding);
            } else if (shown_.empty() && !finding.is_always_zero()) {
                details.push_back(finding);
            }
        }
        // Hours of work must not be lost to a full disk, nor the files to a closed pipe.
        std::exception_ptr failure;
        try {
            if (!csv_path_.empty()) write_output(csv_path_, runs_csv(sweep_));
            if (!html_path_.empty()) write_output(html_path_, sweep_page(sweep_, shown, details));
        } catch (const std::system_error&) {
            failure = std::current_exception();
        }
        std::cout << (json_ || is_partial() ? sweep_json(sweep_, findings) : table_text(sweep_, shown));
        if (failure) std::rethrow_exception(failure);
    }

    sweeps::Sweep sweep_{.plan = {.version = SPINDRIFT_VERSION,
                                  .revision = sim::revision,
                                  .days = 120,
                                  .first_seed = 1,
                                  .seeds = 8}};
    std::optional<std::uint32_t> islands_;
    std::vector<protocol::Document> rule_files_;
    std::string world_path_;
    std::optional<std::int64_t> tick_;
    std::string design_flag_;  // the last that was given of those that shape the sweep

    std::optional<std::size_t> jobs_;
    std::vector<protocol::Document> shards_;
    std::vector<std::string> shown_;
    bool json_ = false;
    std::string csv_path_;
    std::string html_path_;
};

}  // namespace

std::unique_ptr<Command> sweep_command() {
    return std::make_unique<SweepCommand>();
}

}  // namespace spindrift::cli
