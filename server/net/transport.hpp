// HTTP and WebSocket on one port. The first thread accepts connections and speaks HTTP, and each WebSocket
// goes to the thread that has fewest. Asio and Beast stay behind this header.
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
    std::size_t thread = 0;            // that serves it
    std::shared_ptr<void> thread_pass;
};

// One open WebSocket. Its listener is only ever called from its thread's loop, never from within these.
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
    // May be copied to and destroyed on any thread, but is called on the first.
    using Respond = std::function<void(HttpResponse)>;

    virtual ~Handler() = default;
    virtual Peer on_connection(std::string address) = 0;
    virtual void on_request(Peer& peer, const HttpRequest& request, const Respond& respond) = 0;
    // `request` is as much of the head as was read.
    virtual HttpResponse on_unreadable(const HttpRequest& request, const Problem& problem) = 0;
    // This alone is called on `peer.thread`, and not on the first.
    virtual void on_socket(Peer peer, const HttpRequest& request, std::shared_ptr<WebSocket> socket) = 0;
};

using Seconds = std::chrono::duration<double>;

// The work of one network thread.
class Loop {
public:
    virtual ~Loop() = default;
    // The only one that is for any thread.
    virtual void post(std::function<void()> task) = 0;
    virtual void after(Seconds delay, std::function<void()> task) = 0;
};

class Transport {
public:
    // Binds at once, and throws if it cannot. Signals to stop are held from here on.
    explicit Transport(const Options& options);
    ~Transport();

    [[nodiscard]] std::string url() const;

    [[nodiscard]] std::size_t threads() const;
    Loop& loop(std::size_t thread);

    // Serves, as the first thread, until a signal comes. Then it stops listening, and the other threads end.
    void run(Handler& handler);
    // Goes on with every thread's connections until what was posted is run and `done`, or for `patience`.
    void linger(Seconds patience, const std::function<bool()>& done);

private:
    struct Listener;
    std::unique_ptr<Listener> listener_;
};

// Raises the limit on open files as far as this user may.
void allow_many_connections();

}  // namespace spindrift::net
