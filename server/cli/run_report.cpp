#include "server/cli/run_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/chronicle/samples.hpp"
#include "protocol/records/checkpoint.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/view.hpp"

namespace spindrift::cli {
namespace {

std::string digest_of(const sim::World& world) {
    return protocol::digest(protocol::value_of(world.state));
}

std::string measure(std::string_view name, const std::string& value, std::string_view aim, bool reached) {
    return fmt::format("  {:<40}{:>8}   {:<16}{}\n", name, value, aim, reached ? "ok" : "off");
}

std::string percent(double share) {
    return fmt::format("{:.1f}%", share * 100);
}

std::string health_text(const sim::World& world, const RunRecord& record) {
    const sim::Health health = sim::assess_health(record.daily);
    const double island_days =
        static_cast<double>(world.state.ports.size()) * sim::in_days(world.now() - record.from_tick);
    const auto rate = [&](sim::EventKind kind) {
        return static_cast<double>(record.events[kind]) * 6000 / std::max(island_days, 1.0);
    };
    const double rebellions = rate(sim::EventKind::rebellion);
    const double plunders = rate(sim::EventKind::plunder);
    return fmt::format("{:<42}{:>8}   {}\n", "Health", "measured", "aim") +
           measure("People, of carrying capacity", percent(health.population_share), "75% or more",
                   health.population_share >= 0.75) +
           measure("Ports in famine", percent(health.famine_share), "0.5% to 7%",
                   health.famine_share >= 0.005 && health.famine_share <= 0.07) +
           measure("Lawful ports with no hull", percent(health.shipless_share), "under 3%",
                   health.shipless_share < 0.03) +
           measure("Prices pinned at a clamp", percent(health.pinned_price_share), "under 35%",
                   health.pinned_price_share < 0.35) +
           measure("Variation of the pirate count", fmt::format("{:.2f}", health.pirate_cv), "under 0.35",
                   health.pirate_cv < 0.35) +
           measure("Days with no pirates", std::to_string(health.days_without_pirates), "none",
                   health.days_without_pirates == 0) +
           measure("Rebellions per 60 islands per 100 days", fmt::format("{:.1f}", rebellions), "5 to 60",
                   rebellions >= 5 && rebellions <= 60) +
           measure("Plunders per 60 islands per 100 days", fmt::format("{:.1f}", plunders), "15 or more",
                   plunders >= 15);
}

std::string events_text(const RunRecord& record) {
    std::string text = "Events";
    for (const sim::EventKind kind : sim::every<sim::EventKind>) {
        text += fmt::format("{}{:>8} {:<23}", static_cast<int>(kind) % 3 == 0 ? "\n" : "",
                            record.events[kind], sim::name_of(kind));
    }
    return text + "\n";
}

struct RunView {
    const sim::World& world;
    const RunRecord& record;
    SPINDRIFT_VIEW()
    FIELD(seed) { return std::to_string(world.state.seed); }
    FIELD(islands) { return world.state.ports.size(); }
    FIELD(tick) { return world.now(); }
    FIELD(digest) { return digest_of(world); }
    FIELD(substep_us) {
        const auto shown = [](double microseconds) { return protocol::rounded(microseconds, 2); };
        return protocol::Keyed<double>{
            {"mean", "p99", "max"},
            {shown(record.times.mean_us), shown(record.times.p99_us), shown(record.times.max_us)}};
    }
    FIELD(counts) {
        const sim::Census census = sim::take_census(world);
        return protocol::Keyed<std::int64_t>{{"people", "merchants", "pirates", "privateers", "havens"},
                                             {protocol::whole(census.people), census.merchants,
                                              census.pirates, census.privateers, census.havens}};
    }
    FIELD(health) { return sim::assess_health(record.daily); }
    FIELD(events) { return record.events; }
};

}  // namespace

std::string report_json(const sim::World& world, const RunRecord& record) {
    return protocol::to_json_text(RunView{world, record}) + "\n";
}

std::string report_text(const sim::World& world, const RunRecord& record) {
    const sim::Census census = sim::take_census(world);
    return fmt::format("Seed {}, {} islands, day {} (tick {})\n", world.state.seed, world.state.ports.size(),
                       world.now() / sim::ticks_per_day, world.now()) +
           fmt::format("People {:.0f}, merchants {}, pirates {}, privateers {}, havens {}\n", census.people,
                       census.merchants, census.pirates, census.privateers, census.havens) +
           fmt::format("A substep takes {:.1f} µs of CPU (99% within {:.0f} µs, the worst {:.0f} µs)\n",
                       record.times.mean_us, record.times.p99_us, record.times.max_us) +
           fmt::format("Digest {}\n\n{}\n{}", digest_of(world), health_text(world, record),
                       events_text(record));
}

std::string csv_heading() {
    return fmt::format("seed,islands,day,{}\n", fmt::join(protocol::sea_sample_names(), ","));
}

std::string csv_row(const sim::World& world, const sim::Census& census) {
    return fmt::format("{},{},{},{:.8g}\n", world.state.seed, world.state.ports.size(),
                       census.tick / sim::ticks_per_day, fmt::join(protocol::sea_sample(census), ","));
}

}  // namespace spindrift::cli
