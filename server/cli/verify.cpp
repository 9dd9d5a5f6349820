#include <fmt/format.h>

#include <iostream>
#include <memory>

#include "protocol/records/json.hpp"
#include "protocol/records/view.hpp"
#include "server/api/chronicle/parent_view.hpp"
#include "server/cli/command.hpp"
#include "server/cli/progress_bar.hpp"
#include "server/store/upkeep.hpp"
#include "sim/core/time.hpp"

namespace spindrift::cli {
namespace {

struct VerifiedView {
    const store::VerifyReport& report;
    SPINDRIFT_VIEW()
    FIELD(from_tick) { return report.from_tick; }
    FIELD(tick) { return report.tick; }
    FIELD(digest) { return protocol::only_if(!report.digest.empty(), report.digest); }
    FIELD(digests) { return report.digests; }
    FIELD(intents) { return report.intents; }
    FIELD(events) { return report.events; }
    FIELD(older_checkpoints) { return report.older_checkpoints; }
    FIELD(parent) { return protocol::if_any<host::ParentView>(report.parent); }
};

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
        const store::VerifyReport report = verify();
        if (!report.faults.empty()) {
            throw std::runtime_error(
                fmt::format("{} fails verification:\n  {}", path_, fmt::join(report.faults, "\n  ")));
        }
        std::cout << (json_ ? protocol::to_json_text(VerifiedView{report}) + "\n" : as_text(report));
    }

private:
    [[nodiscard]] store::VerifyReport verify() const {
        ProgressBar bar("Replaying");
        return store::verify(path_, from_day_ * sim::ticks_per_day, [&](double share) { bar.show(share); });
    }

    static std::string as_text(const store::VerifyReport& report) {
        std::string text = report.parent ? "This is " + describe(*report.parent) + ".\n" : "";
        if (report.older_checkpoints > 0) {
            text += fmt::format(
                "{} checkpoints from older releases open, but their history cannot be replayed.\n",
                report.older_checkpoints);
        }
        if (report.digest.empty()) return text;
        return text +
               fmt::format(
                   "Replayed ticks {} to {} with {} intents: {} digests and {} events agree.\nDigest {}\n",
                   report.from_tick, report.tick, report.intents, report.digests, report.events,
                   report.digest);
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
