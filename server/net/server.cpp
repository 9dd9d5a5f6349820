#include "server/net/server.hpp"

#include <fmt/core.h>

#include "server/net/front_end.hpp"
#include "server/net/log.hpp"

namespace spindrift::net {

using Figures = ViewerHub::Figures;

Server::Server(Options options)
    : options_(std::move(options)),
      frame_ancestors_(frame_ancestors(options_.embedding_origins)),
      admission_(options_),
      transport_(options_) {}

Server::~Server() = default;

void Server::run(Authority& authority, const std::function<void()>& stop_authority) {
    for (std::size_t thread = 0; thread < transport_.threads(); ++thread)
        hubs_.emplace_back(transport_.loop(thread), thread, authority, metrics_, options_);
    show_totals();
    front_end_ =
        std::make_unique<FrontEnd>(options_, frame_ancestors_, admission_, hubs_, authority, metrics_);
    log_status_later(authority);
    transport_.run(*front_end_);

    std::exception_ptr failure;
    try {
        stop_authority();
    } catch (const std::exception&) {
        failure = std::current_exception();
    }
    for (ViewerHub& hub : hubs_) hub.loop().post([&hub] { hub.close_all(); });
    transport_.linger(std::chrono::seconds(2), [this] { return total(&Figures::viewers) == 0; });
    if (failure) std::rethrow_exception(failure);
}

std::uint64_t Server::total(std::atomic<std::uint64_t> Figures::* figure) {
    std::uint64_t sum = 0;
    for (ViewerHub& hub : hubs_) sum += hub.figures().*figure;
    return sum;
}

void Server::show_totals() {
    const auto reader = [this](auto figure) {
        return [this, figure] { return static_cast<double>(total(figure)); };
    };
    metrics_.sample_gauge("spindrift_viewers", "Viewers connected to this process",
                          reader(&Figures::viewers));
    metrics_.sample_counter("spindrift_frames_sent_total", "Frames sent to viewers",
                            reader(&Figures::frames));
    metrics_.sample_counter("spindrift_sent_bytes_total", "Bytes of frames and messages sent to viewers",
                            reader(&Figures::bytes));
}

void Server::log_status_later(const Authority& authority) {
    const std::uint64_t bytes_before = total(&Figures::bytes);
    transport_.loop(0).after(Seconds(options_.status_seconds), [this, &authority, bytes_before] {
        const ClockReading& clock = hubs_.front().world_viewers(live_runner).clock();
        const auto kilobytes = static_cast<double>(total(&Figures::bytes) - bytes_before) / 1000;
        const std::string trouble = authority.trouble();
        log_info(fmt::format("status: day {:.1f}, tick {}, speed {:.4g} of {}{}, {} viewers, {:.1f} kB/s, {}",
                             clock.day, clock.tick, clock.achieved_speed, clock.speed,
                             clock.paused ? " (paused)" : "", total(&Figures::viewers),
                             kilobytes / options_.status_seconds, trouble.empty() ? "ready" : trouble));
        log_status_later(authority);
    });
}

}  // namespace spindrift::net
