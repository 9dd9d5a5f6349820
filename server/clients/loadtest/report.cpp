#include <fmt/core.h>

#include <algorithm>

#include "server/clients/loadtest/loadtest.hpp"
#include "server/net/text.hpp"

namespace spindrift::loadtest {

double Report::per_viewer_second(std::uint64_t total) const {
    return static_cast<double>(total) / std::max(1.0, static_cast<double>(connected) - slow_readers) /
           seconds;
}

bool Report::held() const {
    return connected == viewers && disconnected == 0 && errors == 0 && on_time_share >= 0.99 &&
           achieved_speed >= 0.98 * speed;
}

std::string report_json(const Report& report) {
    return fmt::format(
        R"({{"viewers":{},"connected":{},"slow_readers":{},"decoding":{},"disconnected":{},"errors":{},)"
        R"("first_error":{},"seconds":{:.3f},"frames":{},"skipped_frames":{},"keyframes":{},"bytes":{},)"
        R"("frames_per_viewer_second":{:.3f},"bytes_per_viewer_second":{:.1f},"on_time_share":{:.5f},)"
        R"("late_ms":{{"p50":{:.1f},"p99":{:.1f},"max":{:.1f}}},"speed":{},"achieved_speed":{:.4g},"held":{}}})",
        report.viewers, report.connected, report.slow_readers, report.decoding, report.disconnected,
        report.errors, net::json_string_or_null(report.first_error), report.seconds, report.frames,
        report.skipped_frames, report.keyframes, report.bytes, report.per_viewer_second(report.frames),
        report.per_viewer_second(report.bytes), report.on_time_share, report.late_ms_p50, report.late_ms_p99,
        report.late_ms_max, report.speed, report.achieved_speed, report.held());
}

std::string report_text(const Report& report) {
    return fmt::format(
        "Viewers   {} of {} joined, {} were cut off; {} read slowly and {} decoded everything\n"
        "Frames    {:.2f} a second each over {:.1f} s; {} skipped, {} keyframes\n"
        "Lateness  {:.2f}% within {} ms; median {:.1f} ms, 99th percentile {:.1f} ms, worst {:.1f} ms\n"
        "Stream    {:.2f} kB/s each\n"
        "Speed     {:.4g} of {}\n"
        "Errors    {}{}\n"
        "Held      {}",
        report.connected, report.viewers, report.disconnected, report.slow_readers, report.decoding,
        report.per_viewer_second(report.frames), report.seconds, report.skipped_frames, report.keyframes,
        report.on_time_share * 100, on_time_ms, report.late_ms_p50, report.late_ms_p99, report.late_ms_max,
        report.per_viewer_second(report.bytes) / 1000, report.achieved_speed, report.speed, report.errors,
        report.first_error.empty() ? "" : ", first " + net::json_string(report.first_error),
        report.held() ? "yes" : "no");
}

}  // namespace spindrift::loadtest
