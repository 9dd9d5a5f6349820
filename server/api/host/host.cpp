#include "server/api/host/host.hpp"

#include <fmt/core.h>

#include "protocol/records/bad_input.hpp"
#include "server/api/host/side_worlds.hpp"
#include "server/net/log.hpp"
#include "server/runtime/news.hpp"
#include "server/runtime/side/priority.hpp"
#include "server/runtime/world_runner.hpp"
#include "server/store/database.hpp"
#include "server/store/reader.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

constexpr double stuck_seconds = 3;
constexpr std::size_t most_waiting_queries = 256;
constexpr std::size_t most_waiting_long_work = 8;
constexpr net::Rate query_millisecond_rate{.per_second = 500, .burst = 5000};

// A damaged chronicle is no reason to keep a sound world from its players.
std::vector<protocol::Entry> latest_news(store::Reader& reader) {
    try {
        return news_up_to(reader, reader.head().event_seq);
    } catch (const store::DatabaseError& error) {
        net::log_error(error.what());
        return {};
    }
}

}  // namespace

Host::Host(const HostOptions& options, const Routes& routes, net::Metrics& metrics)
    : routes_(routes),
      options_(options),
      query_milliseconds_(query_millisecond_rate),
      side_worlds_(std::make_unique<SideWorlds>(options.side_limits, metrics)),
      query_thread_(most_waiting_queries),
      long_work_thread_(most_waiting_long_work),
      aside_thread_(most_waiting_long_work) {
    long_work_thread_.offer(give_way_to_the_live_tick);
    sim::World world;
    store_ = std::make_unique<store::Store>(
        options.world_path, options.origin, world,
        [this](store::Commit commit) {
            live_mailbox_.offer_commit([this, commit = std::move(commit)] { live_->take_commit(commit); });
        },
        std::nullopt, options.history_limits);
    reader_ = std::make_unique<store::Reader>(options.world_path);
    net::log_info(fmt::format("{} {}: {} islands, seed {}, day {:.1f}",
                              store_->resumed() ? "resumed" : "founded",
                              protocol::in_quotes(options.world_path), world.state.first_ports(),
                              world.state.seed, sim::in_days(world.now())));

    registers_.emplace(*store_);
    rights_.emplace(options.admin_token, registers_->staff, options.player_mib_per_day, metrics);
    start_webhooks(metrics);
    start_live_sea(std::move(world), metrics);
    idle_handover_.emplace(*live_, *rights_, options.away_seconds);
    backups_.emplace(options.backups, options.world_path, store_->world_id(), metrics);
    disk_watch_.emplace(*store_, options.world_path, options.history_limits, options.disk_warning_mib,
                        metrics);
    show_store_in(metrics);
}

void Host::start_live_sea(sim::World world, net::Metrics& metrics) {
    KeptClock clock{options_.speed, options_.paused};
    WorldRunner::Setting setting{.world_id = store_->world_id(),
                                 .store = store_.get(),
                                 .news = latest_news(*reader_),
                                 .about = about()};
    if (options_.keeps_clock) {
        clock = registers_->clock.find(Registers::only).value_or(clock);
        registers_->clock.put(Registers::only, clock);
        setting.on_pace = [this](const net::ClockReading& reading) {
            registers_->clock.put(Registers::only, {reading.speed, reading.paused});
        };
    } else {
        registers_->clock.update(Registers::only, [](KeptClock&) { return false; });
    }
    setting.speed = clock.speed;
    setting.paused = clock.paused;
    live_ = std::make_shared<WorldRunner>(std::move(world), setting, live_mailbox_, metrics);
    const sim::Muster& muster = live_->world().state.muster;
    rights_->enrol(muster);
    if (options_.most_players && options_.most_players != muster.most_players)
        live_->submit(sim::SetSignOn{.most_players = options_.most_players}, "admin", {}, [](sim::Tick) {});
    live_->start();
}

void Host::start_webhooks(net::Metrics& metrics) {
    const std::string& id = store_->world_id();
    for (const webhooks::Target& target : options_.webhooks) {
        const webhooks::Webhook::Setting setting{
            .number = static_cast<int>(webhooks_.size()) + 1,
            .target = target,
            .pace = options_.webhook_pace,
            .world_path = options_.world_path,
            .cursor_key = Rights::hash(fmt::format("{} {} {}", id, target.source->name, target.url)),
            .sender = [this, id] { return webhooks::Sender{id, about().name, options_.public_url}; }};
        webhooks_.push_back(std::make_unique<webhooks::Webhook>(setting, *store_, metrics));
    }
}

Host::~Host() = default;

void Host::close() {
    for (const auto& webhook : webhooks_) webhook->ask_to_stop();
    backups_->stop();
    for (const auto& webhook : webhooks_) webhook->wait_to_stop();
    live_->close();
    side_worlds_->close();
    long_work_thread_.stop();
    aside_thread_.stop();
    net::log_info(fmt::format("saved the world at tick {}", live_->reading().tick));
}

