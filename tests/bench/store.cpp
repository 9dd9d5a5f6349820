// What a served sea of 250 islands writes at a true 1000×, however slow the machine: its rounds are taken by
// hand, one to every 4,000 substeps.
#include <benchmark/benchmark.h>

#include <fstream>

#include "server/store/store.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/store/scratch.hpp"

namespace spindrift::store {
namespace {

constexpr sim::Tick ticks_per_round = 20'000 / rounds_per_second;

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
    const auto megabytes_per_second_to = [&](std::int64_t day) {
        const double before = bytes_written();
        double rounds = 0;
        while (world.now() < day * sim::ticks_per_day) {
            sim::step(world);
            store.record(world);
            // A timed round seldom ends just at a checkpoint.
            if (world.now() % ticks_per_round != 1) continue;
            store.write_round();
            ++rounds;
        }
        return (bytes_written() - before) / 1e6 / (rounds / rounds_per_second);
    };
    for ([[maybe_unused]] auto once : state) {
        state.counters["MB/s to day 100"] = megabytes_per_second_to(100);
        state.counters["MB/s to day 300"] = megabytes_per_second_to(300);
    }
}

BENCHMARK(store_writes)->ArgName("thrift")->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace spindrift::store
