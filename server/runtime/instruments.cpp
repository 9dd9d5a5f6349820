#include "server/runtime/instruments.hpp"

#include <algorithm>

#include "server/net/token_bucket.hpp"
#include "sim/pipeline/census.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::host {
namespace {

using net::Steady;

// A prime, so that the samples fall on every phase of each system's cadence.
constexpr sim::Tick substeps_per_sample = 17;
constexpr std::size_t beats_remembered = 2 * sim::ticks_per_second;

}  // namespace

Instruments::Instruments(net::Metrics& metrics)
    : metrics_(metrics),
      substeps_(metrics.counter("spindrift_substeps_total", "Substeps run")),
      substep_seconds_(metrics.counter("spindrift_substep_seconds_total", "Time spent in substeps")),
      tick_seconds_(metrics.histogram("spindrift_tick_seconds", "Work done in each 50 ms of the tick thread",
                                      {0.0001, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 1})),
      busiest_beat_(metrics.gauge("spindrift_busiest_beat_cpu_seconds",
                                  "The most CPU time that one of the tick thread's last 40 beats took")),
      frame_late_seconds_(metrics.histogram("spindrift_frame_late_seconds",
                                            "From when a frame was due until it was encoded",
                                            {0.001, 0.005, 0.01, 0.025, 0.05, 0.1})),
      encoding_seconds_(metrics.counter("spindrift_encoding_seconds_total", "Time spent encoding channels")),
      channels_(metrics.gauge("spindrift_channels", "Channels that anyone watches, through relays too")),
      tick_(metrics.gauge("spindrift_tick", "The world's time, in substeps")),
      speed_(metrics.gauge("spindrift_speed", "The speed asked for, or 0 while paused")),
      achieved_speed_(metrics.gauge("spindrift_achieved_speed", "The speed over the last two seconds")) {
    for (const sim::System& system : sim::systems()) {
        system_seconds_.push_back(&metrics.counter("spindrift_system_seconds_total",
                                                   "Time spent in each system, estimated from samples",
                                                   {{"system", std::string(system.name)}}));
    }
}

void Instruments::step(sim::World& world) {
    const auto start = Steady::now();
    if (world.now() % substeps_per_sample == 0) {
        auto seconds = system_seconds_.begin();
        for (const sim::System& system : sim::systems()) {
            const auto system_start = Steady::now();
            system.run(world);
            (*seconds++)->Increment(net::seconds_since(system_start) * substeps_per_sample);
        }
    } else {
        sim::step(world);
    }
    substeps_.Increment();
    substep_seconds_.Increment(net::seconds_since(start));
}

void Instruments::note_beat(double busy_seconds, double cpu_seconds) {
    tick_seconds_.Observe(busy_seconds);
    if (recent_beats_.size() == beats_remembered) recent_beats_.pop_front();
    recent_beats_.push_back(cpu_seconds);
    busiest_beat_.Set(std::ranges::max(recent_beats_));
}

void Instruments::note_frame(double encoding_seconds, double late_seconds, std::size_t channels) {
    encoding_seconds_.Increment(encoding_seconds);
    frame_late_seconds_.Observe(late_seconds);
    channels_.Set(static_cast<double>(channels));
}

void Instruments::note_clock(const net::ClockReading& clock) {
    tick_.Set(static_cast<double>(clock.tick));
    speed_.Set(clock.paused ? 0 : clock.speed);
    achieved_speed_.Set(clock.achieved_speed);
}

void Instruments::note_world(const sim::World& world) {
    const sim::Census census = sim::take_census(world);
    const auto count = [this](const char* what, double number) {
        metrics_.gauge("spindrift_world_count", "How many the world has of each", {{"of", what}}).Set(number);
    };
    count("islands", static_cast<double>(world.state.first_ports()));
    count("people", census.people);
    count("merchants", census.merchants);
    count("pirates", census.pirates);
    count("privateers", census.privateers);
    count("havens", census.havens);
}

}  // namespace spindrift::host
