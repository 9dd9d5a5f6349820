// WebSocket clients on one thread, with TLS if the target asks for it. Asio and Beast stay behind this
// header.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include "protocol/stream/frame.hpp"
#include "server/clients/transport/target.hpp"

namespace spindrift::clients {

// Clients are numbered from 0, in the order in which they are connected.
class Sockets {
public:
    struct Listener {
        virtual ~Listener() = default;
        virtual void on_message(std::size_t client, std::string_view message, bool text) = 0;
        virtual void on_closed(std::size_t client, const std::string& why) = 0;
    };

    // Throws if the host has no address.
    Sockets(const Target& target, Listener& listener, protocol::Form frames = protocol::Form::binary);
    ~Sockets();

    // The body of a page under the target. Throws unless it is found. Call it before any `connect`.
    std::string get(const std::string& path);

    // A narrow one has a small receive buffer, so that the server soon feels it stop reading.
    void connect(bool narrow);
    // Dropped if the last is still being written.
    void send(std::size_t client, std::string message);
    void set_reading(std::size_t client, bool reading);

    void run_for(std::chrono::milliseconds time);

private:
    struct Pool;
    protocol::Form frames_;
    std::unique_ptr<Pool> pool_;
};

}  // namespace spindrift::clients
