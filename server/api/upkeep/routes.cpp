// Routes that say how the disk, the backups and the webhooks stand.
#include "server/api/upkeep/routes.hpp"

#include <fmt/chrono.h>

#include "server/api/host/host.hpp"

namespace spindrift::host {
namespace {

struct BackupView {
    BackupFile file;
    SPINDRIFT_VIEW(Backup)
    FIELD(file) { return file.name; }
    FIELD(bytes) { return file.bytes; }
    FIELD(time, "In UTC") {
        return fmt::format("{:%FT%T}Z", fmt::gmtime(std::chrono::system_clock::to_time_t(file.made)));
    }
};

struct BackupsView {
    const Backups& backups;
    SPINDRIFT_VIEW(Backups)
    FIELD(every_seconds) { return backups.plan().every_seconds; }
    FIELD(keep) { return backups.plan().keep; }
    FIELD(files, "Newest first") { return protocol::each<BackupView>(backups.files()); }
    FIELD(failure, "Of the last attempt") {
        const std::string failure = backups.failure();
        return protocol::only_if(!failure.empty(), failure);
    }
};

struct WebhookView {
    webhooks::WebhookStatus status;
    SPINDRIFT_VIEW(Webhook, "Its address is never given")
    FIELD(number, "From 1, in the order of the flags") { return status.number; }
    FIELD(form) { return status.form; }
    FIELD(source) { return status.source; }
    FIELD(cursor, "The `seq` up to which it has been told") { return status.cursor; }
    FIELD(failure, "Of the last attempt") {
        return protocol::only_if(!status.failure.empty(), status.failure);
    }
    FIELD(given_up) { return status.given_up; }
};

struct UpkeepView {
    Host& host;
    DiskReading disk = host.disk();
    SPINDRIFT_VIEW(Upkeep)
    FIELD(world_bytes, "The world file and its log") { return disk.world_bytes; }
    FIELD(free_bytes) { return disk.free_bytes; }
    FIELD(hours_left, "Until the disk is full, if the world is growing toward that") {
        return disk.hours_left;
    }
    FIELD(warning) { return protocol::only_if(!disk.warning.empty(), disk.warning); }
    FIELD(keep_days) { return host.options().history_limits.keep_days; }
    FIELD(max_world_mib) { return host.options().history_limits.most_mib; }
    FIELD(keeps_clock) { return host.options().keeps_clock; }
    FIELD(backups, "Null without --backup-dir") {
        return protocol::only_if(!host.backups().plan().folder.empty(), BackupsView{host.backups()});
    }
    FIELD(webhooks) { return protocol::each<WebhookView>(host.webhook_statuses()); }
    FIELD(embed_origins, "Those of the server itself. A relay has its own") {
        return host.options().embedding_origins;
    }
};

UpkeepView show_upkeep(Host& host, Request& /*request*/) {
    return {host};
}

void make_backup(Host& host, const Pending<BackupView>& asked) {
    Backups& backups = host.backups();
    if (backups.plan().folder.empty())
        throw net::Problem(net::Code::refused, "this server was started without --backup-dir",
                           "no_backup_dir");
    require_room(backups.make_soon([&host, &backups, asked](const std::string& failure) {
        const std::vector<BackupFile> files = backups.files();
        if (!failure.empty() || files.empty())
            return asked->refuse({net::Code::unavailable, "no backup was kept: " + failure});
        const std::string deed = "made the backup " + files.front().name;
        asked->log(deed);
        host.audit(*asked.request, deed);
        asked.answer({files.front()});
    }));
}

}  // namespace

Routes upkeep_routes() {
    return {
        {get("/upkeep", "getUpkeep"),
         "How the disk, the backups and the webhooks stand",
         show_upkeep,
         {},
         Rank::admin},
        {post("/backups", "makeBackup"), "Make a backup now", make_backup, {}, Rank::admin},
    };
}

}  // namespace spindrift::host
