#include "server/net/gallery.hpp"

#include <fmt/core.h>

#include <utility>

#include "server/net/text.hpp"
#include "server/net/viewer.hpp"

namespace spindrift::net {
namespace {

constexpr int protocol_version = 1;
constexpr std::size_t frames_between_heartbeats = 2 * std::size_t{protocol::frames_per_second};

}  // namespace

Gallery::Gallery(StageId stage, const std::function<void()>& on_demand_changed)
    : stage_(stage), on_demand_changed_(on_demand_changed), feeds_(on_demand_changed) {}

void Gallery::enter(Viewer& viewer) {
    viewer.seat = viewers_.size();
    viewers_.push_back(&viewer);
    on_demand_changed_();
    if (welcome_) viewer.greet();
}

void Gallery::leave(Viewer& viewer) {
    viewers_[viewer.seat] = viewers_.back();
    viewers_[viewer.seat]->seat = viewer.seat;
    viewers_.pop_back();
    on_demand_changed_();
}

Demand Gallery::demand() const {
    return {.stage = stage_, .viewers = viewers_.size(), .welcome = !welcome_, .channels = feeds_.demands()};
}

std::string Gallery::welcome_message() const {
    return fmt::format(
        R"({{"type":"welcome","protocol":{},"version":{},"world_id":{},"clock":{{{}}},"world":{}}})",
        protocol_version, json_string(welcome_->version), json_string(welcome_->world_id),
        clock_fields(clock_), welcome_->world);
}

void Gallery::take(const Frame& frame) {
    if (!frame.farewell.empty()) {
        while (!viewers_.empty()) viewers_.back()->send_back(frame.farewell);
        return;
    }
    const bool followed = welcome_ && frame.epoch == epoch_;
    clock_changed_ |= followed && frame.clock.changes != clock_.changes;
    if (followed && frame.serial != serial_ + 1) {
        feeds_.close();
        for (Viewer* const viewer : viewers_) viewer->resync();
    }
    serial_ = frame.serial;
    clock_ = frame.clock;
    latest_ = &frame;
    follow_epoch(frame);
    feeds_.open(frame);
}

void Gallery::show() {
    const Frame* const frame = std::exchange(latest_, nullptr);
    if (frame != nullptr && welcome_) {
        for (Viewer* const viewer : viewers_) viewer->show(*frame, scratch_);
        tell_clock(std::exchange(clock_changed_, false));
    }
    feeds_.close();
}

void Gallery::follow_epoch(const Frame& frame) {
    if (frame.epoch != epoch_) {
        epoch_ = frame.epoch;
        welcome_.reset();
        for (Viewer* const viewer : viewers_) viewer->forget_world();
        on_demand_changed_();
    }
    if (welcome_ || !frame.welcome) return;
    welcome_ = frame.welcome;
    atlas_ = std::make_unique<const protocol::Atlas>(welcome_->world);
    for (Viewer* const viewer : viewers_) viewer->greet();
    on_demand_changed_();
}

// Viewers take their heartbeats in turn, so that no one frame costs two writes for everybody.
void Gallery::tell_clock(bool changed) {
    if (viewers_.empty()) return;
    const std::string message =
        fmt::format(R"({{"type":"{}",{}}})", changed ? "clock" : "heartbeat", clock_fields(clock_));
    const std::size_t stride = changed ? 1 : frames_between_heartbeats;
    for (std::size_t seat = showings_++ % stride; seat < viewers_.size(); seat += stride) {
        viewers_[seat]->tell(message);
    }
}

}  // namespace spindrift::net
