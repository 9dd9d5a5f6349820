// HTTP and WebSocket on one port and one thread. Asio and Beast stay behind this header.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/net/admission.hpp"
#include "server/net/problem.hpp"
#include "server/net/url.hpp"

namespace spindrift::net {

using Headers = std::vector<std::pair<std::string, std::string>>;

struct HttpRequest {
    std::string method;
    Target target;
    Headers headers;  // never the trailers
    std::string body;
    bool upgrade = false;

    // The values of every header of that name, joined by commas.
    [[nodiscard]] std::string header(std::string_view name) const;
};

// Status 101 accepts an upgrade.
struct HttpResponse {
    unsigned status = 200;
    Headers headers;
    std::string body;
};

inline constexpr unsigned switching_protocols = 101;

// The far end of one connection.
struct Peer {
    std::string address;
    std::string client;  // who made the latest request
    Admission::Pass connection_pass;
    Admission::Pass client_pass;
    std::optional<Problem> unwelcome;  // it is told this, and then closed
};

// One open WebSocket. Its listener is only ever called from the loop, never from within these.
class WebSocket {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        virtual void on_message(std::string_view message, bool text) = 0;
        virtual void on_control_frame() = 0;
        virtual void on_written() = 0;
        virtual void on_closed() = 0;  // the last call
    };

    virtual ~WebSocket() = default;
    virtual void set_listener(Listener& listener) = 0;
    // One read and one write at a time. `bytes` must stay as they are until on_written.
    virtual void read() = 0;
    virtual void write(std::string_view bytes, bool text) = 0;
    virtual void ping() = 0;
    // Says that the server is going away, behind whatever is being written.
    virtual void close() = 0;
    // Closes at once, even under a write that is stuck.
    virtual void cut() = 0;
};

class Handler {
public:
    // May be copied to and destroyed on any thread, but is called on the loop's.
    using Respond = std::function<void(HttpResponse)>;

    virtual ~Handler() = default;
    virtual Peer on_connection(std::string address) = 0;
    virtual void on_request(Peer& peer, const HttpRequest& request, const Respond& respond) = 0;
    // `request` is as much of the head as was read.
    virtual HttpResponse on_unreadable(const HttpRequest& request, const Problem& problem) = 0;
    virtual void on_socket(Peer peer, const HttpRequest& request, std::shared_ptr<WebSocket> socket) = 0;
};

class Transport {
public:
    using Seconds = std::chrono::duration<double>;

    // Binds at once, and throws if it cannot. Signals to stop are held from here on.
    explicit Transport(const Options& options);
    ~Transport();

    [[nodiscard]] std::string url() const;

    // The only one that is for any thread.
    void post(std::function<void()> task);
    void after(Seconds delay, std::function<void()> task);

    // Serves until a signal comes, and then stops listening.
    void run(Handler& handler);
    // Goes on with the connections that are open until `done`, or for `patience`.
    void linger(Seconds patience, const std::function<bool()>& done);

private:
    struct Loop;
    std::unique_ptr<Loop> loop_;
};

// Raises the limit on open files as far as this user may.
void allow_many_connections();

}  // namespace spindrift::net
