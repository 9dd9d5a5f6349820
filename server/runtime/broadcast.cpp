#include "server/runtime/broadcast.hpp"

#include <algorithm>
#include <utility>

#include "protocol/chronicle/entry.hpp"
#include "server/net/metrics.hpp"
#include "server/net/random.hpp"
#include "server/net/token_bucket.hpp"
#include "sim/state/world.hpp"

namespace spindrift::host {
namespace {

constexpr std::size_t most_revoked = 256;
constexpr std::size_t revoked_digits = 12;
constexpr double seconds_for_each_chore = 0.010;

// Real time, so that frames shrink when cores are short. But a small frame that was merely interrupted should
// put nothing off, so it runs no faster than a few times the thread's own.
class EncodingClock {
public:
    double operator()() {
        constexpr double most_stretch = 4;
        const double cpu_before = std::exchange(cpu_, net::thread_cpu_seconds());
        const auto before = std::exchange(read_at_, net::Steady::now());
        return seconds_ += std::min(std::chrono::duration<double>(read_at_ - before).count(),
                                    most_stretch * (cpu_ - cpu_before));
    }

private:
    double seconds_ = 0;
    double cpu_ = 0;
    net::Steady::time_point read_at_ = net::Steady::now();
};

}  // namespace

Broadcast::Broadcast(net::RunnerId runner, const sim::World& world, std::string world_id)
    : runner_(runner),
      world_id_(std::move(world_id)),
      epoch_(net::random_number()),
      welcome_(std::make_shared<const net::Welcome>(
          net::Welcome{SPINDRIFT_VERSION, world_id_, protocol::describe_world(world)})),
      streamer_({seconds_for_each_chore, EncodingClock()}) {}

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
    return std::ranges::binary_search(merged_.channels, key, {}, &protocol::ChannelDemand::key);
}

void Broadcast::witness(const sim::World& world) {
    streamer_.witness(world);
    rules_changed_ |= std::ranges::count(world.events, sim::EventKind::rules_changed, &sim::Event::kind) > 0;
}

void Broadcast::renew_welcome(const sim::World& world) {
    if (!std::exchange(rules_changed_, false)) return;
    std::string description = protocol::describe_world(world);
    if (description == welcome_->world) return;
    welcome_ = std::make_shared<const net::Welcome>(
        net::Welcome{SPINDRIFT_VERSION, world_id_, std::move(description)});
    epoch_ = net::random_number();
}

void Broadcast::revoke(const std::string& token_hash) {
    if (revoked_.size() == most_revoked) revoked_.erase(revoked_.begin());
    revoked_.push_back(token_hash.substr(0, revoked_digits));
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
        .revoked = revoked_,
    });
    for (net::Audience* const audience : audiences) audience->show(frame);
}

void Broadcast::bid_farewell(const std::string& why) {
    const auto frame = std::make_shared<const net::Frame>(
        net::Frame{.runner = runner_, .epoch = epoch_, .serial = ++serial_, .farewell = why});
    for (net::Audience* const audience : gather_demands()) audience->show(frame);
}

}  // namespace spindrift::host
