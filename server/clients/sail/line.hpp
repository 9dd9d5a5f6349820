// The socket, as questions and answers.
#pragma once

#include <chrono>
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

    [[nodiscard]] bool paused() const { return paused_; }

private:
    void on_message(std::size_t client, std::string_view message, bool text) override;
    void on_closed(std::size_t client, const std::string& why) override;
    Json await_reply();

    clients::Sockets sockets_;
    std::chrono::steady_clock::time_point heard_ = std::chrono::steady_clock::now();
    std::string lost_;  // why, once it is
    Json reply_;
    int last_id_ = 0;
    bool paused_ = false;
};

}  // namespace spindrift::sail
