// The socket, as questions and answers.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "server/clients/transport/sockets.hpp"

namespace spindrift::sail {

using Json = nlohmann::json;

// The server said no, or the captain said something that makes no sense. She may try again.
struct Refused : std::runtime_error {
    explicit Refused(const std::string& message, std::string code = {})
        : std::runtime_error(message), code(std::move(code)) {}

    std::string code;
};

class Line final : clients::Sockets::Listener {
public:
    // Returns once the server has sent its welcome.
    explicit Line(const std::string& url);

    // The ack. Throws Refused for an error, and std::runtime_error if the connection is lost.
    Json ask(Json request);
    // The server drops a client that stops reading, so every wait is spent in here.
    void listen(std::chrono::milliseconds time);

    // Tells of these, which are from `about`, and then of each new one as it comes.
    void follow_announcements(const Json& latest, std::function<void(const std::string&)> tell);
    [[nodiscard]] bool paused() const { return paused_; }

private:
    void on_message(std::size_t client, std::string_view message, bool text) override;
    void on_closed(std::size_t client, const std::string& why) override;
    Json await_reply();
    void note_announcements(const Json& frame);
    void tell_announcements();

    clients::Sockets sockets_;
    std::chrono::steady_clock::time_point heard_ = std::chrono::steady_clock::now();
    std::string lost_;  // why, once it is
    Json reply_;
    std::function<void(const std::string&)> tell_;
    std::map<std::int64_t, std::string> untold_;  // by seq
    std::int64_t last_told_ = 0;
    int last_id_ = 0;
    bool paused_ = false;
};

}  // namespace spindrift::sail
