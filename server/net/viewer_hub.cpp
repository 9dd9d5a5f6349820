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

ViewerHub::ViewerHub(Loop& loop, std::size_t thread, Authority& authority, Metrics& metrics,
                     const Options& options)
    : loop_(loop),
      authority_(authority),
      timeout_(options.timeout_seconds),
      figures_{
          .own_viewers = metrics.gauge("spindrift_io_thread_viewers", "Viewers on each network thread",
                                       {{"thread", std::to_string(thread)}}),
          .own_cpu_seconds =
              metrics.counter("spindrift_io_thread_cpu_seconds_total", "CPU time of each network thread",
                              {{"thread", std::to_string(thread)}}),
          .cpu_seconds =
              metrics.counter("spindrift_network_cpu_seconds_total", "CPU time of the network threads"),
          .resyncs =
              metrics.counter("spindrift_resyncs_total", "Times that a viewer was sent back to keyframes"),
          .dropped = metrics.counter("spindrift_viewers_dropped_total", "Viewers cut off as stuck or silent"),
          .fan_out_seconds =
              metrics.histogram("spindrift_fan_out_seconds", "Time to write a frame to one thread's viewers",
                                {0.001, 0.005, 0.01, 0.025, 0.05, 0.1})} {
    authority_.demand(*this, world_viewers(live_runner).demand());
    loop_.post([this] {
        cpu_seconds_ = thread_cpu_seconds();
        beat();
        sweep();
    });
}

WorldViewers& ViewerHub::world_viewers(RunnerId runner) {
    return by_runner_.try_emplace(runner, runner, [this] { send_demands_soon(); }).first->second;
}

void ViewerHub::admit(Peer peer, std::shared_ptr<WebSocket> socket, protocol::Form form, bool wants_frames) {
    const auto viewer =
        std::make_shared<Viewer>(*this, std::move(peer), std::move(socket), form, wants_frames);
    viewers_.emplace(viewer.get(), viewer);
    count_viewers();
    viewer->start();
    if (closing_) viewer->close();
}

// The viewer is the caller, so it is kept until the loop comes round.
void ViewerHub::dismiss(Viewer& viewer) {
    loop_.post([last = std::move(viewers_.extract(&viewer).mapped())] {});
    count_viewers();
}

void ViewerHub::count_viewers() {
    figures_.viewers = viewers_.size();
    figures_.own_viewers.Set(static_cast<double>(viewers_.size()));
}

void ViewerHub::close_all() {
    closing_ = true;
    for (const auto& [key, viewer] : viewers_) viewer->close();
}

void ViewerHub::ask(Call call, Reply reply) {
    authority_.ask(std::move(call), [&loop = loop_, reply = std::move(reply)](Answer answer) {
        loop.post([reply, answer = std::move(answer)]() mutable { reply(std::move(answer)); });
    });
}

void ViewerHub::show(std::shared_ptr<const Frame> frame) {
    const std::lock_guard lock(waiting_mutex_);
    if (waiting_frames_.empty()) loop_.post([this] { fan_out(); });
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
    loop_.after(demand_delay, [this] {
        demands_due_ = false;
        for (const auto& [runner, world_viewers] : by_runner_)
            authority_.demand(*this, world_viewers.demand());
        std::erase_if(by_runner_,
                      [](const auto& entry) { return entry.first != live_runner && entry.second.empty(); });
    });
}

void ViewerHub::beat() {
    loop_.after(Seconds(1.0 / protocol::frames_per_second), [this] { beat(); });
    for (auto& [runner, world_viewers] : by_runner_) world_viewers.beat(authority_);
    // The last beats are run by the first thread, whose clock is another.
    if (closing_) return;
    const double before = std::exchange(cpu_seconds_, thread_cpu_seconds());
    figures_.own_cpu_seconds.Increment(cpu_seconds_ - before);
    figures_.cpu_seconds.Increment(cpu_seconds_ - before);
}

void ViewerHub::sweep() {
    sweep_turn_ = (sweep_turn_ + 1) % turns_per_sweep;
    for (const auto& [key, viewer] : viewers_) {
        if (viewer->seat % turns_per_sweep == sweep_turn_) viewer->sweep(sweeps_per_timeout);
    }
    loop_.after(timeout_ / (sweeps_per_timeout * turns_per_sweep), [this] { sweep(); });
}

}  // namespace spindrift::net
