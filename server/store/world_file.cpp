#include "server/store/world_file.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <system_error>

#include "protocol/records/bad_input.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::store {
namespace {

using protocol::BadInput;

constexpr std::int64_t application_id = 0x53504e44;  // "SPND"

[[noreturn]] void refuse_path(const std::string& path) {
    throw BadInput(fmt::format("cannot open {}: {}", path, std::generic_category().message(errno)));
}

[[noreturn]] void refuse_foreign(const std::string& path) {
    throw BadInput(path + " is not a Spindrift world file, and has been left as it is");
}

void require_regular_file(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) refuse_path(path);
    if (!S_ISREG(status.st_mode)) throw BadInput(path + " is not a file");
}

void require_ours(Database& database) {
    if (database.integer("PRAGMA application_id") != application_id) refuse_foreign(database.path());
    const auto refuse_newer = [&](std::string_view what, std::int64_t found, std::int64_t known) {
        if (found <= known) return;
        throw BadInput(
            fmt::format("{} was written by a newer Spindrift ({} {}; this release knows up to {}). "
                        "Upgrade to open it.",
                        database.path(), what, found, known));
    };
    refuse_newer("file format", database.integer("PRAGMA user_version"), std::ssize(migrations()));
    refuse_newer("simulation revision",
                 database.integer("SELECT revision FROM checkpoints ORDER BY id DESC LIMIT 1"),
                 sim::revision);
}

bool holds_nothing(Database& database) {
    return database.integer("PRAGMA application_id") == 0 && database.integer("PRAGMA schema_version") == 0;
}

Database open_checked(const std::string& path, Database::Access access) {
    require_regular_file(path);
    // SQLite would take the first for an empty database, and for the second would discard the log.
    if (file_size(path) == 1) refuse_foreign(path);
    if (file_size(path) == 0 && file_size(path + "-wal") > 0) {
        throw BadInput(
            fmt::format("{0} is empty but {0}-wal is not. Restore the first, or move both away.", path));
    }
    try {
        Database database(path, access);
        if (access == Database::Access::read || !holds_nothing(database)) require_ours(database);
        return database;
    } catch (const DatabaseError& error) {
        if (error.is_foreign()) refuse_foreign(path);
        throw std::runtime_error(fmt::format("cannot open {}: {}{}", path, error.what(),
                                             error.is_damage() ? ". Restore it from a backup." : ""));
    }
}

// flock does not meet the POSIX locks that SQLite takes, follows the file under any name, and ends with
// the process.
std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock(const std::string& path) {
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "a+e"), std::fclose);
    if (!file) refuse_path(path);
    if (flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0) return file;
    if (errno != EWOULDBLOCK) refuse_path(path);
    throw std::runtime_error(path + " is in use by another Spindrift process");
}

}  // namespace

std::int64_t file_size(const std::string& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? status.st_size : 0;
}

bool same_file(const std::string& one, const std::string& other) {
    struct stat first{};
    struct stat second{};
    return stat(one.c_str(), &first) == 0 && stat(other.c_str(), &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

Database open_to_read(const std::string& path) {
    return open_checked(path, Database::Access::read);
}

WritableFile::WritableFile(const std::string& path)
    : lock_(lock(path)), database_(open_checked(path, Database::Access::write)) {}

bool WritableFile::is_empty() {
    return holds_nothing(database_);
}

void WritableFile::begin_writing() {
    // Only FULL keeps an acknowledged intent through a loss of power. The writer appends and
    // seldom reads back, so a small page cache serves it.
    database_.execute(
        fmt::format("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = OFF;"
                    "PRAGMA cache_size = -512; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = {}",
                    usual_wal_bytes));
}

void WritableFile::migrate() {
    const std::vector<std::string> scripts = migrations();
    for (auto done = static_cast<std::size_t>(database_.integer("PRAGMA user_version"));
         done < scripts.size(); ++done) {
        database_.execute(scripts[done]);
        database_.execute(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, done + 1));
    }
}

}  // namespace spindrift::store
