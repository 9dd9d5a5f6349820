#include "server/net/world_viewers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "protocol/records/json.hpp"
#include "server/net/messages.hpp"
#include "server/net/text.hpp"
#include "server/net/viewer.hpp"

namespace spindrift::net {
namespace {

constexpr std::size_t beats_between_heartbeats = 2 * std::size_t{protocol::frames_per_second};
constexpr std::size_t beats_before_stalled = 3 * std::size_t{protocol::frames_per_second};

}  // namespace

WorldViewers::WorldViewers(RunnerId runner, const std::function<void()>& on_demand_changed)
    : runner_(runner), on_demand_changed_(on_demand_changed), channels_(on_demand_changed) {}

void WorldViewers::enter(Viewer& viewer) {
    viewer.seat = viewers_.size();
    viewers_.push_back(&viewer);
    on_demand_changed_();
    if (welcome_) viewer.greet();
}

void WorldViewers::leave(Viewer& viewer) {
    viewers_[viewer.seat] = viewers_.back();
    viewers_[viewer.seat]->seat = viewer.seat;
    viewers_.pop_back();
    on_demand_changed_();
}

Demand WorldViewers::demand() const {
    return {
        .runner = runner_, .viewers = viewers_.size(), .welcome = !welcome_, .channels = channels_.demands()};
}

bool WorldViewers::is_revoked(const Session& session) const {
    return std::ranges::any_of(
        revoked_, [&](const std::string& start) { return session.player_hash.starts_with(start); });
}

std::string WorldViewers::welcome_message() const {
    return socket_message("welcome", protocol::to_json_text(WelcomeView{*welcome_, clock_}));
}

void WorldViewers::take(const Frame& frame) {
    if (!frame.farewell.empty()) {
        while (!viewers_.empty()) viewers_.back()->send_back(frame.farewell);
        return;
    }
    const bool followed = welcome_ && frame.epoch == epoch_;
    const bool resumed = std::exchange(stalled_, false);
    beats_since_frame_ = 0;
    clock_changed_ |= followed && (resumed || frame.clock.changes != clock_.changes);
    if (followed && frame.serial != serial_ + 1) {
        channels_.close();
        for (Viewer* const viewer : viewers_) viewer->resync();
    }
    serial_ = frame.serial;
    clock_ = frame.clock;
    latest_ = &frame;
    if (frame.revoked != revoked_) {
        revoked_ = frame.revoked;
        for (Viewer* const viewer : viewers_) viewer->review_grants();
    }
    follow_epoch(frame);
    channels_.open(frame);
}

void WorldViewers::show() {
    const Frame* const frame = std::exchange(latest_, nullptr);
    if (frame != nullptr && welcome_) {
        for (Viewer* const viewer : viewers_) viewer->show(*frame, scratch_);
        if (std::exchange(clock_changed_, false)) tell_clock("clock", 0, 1);
    }
    channels_.close();
}

void WorldViewers::follow_epoch(const Frame& frame) {
    if (frame.epoch != epoch_) {
        epoch_ = frame.epoch;
        welcome_.reset();
        for (Viewer* const viewer : viewers_) viewer->forget_world();
        on_demand_changed_();
    }
    if (welcome_ || !frame.welcome) return;
    welcome_ = frame.welcome;
    view_resolver_ = std::make_unique<const protocol::ViewResolver>(welcome_->world);
    for (Viewer* const viewer : viewers_) viewer->greet();
    on_demand_changed_();
}

void WorldViewers::beat(const Authority& authority) {
    if (!welcome_) return;
    if (++beats_since_frame_ > beats_before_stalled) {
        if (std::string why = authority.trouble(); !why.empty() && why != clock_.held) {
            stalled_ = true;
            clock_.held = std::move(why);
            clock_.achieved_speed = 0;
            tell_clock("clock", 0, 1);
        }
    }
    // Viewers take their heartbeats in turn, so that no one moment costs a write for everybody.
    tell_clock("heartbeat", beats_++ % beats_between_heartbeats, beats_between_heartbeats);
}

void WorldViewers::tell_clock(std::string_view type, std::size_t first_seat, std::size_t stride) {
    if (first_seat >= viewers_.size()) return;
    const std::string message = socket_message(type, protocol::to_json_text(ClockView{clock_}));
    for (std::size_t seat = first_seat; seat < viewers_.size(); seat += stride) viewers_[seat]->tell(message);
}

}  // namespace spindrift::net
