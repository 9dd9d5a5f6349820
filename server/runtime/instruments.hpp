// What /metrics shows of a runner's tick. It belongs to the tick thread.
#pragma once

#include <deque>
#include <vector>

#include "server/net/authority.hpp"
#include "server/net/metrics.hpp"

namespace spindrift::host {

class Instruments {
public:
    explicit Instruments(net::Metrics& metrics);

    // Runs one substep, and now and then times each of its systems.
    void step(sim::World& world);

    void note_beat(double busy_seconds, double cpu_seconds);
    void note_frame(double encoding_seconds, double late_seconds, std::size_t channels);
    void note_clock(const net::ClockReading& clock);
    void note_world(const sim::World& world);

private:
    net::Metrics& metrics_;
    prometheus::Counter& substeps_;
    prometheus::Counter& substep_seconds_;
    std::vector<prometheus::Counter*> system_seconds_;
    prometheus::Histogram& tick_seconds_;
    prometheus::Gauge& busiest_beat_;
    std::deque<double> recent_beats_;
    prometheus::Histogram& frame_late_seconds_;
    prometheus::Counter& encoding_seconds_;
    prometheus::Gauge& channels_;
    prometheus::Gauge& tick_;
    prometheus::Gauge& speed_;
    prometheus::Gauge& achieved_speed_;
};

}  // namespace spindrift::host
