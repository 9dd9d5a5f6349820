#include <iostream>
#include <memory>

#include "server/cli/command.hpp"
#include "server/cli/signals.hpp"
#include "server/store/upkeep.hpp"

namespace spindrift::cli {
namespace {

class RestoreCommand final : public Command {
public:
    Usage usage() override {
        return {"restore",
                "Put a backup in the place of a stopped world, which is kept under another name",
                {text_flag("BACKUP", "", "The backup, which is checked and left as it is", backup_),
                 text_flag("FILE", "", "The world file, which need not exist", path_)},
                {"spindrift restore sea-2027-01-31.db spindrift.db",
                 "spindrift restore spindrift.db.rescued spindrift.db"}};
    }

    void run() override {
        tidy_up_on_stop_signals();
        const store::Restored restored = store::restore(backup_, path_);
        std::cout << "Restored the world as it was at tick " << restored.tick << ".\n";
        if (!restored.set_aside.empty()) std::cout << "What was there is now " << restored.set_aside << "\n";
    }

private:
    std::string backup_;
    std::string path_;
};

}  // namespace

std::unique_ptr<Command> restore_command() {
    return std::make_unique<RestoreCommand>();
}

}  // namespace spindrift::cli
