#include "server/store/upkeep.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "protocol/records/bad_input.hpp"
#include "server/store/checksums.hpp"
#include "server/store/history.hpp"
#include "server/store/opening.hpp"
#include "server/store/pruner.hpp"
#include "server/store/world_file.hpp"

namespace spindrift::store {
namespace {

struct Copy {
    std::int64_t tick = 0;
    std::vector<std::string> damage;
};

// It is the copy that is examined, so that a live file is held no longer than the copying takes.
Copy copy_world(Database& world, const std::string& partial, const std::string& path,
                const std::function<bool()>& gives_up = {}) {
    try {
        if (gives_up) world.interrupt_when(gives_up);
        world.copy_into(partial);
        Database copy(partial, Database::Access::read);
        if (gives_up) copy.interrupt_when(gives_up);
        Copy made{copy.integer("SELECT tick FROM head"), damaged_rows(copy)};
        if (made.damage.empty()) made.damage = start_before(copy, read_head(copy).tick).damage;
        return made;
    } catch (const DatabaseError& error) {
        if (error.is_damage()) throw world.damage(error.cause());
        throw std::runtime_error(fmt::format("cannot copy {} to {}: {}", world.path(), path, error.cause()));
    }
}

// So that whoever served the old file can serve the new.
void pass_on_ownership(const std::string& from, const std::string& to) {
    struct stat status{};
    if (stat(from.c_str(), &status) != 0 || chmod(to.c_str(), status.st_mode & ACCESSPERMS) != 0 ||
        (chown(to.c_str(), status.st_uid, status.st_gid) != 0 && status.st_uid != geteuid()))
        throw std::system_error(errno, std::generic_category(), "cannot keep the owner and mode of " + from);
}

// The old file gets a second name, so that its first is never empty, and never without its log.
void keep_as(const std::string& path, const std::string& aside) {
    for (const char* suffix : {"", "-wal", "-journal"}) {
        if (link((path + suffix).c_str(), (aside + suffix).c_str()) != 0 && errno != ENOENT)
            throw std::system_error(errno, std::generic_category(),
                                    "cannot keep " + path + suffix + " as " + aside + suffix);
    }
}

std::int64_t delete_events(Database& database, sim::Tick before, int keep_importance) {
    Transaction transaction(database);
    // Its legends could not be gathered afterwards.
    bring_up_to_date(database);
    database.prepare("DELETE FROM events WHERE tick < ? AND importance < ?")
        .bind(before, keep_importance)
        .run();
    const std::int64_t deleted = database.integer("SELECT changes()");
    mark_pruned(database, before);
    database.execute("INSERT INTO event_words (event_words) VALUES ('optimize')");
    transaction.commit();
    return deleted;
}

}  // namespace

std::int64_t back_up(const std::string& path, const std::string& copy,
                     const std::function<bool()>& gives_up) {
    Database database = open_to_read(path);
    Copy made;
    write_new_file(copy,
                   [&](const std::string& partial) { made = copy_world(database, partial, copy, gives_up); });
    if (made.damage.empty()) return made.tick;
    throw std::runtime_error(
        fmt::format("{} was copied to {}, but both are damaged, so keep older backups:\n  {}", path, copy,
                    fmt::join(made.damage, "\n  ")));
}

Restored restore(const std::string& backup, const std::string& path) {
    Database source = open_to_read(backup);
    if (is_part_of_world(path, backup))
        throw protocol::BadInput(path + " is the backup itself; give another FILE");
    const OpenFile claim = file_id(path) ? claim_to_replace(path) : OpenFile(nullptr, std::fclose);
    const std::string name = claim ? Database(path, Database::Access::read).file_name() : path;

    PartialFile partial(name);
    const Copy made = copy_world(source, partial.name(), path);
    if (!made.damage.empty()) {
        throw std::runtime_error(fmt::format("{} is damaged, so {} has been left as it is:\n  {}", backup,
                                             path, fmt::join(made.damage, "\n  ")));
    }
    if (claim) pass_on_ownership(name, partial.name());
    const std::string aside = claim || file_id(name + "-wal") ? unused_name(name + ".replaced") : "";
    partial.finish([&] {
        if (!claim && file_id(name))
            throw std::runtime_error(path + " has just been made by another process");
        if (!aside.empty()) keep_as(name, aside);
    });
    // Stopped before this, it leaves a log that is refused as foreign. The partial file's lock keeps servers
    // off.
    for (const char* suffix : {"-wal", "-shm", "-journal"}) unlink((name + suffix).c_str());
    return {made.tick, claim || aside.empty() ? aside : aside + "-wal"};
}

std::unique_ptr<PartialFile> copy_if_older(const std::string& path) {
    Database world = open_to_read(path);
    if (world.integer("PRAGMA user_version") == std::ssize(migrations())) return nullptr;
    auto copy = std::make_unique<PartialFile>(temporary_folder() + "/spindrift-annals");
    chmod(copy->name().c_str(), S_IRUSR | S_IWUSR);
    world.copy_into(copy->name());
    Database database(copy->name(), Database::Access::write);
    Transaction transaction(database);
    bring_up_to_date(database);
    transaction.commit();
    return copy;
}

std::int64_t prune(const std::string& path, std::int64_t keep_days, int keep_importance) {
    open_to_read(path);  // refuses what is not a world, where opening to write would make a file
    WritableFile file(path);
    Database& database = file.database();
    const sim::Tick before = read_head(database).tick - (keep_days * sim::ticks_per_day);
    std::optional<std::int64_t> deleted;
    try {
        file.begin_writing();
        deleted = delete_events(database, before, keep_importance);
        file.shrink();
        return *deleted;
    } catch (const DatabaseError& error) {
        if (!deleted) throw std::runtime_error(std::string("no events were deleted from ") + error.what());
        throw std::runtime_error(
            fmt::format("deleted {} events from {}, but could not shrink it: {}. The world is whole, and "
                        "will reuse the space. "
                        "To shrink it, prune again with {} MB free, both beside it and in the folder for "
                        "temporary files.",
                        *deleted, path, error.cause(), (database.size() / 1'000'000) + 1));
    }
}

}  // namespace spindrift::store
