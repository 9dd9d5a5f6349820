#include <iostream>
#include <memory>

#include "server/cli/command.hpp"
#include "server/cli/signals.hpp"
#include "server/store/upkeep.hpp"

namespace spindrift::cli {
namespace {

class BackupCommand final : public Command {
public:
    Usage usage() override {
        return {"backup",
                "Make a consistent copy of a world, even while it is being served",
                {text_flag("FILE", "", "The world file", path_),
                 text_flag("OUT", "", "The copy, which must not exist yet", copy_)},
                {"spindrift backup spindrift.db \"sea-$(date +%F).db\""}};
    }

    void run() override {
        tidy_up_on_stop_signals();
        const std::int64_t tick = store::back_up(path_, copy_);
        std::cout << "Copied the world as it was at tick " << tick << ".\n";
    }

private:
    std::string path_;
    std::string copy_;
};

}  // namespace

std::unique_ptr<Command> backup_command() {
    return std::make_unique<BackupCommand>();
}

}  // namespace spindrift::cli
