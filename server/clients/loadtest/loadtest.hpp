// Many real viewers from one thread, and what they saw.
#pragma once

#include <cstdint>
#include <string>

#include "server/clients/transport/target.hpp"

namespace spindrift::loadtest {

inline constexpr std::uint32_t most_viewers = 60'000;  // one address has about this many ports
inline constexpr double on_time_ms = 50;

struct Plan {
    clients::Target target;
    std::uint32_t viewers = 100;
    double seconds = 10;
    std::string view = "mixed";  // or "cluster" or "whole", which do not move
    double slow_share = 0.01;
};

// Frames, lateness and bytes are of the viewers that read promptly, once all had joined.
struct Report {
    std::uint32_t viewers = 0;
    std::uint32_t connected = 0;
    std::uint32_t slow_readers = 0;
    std::uint32_t decoding = 0;
    std::uint32_t disconnected = 0;  // slow readers aside, whom the server may drop
    std::uint64_t errors = 0;        // frames out of order or undecodable, and requests refused
    std::string first_error;
    double seconds = 0;
    std::uint64_t frames = 0;
    std::uint64_t skipped_frames = 0;
    std::uint64_t keyframes = 0;
    std::uint64_t bytes = 0;
    double on_time_share = 0;  // of frames due, skipped ones included
    double late_ms_p50 = 0;
    double late_ms_p99 = 0;
    double late_ms_max = 0;
    double speed = 0;
    double achieved_speed = 0;

    // The total, for each prompt viewer and second.
    [[nodiscard]] double per_viewer_second(std::uint64_t total) const;
    // Everyone stayed, nothing was wrong, 99% of frames were on time and the world kept its speed.
    [[nodiscard]] bool held() const;
};

// Throws if not even one viewer can join.
Report run(const Plan& plan);

std::string report_json(const Report& report);
std::string report_text(const Report& report);

}  // namespace spindrift::loadtest
