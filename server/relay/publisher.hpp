// The authority's end of NATS. To the host, all the relays together are one more audience.
#pragma once

#include <atomic>
#include <map>

#include "server/net/token_bucket.hpp"
#include "server/relay/bus.hpp"
#include "server/relay/wire.hpp"

namespace spindrift::relay {

// The authority must be stopped before this is destroyed, and this before the authority is.
class Publisher final : public net::Audience, private Bus::Owner {
public:
    Publisher(const BusOptions& options, net::Metrics& metrics);
    ~Publisher() override;

    void start(net::Authority& authority);
    void stop() { bus_.stop(); }

    void show(std::shared_ptr<const net::Frame> frame) override;

private:
    struct Relay {
        std::vector<net::Demand> demands;
        net::Steady::time_point heard;
    };

    struct Wanted {
        net::Demand demand;
        std::vector<RelayId> relays;
    };

    void on_message(std::string_view subject, std::string_view bytes) override;
    void on_chore() override;
    void take_call(RelayedCall relayed);
    void pass_on_demands();
    void publish(const net::Frame& frame);

    net::Authority* authority_ = nullptr;
    std::map<RelayId, Relay> relays_;
    std::map<net::RunnerId, Wanted> wanted_;
    std::atomic<int> waiting_frames_ = 0;
    prometheus::Gauge& relay_count_;
    Bus bus_;
};

}  // namespace spindrift::relay