void Host::show_store_in(net::Metrics& metrics) {
    const auto show = [&](const char* name, const char* help, auto store::StoreStatus::* figure) {
        metrics.sample_gauge(name, help,
                             [this, figure] { return static_cast<double>(store_->status().*figure); });
    };
    using store::StoreStatus;
    show("spindrift_store_lag_seconds", "The age of the oldest thing not yet durable",
         &StoreStatus::lag_seconds);
    show("spindrift_store_waiting_events", "Events not yet durable", &StoreStatus::waiting_events);
    show("spindrift_store_durable_tick", "The tick to which a crash would go back",
         &StoreStatus::durable_tick);
    show("spindrift_store_checkpoint_tick", "The tick of the newest checkpoint",
         &StoreStatus::checkpoint_tick);
    show("spindrift_store_file_bytes", "The size of the world file", &StoreStatus::file_bytes);
    show("spindrift_store_wal_bytes", "The size of its write-ahead log", &StoreStatus::wal_bytes);
}

std::string Host::trouble() const {
    if (const double silent = live_->seconds_since_beat(); silent > stuck_seconds) {
        return fmt::format("the tick has been stuck for {:.0f} s", silent);
    }
    const store::StoreStatus status = store_->status();
    if (!status.failure.empty()) return "the store cannot write: " + status.failure;
    if (status.lag_seconds > stuck_seconds)
        return fmt::format("the store is {:.0f} s behind", status.lag_seconds);
    return {};
}

void Host::require_world_file() const {
    if (store_->file_is_lost()) throw Problem(Code::unavailable, store_->status().failure);
}

void Host::require_working_store() const {
    if (!store_->must_hold()) return;
    const std::string failure = store_->status().failure;
    throw Problem(Code::unavailable, failure.empty() ? "too much is waiting to be stored"
                                                     : "the store cannot write: " + failure);
}

void Host::audit(const Request& request, std::string deed, std::function<void()> on_durable) {
    store::HostChange change{.on_durable = std::move(on_durable)};
    const Identity& doer = request.identity;
    if (doer.is_staff())
        change.audit.push_back({doer.actor, doer.name, request.call.client, std::move(deed)});
    store_->keep(std::move(change));
}

protocol::About Host::about() const {
    return registers_->about.find(Registers::only).value_or(protocol::About{});
}

std::vector<webhooks::WebhookStatus> Host::webhook_statuses() const {
    return protocol::each(webhooks_, [](const auto& webhook) { return webhook->status(); });
}

const std::string& Host::world_path() const {
    require_world_file();
    return options_.world_path;
}

std::shared_ptr<WorldRunner> Host::runner(net::RunnerId id) {
    auto found = id == net::live_runner ? live_ : side_worlds_->find(id);
    if (!found) throw side_world_gone();
    return found;
}

void Host::demand(net::Audience& audience, net::Demand demand) {
    const auto where = demand.runner == net::live_runner ? live_ : side_worlds_->find(demand.runner);
    if (where) where->broadcast().demand(audience, std::move(demand));
}

void Host::run_long(const Shared& request, std::function<void()> work) {
    require_room(long_work_thread_.offer(task_for(request, std::move(work))));
}

void Host::set_aside(const Shared& request, std::function<void()> work, std::function<void()> then) {
    const auto where = runner(request->call.session.runner);
    const auto job = [where, request, work = std::move(work), then = std::move(then)]() mutable {
        try {
            work();
        } catch (const std::exception&) {
            then = [request, problem = net::current_problem()] { request->refuse(problem); };
        }
        require_room(where->mailbox().release(request->sender, task_for(request, then)));
    };
    // Held first, or the job might be over before that.
    where->mailbox().hold(request->sender);
    if (aside_thread_.offer(task_for(request, job))) return;
    where->mailbox().release(request->sender, [] {});
    require_room(false);
}

void Host::ask(net::Call call, net::Reply reply) {
    const auto request = std::make_shared<Request>(std::move(call), std::move(reply));
    request->host = this;
    task_for(request, [&] {
        const Route& route = find_route(routes_, *request);
        authorise(route, *request);
        request->sender = sender_of(*request);
        request->read_fields(route.parameters);
        // The registers, and the names that are withheld from them, are those of the live sea.
        if (!request->side.empty() && route.rank != Rank::moderator)
            request->call.session.runner = side_worlds_->id_of(request->side);
        std::visit([&](const auto& work) { dispatch(work, request); }, route.handler.work);
    })();
}

void Host::admit_player(const Request& request) {
    const std::string& client = request.call.client;
    registers_->require_unbanned(request.identity.name, client);
    const std::uint32_t player = request.identity.player.value;
    if (registers_->last_seen.find(player).value_or(LastSeen{}).address != client && !store_->must_hold())
        registers_->last_seen.put(player, {client});
}

