// Every viewer of this process, and the one door between the network thread and the authority.
#pragma once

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
    struct Figures {
        std::uint64_t frames = 0;
        std::uint64_t bytes = 0;
        prometheus::Counter& resyncs;
        prometheus::Counter& dropped;
        prometheus::Histogram& fan_out_seconds;
    };

    ViewerHub(Transport& transport, Authority& authority, Metrics& metrics, const Options& options);

    void admit(Peer peer, std::shared_ptr<WebSocket> socket, protocol::Form form, bool wants_frames);
    void dismiss(Viewer& viewer);
    void close_all();

    // Unlike the authority's own, this replies on the network thread.
    void ask(Call call, Reply reply);

    void show(std::shared_ptr<const Frame> frame) override;

    WorldViewers& world_viewers(RunnerId runner);
    [[nodiscard]] std::size_t viewers() const { return viewers_.size(); }
    Figures& figures() { return figures_; }
    Transport& transport() { return transport_; }

private:
    void fan_out();
    void send_demands_soon();
    void beat();
    void sweep();

    Transport& transport_;
    Authority& authority_;
    Transport::Seconds timeout_;
    Figures figures_;
    std::map<RunnerId, WorldViewers> by_runner_;
    std::unordered_map<Viewer*, std::shared_ptr<Viewer>> viewers_;
    std::mutex waiting_mutex_;
    std::vector<std::shared_ptr<const Frame>> waiting_frames_;
    std::size_t sweep_turn_ = 0;
    bool demands_due_ = false;
    bool closing_ = false;
};

}  // namespace spindrift::net
