// The one authority: the live sea with its store, and the answer to every call on it.
#pragma once

#include <memory>
#include <set>
#include <string>

#include "protocol/files/origin.hpp"
#include "server/api/host/route.hpp"
#include "server/net/worker.hpp"
#include "server/runtime/idle_handover.hpp"
#include "server/runtime/mailbox.hpp"
#include "server/runtime/side/limits.hpp"
#include "server/runtime/upkeep/backups.hpp"
#include "server/runtime/upkeep/disk_watch.hpp"
#include "server/webhooks/webhook.hpp"

namespace spindrift::host {

class SideWorlds;

inline constexpr std::size_t longest_token = 512;

struct HostOptions {
    std::string world_path = "spindrift.db";
    protocol::Origin origin;
    double speed = 1;
    bool paused = false;
    SideLimits side_limits;
    std::string admin_token;
    std::optional<std::uint32_t> most_players;  // otherwise as the world has it
    double away_seconds = 120;
    double player_mib_per_day = 20;
    bool keeps_clock = false;
    store::HistoryLimits history_limits{.log_bytes_per_second = store::usual_log_bytes_per_second};
    std::int64_t disk_warning_mib = 1024;
    BackupPlan backups;
    std::vector<webhooks::Target> webhooks;
    webhooks::Pace webhook_pace;
    std::vector<std::string> embedding_origins;
    std::string public_url;  // of the viewer, with a slash at its end
};

class Host final : public net::Authority {
public:
    // Creates the world or resumes it, and starts its clock. The routes must outlive it.
    Host(const HostOptions& options, const Routes& routes, net::Metrics& metrics);
    ~Host() override;

    // Stops the world and makes all of it durable. Throws if it cannot.
    void close();

    void ask(net::Call call, net::Reply reply) override;
    void demand(net::Audience& audience, net::Demand demand) override;
    [[nodiscard]] std::string trouble() const override;

    // Throws a Problem if there is none.
    std::shared_ptr<WorldRunner> runner(net::RunnerId id);
    SideWorlds& side_worlds() { return *side_worlds_; }
    // Throws a Problem if the world is no longer there.
    [[nodiscard]] const std::string& world_path() const;
    // For work that may take minutes, which should give up once the host is `closing`.
    void run_long(const std::shared_ptr<Request>& request, std::function<void()> work);
    // For a handler on the tick thread whose work is too long for it, and needs no world. `then` is run on
    // the tick thread afterwards. The sender's later requests wait for it, so they keep their order.
    void set_aside(const std::shared_ptr<Request>& request, std::function<void()> work,
                   std::function<void()> then);
    [[nodiscard]] bool closing() const { return live_mailbox_.closed(); }
    Rights& rights() { return *rights_; }
    Registers& registers() { return *registers_; }
    Backups& backups() { return *backups_; }
    [[nodiscard]] DiskReading disk() const { return disk_watch_->reading(); }
    [[nodiscard]] std::vector<webhooks::WebhookStatus> webhook_statuses() const;
    [[nodiscard]] const HostOptions& options() const { return options_; }
    [[nodiscard]] protocol::About about() const;
    // Throws a Problem while a change to the registers could not be kept.
    void require_working_store() const;
    // Writes a deed of the staff in the audit. `on_durable` is called once that, and every change to the
    // registers before it, is on disk.
    void audit(const Request& request, std::string deed, std::function<void()> on_durable = {});
    // Calls it on the store's thread, once all that has happened so far is on disk.
    void when_durable(std::function<void()> then) { store_->keep({.on_durable = std::move(then)}); }
    // The actors who have stepped the live sea since its clock was last set. For its tick thread alone.
    std::set<std::string>& steppers() { return steppers_; }
    [[nodiscard]] const Routes& routes() const { return routes_; }

private:
    using Shared = std::shared_ptr<Request>;

    void authorise(const Route& route, Request& request);
    std::string sender_of(const Request& request);
    void dispatch(const Handler::OffTick& handle, const Shared& request);
    void dispatch(const Handler::TickWrite& handle, const Shared& request);
    void dispatch(const Handler::Read& read, const Shared& request);
    void queue_query(const Handler::Read& read, const Shared& request, bool may_wait);
    void run_query(const Handler::Read& read, const Request& request);
    void require_world_file() const;
    void start_live_sea(sim::World world, net::Metrics& metrics);
    void start_webhooks(net::Metrics& metrics);
    void admit_player(const Request& request);
    void show_store_in(net::Metrics& metrics);

    const Routes& routes_;
    HostOptions options_;
    std::set<std::string> steppers_;
    Mailbox live_mailbox_;
    std::unique_ptr<store::Store> store_;
    std::unique_ptr<store::Reader> reader_;
    std::optional<Registers> registers_;
    std::optional<Rights> rights_;
    std::shared_ptr<WorldRunner> live_;
    std::optional<IdleHandover> idle_handover_;
    std::optional<Backups> backups_;
    std::optional<DiskWatch> disk_watch_;
    std::vector<std::unique_ptr<webhooks::Webhook>> webhooks_;
    net::TokenBuckets query_milliseconds_;  // belongs to the query thread
    std::unique_ptr<SideWorlds> side_worlds_;
    net::Worker query_thread_;
    net::Worker long_work_thread_;
    net::Worker aside_thread_;
};

// Logs and audits what a request has done to the registers, and answers once it is durable.
template <class View>
void conclude(Host& host, const Pending<View>& asked, const std::string& deed, View view) {
    asked->log(deed);
    host.audit(*asked.request, deed, [asked, view = std::move(view)] { asked.answer(view); });
}

}  // namespace spindrift::host
