#include "server/relay/bus.hpp"

#include <fmt/core.h>
#include <nats/nats.h>

#include <algorithm>
#include <boost/endian/buffers.hpp>
#include <cstring>
#include <vector>

#include "protocol/records/bad_input.hpp"
#include "server/net/log.hpp"
#include "server/net/random.hpp"
#include "server/net/text.hpp"

namespace spindrift::relay {
namespace {

constexpr std::size_t most_waiting_tasks = 50'000;
constexpr std::size_t largest_chunk = std::size_t{256} * 1024;  // NATS takes 1 MiB unless told otherwise

struct ChunkHead {
    boost::endian::big_uint64_buf_t sender;
    boost::endian::big_uint16_buf_t part;
    boost::endian::big_uint16_buf_t parts;
};

template <auto Destroy>
struct Destroyer {
    void operator()(auto* object) const { Destroy(object); }
};

template <class Object, auto Destroy>
using Owned = std::unique_ptr<Object, Destroyer<Destroy>>;

void close_library(void* /*user*/) {
    constexpr std::int64_t patience_ms = 5000;
    nats_CloseAndWait(patience_ms);
}

// The URL is not repeated, since it may hold a password.
void require(natsStatus status) {
    if (status == NATS_OK || status == NATS_NOT_YET_CONNECTED) return;
    throw protocol::BadInput(
        fmt::format("--nats: must be a URL such as nats://127.0.0.1:4222 ({})", natsStatus_GetText(status)));
}

std::string prefix_for(const std::string& subject) {
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
    };
    if (subject.empty() || subject.size() > 64 || !std::all_of(subject.begin(), subject.end(), plain)) {
        throw protocol::BadInput(fmt::format(
            "--nats-subject: must be 1 to 64 letters, digits, - or _, not {}", protocol::in_quotes(subject)));
    }
    return subject + ".v1.";
}

void set_servers(natsOptions* options, const std::string& list) {
    const auto split = net::split_list(list);
    const std::vector<std::string> urls(split.begin(), split.end());
    std::vector<const char*> pointers;
    for (const std::string& url : urls) {
        const bool foreign =
            url.find("://") != std::string::npos && !url.starts_with("nats://") && !url.starts_with("tls://");
        require(foreign ? NATS_INVALID_ARG : NATS_OK);
        pointers.push_back(url.c_str());
    }
    require(urls.empty() ? NATS_ADDRESS_MISSING : NATS_OK);
    require(natsOptions_SetServers(options, pointers.data(), static_cast<int>(pointers.size())));
}

}  // namespace

struct Bus::Nats {
    // Destroyed last: it waits for the library's threads, which call back into the bus.
    Owned<void, close_library> library{this};
    Owned<natsConnection, natsConnection_Destroy> connection;
    std::map<std::string, Owned<natsSubscription, natsSubscription_Destroy>> subscriptions;

    void connect(const std::string& url, Bus* bus) {
        natsOptions* options = nullptr;
        require(natsOptions_Create(&options));
        const Owned<natsOptions, natsOptions_Destroy> owned(options);
        set_servers(options, url);
        require(natsOptions_SetName(options, "spindrift"));
        require(natsOptions_SetMaxReconnect(options, -1));
        require(natsOptions_SetReconnectWait(options, 250));
        // What could not be sent is stale by the time it could be. Zero would mean the default, 8 MiB.
        require(natsOptions_SetReconnectBufSize(options, 1));
        require(natsOptions_SetPingInterval(options, 2000));
        require(natsOptions_SetWriteDeadline(options, 2000));
        // One delivery thread for all subjects keeps a frame's channels ahead of its end.
        require(natsOptions_UseGlobalMessageDelivery(options, true));
        require(natsOptions_SetRetryOnFailedConnect(options, true, on_connected, bus));
        require(natsOptions_SetReconnectedCB(options, on_connected, bus));
        require(natsOptions_SetDisconnectedCB(options, on_disconnected, bus));
        require(natsOptions_SetErrorHandler(options, on_error, bus));

        natsConnection* made = nullptr;
        const natsStatus status = natsConnection_Connect(&made, options);
        connection.reset(made);
        require(status);
        if (status == NATS_OK) return on_connected(made, bus);
        net::log_warning("cannot reach NATS yet, and will keep trying");
    }

    static void on_connected(natsConnection* /*connection*/, void* bus) {
        ++static_cast<Bus*>(bus)->losses_;
        static_cast<Bus*>(bus)->connected_ = true;
        net::log_info("connected to NATS");
    }

    static void on_disconnected(natsConnection* connection, void* bus) {
        static_cast<Bus*>(bus)->connected_ = false;
        if (!natsConnection_IsClosed(connection)) net::log_warning("lost NATS, and will keep trying");
    }

