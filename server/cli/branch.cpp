#include <fmt/core.h>

#include <iostream>
#include <memory>
#include <optional>

#include "protocol/records/bad_input.hpp"
#include "server/cli/command.hpp"
#include "server/cli/progress_bar.hpp"
#include "server/cli/signals.hpp"
#include "server/cli/world_flags.hpp"
#include "server/store/log.hpp"
#include "server/store/moment.hpp"

namespace spindrift::cli {
namespace {

class BranchCommand final : public Command {
public:
    Usage usage() override {
        protocol::Diversion& diversion = order_.diversion;
        return {
            "branch",
            "Save any moment of a world as a new world, perhaps on another course",
            {text_flag("FILE", "", "The world file, which may be in use", path_),
             text_flag("OUT", "", "The new world file, which must not exist yet", order_.path),
             day_flag(tick_of_day_), whole_flag("--tick", "The moment, in ticks", order_.tick, 0, INT64_MAX),
             rules_flag("Changes to the world's rules from then on", diversion.rule_files),
             set_flag(diversion.rule_files),
             document_flag("--scenario", "Patches on the world at that moment", diversion.scenario),
             whole_flag("--reseed", "Roll other dice from then on; 0 gives the seed's own",
                        diversion.dice_seed, 0, UINT64_MAX)},
            {"spindrift branch spindrift.db before-the-plague.db --day 41.5",
             "spindrift branch spindrift.db gentler.db --tick 48000 --rules gentler.json",
             "spindrift branch spindrift.db what-if.db --scenario blight.json --reseed 2"}};
    }

    void run() override {
        if (tick_of_day_ && order_.tick) throw protocol::BadInput("give --day or --tick, not both");
        if (tick_of_day_) order_.tick = tick_of_day_;
        tidy_up_on_stop_signals();
        store::log_to_stderr();
        const store::Parent parent = branch();
        std::cout << fmt::format("Saved the world as it was at tick {} (day {:.2f}).\nIt is {}.\n",
                                 parent.tick, sim::in_days(parent.tick), describe(parent));
    }

private:
    [[nodiscard]] store::Parent branch() const {
        ProgressBar bar("Replaying");
        return store::branch(path_, order_, [&](double share) { bar.show(share); });
    }

    std::string path_;
    store::BranchOrder order_;
    std::optional<std::int64_t> tick_of_day_;
};

}  // namespace

std::unique_ptr<Command> branch_command() {
    return std::make_unique<BranchCommand>();
}

}  // namespace spindrift::cli