void Host::authorise(const Route& route, Request& request) {
    if (route.rank == Rank::watcher) return;
    if (const net::RunnerId id = request.call.session.runner; id != net::live_runner) {
        // Only the socket that opened a side world is ever in it. Its clock is that socket's own, and so is a
        // drill's one player. The players in a rewind are real, and keep their secrets.
        side_worlds_->note_use(id);
        if (route.address.socket_type == "clock") return;
        if (route.rank == Rank::player && side_worlds_->is_drill(id)) {
            request.identity = identity_of(sim::PlayerId{0}, "guest");
            return;
        }
    }
    request.identity = rights_->identify(request.call.session, request.call.client);
    if (request.identity.rank == Rank::player && route.rank == Rank::player) admit_player(request);
    if (request.identity.rank >= route.rank) return;
    constexpr sim::EnumArray<Rank, std::string_view> who{
        {"anyone", "a player or an admin", "a moderator or an admin", "an admin"}};
    const std::string rule = fmt::format("only {} may do this", who[route.rank]);
    if (request.identity.rank != Rank::watcher) throw Problem(Code::forbidden, rule);
    throw Problem(Code::unauthorized,
                  rule + (request.call.method.empty() ? ": send auth with the token first"
                                                      : ": send Authorization: Bearer TOKEN"));
}

// All that a socket asks once it has signed in is in one line, so that a read follows the order before it.
std::string Host::sender_of(const Request& request) {
    const net::Call& call = request.call;
    if (call.session.runner != net::live_runner) return call.client;
    std::string actor = request.identity.actor;
    if (actor.empty() && call.session.proven) actor = rights_->identify(call.session, call.client).actor;
    return actor.empty() ? call.client : actor;
}

void Host::dispatch(const Handler::OffTick& handle, const Shared& request) {
    handle(*this, request);
}

void Host::dispatch(const Handler::TickWrite& handle, const Shared& request) {
    const auto held = runner(request->call.session.runner);
    WorldRunner& where = *held;
    require_room(where.mailbox().offer(
        request->sender, task_for(request, [&handle, &where, request] { handle(where, request); })));
}

void Host::dispatch(const Handler::Read& read, const Shared& request) {
    const auto query = [this, &read, request] {
        queue_query(read, request, request->call.session.runner == net::live_runner);
    };
    if (!read.look) return query();
    const auto held = runner(request->call.session.runner);
    WorldRunner& where = *held;
    require_room(where.mailbox().offer(request->sender,
                                       task_for(request,
                                                [&read, &where, request, query] {
                                                    if (!read.look(where, *request)) query();
                                                }),
                                       Mailbox::Errand::read));
}

// The stream is ahead of the file, so what it has just shown may be found only after the next commit.
void Host::queue_query(const Handler::Read& read, const Shared& request, bool may_wait) {
    require_room(query_thread_.offer(task_for(request, [this, &read, request, may_wait] {
        const bool is_behind = may_wait && store_->status().waiting_events > 0;
        try {
            run_query(read, *request);
        } catch (const Problem& problem) {
            if (problem.code != Code::not_found || !is_behind || !trouble().empty()) throw;
            when_durable(task_for(request, [this, &read, request] { queue_query(read, request, false); }));
        }
    })));
}

void Host::run_query(const Handler::Read& read, const Request& request) {
    if (query_milliseconds_.exhausted(request.call.client)) {
        throw Problem(Code::too_many_requests,
                      "one client's queries may take half of each second: slow down");
    }
    require_world_file();
    const net::RunnerId id = request.call.session.runner;
    reader_->set_horizon(id == net::live_runner ? INT64_MAX : side_worlds_->horizon(id));
    const auto began = std::chrono::steady_clock::now();
    const double cpu_before = net::thread_cpu_seconds();
    // A busy machine is not the client's fault. But one that is stopped has held the thread, whatever CPU it
    // had.
    const auto charge = [&](bool was_stopped) {
        const double seconds =
            was_stopped ? net::seconds_since(began) : net::thread_cpu_seconds() - cpu_before;
        query_milliseconds_.spend(request.call.client, seconds * 1000);
    };
    try {
        read.query(*reader_, request);
    } catch (const store::DatabaseError& error) {
        charge(error.is_interrupt());
        if (error.is_interrupt()) {
            throw Problem(Code::refused,
                          "the query took over a second; narrow it by kind, port, ship or time",
                          "query_too_costly");
        }
        if (!error.is_damage()) throw;
        net::log_error(error.what());
        throw Problem(
            Code::internal,
            fmt::format("the world file {} is damaged: {}",
                        options_.world_path.substr(options_.world_path.rfind('/') + 1), error.cause()));
    }
    charge(false);
}

}  // namespace spindrift::host
