#include "server/net/server.hpp"

#include <fmt/core.h>

#include "server/net/front_end.hpp"
#include "server/net/log.hpp"

namespace spindrift::net {

Server::Server(Options options)
    : options_(std::move(options)),
      frame_ancestors_(frame_ancestors(options_.embedding_origins)),
      admission_(options_),
      transport_(options_) {}

Server::~Server() = default;

void Server::run(Authority& authority, const std::function<void()>& stop_authority) {
    hub_ = std::make_unique<ViewerHub>(transport_, authority, metrics_, options_);
    front_end_ =
        std::make_unique<FrontEnd>(options_, frame_ancestors_, admission_, *hub_, authority, metrics_);
    log_status_later(authority);
    transport_.run(*front_end_);

    std::exception_ptr failure;
    try {
        stop_authority();
    } catch (const std::exception&) {
        failure = std::current_exception();
    }
    transport_.post([this] { hub_->close_all(); });
    transport_.linger(std::chrono::seconds(2), [this] { return hub_->viewers() == 0; });
    if (failure) std::rethrow_exception(failure);
}

void Server::log_status_later(const Authority& authority) {
    const std::uint64_t bytes_before = hub_->figures().bytes;
    transport_.after(Transport::Seconds(options_.status_seconds), [this, &authority, bytes_before] {
        const ClockReading& clock = hub_->world_viewers(live_runner).clock();
        const auto kilobytes = static_cast<double>(hub_->figures().bytes - bytes_before) / 1000;
        const std::string trouble = authority.trouble();
        log_info(fmt::format("status: day {:.1f}, tick {}, speed {:.4g} of {}{}, {} viewers, {:.1f} kB/s, {}",
                             clock.day, clock.tick, clock.achieved_speed, clock.speed,
                             clock.paused ? " (paused)" : "", hub_->viewers(),
                             kilobytes / options_.status_seconds, trouble.empty() ? "ready" : trouble));
        log_status_later(authority);
    });
}

}  // namespace spindrift::net
