#include "server/relay/uplink.hpp"

#include <algorithm>
#include <utility>

namespace spindrift::relay {
namespace {

using net::Code;
using net::Problem;

constexpr double silence_seconds = 3;
constexpr double call_seconds = 15;

net::Answer unavailable(std::string why) {
    return {.problem = Problem(Code::unavailable, std::move(why))};
}

}  // namespace

Uplink::Uplink(const BusOptions& options, net::Metrics& metrics) : bus_(options, metrics) {
    bus_.start(*this);
}

Uplink::~Uplink() {
    stop();
}

std::string Uplink::why_cut_off() const {
    const std::string cause = bus_.trouble();
    if (!bus_.connected()) return "this relay cannot reach NATS" + (cause.empty() ? "" : ": " + cause);
    const std::lock_guard lock(mutex_);
    if (last_heard_ != net::Steady::time_point() && net::seconds_since(last_heard_) < silence_seconds)
        return {};
    if (!cause.empty()) return "this relay hears nothing from the authority through NATS: " + cause;
    return "this relay hears nothing from the authority, which needs the same --nats and --nats-subject";
}

std::string Uplink::trouble() const {
    if (std::string why = why_cut_off(); !why.empty()) return why;
    const std::lock_guard lock(mutex_);
    return authority_trouble_;
}

void Uplink::ask(net::Call call, net::Reply reply) {
    if (std::string why = why_cut_off(); !why.empty()) return reply(unavailable(std::move(why)));
    const bool taken = bus_.offer([this, call = std::move(call), reply] {
        pending_[++calls_] = {reply, net::Steady::now()};
        bus_.publish(call_subject, encode(RelayedCall{bus_.id(), calls_, call}));
    });
    if (!taken) reply(unavailable("this relay is too busy: try again shortly"));
}

void Uplink::demand(net::Audience& audience, net::Demand demand) {
    const std::lock_guard lock(mutex_);
    const net::RunnerId runner = demand.runner;
    auto& of_runner = demands_[runner];
    if (runner == net::live_runner || demand.viewers > 0) {
        of_runner[&audience] = std::move(demand);
    } else {
        of_runner.erase(&audience);
    }
    if (of_runner.empty()) demands_.erase(runner);
    // Many threads' changes go as one lease.
    if (!lease_due_) lease_due_ = bus_.offer([this] { renew_lease(); });
}

void Uplink::on_chore() {
    renew_lease();
    give_up_calls(why_cut_off().empty() ? call_seconds : 0);
}

void Uplink::renew_lease() {
    Lease lease{.relay = bus_.id()};
    {
        const std::lock_guard lock(mutex_);
        lease_due_ = false;
        for (const auto& [runner, by_audience] : demands_) {
            std::vector<const net::Demand*> all;
            for (const auto& [audience, demand] : by_audience) all.push_back(&demand);
            lease.demands.push_back(net::merge_demands(all));
        }
        std::erase_if(parts_, [this](const auto& entry) { return !demands_.contains(entry.first); });
    }
    std::set<std::string> subjects{answer_subject(bus_.id())};
    for (const net::Demand& demand : lease.demands) {
        subjects.insert(frame_subject(demand.runner));
        for (const auto& channel : demand.channels)
            subjects.insert(channel_subject(demand.runner, channel.key));
    }
    bus_.listen_to(subjects);
    bus_.publish(demand_subject, encode(lease));
}

void Uplink::give_up_calls(double older_than_seconds) {
    while (!pending_.empty() && net::seconds_since(pending_.begin()->second.sent) >= older_than_seconds) {
        pending_.extract(pending_.begin())
            .mapped()
            .reply(unavailable("the authority did not answer, and may or may not have acted: an intent is "
                               "safe to send again under the same key"));
    }
}

void Uplink::on_message(std::string_view subject, std::string_view bytes) {
    if (subject.starts_with("channel.")) {
        auto part = decode<ChannelPart>(bytes);
        parts_[part.runner].push_back(std::move(part));
    } else if (subject.starts_with("frame.")) {
        finish_frame(decode<FrameEnd>(bytes));
    } else {
        auto relayed = decode<RelayedAnswer>(bytes);
        if (auto pending = pending_.extract(relayed.number))
            pending.mapped().reply(std::move(relayed.answer));
    }
}

// Whatever is lost here shows as a gap in the serial, for which the viewers are sent keyframes.
void Uplink::finish_frame(FrameEnd end) {
    net::Frame& frame = end.frame;
    for (ChannelPart& part : std::exchange(parts_[frame.runner], {})) {
        if (part.serial == frame.serial) frame.updates.push_back(std::move(part.update));
    }
    if (std::find(end.relays.begin(), end.relays.end(), bus_.id()) == end.relays.end()) return;
    frame.serial += bus_.losses();
    if (frame.runner == net::live_runner && std::exchange(live_epoch_, frame.epoch) != frame.epoch)
        give_up_calls(0);

    const std::lock_guard lock(mutex_);
    last_heard_ = net::Steady::now();
    authority_trouble_ = std::move(end.trouble);
    const auto wanted = demands_.find(frame.runner);
    if (wanted == demands_.end()) return;
    const auto shared = std::make_shared<const net::Frame>(std::move(frame));
    for (const auto& [audience, demand] : wanted->second) audience->show(shared);
}

}  // namespace spindrift::relay
