#include <fstream>
#include <iostream>
#include <memory>
#include <system_error>
#include <thread>

#include "protocol/records/bad_input.hpp"
#include "server/cli/command.hpp"
#include "server/cli/output_files.hpp"
#include "server/cli/progress_bar.hpp"
#include "server/cli/signals.hpp"
#include "server/cli/world_flags.hpp"
#include "server/runs/report.hpp"
#include "server/runs/runner.hpp"
#include "server/store/log.hpp"
#include "server/store/store.hpp"
#include "server/store/world_file.hpp"

namespace spindrift::cli {
namespace {

class RunCommand final : public Command {
public:
    Usage usage() override {
        std::vector<Flag> flags = world_flags(path_, origin_);
        flags.front().help += "; with none, nothing is kept";
        flags.insert(flags.begin(), whole_flag("--days", "Days to run for", days_, 0, 1'000'000));
        flags.push_back(switch_flag("--json", "Print one JSON object instead of the report", json_));
        flags.push_back(text_flag("--csv", "FILE", "Write the sea's daily figures to a CSV file", csv_path_));
        flags.push_back(switch_flag("--keep-series", "Never thin out these days' series in the world file",
                                    keeps_series_));
        return {"run",
                "Run a world at full speed with no viewers, and report on its health",
                flags,
                {"spindrift run --islands 250 --days 120",
                 "spindrift run --seed 7 --set market.spread=0.1 --json",
                 "spindrift run --days 2000 --rules my-rules.jsonc --csv daily.csv",
                 "spindrift run --world old-sea.db --days 500 --keep-series"}};
    }

    void run() override {
        if (keeps_series_ && path_.empty())
            throw protocol::BadInput(
                "--keep-series keeps them in a world file: give --world FILE, or use --csv");
        check_csv();
        open_world();
        open_csv();
        note_stop_signals();
        const runs::Result result = live_the_days();
        if (store_) store_->close(world_);
        if (csv_.is_open() && !csv_.flush()) throw std::runtime_error("cannot write " + csv_path_);
        if (must_stop()) throw std::runtime_error("interrupted at tick " + std::to_string(world_.now()));
        const auto changed = runs::changed_rules(world_.rules);
        std::cout << (json_ ? report_json(result, changed) + '\n' : report_text(result, changed, days_));
    }

private:
    void open_world() {
        store::log_to_stderr();
        store::warn_of_retired_rules(origin_.rule_files());
        if (path_.empty()) {
            world_ = protocol::build_world(origin_);
            return;
        }
        store_ = std::make_unique<store::Store>(path_, origin_, world_, nullptr,
                                                keeps_series_ ? std::optional(days_) : std::nullopt);
    }

    void check_csv() const {
        if (csv_path_.empty()) return;
        std::vector<std::string> inputs;
        if (origin_.rules) inputs.push_back(origin_.rules->name);
        if (origin_.scenario) inputs.push_back(origin_.scenario->name);
        check_output("--csv", csv_path_, inputs);
    }

    void open_csv() {
        if (csv_path_.empty()) return;
        // A new world's files were not there to be checked before.
        if (store::is_part_of_world(csv_path_, path_))
            throw protocol::BadInput("--csv would overwrite the world file");
        csv_.open(csv_path_);
        if (!csv_)
            throw protocol::BadInput("--csv: cannot write " + csv_path_ + ": " +
                                     std::generic_category().message(errno));
        csv_ << runs::csv_heading();
    }

    runs::Result live_the_days() {
        ProgressBar bar("Sailing");
        const auto substep = [&](sim::Tick done) {
            if (done % 64 == 0) bar.show(sim::in_days(done) / static_cast<double>(days_));
            if (store_) keep();
            return !must_stop();
        };
        const auto day = [&](const sim::Census& census) {
            if (csv_.is_open()) csv_ << runs::csv_row(world_, census);
        };
        return runs::run_days(world_, days_, {substep, day});
    }

    void keep() {
        store_->record(world_);
        // With nobody watching there is no point in waiting out a failure; closing reports it.
        while (store_->must_hold() && !must_stop()) {
            store_failed_ = !store_->status().failure.empty();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    [[nodiscard]] bool must_stop() const { return store_failed_ || stop_was_signalled(); }

    std::string path_;
    protocol::Origin origin_;
    std::int64_t days_ = 30;
    bool json_ = false;
    bool keeps_series_ = false;
    std::string csv_path_;

    sim::World world_;
    std::unique_ptr<store::Store> store_;
    bool store_failed_ = false;
    std::ofstream csv_;
};

}  // namespace

std::unique_ptr<Command> run_command() {
    return std::make_unique<RunCommand>();
}

}  // namespace spindrift::cli
