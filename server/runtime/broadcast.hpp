// A runner's audiences, and the frames that are encoded once for all of them.
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

#include "protocol/stream/billboard.hpp"
#include "server/net/authority.hpp"

namespace spindrift::host {

class Broadcast {
public:
    Broadcast(net::RunnerId runner, const sim::World& world, std::string world_id);

    // These are for any thread.

    void demand(net::Audience& audience, net::Demand demand);
    [[nodiscard]] std::uint64_t viewers() const;
    [[nodiscard]] const std::string& world_id() const { return world_id_; }

    // These belong to the tick thread.

    void witness(const sim::World& world);
    // If new rules have outdated the welcome, every viewer is sent another.
    void renew_welcome(const sim::World& world);
    void withhold(const protocol::Redactions& redactions) { streamer_.withhold(redactions); }
    [[nodiscard]] protocol::Billboard& billboard() const { return streamer_.billboard(); }
    // Whoever signed in with that token is sent its private channels no more.
    void revoke(const std::string& token_hash);
    // An entry that was reported before is ignored.
    void report(const protocol::Entry& entry);
    // Counts every entry up to that one as reported.
    void pass_over(std::int64_t seq) { last_reported_ = std::max(last_reported_, seq); }
    void show(const sim::World& world, std::uint64_t number, const net::ClockReading& clock);
    [[nodiscard]] bool is_watched(protocol::ChannelKey key) const;
    // The last frame of a side world, which sends its viewers back to the live sea.
    void bid_farewell(const std::string& why);
    [[nodiscard]] std::size_t channels() const { return merged_.channels.size(); }
    [[nodiscard]] std::int64_t last_reported() const { return last_reported_; }

private:
    std::vector<net::Audience*> gather_demands();

    net::RunnerId runner_;
    std::string world_id_;
    std::uint64_t epoch_;
    std::shared_ptr<const net::Welcome> welcome_;

    mutable std::mutex mutex_;
    std::map<net::Audience*, net::Demand> demands_;
    bool demands_changed_ = false;

    protocol::Streamer streamer_;
    net::Demand merged_;
    std::vector<std::string> revoked_;
    bool rules_changed_ = false;
    std::uint64_t serial_ = 0;
    std::int64_t last_reported_ = 0;
};

}  // namespace spindrift::host
