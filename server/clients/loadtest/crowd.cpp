// How the load test's viewers behave, and the tally of what they are sent.
#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <random>

#include "protocol/stream/frame.hpp"
#include "protocol/stream/reader.hpp"
#include "server/clients/loadtest/lateness.hpp"
#include "server/clients/loadtest/loadtest.hpp"
#include "server/clients/transport/sockets.hpp"
#include "server/net/token_bucket.hpp"
#include "server/net/transport.hpp"

namespace spindrift::loadtest {
namespace {

using namespace std::chrono_literals;
using net::Steady;
using nlohmann::json;

constexpr std::size_t most_joining_at_once = 100;
constexpr double joining_patience_seconds = 20;  // and a second more for each 200 viewers
constexpr std::size_t viewers_per_decoder = 100;
constexpr auto turn = 100ms;
constexpr std::size_t turns_between_moves = 100;
constexpr std::size_t slow_cycle_turns = 120;  // of which a slow reader reads in the first 20
constexpr std::size_t slow_reading_turns = 20;

struct Size {
    double width = 0;
    double height = 0;
};

constexpr Size cluster_view{2400, 1500};
constexpr Size region_view{8000, 5000};

// With the WebSocket header.
std::size_t on_the_wire(std::size_t payload) {
    if (payload < 126) return payload + 2;
    return payload + (payload < 65536 ? 4 : 10);
}

class Crowd final : private clients::Sockets::Listener {
public:
    explicit Crowd(const Plan& plan) : plan_(plan), sockets_(plan.target, *this) {}

    Report run() {
        const json status = json::parse(sockets_.get("api/v1/status"));
        if (status.at("paused")) throw std::runtime_error("the world is paused, so it sends no frames");
        report_.speed = status.at("speed");
        ports_ = json::parse(sockets_.get("api/v1/ports?limit=1000")).at("items");
        // One viewer alone first, to learn when frames are due.
        gather(1);
        if (report_.connected == 0) throw std::runtime_error("cannot join: " + report_.first_error);
        behave_for(0.5);
        gather(plan_.viewers);
        behave_for(1);

        const auto began = Steady::now();
        const protocol::FrameHead first = newest_;
        measuring_ = true;
        behave_for(plan_.seconds);
        return finish(net::seconds_since(began), first);
    }

private:
    struct Viewer {
        protocol::FrameReader reader;
        std::optional<std::uint64_t> last_number;
        bool slow = false;
        bool joined = false;
        bool gone = false;
    };

    void gather(std::size_t count) {
        const auto began = Steady::now();
        const double patience = joining_patience_seconds + static_cast<double>(count) / 200;
        while (settled_ < count && net::seconds_since(began) < patience) {
            while (viewers_.size() < std::min(count, settled_ + most_joining_at_once)) {
                const auto slow_among = [this](std::size_t first) {
                    return std::floor(static_cast<double>(first) * plan_.slow_share);
                };
                const bool slow = slow_among(viewers_.size() + 1) > slow_among(viewers_.size());
                viewers_.push_back({.slow = slow});
                sockets_.connect(slow);
            }
            sockets_.run_for(10ms);
        }
    }

    void behave_for(double seconds) {
        for (const auto began = Steady::now(); net::seconds_since(began) < seconds; ++turns_) {
            for (std::size_t index = 0; index < viewers_.size(); ++index) {
                const Viewer& viewer = viewers_[index];
                if (!viewer.joined || viewer.gone) continue;
                if (viewer.slow)
                    sockets_.set_reading(index, (turns_ + index) % slow_cycle_turns < slow_reading_turns);
                if (plan_.view == "mixed" && (turns_ + index) % turns_between_moves == 0) look_about(index);
            }
            sockets_.run_for(turn);
        }
    }

    // Mixed, seven in ten look at a cluster, two at a region and one at the whole sea.
    void look_about(std::size_t index) {
        const std::size_t tenth = plan_.view == "mixed" ? index % 10 : 0;
        if (plan_.view == "whole" || tenth == 9) return;
        const Size size = tenth < 7 ? cluster_view : region_view;
        const json& port = ports_[random_() % ports_.size()];
        sockets_.send(index,
                      fmt::format(R"({{"type":"view","id":1,"x":{},"y":{},"w":{},"h":{}}})",
                                  port.at("x").get<double>() - size.width / 2,
                                  port.at("y").get<double>() - size.height / 2, size.width, size.height));
    }

