#include "server/net/server.hpp"

#include <fmt/core.h>

#include "server/net/log.hpp"
#include "server/net/front_end.hpp"

namespace spindrift::net {

Server::Server(Options options) : options_(std::move(options)), gate_(options_), transport_(options_) {}

Server::~Server() = default;

void Server::run(Authority& authority, const std::function<void()>& stop_authority) {
    hall_ = std::make_unique<Hall>(transport_, authority, metrics_, options_);
    site_ = std::make_unique<Site>(options_, gate_, *hall_, authority, metrics_);
    log_status_later(authority);
    transport_.run(*site_);

    std::exception_ptr failure;
    try {
        stop_authority();
    } catch (const std::exception&) {
        failure = std::current_exception();
    }
    transport_.post([this] { hall_->close_all(); });
    transport_.linger(std::chrono::seconds(2), [this] { return hall_->viewers() == 0; });
    if (failure) std::rethrow_exception(failure);
}

void Server::log_status_later(const Authority& authority) {
    const std::uint64_t bytes_before = hall_->figures().bytes;
    transport_.after(Transport::Seconds(options_.status_seconds), [this, &authority, bytes_before] {
        const ClockReading& clock = hall_->gallery(live_stage).clock();
        const auto kilobytes = static_cast<double>(hall_->figures().bytes - bytes_before) / 1000;
        const std::string trouble = authority.trouble();
        log_info(fmt::format("status: day {:.1f}, tick {}, speed {:.4g} of {}{}, {} viewers, {:.1f} kB/s, {}",
                             clock.day, clock.tick, clock.achieved_speed, clock.speed,
                             clock.paused ? " (paused)" : "", hall_->viewers(),
                             kilobytes / options_.status_seconds, trouble.empty() ? "ready" : trouble));
        log_status_later(authority);
    });
}

}  // namespace spindrift::net