    static void on_error(natsConnection* /*connection*/, natsSubscription* /*on*/, natsStatus error,
                         void* bus) {
        ++static_cast<Bus*>(bus)->losses_;
        net::log_warning(fmt::format("NATS: {}", natsStatus_GetText(error)));
    }

    static void on_message(natsConnection* /*connection*/, natsSubscription* /*on*/, natsMsg* raw,
                           void* closure) {
        Bus& bus = *static_cast<Bus*>(closure);
        const Owned<natsMsg, natsMsg_Destroy> message(raw);
        const auto size = static_cast<std::size_t>(natsMsg_GetDataLength(raw));
        const bool taken =
            bus.offer([&bus, subject = std::string(natsMsg_GetSubject(raw)),
                       chunk = std::string(natsMsg_GetData(raw), size)] { bus.receive(subject, chunk); });
        if (!taken) ++bus.losses_;
    }
};

Bus::Bus(const BusOptions& options, net::Metrics& metrics)
    : prefix_(prefix_for(options.subject)),
      id_(net::random_number()),
      bytes_sent_(metrics.counter("spindrift_nats_sent_bytes_total", "Bytes published to NATS")),
      bytes_received_(metrics.counter("spindrift_nats_received_bytes_total", "Bytes taken from NATS")),
      subscriptions_(metrics.gauge("spindrift_nats_subscriptions", "Subjects that this process listens to")),
      thread_(most_waiting_tasks,
              [this] {
                  if (owner_ != nullptr) owner_->on_chore();
              }),
      nats_(std::make_unique<Nats>()) {
    nats_->connect(options.url, this);
    metrics.sample_gauge("spindrift_nats_connected", "1 while connected to NATS",
                         [this] { return connected() ? 1 : 0; });
}

Bus::~Bus() {
    stop();
}

void Bus::start(Owner& owner) {
    offer([this, &owner] {
        owner_ = &owner;
        owner.on_chore();
    });
}

void Bus::stop() {
    thread_.stop();
}

bool Bus::offer(std::function<void()> task) {
    return thread_.offer(std::move(task));
}

void Bus::publish(std::string_view subject, std::string_view bytes) {
    if (!connected()) return;
    const std::string full_subject = prefix_ + std::string(subject);
    const std::size_t parts = bytes.size() / largest_chunk + 1;
    for (std::size_t part = 0; part < parts; ++part) {
        ChunkHead head;
        head.sender = id_;
        head.part = static_cast<std::uint16_t>(part);
        head.parts = static_cast<std::uint16_t>(parts);
        std::string chunk(sizeof head, '\0');
        std::memcpy(chunk.data(), &head, sizeof head);
        chunk += bytes.substr(part * largest_chunk, largest_chunk);
        const natsStatus status = natsConnection_Publish(nats_->connection.get(), full_subject.c_str(),
                                                         chunk.data(), static_cast<int>(chunk.size()));
        if (status != NATS_OK) return;
        bytes_sent_.Increment(static_cast<double>(chunk.size()));
    }
}

// A subject that could not be subscribed to is tried again at the owner's next call.
void Bus::listen_to(const std::set<std::string>& subjects) {
    std::erase_if(nats_->subscriptions, [&](const auto& entry) { return !subjects.contains(entry.first); });
    for (const std::string& subject : subjects) {
        if (nats_->subscriptions.contains(subject)) continue;
        natsSubscription* made = nullptr;
        const natsStatus status = natsConnection_Subscribe(
            &made, nats_->connection.get(), (prefix_ + subject).c_str(), Nats::on_message, this);
        if (status == NATS_OK) nats_->subscriptions[subject].reset(made);
    }
    subscriptions_.Set(static_cast<double>(nats_->subscriptions.size()));
}

// A sender's chunks come in order and together, or not at all.
void Bus::receive(const std::string& subject, std::string_view chunk) {
    ChunkHead head;
    if (chunk.size() < sizeof head) return;
    bytes_received_.Increment(static_cast<double>(chunk.size()));
    std::memcpy(&head, chunk.data(), sizeof head);
    Partial whole = std::move(partials_[head.sender.value()]);
    partials_.erase(head.sender.value());
    if (head.part.value() == 0) whole = {};
    if (head.part.value() != whole.parts++) return;
    whole.bytes += chunk.substr(sizeof head);
    if (whole.parts < head.parts.value()) {
        partials_[head.sender.value()] = std::move(whole);
        return;
    }
    try {
        owner_->on_message(std::string_view(subject).substr(prefix_.size()), whole.bytes);
    } catch (const std::exception& error) {
        ++losses_;
        net::log_warning(fmt::format("ignored a message on {}: {}", subject, error.what()));
    }
}

}  // namespace spindrift::relay
