// A relay's end of NATS, which stands in for the host. It holds no world and checks no rights.
#pragma once

#include <map>
#include <mutex>

#include "server/net/token_bucket.hpp"
#include "server/relay/bus.hpp"
#include "server/relay/wire.hpp"

namespace spindrift::relay {

// Its audiences are the relay's network threads.
class Uplink final : public net::Authority, private Bus::Owner {
public:
    Uplink(const BusOptions& options, net::Metrics& metrics);
    ~Uplink() override;

    void stop() { bus_.stop(); }

    void ask(net::Call call, net::Reply reply) override;
    void demand(net::Audience& audience, net::Demand demand) override;
    [[nodiscard]] std::string trouble() const override;

private:
    struct Pending {
        net::Reply reply;
        net::Steady::time_point sent;
    };

    void on_message(std::string_view subject, std::string_view bytes) override;
    void on_chore() override;
    void renew_lease();
    void finish_frame(FrameEnd end);
    void give_up_calls(double older_than_seconds);
    [[nodiscard]] std::string why_cut_off() const;

    mutable std::mutex mutex_;
    std::map<net::RunnerId, std::map<net::Audience*, net::Demand>> demands_;
    bool lease_due_ = false;
    net::Steady::time_point last_heard_;
    std::string authority_trouble_;

    // These belong to the bus's thread.
    std::map<net::RunnerId, std::vector<ChannelPart>> parts_;
    std::map<std::uint64_t, Pending> pending_;
    std::uint64_t calls_ = 0;
    std::uint64_t live_epoch_ = 0;

    Bus bus_;
};

}  // namespace spindrift::relay
