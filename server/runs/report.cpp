#include "server/runs/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/chronicle/samples.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/view.hpp"
#include "server/runs/aims.hpp"
#include "server/runs/measures.hpp"

namespace spindrift::runs {
namespace {

std::string figure_text(Shown shown, double value) {
    if (shown == Shown::percent) return fmt::format("{:.1f}%", value * 100);
    return fmt::format("{:.{}f}", value, shown == Shown::ratio ? 2 : shown == Shown::tenths ? 1 : 0);
}

std::string measure_line(std::string_view name, double value) {
    const Meaning* const known = meaning_of(name);
    const Meaning meaning = known != nullptr ? *known : Meaning{name, name, Shown::ratio};
    const std::string line = fmt::format("  {:<40}{:>8}", meaning.label, figure_text(meaning.shown, value));
    if (meaning.aim.empty()) return line + "\n";
    return fmt::format("{}   {:<16}{}\n", line, meaning.aim, meaning.is_met(value) ? "ok" : "off");
}

std::string group_text(const Result& result, std::string_view group, std::string_view title) {
    std::string text = fmt::format("{:<42}{:>8}   {}\n", title, "measured", "aim");
    for (const Measure& measure : measures_of(result)) {
        if (measure.group == group) text += measure_line(measure.name, measure.value);
    }
    return text;
}

std::string rates_text(const Result& result, std::int64_t days) {
    const double island_days = std::max(1.0, result.islands * static_cast<double>(days));
    const auto rate = [&](sim::EventKind kind) {
        return static_cast<double>(result.events[kind]) * 6000 / island_days;
    };
    return measure_line("rebellion_rate", rate(sim::EventKind::rebellion)) +
           measure_line("plunder_rate", rate(sim::EventKind::plunder));
}

std::string events_text(const Result& result) {
    std::string text = "Events";
    for (const sim::EventKind kind : sim::every<sim::EventKind>) {
        text += fmt::format("{}{:>8} {:<23}", static_cast<int>(kind) % 3 == 0 ? "\n" : "",
                            result.events[kind], sim::name_of(kind));
    }
    return text + "\n";
}

struct RunView {
    using Json = protocol::Stored<std::string>;

    const Result& result;
    const std::vector<protocol::Setting>& changed;
    const std::vector<protocol::Setting>* settings;
    SPINDRIFT_VIEW()
    FIELD(settings) {
        return settings != nullptr ? protocol::Omitted<Json>{Json{settings_json(*settings)}}
                                   : protocol::Omitted<Json>{};
    }
    FIELDS_OF() { return result; }
    FIELD(changed_rules) { return Json{settings_json(changed)}; }
};

}  // namespace

std::vector<protocol::Setting> changed_rules(const sim::Rules& rules) {
    return protocol::settings_between(sim::default_rules(), rules);
}

std::string report_json(const Result& result, const std::vector<protocol::Setting>& changed,
                        const std::vector<protocol::Setting>* settings) {
    return protocol::to_json_text(RunView{result, changed, settings});
}

std::string report_text(const Result& result, const std::vector<protocol::Setting>& changed,
                        std::int64_t days) {
    const Counts& counts = result.counts;
    std::string text = fmt::format("Seed {}, {} islands, day {} (tick {})\n", result.seed, result.islands,
                                   result.tick / sim::ticks_per_day, result.tick);
    if (result.dice_seed != 0) text += fmt::format("Dice reseeded with {}\n", result.dice_seed);
    if (!changed.empty())
        text += fmt::format("Rules that are not the defaults: {}\n", settings_text(changed));
    return text +
           fmt::format("People {}, merchants {}, pirates {}, privateers {}, havens {}\n", counts.people,
                       counts.merchants, counts.pirates, counts.privateers, counts.havens) +
           fmt::format("A substep takes {:.1f} µs of CPU (99% within {:.0f} µs, the worst {:.0f} µs)\n",
                       result.substep_us.mean, result.substep_us.p99, result.substep_us.max) +
           fmt::format(
               "Digest {}\n\n{}{}\n{}\n{}\n{}", result.digest, group_text(result, "health", "Health"),
               rates_text(result, days), group_text(result, "dynamics", "Dynamics, with aims for 1,200 days"),
               group_text(result, "history", "History, with aims for 3,000 days"), events_text(result));
}

std::string csv_heading() {
    return fmt::format("seed,islands,day,{}\n", fmt::join(protocol::sea_sample_names(), ","));
}

std::string csv_row(const sim::World& world, const sim::Census& census) {
    return fmt::format("{},{},{},{:.8g}\n", world.state.seed, world.state.first_ports(),
                       census.tick / sim::ticks_per_day, fmt::join(protocol::sea_sample(census), ","));
}

}  // namespace spindrift::runs
