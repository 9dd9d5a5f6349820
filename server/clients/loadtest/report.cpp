#include <fmt/core.h>

#include <algorithm>

#include "protocol/records/json.hpp"
#include "protocol/records/view.hpp"
#include "server/clients/loadtest/loadtest.hpp"
#include "server/net/text.hpp"

namespace spindrift::loadtest {
namespace {

using protocol::rounded;

struct ReportView {
    const Report& report;
    SPINDRIFT_VIEW()
    FIELD(viewers) { return report.viewers; }
    FIELD(connected) { return report.connected; }
    FIELD(slow_readers) { return report.slow_readers; }
    FIELD(decoding) { return report.decoding; }
    FIELD(disconnected) { return report.disconnected; }
    FIELD(errors) { return report.errors; }
    FIELD(first_error) { return protocol::only_if(!report.first_error.empty(), report.first_error); }
    FIELD(seconds) { return rounded(report.seconds, 3); }
    FIELD(frames) { return report.frames; }
    FIELD(skipped_frames) { return report.skipped_frames; }
    FIELD(keyframes) { return report.keyframes; }
    FIELD(bytes) { return report.bytes; }
    FIELD(frames_per_viewer_second) { return rounded(report.per_viewer_second(report.frames), 3); }
    FIELD(bytes_per_viewer_second) { return rounded(report.per_viewer_second(report.bytes), 1); }
    FIELD(on_time_share) { return rounded(report.on_time_share, 5); }
    FIELD(late_ms) {
        return protocol::Keyed<double>{
            {"p50", "p99", "max"},
            {rounded(report.late_ms_p50, 1), rounded(report.late_ms_p99, 1), rounded(report.late_ms_max, 1)}};
    }
    FIELD(speed) { return report.speed; }
    FIELD(achieved_speed) { return rounded(report.achieved_speed, 3); }
    FIELD(held) { return report.held(); }
};

}  // namespace

double Report::per_viewer_second(std::uint64_t total) const {
    return static_cast<double>(total) / std::max(1.0, static_cast<double>(connected) - slow_readers) /
           seconds;
}

bool Report::held() const {
    return connected == viewers && disconnected == 0 && errors == 0 && on_time_share >= 0.99 &&
           achieved_speed >= 0.98 * speed;
}

std::string report_json(const Report& report) {
    return protocol::to_json_text(ReportView{report});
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
