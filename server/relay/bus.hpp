// Messages of any size over NATS, at most once, with a connection that mends itself.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "server/net/metrics.hpp"
#include "server/net/worker.hpp"

namespace spindrift::relay {

struct BusOptions {
    std::string url;                    // or several, with commas
    std::string subject = "spindrift";  // tells one world from another on the same NATS
};

// It has one thread, on which its owner does all its work, so neither needs a lock and nobody else waits for
// NATS. A process may have one bus at a time.
class Bus {
public:
    struct Owner {
        virtual ~Owner() = default;
        virtual void on_message(std::string_view subject, std::string_view bytes) = 0;
        virtual void on_chore() = 0;  // twice a second, and on connecting
    };

    // Throws BadInput for a URL or subject that can never work. If NATS is down it keeps trying.
    Bus(const BusOptions& options, net::Metrics& metrics);
    ~Bus();

    void start(Owner& owner);
    // The owner is not called after this.
    void stop();

    // These are for any thread.

    // False if too much is waiting.
    bool offer(std::function<void()> task);
    [[nodiscard]] bool connected() const;
    // Why it is not connected, or what NATS has lately refused, or nothing. Anyone may be told this.
    [[nodiscard]] std::string trouble() const;
    // Rises whenever an incoming message may have been lost.
    [[nodiscard]] std::uint64_t losses() const;
    [[nodiscard]] std::uint64_t id() const { return id_; }

    // These are for the bus's thread.

    void publish(std::string_view subject, std::string_view bytes);
    void listen_to(const std::set<std::string>& subjects);

private:
    struct Nats;
    struct Partial {
        std::uint32_t parts = 0;
        std::string bytes;
    };

    void do_chore();
    void receive(const std::string& subject, std::string_view chunk);

    std::string prefix_;
    std::uint64_t id_;
    prometheus::Counter& bytes_sent_;
    prometheus::Counter& bytes_received_;
    prometheus::Gauge& subscriptions_;
    std::atomic<std::uint64_t> losses_ = 0;
    Owner* owner_ = nullptr;
    std::map<std::uint64_t, Partial> partials_;  // by sender
    net::Worker thread_;
    std::unique_ptr<Nats> nats_;
};

}  // namespace spindrift::relay
