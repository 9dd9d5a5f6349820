// Keeps a connection to NATS for as long as it lives, and knows why there is none.
//
// Left to retry by itself, libnats tells nobody why it fails, and stops for good after two refused sign-ins.
// So it gets one try at each server of the cluster that it has heard of, and then this dials afresh.
#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "server/net/metrics.hpp"
#include "server/net/token_bucket.hpp"
#include "server/net/worker.hpp"
#include "server/relay/brokers.hpp"
#include "server/relay/nats.hpp"

namespace spindrift::relay {

// For any thread. A process may have one at a time.
class Dialler {
public:
    // `on_connected` is called on any thread, each time.
    Dialler(std::vector<Broker> brokers, net::Metrics& metrics, std::function<void()> on_connected);
    ~Dialler();

    // Null while there is none.
    [[nodiscard]] Connection connection() const;
    // Why there is none, or what it has lately failed to do, or nothing. It names no address or subject.
    [[nodiscard]] std::string trouble() const;
    // Rises whenever an incoming message may have been lost.
    [[nodiscard]] std::uint64_t losses() const { return losses_; }
    // Whether NATS has forbidden something since this was last asked.
    bool take_forbidden() { return forbidden_.exchange(false); }

    // Reports the failure of the libnats call that this thread has just made.
    void failed(std::string_view attempt, natsStatus status);

private:
    static void close_library(void* dialler);
    static void on_reconnected(natsConnection* connection, void* dialler);
    static void on_disconnected(natsConnection* connection, void* dialler);
    static void on_error(natsConnection* connection, natsSubscription* on, natsStatus error, void* dialler);

    void mend();
    bool dial(const Broker& broker);
    natsStatus configure(natsOptions* options, const Broker& broker);
    bool mark(natsConnection* connection, bool up);
    void report(std::string_view what, natsStatus status, std::string_view detail);

    std::vector<Broker> brokers_;
    prometheus::Counter& errors_;
    std::function<void()> on_connected_;
    std::atomic<std::uint64_t> losses_ = 0;
    std::atomic<bool> forbidden_ = false;
    std::atomic<bool> stopping_ = false;

    mutable std::mutex mutex_;
    bool up_ = false;
    std::string cause_;  // of the latest failure
    net::Steady::time_point failed_at_;
    std::set<std::string> logged_;
    net::Steady::time_point logged_since_;

    Connection connection_;  // changed only by thread_, under the mutex

    // Its end waits for the threads of the library, which use all that is above.
    Owned<void, close_library> library_{this};
    net::Worker thread_;
};

}  // namespace spindrift::relay
