#include "server/runtime/broadcast.hpp"

#include <algorithm>
#include <utility>

#include "protocol/chronicle/entry.hpp"
#include "server/net/random.hpp"

namespace spindrift::host {

Broadcast::Broadcast(net::RunnerId runner, const sim::World& world, std::string world_id)
    : runner_(runner),
      epoch_(net::random_number()),
      welcome_(std::make_shared<const net::Welcome>(
          net::Welcome{SPINDRIFT_VERSION, std::move(world_id), protocol::describe_world(world)})) {}

void Broadcast::demand(net::Audience& audience, net::Demand demand) {
    const std::lock_guard lock(mutex_);
    demands_[&audience] = std::move(demand);
    demands_changed_ = true;
}

std::uint64_t Broadcast::viewers() const {
    const std::lock_guard lock(mutex_);
    std::uint64_t viewers = 0;
    for (const auto& [audience, demand] : demands_) viewers += demand.viewers;
    return viewers;
}

bool Broadcast::is_watched(protocol::ChannelKey key) const {
    return std::ranges::count(merged_.channels, key, &protocol::ChannelDemand::key) > 0;
}

void Broadcast::report(const protocol::Entry& entry) {
    if (entry.seq <= last_reported_) return;
    last_reported_ = entry.seq;
    streamer_.report(entry);
}

std::vector<net::Audience*> Broadcast::gather_demands() {
    const std::lock_guard lock(mutex_);
    std::vector<net::Audience*> audiences;
    std::vector<const net::Demand*> demands;
    for (const auto& [audience, demand] : demands_) {
        audiences.push_back(audience);
        demands.push_back(&demand);
    }
    if (std::exchange(demands_changed_, false)) merged_ = net::merge_demands(demands);
    return audiences;
}

void Broadcast::show(const sim::World& world, std::uint64_t number, const net::ClockReading& clock) {
    const auto audiences = gather_demands();
    const auto frame = std::make_shared<const net::Frame>(net::Frame{
        .runner = runner_,
        .epoch = epoch_,
        .serial = ++serial_,
        .number = number,
        .clock = clock,
        .welcome = merged_.welcome ? welcome_ : nullptr,
        .updates = streamer_.encode(world, merged_.channels),
    });
    for (net::Audience* const audience : audiences) audience->show(frame);
}

void Broadcast::bid_farewell(const std::string& why) {
    const auto frame = std::make_shared<const net::Frame>(
        net::Frame{.runner = runner_, .epoch = epoch_, .serial = ++serial_, .farewell = why});
    for (net::Audience* const audience : gather_demands()) audience->show(frame);
}

}  // namespace spindrift::host
