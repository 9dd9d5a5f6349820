#include <fmt/format.h>

#include <iostream>
#include <memory>

#include "server/cli/command.hpp"
#include "server/cli/progress_bar.hpp"
#include "server/store/upkeep.hpp"
#include "sim/core/time.hpp"

namespace spindrift::cli {
namespace {

class VerifyCommand final : public Command {
public:
    Usage usage() override {
        return {"verify",
                "Replay a world's journal, and compare digests and events with those recorded",
                {text_flag("FILE", "", "The world file, which may be in use", path_),
                 whole_flag("--from-day", "Begin at the last checkpoint that is not after this day",
                            from_day_, 0, UINT32_MAX),
                 switch_flag("--json", "Print one JSON object", json_)},
                {"spindrift verify spindrift.db", "spindrift verify spindrift.db --from-day 9900 --json"}};
    }

    void run() override {
        const store::Verdict verdict = verify();
        if (!verdict.faults.empty()) {
            throw std::runtime_error(
                fmt::format("{} fails verification:\n  {}", path_, fmt::join(verdict.faults, "\n  ")));
        }
        std::cout << (json_ ? as_json(verdict) : as_text(verdict));
    }

private:
    [[nodiscard]] store::Verdict verify() const {
        ProgressBar bar("Replaying");
        return store::verify(path_, from_day_ * sim::ticks_per_day, [&](double share) { bar.show(share); });
    }

    static std::string as_json(const store::Verdict& verdict) {
        return fmt::format(
                   R"({{"from_tick":{},"tick":{},"digest":{},"digests":{},"intents":{},"events":{},"older_checkpoints":{}}})",
                   verdict.from_tick, verdict.tick,
                   verdict.digest.empty() ? "null" : '"' + verdict.digest + '"', verdict.digests,
                   verdict.intents, verdict.events, verdict.older_checkpoints) +
               "\n";
    }

    static std::string as_text(const store::Verdict& verdict) {
        std::string text;
        if (verdict.older_checkpoints > 0) {
            text = fmt::format(
                "{} checkpoints from older releases open, but their history cannot be replayed.\n",
                verdict.older_checkpoints);
        }
        if (verdict.digest.empty()) return text;
        return text +
               fmt::format(
                   "Replayed ticks {} to {} with {} intents: {} digests and {} events agree.\nDigest {}\n",
                   verdict.from_tick, verdict.tick, verdict.intents, verdict.digests, verdict.events,
                   verdict.digest);
    }

    std::string path_;
    std::int64_t from_day_ = 0;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> verify_command() {
    return std::make_unique<VerifyCommand>();
}

}  // namespace spindrift::cli
