#include <csignal>
#include <fstream>
#include <iostream>
#include <memory>
#include <system_error>
#include <thread>

#include "protocol/records/bad_input.hpp"
#include "server/cli/command.hpp"
#include "server/cli/progress_bar.hpp"
#include "server/cli/run_report.hpp"
#include "server/cli/signals.hpp"
#include "server/cli/world_flags.hpp"
#include "server/store/log.hpp"
#include "server/store/store.hpp"
#include "server/store/world_file.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

class RunCommand final : public Command {
public:
    Usage usage() override {
        std::vector<Flag> flags = world_flags(path_, origin_);
        flags.front().help += "; with none, nothing is kept";
        flags.insert(flags.begin(), whole_flag("--days", "Days to run for", days_, 0, 1'000'000));
        flags.push_back(switch_flag("--json", "Print one JSON object instead of the report", json_));
        flags.push_back(text_flag("--csv", "FILE", "Write the sea's daily figures to a CSV file", csv_path_));
        return {
            "run",
            "Run a world at full speed with no viewers, and report on its health",
            flags,
            {"spindrift run --islands 250 --days 120", "spindrift run --seed 7 --rules my-rules.jsonc --json",
             "spindrift run --days 2000 --csv daily.csv", "spindrift run --world old-sea.db --days 500"}};
    }

    void run() override {
        refuse_csv_over_world();
        open_world();
        open_csv();
        on_stop_signals([](int) { interrupted = 1; });
        live_the_days();
        if (store_) store_->close(world_);
        if (csv_.is_open() && !csv_.flush()) throw std::runtime_error("cannot write " + csv_path_);
        if (interrupted != 0) throw std::runtime_error("interrupted at tick " + std::to_string(world_.now()));
        std::cout << (json_ ? report_json(world_, record_) : report_text(world_, record_));
    }

private:
    void open_world() {
        store::log_to_stderr();
        if (origin_.rules) store::warn_of_retired_rules(*origin_.rules);
        if (path_.empty()) {
            world_ = protocol::build_world(origin_);
            world_.events.clear();
            return;
        }
        store_ = std::make_unique<store::Store>(path_, origin_, world_, nullptr);
    }

    void refuse_csv_over_world() const {
        if (store::is_part_of_world(csv_path_, path_))
            throw protocol::BadInput("--csv would overwrite the world file");
    }

    void open_csv() {
        if (csv_path_.empty()) return;
        refuse_csv_over_world();  // or one of the files that opening it has just made
        csv_.open(csv_path_);
        if (!csv_)
            throw protocol::BadInput("--csv: cannot write " + csv_path_ + ": " +
                                     std::generic_category().message(errno));
        csv_ << csv_heading();
    }

    void live_the_days() {
        ProgressBar bar("Sailing");
        SubstepTimer timer;
        record_.from_tick = world_.now();
        const sim::Tick ticks = days_ * sim::ticks_per_day;
        sample();
        for (sim::Tick done = 1; done <= ticks && interrupted == 0; ++done) {
            timer.start();
            sim::step(world_);
            timer.stop();
            for (const sim::Event& event : world_.events) ++record_.events[event.kind];
            if (done % sim::ticks_per_day == 0) sample();
            if (done % 64 == 0) bar.show(static_cast<double>(done) / static_cast<double>(ticks));
            keep();
        }
        record_.times = timer.times();
    }

    void sample() {
        record_.daily.push_back(sim::take_census(world_));
        if (csv_.is_open()) csv_ << csv_row(world_, record_.daily.back());
    }

    void keep() {
        if (store_) store_->record(world_);
        world_.events.clear();
        // With nobody watching there is no point in waiting out a failure; closing reports it.
        while (store_ && store_->must_hold() && interrupted == 0) {
            if (!store_->status().failure.empty()) interrupted = 1;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    std::string path_;
    protocol::Origin origin_;
    std::int64_t days_ = 30;
    bool json_ = false;
    std::string csv_path_;

    sim::World world_;
    std::unique_ptr<store::Store> store_;
    std::ofstream csv_;
    RunRecord record_;
};

}  // namespace

std::unique_ptr<Command> run_command() {
    return std::make_unique<RunCommand>();
}

}  // namespace spindrift::cli
