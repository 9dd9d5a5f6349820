// The viewers of one network thread, and the one door between that thread and the authority.
#pragma once

#include <atomic>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "server/net/metrics.hpp"
#include "server/net/transport.hpp"
#include "server/net/world_viewers.hpp"

namespace spindrift::net {

class ViewerHub final : public Audience {
public:
    // These are for any thread.
    struct Figures {
        std::atomic<std::uint64_t> viewers = 0;
        std::atomic<std::uint64_t> frames = 0;
        std::atomic<std::uint64_t> bytes = 0;
        prometheus::Gauge& own_viewers;
        prometheus::Counter& own_cpu_seconds;
        prometheus::Counter& cpu_seconds;
        prometheus::Counter& resyncs;
        prometheus::Counter& dropped;
        prometheus::Histogram& fan_out_seconds;
    };

    ViewerHub(Loop& loop, std::size_t thread, Authority& authority, Metrics& metrics, const Options& options);

    void admit(Peer peer, std::shared_ptr<WebSocket> socket, protocol::Form form, bool wants_frames);
    void dismiss(Viewer& viewer);
    void close_all();

    // Unlike the authority's own, this replies on the hub's thread.
    void ask(Call call, Reply reply);

    void show(std::shared_ptr<const Frame> frame) override;

    WorldViewers& world_viewers(RunnerId runner);
    Figures& figures() { return figures_; }
    Loop& loop() { return loop_; }

private:
    void fan_out();
    void send_demands_soon();
    void count_viewers();
    void beat();
    void sweep();

    Loop& loop_;
    Authority& authority_;
    Seconds timeout_;
    Figures figures_;
    std::map<RunnerId, WorldViewers> by_runner_;
    std::unordered_map<Viewer*, std::shared_ptr<Viewer>> viewers_;
    std::mutex waiting_mutex_;
    std::vector<std::shared_ptr<const Frame>> waiting_frames_;
    std::size_t sweep_turn_ = 0;
    double cpu_seconds_ = 0;  // of the thread, at the last beat
    bool demands_due_ = false;
    bool closing_ = false;
};

// By thread.
using ViewerHubs = std::deque<ViewerHub>;

}  // namespace spindrift::net
