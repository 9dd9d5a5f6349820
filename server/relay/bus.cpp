#include "server/relay/bus.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/endian/buffers.hpp>
#include <cstring>
#include <utility>

#include "protocol/records/bad_input.hpp"
#include "server/net/log.hpp"
#include "server/net/random.hpp"
#include "server/relay/dialler.hpp"

namespace spindrift::relay {
namespace {

constexpr std::size_t most_waiting_tasks = 50'000;
constexpr std::size_t largest_chunk = std::size_t{256} * 1024;

struct ChunkHead {
    boost::endian::big_uint64_buf_t sender;
    boost::endian::big_uint16_buf_t part;
    boost::endian::big_uint16_buf_t parts;
};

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

// A server sets its own limit. One that leaves no room, or too little, is left to refuse the message.
std::size_t room_in_chunk(natsConnection* connection, std::size_t message_size) {
    const auto limit = static_cast<std::size_t>(natsConnection_GetMaxPayload(connection));
    const std::size_t room = std::min(largest_chunk, limit - std::min(limit, sizeof(ChunkHead)));
    return std::max(room, message_size / UINT16_MAX + 1);
}

}  // namespace

struct Bus::Nats {
    Nats(Bus& bus, const std::string& urls, net::Metrics& metrics)
        : dialler(parse_brokers(urls), metrics, [&bus] { bus.offer([&bus] { bus.do_chore(); }); }) {}

    Dialler dialler;
    Connection subscribed_on;
    std::map<std::string, Owned<natsSubscription, natsSubscription_Destroy>> subscriptions;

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
      thread_(most_waiting_tasks, [this] { do_chore(); }),
      nats_(std::make_unique<Nats>(*this, options.url, metrics)) {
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

bool Bus::connected() const {
    return nats_->dialler.connection() != nullptr;
}

std::string Bus::trouble() const {
    return nats_->dialler.trouble();
}

std::uint64_t Bus::losses() const {
    return losses_ + nats_->dialler.losses();
}

void Bus::do_chore() {
    if (owner_ != nullptr) owner_->on_chore();
}

void Bus::publish(std::string_view subject, std::string_view bytes) {
    const Connection connection = nats_->dialler.connection();
    if (!connection) return;
    const std::string full_subject = prefix_ + std::string(subject);
    const std::size_t room = room_in_chunk(connection.get(), bytes.size());
    const std::size_t parts = bytes.size() / room + 1;
    for (std::size_t part = 0; part < parts; ++part) {
        ChunkHead head;
        head.sender = id_;
        head.part = static_cast<std::uint16_t>(part);
        head.parts = static_cast<std::uint16_t>(parts);
        std::string chunk(sizeof head, '\0');
        std::memcpy(chunk.data(), &head, sizeof head);
        chunk += bytes.substr(part * room, room);
        const natsStatus status = natsConnection_Publish(connection.get(), full_subject.c_str(), chunk.data(),
                                                         static_cast<int>(chunk.size()));
        if (status != NATS_OK) return nats_->dialler.failed("publish to", status);
        bytes_sent_.Increment(static_cast<double>(chunk.size()));
    }
}

// A subject that could not be subscribed to is tried again at the owner's next call.
void Bus::listen_to(const std::set<std::string>& subjects) {
    const Connection connection = nats_->dialler.connection();
    if (!connection) return;
    // NATS forgets a subscription that it has forbidden, and the library does not say which that was.
    const bool forbidden = nats_->dialler.take_forbidden();
    if (std::exchange(nats_->subscribed_on, connection) != connection || forbidden)
        nats_->subscriptions.clear();
    std::erase_if(nats_->subscriptions, [&](const auto& entry) { return !subjects.contains(entry.first); });
    for (const std::string& subject : subjects) {
        if (nats_->subscriptions.contains(subject)) continue;
        natsSubscription* made = nullptr;
        const natsStatus status = natsConnection_Subscribe(
            &made, connection.get(), (prefix_ + subject).c_str(), Nats::on_message, this);
        if (status == NATS_OK) {
            nats_->subscriptions[subject].reset(made);
        } else {
            nats_->dialler.failed("subscribe on", status);
        }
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
