// The viewers here who watch one runner, and the fan-out of its frames to them.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "protocol/stream/view_resolver.hpp"
#include "server/net/watchlist.hpp"

namespace spindrift::net {

class Viewer;

class WorldViewers {
public:
    WorldViewers(RunnerId runner, const std::function<void()>& on_demand_changed);

    // A viewer is greeted as soon as the runner's welcome is known.
    void enter(Viewer& viewer);
    void leave(Viewer& viewer);
    // Frames that are taken and then shown together reach each viewer as one. They must be kept until then.
    void take(const Frame& frame);
    void show();
    // Called as often as frames are due, so that heartbeats go on when frames do not.
    void beat(const Authority& authority);

    [[nodiscard]] Demand demand() const;
    [[nodiscard]] const ClockReading& clock() const { return clock_; }
    [[nodiscard]] bool empty() const { return viewers_.empty(); }
    [[nodiscard]] bool is_revoked(const Session& session) const;
    WatchedChannels& channels() { return channels_; }

    // These are for a viewer that has been greeted.
    [[nodiscard]] std::string welcome_message() const;
    [[nodiscard]] const protocol::ViewResolver& view_resolver() const { return *view_resolver_; }

private:
    void follow_epoch(const Frame& frame);
    void tell_clock(std::string_view type, std::size_t first_seat, std::size_t stride);

    RunnerId runner_;
    std::function<void()> on_demand_changed_;
    WatchedChannels channels_;
    std::vector<Viewer*> viewers_;
    std::uint64_t epoch_ = 0;
    std::uint64_t serial_ = 0;
    const Frame* latest_ = nullptr;  // taken and not yet shown
    std::size_t beats_ = 0;
    std::size_t beats_since_frame_ = 0;
    ClockReading clock_;
    bool clock_changed_ = false;
    bool stalled_ = false;  // frames have stopped, and the clock says why
    std::shared_ptr<const Welcome> welcome_;
    std::unique_ptr<const protocol::ViewResolver> view_resolver_;
    std::vector<std::string> revoked_;
    std::string scratch_;
};

}  // namespace spindrift::net
