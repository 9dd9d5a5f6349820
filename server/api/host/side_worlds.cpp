#include "server/api/host/side_worlds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "protocol/stream/channel.hpp"
#include "server/net/random.hpp"
#include "server/runtime/side/priority.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;
using net::Steady;

constexpr std::size_t most_waiting_requests = 64;
constexpr double seconds_to_arrive = 4;

// A side world is charged before it is loaded, so by its size rather than by what it then allocates.
constexpr std::size_t mib = 1 << 20;
constexpr std::size_t bytes_per_world = 3 * mib;
constexpr std::size_t bytes_per_island = 24 << 10;

}  // namespace

struct SideWorlds::SideWorld {
    SidePlan::Kind kind{};
    std::string key = net::random_token();
    std::string client;
    bool for_staff = false;
    std::size_t bytes = 0;
    Steady::time_point held_since = Steady::now();
    std::atomic<Steady::time_point> used_at = Steady::now();
    bool was_watched = false;

    Mailbox mailbox;
    net::Metrics metrics;  // never scraped, so that /metrics tells of the live sea alone
    std::unique_ptr<Script> script;
    std::unique_ptr<WorldRunner> runner;
};

Problem side_world_gone() {
    return {Code::not_found, "that rewind or drill has ended: return to the present, or begin another"};
}

SideWorlds::SideWorlds(const SideLimits& limits, net::Metrics& metrics)
    : limits_(limits),
      refusals_(metrics.counter("spindrift_side_worlds_refused_total",
                                "Rewinds and drills refused for want of room")),
      keeper_(most_waiting_requests, [this] { end_the_unwanted(); }) {
    // The threads that it starts inherit this.
    keeper_.offer(give_way_to_the_live_tick);
    metrics.sample_gauge("spindrift_side_worlds", "Rewinds and drills that are open", [this] {
        const std::lock_guard lock(mutex_);
        return static_cast<double>(worlds_.size());
    });
}

SideWorlds::~SideWorlds() = default;

void SideWorlds::close() {
    keeper_.stop();
    while (!worlds_.empty()) end(worlds_.begin()->first, {});
}

std::shared_ptr<SideWorlds::SideWorld> SideWorlds::get(net::RunnerId id) const {
    const std::lock_guard lock(mutex_);
    const auto found = worlds_.find(id);
    return found == worlds_.end() ? nullptr : found->second;
}

std::shared_ptr<WorldRunner> SideWorlds::find(net::RunnerId id) const {
    const auto side = get(id);
    return side ? std::shared_ptr<WorldRunner>(side, side->runner.get()) : nullptr;
}

net::RunnerId SideWorlds::id_of(const std::string& key) const {
    const std::lock_guard lock(mutex_);
    for (const auto& [id, side] : worlds_) {
        if (side->key == key) return id;
    }
    throw side_world_gone();
}

bool SideWorlds::is_drill(net::RunnerId id) const {
    const auto side = get(id);
    return side && side->kind == SidePlan::Kind::drill;
}

sim::Tick SideWorlds::horizon(net::RunnerId id) const {
    const auto side = get(id);
    if (!side) throw side_world_gone();
    return side->kind == SidePlan::Kind::rewind ? side->runner->reading().tick - 1 : -1;
}

void SideWorlds::note_use(net::RunnerId id) {
    if (const auto side = get(id)) side->used_at = Steady::now();
}

void SideWorlds::run_for(const std::shared_ptr<Request>& request, std::function<void()> work) {
    if (!keeper_.offer(task_for(request, std::move(work))))
        throw Problem(Code::unavailable,
                      "many rewinds and drills are being set up just now: please try again shortly");
}

void SideWorlds::open(const Pending<SideOpened>& asked, SidePlan plan) {
    run_for(asked.request, [this, asked, plan = std::move(plan)] {
        build(asked, plan);
        end(asked->call.session.runner, {});
    });
}

void SideWorlds::leave(const Pending<Nothing>& asked) {
    run_for(asked.request, [this, asked] {
        asked->new_session = asked->call.session;
        end(std::exchange(asked->new_session->runner, net::live_runner), {});
        asked.answer({});
    });
}

bool SideWorlds::end_all(std::string farewell, std::function<void()> done) {
    return keeper_.offer([this, farewell = std::move(farewell), done = std::move(done)] {
        while (!worlds_.empty()) end(worlds_.begin()->first, farewell);
        done();
    });
}

