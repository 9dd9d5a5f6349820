#include "server/clients/sail/line.hpp"

#include "protocol/records/parse_json.hpp"

namespace spindrift::sail {
namespace {

using namespace std::chrono_literals;

constexpr auto longest_silence = 30s;  // the server's heartbeat comes every two

}  // namespace

Line::Line(const std::string& url) : sockets_(clients::parse_target(url), *this, protocol::Form::json) {
    sockets_.get("healthz");
    sockets_.connect(false);
    await_reply();
    // Nothing here draws the sea, so it asks for as little of it as it can.
    ask({{"type", "view"}, {"x", 0}, {"y", 0}, {"w", 1}, {"h", 1}});
}

Json Line::ask(Json request) {
    while (true) {
        request["id"] = ++last_id_;
        sockets_.send(0, request.dump(-1, ' ', false, Json::error_handler_t::replace));
        Json reply = await_reply();
        if (reply.at("type") == "ack") return reply;
        // A script can outrun the socket's rate, and should only be slowed by it.
        const bool hasty = reply.at("code") == "too_many_requests" && request["type"] != "sign_on" &&
                           request["type"] != "auth";
        if (!hasty) throw Refused(reply.at("message"), reply.at("code"));
        listen(200ms);
    }
}

Json Line::await_reply() {
    while (reply_.is_null()) listen(2ms);
    return std::exchange(reply_, {});
}

void Line::listen(std::chrono::milliseconds time) {
    if (!lost_.empty())
        throw std::runtime_error("the connection was lost (" + lost_ + "): return with --token");
    sockets_.run_for(time);
    if (std::chrono::steady_clock::now() - heard_ > longest_silence) lost_ = "the server has gone silent";
}

void Line::follow_announcements(const Json& latest, std::function<void(const std::string&)> tell) {
    tell_ = std::move(tell);
    for (const Json& announcement : latest) untold_[announcement.at("seq")] = announcement.at("text");
    tell_announcements();
}

void Line::note_announcements(const Json& frame) {
    static const Json::json_pointer rows("/tables/announcements/rows");
    for (const Json& message : frame.at("messages")) {
        for (const Json& row : message.value(rows, Json::array())) {
            if (row.contains("text")) untold_[row.at("id")] = row.at("text");
        }
    }
    if (tell_) tell_announcements();
}

void Line::tell_announcements() {
    for (const auto& [seq, text] : std::exchange(untold_, {})) {
        if (seq > last_told_) tell_(text);
        last_told_ = std::max(last_told_, seq);
    }
}

void Line::on_message(std::size_t /*client*/, std::string_view message, bool text) {
    heard_ = std::chrono::steady_clock::now();
    if (!text) return;
    const Json json = protocol::parse_json(message, "the server's message");
    const std::string type = json.value("type", "");
    if (type == "welcome") paused_ = json.at("clock").at("paused");
    if (type == "clock" || type == "heartbeat") paused_ = json.at("paused");
    if (type == "frame") note_announcements(json);
    const bool awaited = type == "welcome" ? last_id_ == 0 : type == "ack" || type == "error";
    if (awaited) reply_ = json;
}

void Line::on_closed(std::size_t /*client*/, const std::string& why) {
    lost_ = why.empty() ? "it was closed" : why;
}

}  // namespace spindrift::sail