    void on_message(std::size_t index, std::string_view message, bool text) override {
        if (measuring_ && !viewers_[index].slow) report_.bytes += on_the_wire(message.size());
        if (!text) return read_frame(viewers_[index], message);
        if (message.starts_with(R"({"type":"welcome")")) return welcome(index, message);
        if (message.starts_with(R"({"type":"error")")) note_error(std::string(message));
    }

    void welcome(std::size_t index, std::string_view message) {
        Viewer& viewer = viewers_[index];
        if (viewer.joined) return on_closed(index, "the world was started afresh");
        if (index % viewers_per_decoder == 0) {
            viewer.reader = protocol::FrameReader(json::parse(message).at("world").dump());
            ++report_.decoding;
        }
        viewer.joined = true;
        ++settled_;
        ++report_.connected;
        report_.slow_readers += viewer.slow ? 1 : 0;
        look_about(index);
    }

    void read_frame(Viewer& viewer, std::string_view frame) {
        if (viewer.gone) return;
        protocol::FrameHead head;
        try {
            head = viewer.reader.read(frame);
        } catch (const protocol::BadFrame& error) {
            return note_error(error.what());
        }
        const std::uint64_t expected = viewer.last_number ? *viewer.last_number + 1 : head.number;
        if (head.number < expected) return note_error("a frame came out of order");
        viewer.last_number = head.number;
        if (head.number > newest_.number) newest_ = head;

        const double late_ms = lateness_.of(head.number);
        if (!measuring_ || viewer.slow) return;
        lateness_.record(late_ms);
        ++report_.frames;
        report_.keyframes += static_cast<std::uint64_t>(head.keyframes);
        // Below half speed there are frames in which nothing moves.
        if (report_.speed >= 0.5) report_.skipped_frames += head.number - expected;
    }

    void on_closed(std::size_t index, const std::string& why) override {
        Viewer& viewer = viewers_[index];
        if (std::exchange(viewer.gone, true) || (viewer.slow && viewer.joined)) return;
        if (viewer.joined) {
            ++report_.disconnected;
        } else {
            ++settled_;
        }
        if (report_.first_error.empty()) report_.first_error = why;
    }

    void note_error(std::string what) {
        ++report_.errors;
        if (report_.first_error.empty()) report_.first_error = std::move(what);
    }

    Report finish(double seconds, const protocol::FrameHead& first) {
        constexpr double ticks_per_second_at_1x = 20;
        // A viewer that was starved to the end has had no later frame to show it.
        for (const Viewer& viewer : viewers_) {
            const std::uint64_t behind =
                newest_.number - std::max(first.number, viewer.last_number.value_or(0));
            if (viewer.joined && !viewer.slow && behind > 1) report_.skipped_frames += behind - 1;
        }
        const auto due = static_cast<double>(report_.frames + report_.skipped_frames);
        report_.viewers = plan_.viewers;
        report_.seconds = seconds;
        report_.on_time_share = static_cast<double>(lateness_.count_within(on_time_ms)) / std::max(1.0, due);
        report_.late_ms_p50 = lateness_.quantile(0.5);
        report_.late_ms_p99 = lateness_.quantile(0.99);
        report_.late_ms_max = lateness_.quantile(1);
        // By the frames' own numbers, unless they stopped coming.
        const double framed =
            static_cast<double>(newest_.number - first.number) / protocol::frames_per_second;
        const double span = framed > 0 && framed > seconds - 0.5 ? framed : seconds;
        report_.achieved_speed =
            static_cast<double>(newest_.tick - first.tick) / ticks_per_second_at_1x / span;
        return report_;
    }

    const Plan& plan_;
    Report report_;
    json ports_;
    std::vector<Viewer> viewers_;
    std::size_t settled_ = 0;  // have joined, or failed to
    std::size_t turns_ = 0;
    bool measuring_ = false;
    protocol::FrameHead newest_;
    Lateness lateness_;
    std::minstd_rand random_;  // the same every run, so that runs can be compared
    clients::Sockets sockets_;
};

}  // namespace

Report run(const Plan& plan) {
    net::allow_many_connections();
    return Crowd(plan).run();
}

}  // namespace spindrift::loadtest
