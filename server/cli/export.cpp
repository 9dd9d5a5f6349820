#include <iostream>
#include <memory>

#include "server/cli/command.hpp"
#include "server/store/reader.hpp"
#include "sim/core/time.hpp"

namespace spindrift::cli {
namespace {

class ExportCommand final : public Command {
public:
    Usage usage() override {
        return {"export",
                "Print a world's chronicle, oldest first, as JSON Lines or CSV",
                {text_flag("FILE", "", "The world file, which may be in use", path_),
                 choice_flag("--format", "The form of the output", format_, {"jsonl", "csv"}),
                 list_flag("--kind", "KIND", "Only events of these kinds", query_.kinds),
                 whole_flag("--from-day", "Only events from this day on", from_day_, 0, UINT32_MAX),
                 whole_flag("--to-day", "Only events up to the end of this day", to_day_, 0, UINT32_MAX),
                 whole_flag("--least-importance", "Only events at least this important",
                            query_.least_importance, 0, 100)},
                {"spindrift export spindrift.db > chronicle.jsonl",
                 "spindrift export spindrift.db --format csv --kind rebellion,overthrow > risings.csv"}};
    }

    void run() override {
        store::Reader reader(path_, false);
        query_.from_tick = from_day_ * sim::ticks_per_day;
        if (to_day_) query_.to_tick = ((*to_day_ + 1) * sim::ticks_per_day) - 1;
        // Stop at today's last event, or a fast world would never be caught up with.
        const store::EventPage newest = reader.events({.kinds = query_.kinds, .limit = 1});
        query_.before_seq = newest.items.empty() ? 0 : newest.items.front().seq + 1;
        query_.limit = 2000;

        const bool csv = format_ == "csv";
        if (csv) std::cout << protocol::entry_csv_heading << "\r\n";
        // A page at a time, so that a slow pipe never holds a transaction open on a live world.
        for (query_.after_seq = 0; query_.after_seq && std::cout;) {
            const store::EventPage page = reader.events(query_);
            for (const protocol::Entry& entry : page.items) {
                std::cout << (csv ? protocol::entry_csv(entry) + "\r\n" : protocol::entry_json(entry) + "\n");
            }
            query_.after_seq = page.next;
        }
    }

private:
    std::string path_;
    std::string format_ = "jsonl";
    std::int64_t from_day_ = 0;
    std::optional<std::int64_t> to_day_;
    store::EventQuery query_;
};

}  // namespace

std::unique_ptr<Command> export_command() {
    return std::make_unique<ExportCommand>();
}

}  // namespace spindrift::cli
