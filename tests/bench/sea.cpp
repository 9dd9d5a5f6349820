// The simulation, the stream and checkpoints, each on a sea that has had time to get busy.
#include <benchmark/benchmark.h>

#include <chrono>
#include <cstdlib>
#include <map>

#include "protocol/files/origin.hpp"
#include "protocol/records/checkpoint.hpp"
#include "protocol/stream/streamer.hpp"
#include "protocol/stream/view_resolver.hpp"
#include "server/paging/huge_pages.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift {
namespace {

using Steady = std::chrono::steady_clock;

sim::World new_sea(const benchmark::State& state) {
    return protocol::build_world({.seed = 1, .islands = static_cast<std::uint32_t>(state.range(0))});
}

void advance(sim::World& world) {
    sim::step(world);
    world.events.clear();
}

sim::World busy_sea(const benchmark::State& state) {
    static std::map<std::int64_t, sim::World> by_islands;
    if (!by_islands.contains(state.range(0))) {
        sim::World& world = by_islands[state.range(0)] = new_sea(state);
        while (world.now() < sim::days(20)) advance(world);
    }
    return by_islands[state.range(0)];
}

double seconds_since(Steady::time_point then) {
    return std::chrono::duration<double>(Steady::now() - then).count();
}

void generate(benchmark::State& state) {
    while (state.KeepRunning()) benchmark::DoNotOptimize(new_sea(state));
}

// Gives each system's seconds in a substep as a counter.
void systems(benchmark::State& state) {
    sim::World world = busy_sea(state);
    std::vector<double> seconds(sim::systems().size());
    while (state.KeepRunning()) {
        for (std::size_t index = 0; index < seconds.size(); ++index) {
            const auto start = Steady::now();
            sim::systems()[index].run(world);
            seconds[index] += seconds_since(start);
        }
        world.events.clear();
    }
    for (std::size_t index = 0; index < seconds.size(); ++index) {
        state.counters[std::string(sim::systems()[index].name)] = {seconds[index],
                                                                   benchmark::Counter::kAvgIterations};
    }
}

// A machine's speed drifts by more than the difference that is sought. So each day of the large sea is
// followed by the whole of the same span in one of 250 islands, and both meet the same drift.
void cost_per_island(benchmark::State& state) {
    const auto seconds_per_island = [](sim::World& world) {
        const auto start = Steady::now();
        paging::ask_for_huge_pages(world, paging::Move::now);
        for (sim::Tick tick = 0; tick < sim::ticks_per_day; ++tick) advance(world);
        return seconds_since(start) / static_cast<double>(world.state.first_ports());
    };
    sim::World large = new_sea(state);
    double large_seconds = 0;
    double usual_seconds = 0;
    while (state.KeepRunning()) {
        large_seconds += seconds_per_island(large);
        sim::World usual = protocol::build_world({.seed = 1, .islands = 250});
        for (benchmark::IterationCount day = 0; day < state.max_iterations; ++day)
            usual_seconds += seconds_per_island(usual) / static_cast<double>(state.max_iterations);
    }
    state.counters["against_250"] = large_seconds / usual_seconds;
    state.counters["substep_at_250"] = {usual_seconds * 250 / sim::ticks_per_day,
                                        benchmark::Counter::kAvgIterations};
}

// One binary frame of the whole sea at 1x.
void encode(benchmark::State& state, bool keyframes) {
    sim::World world = busy_sea(state);
    std::vector<protocol::ChannelDemand> demands;
    for (const auto key : protocol::ViewResolver(protocol::describe_world(world)).whole_sea()) {
        demands.push_back({.key = key, .delta = {{true, false}}, .keyframe = {{keyframes, false}}});
    }
    protocol::Streamer streamer;
    double bytes = 0;
    while (state.KeepRunning()) {
        for (int substep = 0; substep < sim::ticks_per_second / protocol::frames_per_second; ++substep)
            advance(world);
        const auto start = Steady::now();
        const auto updates = streamer.encode(world, demands);
        state.SetIterationTime(seconds_since(start));
        for (const auto& update : updates) {
            bytes += static_cast<double>(
                (keyframes ? update.keyframe : update.delta)[protocol::Form::binary].size());
        }
    }
    state.counters["bytes"] = {bytes, benchmark::Counter::kAvgIterations};
}

void copy_state(benchmark::State& state) {
    const sim::World world = busy_sea(state);
    while (state.KeepRunning()) benchmark::DoNotOptimize(sim::State(world.state));
}

void save_checkpoint(benchmark::State& state) {
    const sim::World world = busy_sea(state);
    while (state.KeepRunning()) {
        state.counters["bytes"] =
            static_cast<double>(protocol::save_checkpoint(protocol::value_of(world.state)).bytes.size());
    }
}

void load_checkpoint(benchmark::State& state) {
    const sim::World world = busy_sea(state);
    const std::string bytes = protocol::save_checkpoint(protocol::value_of(world.state)).bytes;
    while (state.KeepRunning()) {
        sim::State loaded;
        protocol::load_checkpoint(protocol::mutable_value_of(loaded), bytes);
    }
}

void on_two_seas(benchmark::internal::Benchmark* measured) {
    measured->ArgName("islands")->Arg(250)->Arg(1000)->Unit(benchmark::kMicrosecond);
}

BENCHMARK(generate)->Apply(on_two_seas)->Arg(10'000);
BENCHMARK(cost_per_island)
    ->ArgName("islands")
    ->Arg(10'000)
    ->Iterations(std::getenv("BENCH_QUICK") != nullptr ? 1 : 30)
    ->Unit(benchmark::kSecond);
BENCHMARK(systems)->Apply(on_two_seas)->Iterations(sim::days(10));
BENCHMARK_CAPTURE(encode, deltas, false)->Apply(on_two_seas)->UseManualTime()->Iterations(600);
BENCHMARK_CAPTURE(encode, keyframes, true)->Apply(on_two_seas)->UseManualTime()->Iterations(600);
BENCHMARK(copy_state)->Apply(on_two_seas);
BENCHMARK(save_checkpoint)->Apply(on_two_seas);
BENCHMARK(load_checkpoint)->Apply(on_two_seas);

}  // namespace
}  // namespace spindrift
