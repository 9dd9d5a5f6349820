#include <fmt/core.h>

#include <cmath>
#include <iostream>
#include <memory>

#include "protocol/records/bad_input.hpp"
#include "server/cli/command.hpp"
#include "server/cli/progress_bar.hpp"
#include "server/cli/signals.hpp"
#include "server/cli/world_flags.hpp"
#include "server/store/log.hpp"
#include "server/store/moment.hpp"

namespace spindrift::cli {
namespace {

constexpr double latest_day = 1e12;

class BranchCommand final : public Command {
public:
    Usage usage() override {
        Flag day = number_flag("--day", "The moment, in days; the present if left out", day_, 0, latest_day);
        day.shown_default.clear();
        return {"branch",
                "Save any moment of a world as a new world, perhaps under other rules",
                {text_flag("FILE", "", "The world file, which may be in use", path_),
                 text_flag("OUT", "", "The new world file, which must not exist yet", order_.path), day,
                 whole_flag("--tick", "The moment, in ticks", order_.tick, 0, INT64_MAX),
                 text_flag("--rules", "FILE", "Changes to the world's rules from then on", rules_path_)},
                {"spindrift branch spindrift.db before-the-plague.db --day 41.5",
                 "spindrift branch spindrift.db gentler.db --tick 48000 --rules gentler.json"}};
    }

    void run() override {
        if (day_ >= 0 && order_.tick) throw protocol::BadInput("give --day or --tick, not both");
        if (day_ >= 0) order_.tick = std::llround(day_ * sim::ticks_per_day);
        if (!rules_path_.empty()) order_.rules = read_document(rules_path_);
        tidy_up_on_stop_signals();
        store::log_to_stderr();
        const sim::Tick tick = branch();
        std::cout << fmt::format("Saved the world as it was at tick {} (day {:.2f}).\n", tick,
                                 sim::in_days(tick));
    }

private:
    [[nodiscard]] sim::Tick branch() const {
        ProgressBar bar("Replaying");
        return store::branch(path_, order_, [&](double share) { bar.show(share); });
    }

    std::string path_;
    store::BranchOrder order_;
    double day_ = -1;
    std::string rules_path_;
};

}  // namespace

std::unique_ptr<Command> branch_command() {
    return std::make_unique<BranchCommand>();
}

}  // namespace spindrift::cli
