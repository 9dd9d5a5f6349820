#include "server/net/viewer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/records/json.hpp"
#include "protocol/records/parse_json.hpp"
#include "server/net/log.hpp"
#include "server/net/messages.hpp"
#include "server/net/text.hpp"
#include "server/net/viewer_hub.hpp"

namespace spindrift::net {
namespace {

using nlohmann::json;
using protocol::Form;

constexpr std::size_t longest_id = 200;
constexpr std::size_t most_in_inbox = 4;  // any more wait in the socket
// One that is over its rate is read this slowly, so that refusing it costs the others little.
constexpr std::chrono::milliseconds pause_when_over_rate{2};

std::string id_of(const json& request) {
    const auto id = request.find("id");
    if (id == request.end()) return "null";
    std::string text = id->dump();
    if (id->is_structured() || text.size() > longest_id) {
        throw Problem(Code::bad_request,
                      fmt::format("id: must be a number, or a string of under {} bytes", longest_id));
    }
    return text;
}

std::string error_message(std::string_view id, const Problem& problem) {
    return socket_message("error", protocol::to_json_text(ErrorView{problem}), id);
}

}  // namespace

Viewer::Viewer(ViewerHub& hub, Peer peer, std::shared_ptr<WebSocket> socket, Form form, bool wants_frames)
    : hub_(hub),
      socket_(std::move(socket)),
      outbox_(*socket_),
      watchlist_(form),
      wants_frames_(wants_frames),
      peer_(std::move(peer)) {}

void Viewer::start() {
    socket_->set_listener(*this);
    world_viewers_ = &hub_.world_viewers(session_.runner);
    world_viewers_->enter(*this);
    attend();
}

void Viewer::close() {
    leaving_ = true;
    if (outbox_.idle()) socket_->close();
}

void Viewer::greet() {
    tell(world_viewers_->welcome_message());
    greeted_ = true;
    restore_view();
    attend();
}

void Viewer::forget_world() {
    greeted_ = false;
    watchlist_.forget(world_viewers_->channels());
}

void Viewer::resync() {
    watchlist_.resync(world_viewers_->channels());
    hub_.figures().resyncs.Increment();
}

void Viewer::review_grants() {
    if (greeted_ && world_viewers_->is_revoked(session_)) restore_view();
}

void Viewer::send_back(const std::string& why) {
    tell(socket_message("side_ended", protocol::to_json_text(SideEndedView{why})));
    Session session = session_;
    session.runner = live_runner;
    take_session(std::move(session));
}

void Viewer::show(const Frame& frame, std::string& scratch) {
    if (behind_ || !wants_frames_) return;
    if (outbox_.behind()) {
        behind_ = true;
        return outbox_.shed_frames();
    }
    const auto made = watchlist_.compose(world_viewers_->channels(), frame, scratch);
    if (made.found_gap) hub_.figures().resyncs.Increment();
    if (!made.any_message && frame.clock.tick == shown_tick_) return;
    shown_tick_ = frame.clock.tick;
    ++hub_.figures().frames;
    send(scratch, {.text = watchlist_.form() == Form::json, .frame = true, .expendable = !made.any_closing});
}

void Viewer::tell(std::string_view message) {
    send(message, {});
}

void Viewer::send(std::string_view bytes, Outbox::Kind kind) {
    if (leaving_ || dropped_) return;
    if (outbox_.overflowing()) return drop("it asks without reading the answers");
    hub_.figures().bytes += bytes.size();
    outbox_.send(bytes, kind);
}

void Viewer::sweep(int sweeps_allowed) {
    if (!outbox_.idle() && ++stuck_sweeps_ > sweeps_allowed) return drop("it has stopped reading");
    // Its answers to pings cannot be heard while it is not being read.
    if (listening_ && ++silent_sweeps_ > sweeps_allowed) return drop("it answers no pings");
    const int quiet_sweeps = listening_ ? silent_sweeps_ : ++unread_sweeps_;
    if (quiet_sweeps % (sweeps_allowed / 3) == 0 && !leaving_) socket_->ping();
}

void Viewer::drop(std::string_view why) {
    if (std::exchange(dropped_, true)) return;
    log_info(fmt::format("dropped a viewer at {}: {}", peer_.client, why));
    hub_.figures().dropped.Increment();
    socket_->cut();
}

void Viewer::on_control_frame() {
    silent_sweeps_ = 0;
}

void Viewer::on_written() {
    stuck_sweeps_ = 0;
    outbox_.on_written();
    if (!outbox_.idle()) return;
    if (leaving_) return socket_->close();
    if (std::exchange(behind_, false)) resync();
}

void Viewer::on_closed() {
    dropped_ = true;
    forget_world();
    world_viewers_->leave(*this);
    hub_.dismiss(*this);
}

// Requests wait for the welcome, since a view cannot be placed without it. The socket is read meanwhile, or
// its pings, pongs and closing would go unheard for as long as a relay has no authority.
void Viewer::attend() {
    const auto free = [this] { return !awaiting_answer_ && !resting_ && !dropped_; };
    while (greeted_ && free() && !inbox_.empty()) {
        const Letter letter = std::move(inbox_.front());
        inbox_.erase(inbox_.begin());
        take_request(letter.bytes, letter.text);
    }
    if (free() && inbox_.size() < most_in_inbox && !std::exchange(listening_, true)) socket_->read();
}

void Viewer::on_message(std::string_view message, bool text) {
    silent_sweeps_ = 0;
    listening_ = false;
    inbox_.push_back({std::string(message), text});
    attend();
}

void Viewer::take_request(std::string_view message, bool text) {
    const bool allowed = requests_.spend(socket_request_rate);
    std::string id = "null";
    try {
        if (!text) throw Problem(Code::bad_request, "a request must be a text message, not a binary one");
        const json request = protocol::parse_json(message, "request");
        id = id_of(request);
        if (!allowed) {
            throw Problem(Code::too_many_requests, fmt::format("a socket may make {} requests a second",
                                                               socket_request_rate.per_second));
        }
        handle(request, message, id);
    } catch (const std::exception&) {
        tell(error_message(id, current_problem()));
    }
    if (allowed) return;
    resting_ = true;
    hub_.loop().after(pause_when_over_rate, [weak = weak_from_this()] {
        if (const auto self = weak.lock()) {
            self->resting_ = false;
            self->attend();
        }
    });
}

// A view is this side's business. Every other request is the authority's.
void Viewer::handle(const json& request, std::string_view text, const std::string& id) {
    const auto type = request.find("type");
    if (type == request.end() || !type->is_string()) {
        throw Problem(Code::bad_request, R"(type: a request must be an object with a type, such as "view")");
    }
    if (*type == "view") {
        look(request);
        view_ = text;
        wants_frames_ = true;
        return tell(socket_message("ack", "{}", id));
    }
    // Only an intent may wait long, for the disk. Any other answer may change what the next request may do.
    const bool holds_next = *type != "intent";
    awaiting_answer_ = holds_next;
    hub_.ask({.target = type->get<std::string>(),
              .body = std::string(text),
              .client = peer_.client,
              .session = session_},
             [weak = weak_from_this(), id, holds_next](Answer answer) {
                 if (const auto self = weak.lock()) self->on_answer(id, std::move(answer), holds_next);
             });
}

void Viewer::look(const json& view) {
    if (!greeted_) throw Problem(Code::unavailable, "the world is changing: ask again after its welcome");
    try {
        watch(world_viewers_->view_resolver().channels_for(view));
    } catch (const protocol::BadView& error) {
        throw Problem(Code::bad_request, error.what());
    }
}

void Viewer::watch(std::vector<protocol::ChannelKey> keys) {
    const auto& granted = session_.runner == live_runner ? session_.private_channels : session_.side_channels;
    if (!world_viewers_->is_revoked(session_)) keys.insert(keys.end(), granted.begin(), granted.end());
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    watchlist_.watch(world_viewers_->channels(), keys);
}

// One that wants no frames still watches its helm, since that is how its player is known to be present.
void Viewer::watch_by_default() {
    watch(wants_frames_ ? world_viewers_->view_resolver().whole_sea() : std::vector<protocol::ChannelKey>{});
}

void Viewer::restore_view() {
    if (view_.empty()) return watch_by_default();
    try {
        look(json::parse(view_));
    } catch (const Problem&) {
        // It named something that only the last world had.
        view_.clear();
        watch_by_default();
    }
}

void Viewer::on_answer(const std::string& id, Answer answer, bool held_next) {
    if (dropped_) return;
    tell(answer.problem ? error_message(id, *answer.problem) : socket_message("ack", answer.json, id));
    if (answer.session) take_session(std::move(*answer.session));
    if (held_next) awaiting_answer_ = false;
    attend();
}

void Viewer::take_session(Session session) {
    const bool moves = session.runner != session_.runner;
    session_ = std::move(session);
    if (moves) {
        forget_world();
        world_viewers_->leave(*this);
        start();
    } else if (greeted_) {
        restore_view();
    }
}

}  // namespace spindrift::net
