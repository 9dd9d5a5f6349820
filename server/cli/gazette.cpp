#include <fmt/core.h>

#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>

#include "protocol/legends/print.hpp"
#include "protocol/records/bad_input.hpp"
#include "server/cli/command.hpp"
#include "server/legends/gazette.hpp"
#include "server/store/log.hpp"
#include "server/store/upkeep.hpp"

namespace spindrift::cli {
namespace {

std::string name_of_sea(store::Reader& reader) {
    for (const store::HostRecord& record : store::read_host_records(reader.begin_query())) {
        if (record.kind == "about") return nlohmann::json::parse(record.value.value()).value("name", "");
    }
    return "";
}

class GazetteCommand final : public Command {
public:
    Usage usage() override {
        return {"gazette",
                "Print the front page of a span of a world's history, as Markdown or one HTML page",
                {text_flag("FILE", "", "The world file, which may be in use", path_),
                 whole_flag("--from-day", "The first day of the span", from_day_, 0, UINT32_MAX),
                 whole_flag("--to-day", "Its last day; the present if left out", to_day_, 0, UINT32_MAX),
                 choice_flag("--format", "The form of the output", format_, {"markdown", "html"})},
                {"spindrift gazette spindrift.db",
                 "spindrift gazette spindrift.db --from-day 300 --to-day 330 --format html > gazette.html"}};
    }

    void run() override {
        if (to_day_ && from_day_ > *to_day_)
            throw protocol::BadInput("--from-day must not be later than --to-day");
        store::log_to_stderr();
        const auto copy = store::copy_if_older(path_);
        store::Reader reader(copy ? copy->name() : path_, false);
        if (const sim::Tick today = reader.head().tick / sim::ticks_per_day; from_day_ > today)
            throw protocol::BadInput(
                fmt::format("--from-day must be at most {}, which the world has reached", today));
        legends::GazetteQuery query{from_day_ * sim::ticks_per_day};
        if (to_day_) query.to_tick = ((*to_day_ + 1) * sim::ticks_per_day) - 1;
        const auto print =
            format_ == "html" ? protocol::annals::gazette_html : protocol::annals::gazette_markdown;
        std::cout << print(legends::gazette_of(reader, query), name_of_sea(reader));
    }

private:
    std::string path_;
    std::int64_t from_day_ = 0;
    std::optional<std::int64_t> to_day_;
    std::string format_ = "markdown";
};

}  // namespace

std::unique_ptr<Command> gazette_command() {
    return std::make_unique<GazetteCommand>();
}

}  // namespace spindrift::cli