// The world that the sender is leaving does not count. Nobody is turned out unless that makes room enough.
void SideWorlds::make_room(const net::Call& call, const SideWorld& wanted) {
    const auto refuse = [&](const std::string& why) {
        refusals_.Increment();
        throw Problem(Code::unavailable, why);
    };
    const std::size_t most_bytes = limits_.memory_mib * mib;
    if (limits_.worlds == 0) refuse("sorry, this server offers no rewinds or drills");
    if (wanted.bytes > most_bytes) {
        refuse(fmt::format(
            "sorry, this world is too large for the memory that this server gives to rewinds: it needs "
            "--side-memory-mib {}, and has {}",
            (wanted.bytes + mib - 1) / mib, limits_.memory_mib));
    }
    auto others = worlds_;
    others.erase(call.session.runner);
    std::map<std::string, std::size_t> held;
    std::size_t bytes = wanted.bytes;
    for (const auto& [id, side] : others) {
        ++held[side->client];
        bytes += side->bytes;
    }
    const std::size_t own = held[call.client];
    const auto must_yield = [&](const SideWorld& side) {
        if (side.for_staff || wanted.for_staff) return !side.for_staff;
        const bool has_had_turn = net::seconds_since(side.held_since) > limits_.turn_seconds;
        return held[side.client] > own + (has_had_turn ? 0 : 1);
    };
    const auto readiness = [&](const auto& entry) {
        const SideWorld& side = *entry.second;
        return std::tuple(must_yield(side), held[side.client], Steady::time_point() - side.held_since);
    };
    std::vector<net::RunnerId> yielding;
    while (others.size() >= limits_.worlds || bytes > most_bytes) {
        const auto next = std::ranges::max_element(others, {}, readiness);
        if (!must_yield(*next->second)) {
            refuse(
                fmt::format("sorry, the server has as many rewinds and drills as it has room for ({}): "
                            "please try again shortly",
                            bytes > most_bytes ? "--side-memory-mib" : "--side-worlds"));
        }
        --held[next->second->client];
        bytes -= next->second->bytes;
        yielding.push_back(next->first);
        others.erase(next);
    }
    if (own >= limits_.worlds_per_client && !wanted.for_staff)
        refuse(fmt::format("your address has {} rewinds and drills open: please close one first", own));
    for (const net::RunnerId id : yielding) end(id, "the server is full, and it is someone else's turn");
}

void SideWorlds::build(const Pending<SideOpened>& asked, const SidePlan& plan) {
    const auto side = std::make_shared<SideWorld>();
    side->kind = plan.kind;
    side->client = asked->call.client;
    side->for_staff = plan.for_staff;
    // Seeking does not begin a new turn.
    if (const auto left = get(asked->call.session.runner)) side->held_since = left->held_since;
    side->bytes = bytes_per_world + plan.islands * bytes_per_island;
    end_the_unwanted();
    make_room(asked->call, *side);

    // At random, so that a socket which outlives the authority behind a relay cannot land in another's.
    net::Session session = asked->call.session;
    do {
        session.runner = static_cast<net::RunnerId>(net::random_number());
    } while (session.runner == net::live_runner || worlds_.contains(session.runner));
    session.side_channels.clear();
    if (plan.kind == SidePlan::Kind::drill) session.side_channels = {protocol::helm_channel(0)};

    SidePlan::Made made = plan.make();
    side->script = std::move(made.script);
    const WorldRunner::Setting setting{.id = session.runner,
                                       .world_id = plan.world_id,
                                       .speed = plan.speed,
                                       .paused = plan.paused,
                                       .news = std::move(made.news),
                                       .event_seq = made.event_seq,
                                       .script = side->script.get(),
                                       .about = plan.about};
    side->runner =
        std::make_unique<WorldRunner>(std::move(made.world), setting, side->mailbox, side->metrics);
    side->runner->start();
    side->used_at = Steady::now();
    {
        const std::lock_guard lock(mutex_);
        worlds_.emplace(session.runner, side);
    }
    asked->new_session = std::move(session);
    asked.answer({side->key, made.rewound});
}

void SideWorlds::end(net::RunnerId id, const std::string& farewell) {
    const auto side = get(id);
    if (!side) return;
    side->runner->close();
    // A socket reads no more until it has had its answer.
    while (side->mailbox.run_letter(net::thread_cpu_seconds)) {
    }
    if (!farewell.empty()) side->runner->broadcast().bid_farewell(farewell);
    const std::lock_guard lock(mutex_);
    worlds_.erase(id);
}

void SideWorlds::end_the_unwanted() {
    for (const auto& [id, side] : std::map(worlds_)) {
        const bool watched = side->runner->broadcast().viewers() > 0;
        const double idle_seconds = net::seconds_since(side->used_at);
        side->was_watched = side->was_watched || watched;
        if (!watched && (side->was_watched || idle_seconds > seconds_to_arrive)) {
            end(id, "nobody was watching it");
        } else if (watched && idle_seconds > limits_.idle_seconds) {
            end(id, fmt::format("it had been left alone for {} seconds", limits_.idle_seconds));
        }
    }
}

}  // namespace spindrift::host
