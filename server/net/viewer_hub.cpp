#include "server/net/viewer_hub.hpp"

#include "server/net/viewer.hpp"

namespace spindrift::net {
namespace {

// Past this the network thread is too far behind to catch up: frames are lost, and keyframes follow.
constexpr std::size_t most_waiting_frames = 100;
// Many viewers' changes go to the authority as one.
constexpr std::chrono::milliseconds demand_delay{20};
constexpr int sweeps_per_timeout = 9;
// Each sweep is spread over this many turns, so that pings never come all at once.
constexpr std::size_t turns_per_sweep = 16;

}  // namespace

ViewerHub::ViewerHub(Transport& transport, Authority& authority, Metrics& metrics, const Options& options)
    : transport_(transport),
      authority_(authority),
      timeout_(options.timeout_seconds),
      figures_{
          .resyncs =
              metrics.counter("spindrift_resyncs_total", "Times that a viewer was sent back to keyframes"),
          .dropped = metrics.counter("spindrift_viewers_dropped_total", "Viewers cut off as stuck or silent"),
          .fan_out_seconds =
              metrics.histogram("spindrift_fan_out_seconds", "Time to write a frame to every viewer",
                                {0.001, 0.005, 0.01, 0.025, 0.05, 0.1})} {
    metrics.sample_gauge("spindrift_viewers", "Viewers connected to this process",
                         [this] { return static_cast<double>(viewers()); });
    metrics.sample_counter("spindrift_frames_sent_total", "Frames sent to viewers",
                           [this] { return static_cast<double>(figures_.frames); });
    metrics.sample_counter("spindrift_sent_bytes_total", "Bytes of frames and messages sent to viewers",
                           [this] { return static_cast<double>(figures_.bytes); });
    authority_.demand(*this, world_viewers(live_runner).demand());
    beat();
    sweep();
}

WorldViewers& ViewerHub::world_viewers(RunnerId runner) {
    return by_runner_.try_emplace(runner, runner, [this] { send_demands_soon(); }).first->second;
}

void ViewerHub::admit(Peer peer, std::shared_ptr<WebSocket> socket, protocol::Form form, bool wants_frames) {
    const auto viewer =
        std::make_shared<Viewer>(*this, std::move(peer), std::move(socket), form, wants_frames);
    viewers_.emplace(viewer.get(), viewer);
    viewer->start();
    if (closing_) viewer->close();
}

// The viewer is the caller, so it is kept until the loop comes round.
void ViewerHub::dismiss(Viewer& viewer) {
    transport_.post([last = std::move(viewers_.extract(&viewer).mapped())] {});
}

void ViewerHub::close_all() {
    closing_ = true;
    for (const auto& [key, viewer] : viewers_) viewer->close();
}

void ViewerHub::ask(Call call, Reply reply) {
    authority_.ask(std::move(call), [&transport = transport_, reply = std::move(reply)](Answer answer) {
        transport.post([reply, answer = std::move(answer)]() mutable { reply(std::move(answer)); });
    });
}

void ViewerHub::show(std::shared_ptr<const Frame> frame) {
    const std::lock_guard lock(waiting_mutex_);
    if (waiting_frames_.empty()) transport_.post([this] { fan_out(); });
    if (waiting_frames_.size() < most_waiting_frames) waiting_frames_.push_back(std::move(frame));
}

// With more viewers than it can write to in time, frames wait and go together: fewer writes, and none lost.
void ViewerHub::fan_out() {
    const auto start = Steady::now();
    std::unique_lock lock(waiting_mutex_);
    const auto frames = std::exchange(waiting_frames_, {});
    lock.unlock();
    for (const auto& frame : frames) {
        if (const auto found = by_runner_.find(frame->runner); found != by_runner_.end())
            found->second.take(*frame);
    }
    for (auto& [runner, world_viewers] : by_runner_) world_viewers.show();
    figures_.fan_out_seconds.Observe(seconds_since(start));
}

void ViewerHub::send_demands_soon() {
    if (std::exchange(demands_due_, true)) return;
    transport_.after(demand_delay, [this] {
        demands_due_ = false;
        for (const auto& [runner, world_viewers] : by_runner_)
            authority_.demand(*this, world_viewers.demand());
        std::erase_if(by_runner_,
                      [](const auto& entry) { return entry.first != live_runner && entry.second.empty(); });
    });
}

void ViewerHub::beat() {
    transport_.after(Transport::Seconds(1.0 / protocol::frames_per_second), [this] { beat(); });
    for (auto& [runner, world_viewers] : by_runner_) world_viewers.beat(authority_);
}

void ViewerHub::sweep() {
    sweep_turn_ = (sweep_turn_ + 1) % turns_per_sweep;
    for (const auto& [key, viewer] : viewers_) {
        if (viewer->seat % turns_per_sweep == sweep_turn_) viewer->sweep(sweeps_per_timeout);
    }
    transport_.after(timeout_ / (sweeps_per_timeout * turns_per_sweep), [this] { sweep(); });
}

}  // namespace spindrift::net
