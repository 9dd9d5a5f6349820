#include "server/relay/dialler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <utility>

#include "server/net/log.hpp"
#include "server/net/random.hpp"

namespace spindrift::relay {
namespace {

constexpr double seconds_of_lately = 3;
constexpr double seconds_between_repeats = 60;
constexpr std::size_t most_logged_at_once = 20;

std::string cause_of(natsStatus status) {
    switch (status) {
        case NATS_CONNECTION_AUTH_FAILED:
            return "it refused the user, password or token";
        case NATS_SECURE_CONNECTION_WANTED:
            return "it offers no TLS, which tls:// demands";
        case NATS_SSL_ERROR:
            return "TLS failed";
        case NATS_NO_SERVER:
            return "nothing answers at its address";
        case NATS_NOT_PERMITTED:
            return "this user lacks a permission";
        case NATS_MAX_PAYLOAD:
            return "its max_payload is too small";
        default:
            return natsStatus_GetText(status);
    }
}

// Without the "(conn.c:1234): " that leads it.
std::string this_threads_error() {
    const char* const text = nats_GetLastError(nullptr);
    const std::string error = text == nullptr ? "" : text;
    const std::size_t place_end = error.find("): ");
    return place_end == std::string::npos ? error : error.substr(place_end + 3);
}

// Many relays then spread themselves over a cluster.
std::vector<Broker> shuffled(std::vector<Broker> brokers) {
    std::shuffle(brokers.begin(), brokers.end(), std::mt19937_64(net::random_number()));
    return brokers;
}

}  // namespace

Dialler::Dialler(std::vector<Broker> brokers, net::Metrics& metrics, std::function<void()> on_connected)
    : brokers_(shuffled(std::move(brokers))),
      errors_(metrics.counter("spindrift_nats_errors_total", "Failures to connect, publish or subscribe")),
      on_connected_(std::move(on_connected)),
      thread_(1, [this] { mend(); }) {
    thread_.offer([this] { mend(); });
}

Dialler::~Dialler() {
    stopping_ = true;
    thread_.stop();
    Connection last;
    const std::lock_guard lock(mutex_);
    last.swap(connection_);
}

void Dialler::close_library(void* /*dialler*/) {
    constexpr std::int64_t patience_ms = 5000;
    nats_CloseAndWait(patience_ms);
}

Connection Dialler::connection() const {
    const std::lock_guard lock(mutex_);
    return up_ ? connection_ : nullptr;
}

std::string Dialler::trouble() const {
    const std::lock_guard lock(mutex_);
    return !up_ || net::seconds_since(failed_at_) < seconds_of_lately ? cause_ : "";
}

void Dialler::mend() {
    if (connection_ && !natsConnection_IsClosed(connection_.get())) return;
    mark(connection_.get(), false);
    for (const Broker& broker : brokers_) {
        if (stopping_ || dial(broker)) return;
    }
}

bool Dialler::dial(const Broker& broker) {
    natsOptions* options = nullptr;
    natsStatus status = natsOptions_Create(&options);
    const Owned<natsOptions, natsOptions_Destroy> owned(options);
    natsConnection* made = nullptr;
    if (status == NATS_OK) status = configure(options, broker);
    if (status == NATS_OK) status = natsConnection_Connect(&made, options);
    if (status != NATS_OK) {
        report(fmt::format("cannot reach NATS at {}, and will keep trying", broker.address), status,
               this_threads_error());
        return false;
    }
    Connection connection(made, natsConnection_Destroy);
    {
        const std::lock_guard lock(mutex_);
        connection_.swap(connection);
    }
    on_reconnected(made, this);
    return true;
}

natsStatus Dialler::configure(natsOptions* options, const Broker& broker) {
    for (const natsStatus status : {
             natsOptions_SetURL(options, broker.url.c_str()),
             // The library ignores the scheme.
             broker.secure ? natsOptions_SetSecure(options, true) : NATS_OK,
             natsOptions_SetName(options, "spindrift"),
             natsOptions_SetMaxReconnect(options, 1),
             natsOptions_SetReconnectWait(options, 100),
             natsOptions_SetReconnectJitter(options, 100, 100),
             // What could not be sent is stale by the time it could be. Zero would mean the default, 8 MiB.
             natsOptions_SetReconnectBufSize(options, 1),
             natsOptions_SetPingInterval(options, 2000),
             natsOptions_SetWriteDeadline(options, 2000),
             // One delivery thread for all subjects keeps a frame's channels ahead of its end.
             natsOptions_UseGlobalMessageDelivery(options, true),
             natsOptions_SetReconnectedCB(options, on_reconnected, this),
             natsOptions_SetDisconnectedCB(options, on_disconnected, this),
             natsOptions_SetErrorHandler(options, on_error, this),
         }) {
        if (status != NATS_OK) return status;
    }
    return NATS_OK;
}

// False if that is no news. Word may still come of a connection that has been replaced.
bool Dialler::mark(natsConnection* connection, bool up) {
    const std::lock_guard lock(mutex_);
    if (connection != connection_.get() || std::exchange(up_, up) == up) return false;
    cause_.clear();
    logged_.clear();
    return true;
}

void Dialler::on_reconnected(natsConnection* connection, void* dialler) {
    Dialler& self = *static_cast<Dialler*>(dialler);
    ++self.losses_;
    if (!self.mark(connection, true)) return;
    net::log_info("connected to NATS");
    self.on_connected_();
}

void Dialler::on_disconnected(natsConnection* connection, void* dialler) {
    if (!static_cast<Dialler*>(dialler)->mark(connection, false)) return;
    const char* why = "";
    natsConnection_GetLastError(connection, &why);
    net::log_warning(fmt::format("lost NATS, and will keep trying{}{}", *why == '\0' ? "" : ": ", why));
}

void Dialler::on_error(natsConnection* connection, natsSubscription* /*on*/, natsStatus error,
                       void* dialler) {
    Dialler& self = *static_cast<Dialler*>(dialler);
    ++self.losses_;
    if (error == NATS_NOT_PERMITTED) self.forbidden_ = true;
    const char* detail = "";
    const bool same = natsConnection_GetLastError(connection, &detail) == error;
    self.report("NATS reports an error", error, same ? detail : "");
}

void Dialler::failed(std::string_view attempt, natsStatus status) {
    const std::string detail = this_threads_error();
    // A lost connection is reported as that.
    if (natsConnection_Status(connection().get()) != NATS_CONN_STATUS_CONNECTED) return;
    report(fmt::format("cannot {} NATS", attempt), status, detail);
}

void Dialler::report(std::string_view what, natsStatus status, std::string_view detail) {
    errors_.Increment();
    const std::lock_guard lock(mutex_);
    cause_ = cause_of(status);
    failed_at_ = net::Steady::now();
    if (net::seconds_since(logged_since_) > seconds_between_repeats) logged_.clear();
    if (logged_.empty()) logged_since_ = failed_at_;
    std::string line = fmt::format("{}: {}", what, cause_);
    if (!detail.empty() && detail != natsStatus_GetText(status)) line += fmt::format(" ({})", detail);
    if (logged_.size() < most_logged_at_once && logged_.insert(line).second) net::log_warning(line);
}

}  // namespace spindrift::relay
