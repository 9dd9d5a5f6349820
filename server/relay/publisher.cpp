#include "server/relay/publisher.hpp"

#include <algorithm>
#include <utility>

namespace spindrift::relay {
namespace {

using protocol::Form;

constexpr double lease_seconds = 3;
constexpr int most_waiting_frames = 20;

// Leaves out what only the authority's own viewers asked for.
protocol::ChannelUpdate as_demanded(const protocol::ChannelUpdate& update,
                                    const protocol::ChannelDemand& demand) {
    protocol::ChannelUpdate part{.key = update.key, .seq = update.seq, .changed = update.changed};
    for (const Form form : {Form::binary, Form::json}) {
        if (demand.delta[form]) part.delta[form] = update.delta[form];
        if (demand.keyframe[form]) part.keyframe[form] = update.keyframe[form];
    }
    return part;
}

}  // namespace

Publisher::Publisher(const BusOptions& options, net::Metrics& metrics)
    : relay_count_(metrics.gauge("spindrift_relays", "Relays that take this world from NATS")),
      bus_(options, metrics) {}

Publisher::~Publisher() {
    stop();
}

void Publisher::start(net::Authority& authority) {
    authority_ = &authority;
    bus_.start(*this);
}

void Publisher::on_chore() {
    bus_.listen_to({demand_subject, call_subject});
    const auto lapsed = [](const auto& entry) {
        return net::seconds_since(entry.second.heard) > lease_seconds;
    };
    if (std::erase_if(relays_, lapsed) > 0) pass_on_demands();
}

void Publisher::on_message(std::string_view subject, std::string_view bytes) {
    if (subject == call_subject) return take_call(decode<RelayedCall>(bytes));
    auto lease = decode<Lease>(bytes);
    relays_[lease.relay] = {std::move(lease.demands), net::Steady::now()};
    pass_on_demands();
}

void Publisher::take_call(RelayedCall relayed) {
    authority_->ask(std::move(relayed.call),
                    [this, relay = relayed.relay, number = relayed.number](net::Answer answer) {
                        bus_.offer([this, relay, reply = RelayedAnswer{number, std::move(answer)}] {
                            bus_.publish(answer_subject(relay), encode(reply));
                        });
                    });
}

void Publisher::pass_on_demands() {
    std::map<net::RunnerId, std::vector<const net::Demand*>> by_runner;
    // A runner that no relay wants any longer is told so once.
    for (const auto& [runner, wanted] : std::exchange(wanted_, {})) by_runner[runner];
    for (const auto& [id, relay] : relays_) {
        for (const net::Demand& demand : relay.demands) {
            by_runner[demand.runner].push_back(&demand);
            wanted_[demand.runner].relays.push_back(id);
        }
    }
    for (const auto& [runner, demands] : by_runner) {
        net::Demand merged = net::merge_demands(demands);
        merged.runner = runner;
        if (!demands.empty()) wanted_[runner].demand = merged;
        authority_->demand(*this, std::move(merged));
    }
    relay_count_.Set(static_cast<double>(relays_.size()));
}

void Publisher::show(std::shared_ptr<const net::Frame> frame) {
    if (waiting_frames_ >= most_waiting_frames) return;
    ++waiting_frames_;
    const bool taken = bus_.offer([this, frame = std::move(frame)] {
        --waiting_frames_;
        publish(*frame);
    });
    if (!taken) --waiting_frames_;
}

void Publisher::publish(const net::Frame& frame) {
    const auto wanted = wanted_.find(frame.runner);
    if (wanted == wanted_.end()) return;
    const net::Demand& demand = wanted->second.demand;
    for (const protocol::ChannelUpdate& update : frame.updates) {
        const auto channel =
            std::lower_bound(demand.channels.begin(), demand.channels.end(), update.key,
                             [](const auto& candidate, auto key) { return candidate.key < key; });
        if (channel == demand.channels.end() || channel->key != update.key) continue;
        bus_.publish(channel_subject(frame.runner, update.key),
                     encode(ChannelPart{frame.runner, frame.serial, as_demanded(update, *channel)}));
    }
    const FrameEnd end{.frame = {.runner = frame.runner,
                                 .epoch = frame.epoch,
                                 .serial = frame.serial,
                                 .number = frame.number,
                                 .clock = frame.clock,
                                 .welcome = demand.welcome ? frame.welcome : nullptr,
                                 .farewell = frame.farewell,
                                 .revoked = frame.revoked},
                       .relays = wanted->second.relays,
                       .trouble = authority_->trouble()};
    bus_.publish(frame_subject(frame.runner), encode(end));
}

}  // namespace spindrift::relay
