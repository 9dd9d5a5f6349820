// What a served sea of 250 islands writes at a true 1000×, however slow the machine: its rounds are taken by
// hand, one to every 4,000 substeps.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <fstream>

#include "server/store/store.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/store/scratch.hpp"

namespace spindrift::store {
namespace {

constexpr sim::Tick ticks_per_second = 20'000;
constexpr sim::Tick ticks_per_round = ticks_per_second / rounds_per_second;

double bytes_written() {
    std::ifstream io("/proc/self/io");
    double bytes = 0;
    for (std::string name; io >> name >> bytes && name != "wchar:";) {
    }
    return bytes;
}

void store_writes(benchmark::State& state) {
    const Scratch scratch;
    HistoryLimits limits;
    if (state.range(0) != 0) limits.log_bytes_per_second = usual_log_bytes_per_second;
    sim::World world;
    Store store(scratch.world(), {.seed = 1, .islands = 250}, world, nullptr, {}, limits, Rounds::by_hand);
    // A race's log is folded so seldom that a span of days could miss it. One from fold to fold counts all.
    StoreStatus folded = store.status();
    double bytes_at_fold = bytes_written();
    const auto note_fold = [&] {
        const StoreStatus now = store.status();
        if (now.file_bytes == folded.file_bytes) return;
        const sim::Tick from = std::exchange(folded, now).durable_tick;
        const double bytes = bytes_written() - std::exchange(bytes_at_fold, bytes_written());
        const sim::Tick ticks = now.durable_tick - from;
        if (ticks < 100 * sim::ticks_per_day) return;
        state.counters[fmt::format("MB/s between folds, days {} to {}", from / sim::ticks_per_day,
                                   now.durable_tick / sim::ticks_per_day)] =
            bytes / 1e6 / (static_cast<double>(ticks) / ticks_per_second);
    };
    const std::int64_t days = limits.log_bytes_per_second ? 1700 : 300;
    for ([[maybe_unused]] auto once : state) {
        const double before = bytes_written();
        while (world.now() < days * sim::ticks_per_day) {
            sim::step(world);
            store.record(world);
            // A timed round seldom ends just at a checkpoint.
            if (world.now() % ticks_per_round != 1) continue;
            store.write_round();
            note_fold();
        }
        state.counters[fmt::format("MB/s to day {}", days)] =
            (bytes_written() - before) / 1e6 / (static_cast<double>(world.now()) / ticks_per_second);
    }
}

BENCHMARK(store_writes)->ArgName("thrift")->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace spindrift::store
