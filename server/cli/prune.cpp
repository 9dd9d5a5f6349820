#include <iostream>
#include <memory>

#include "protocol/records/bad_input.hpp"
#include "server/cli/command.hpp"
#include "server/store/log.hpp"
#include "server/store/upkeep.hpp"

namespace spindrift::cli {
namespace {

class PruneCommand final : public Command {
public:
    Usage usage() override {
        return {
            "prune",
            "Delete old events from the chronicle of a stopped world",
            {text_flag("FILE", "", "The world file", path_),
             whole_flag("--keep-days", "Keep every event of this many last days (required)", keep_days_, 0,
                        UINT32_MAX),
             whole_flag("--keep-importance", "Keep older events of at least this importance; 101 keeps none",
                        keep_importance_, 0, 101)},
            {"spindrift prune spindrift.db --keep-days 1000",
             "spindrift prune spindrift.db --keep-days 100 --keep-importance 101"}};
    }

    void run() override {
        if (!keep_days_) throw protocol::BadInput("--keep-days is required: a whole number of days");
        store::log_to_stderr();
        const std::int64_t pruned = store::prune(path_, *keep_days_, keep_importance_);
        std::cout << "Deleted " << pruned << " events.\n";
    }

private:
    std::string path_;
    std::optional<std::int64_t> keep_days_;
    int keep_importance_ = 70;
};

}  // namespace

std::unique_ptr<Command> prune_command() {
    return std::make_unique<PruneCommand>();
}

}  // namespace spindrift::cli
