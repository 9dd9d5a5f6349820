#include "server/store/world_file.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "protocol/records/bad_input.hpp"
#include "server/store/checksums.hpp"
#include "server/store/log.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::store {
namespace {

using protocol::BadInput;
using Access = Database::Access;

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

bool is_own_to_write(const std::string& file_name) {
    struct stat status{};
    return stat(file_name.c_str(), &status) == 0 && status.st_uid == geteuid() &&
           (status.st_mode & S_IWUSR) != 0 && access(file_name.c_str(), W_OK) == 0 &&
           access(folder_of(file_name).c_str(), W_OK) == 0;
}

// To keep in step with a writer, a reader needs the -wal and -shm files. Those that it made would have its
// owner and the file's mode, and only a connection that may write removes them.
Access access_to_read(const Database& unread) {
    const std::string& name = unread.file_name();
    if (!unread.header().uses_wal) return Access::read;
    if (is_own_to_write(name)) return file_size(name + "-wal") == 0 ? Access::write : Access::read;
    if (!file_id(name + "-wal")) return Access::read_file_alone;
    return file_id(name + "-shm") ? Access::read_as_guest : Access::read_file_and_wal;
}

void require_own_wal(Database& unread) {
    // SQLite would discard the log of an empty file.
    if (unread.size() == 0 && file_size(unread.file_name() + "-wal") > 0) {
        throw BadInput(fmt::format("{0} is empty but {0}-wal is not. Restore the first, or move both away.",
                                   unread.path()));
    }
    if (!has_foreign_wal(unread)) return;
    throw BadInput(fmt::format(
        "{0}-wal was left by another file than the one that is now {1}, and would corrupt it. Both have been "
        "left "
        "as they are. Use `spindrift restore BACKUP {1}`, or move {0}-wal away to keep {1} as it is.",
        unread.file_name(), unread.path()));
}

void require_writable_side_files(const Database& unread) {
    for (const char* suffix : {"-wal", "-shm"}) {
        const std::string name = unread.file_name() + suffix;
        if (!file_id(name) || access(name.c_str(), W_OK) == 0) continue;
        throw std::runtime_error(fmt::format("cannot write {}: {}. Give it the owner and mode of {}.", name,
                                             std::generic_category().message(errno), unread.path()));
    }
}

Database open_checked(const std::string& path, bool to_write) {
    require_regular_file(path);
    // SQLite would take this for an empty database.
    if (file_size(path) == 1) refuse_foreign(path);
    try {
        Database database(path, to_write ? Access::write : Access::read);
        require_own_wal(database);
        const bool lacks_wal = has_lost_wal(database);
        if (to_write) {
            require_writable_side_files(database);
        } else if (const Access access = access_to_read(database); access != Access::read) {
            database = Database(path, access);
        }
        if (holds_nothing(database) && database.header().uses_wal) {
            throw BadInput(
                fmt::format("{0} holds no world: whatever it had was in {0}-wal. Put that back, or move "
                            "{0} away to found a new one.",
                            path));
        }
        if (!to_write || !holds_nothing(database)) require_ours(database);
        if (to_write && lacks_wal) {
            log_warning(
                fmt::format("{0} was not closed cleanly, and {0}-wal is gone. Unless another program folded "
                            "it into the file, the latest part of the world went with it.",
                            path));
        }
        return database;
    } catch (const DatabaseError& error) {
        if (error.is_foreign()) refuse_foreign(path);
        throw;
    }
}

// flock does not meet the POSIX locks that SQLite takes, follows the file under any name, and ends with
// the process.
OpenFile lock(const std::string& path, const char* mode) {
    OpenFile file(std::fopen(path.c_str(), mode), std::fclose);
    if (!file) refuse_path(path);
    if (flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0) return file;
    if (errno != EWOULDBLOCK) refuse_path(path);
    throw std::runtime_error(path + " is in use by another Spindrift process");
}

}  // namespace

void migrate(Database& database) {
    const std::vector<std::string> scripts = migrations();
    for (std::int64_t format = database.integer("PRAGMA user_version") + 1; format <= std::ssize(scripts);
         ++format) {
        database.execute(scripts.at(static_cast<std::size_t>(format - 1)));
        database.execute(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, format));
        if (format == first_format_with_checksums) seal_older_rows(database);
    }
}

void set_cache(Database& database, int kib) {
    database.execute(fmt::format("PRAGMA cache_size = -{}", kib));
}

Database open_to_read(const std::string& path) {
    return open_checked(path, false);
}

OpenFile claim_to_replace(const std::string& path) {
    require_regular_file(path);
    OpenFile claim = lock(path, "re");
    const Database unread(path, Access::read);
    const bool has_wal = file_id(unread.file_name() + "-wal").has_value();
    if (unread.size() > 0 && unread.header().application_id != application_id && !has_wal) {
        throw BadInput(path +
                       " is not a Spindrift world file, and has been left as it is. If it once was, move "
                       "it away first.");
    }
    return claim;
}

bool is_part_of_world(const std::string& path, const std::string& world_path) {
    const std::optional<FileId> id = file_id(path);
    if (!id || !file_id(world_path)) return false;
    const std::string name = Database(world_path, Access::read).file_name();
    return id == file_id(name) || id == file_id(name + "-wal") || id == file_id(name + "-shm");
}

std::string describe(Mishap mishap) {
    switch (mishap) {
        case Mishap::none:
            break;
        case Mishap::deleted:
            return "has been deleted or moved";
        case Mishap::replaced:
            return "has been replaced by another file";
        case Mishap::overwritten:
            return "has been overwritten";
        case Mishap::wal_deleted:
            return "has had its -wal or -shm file deleted or replaced";
    }
    return "";
}

WritableFile::WritableFile(const std::string& path)
    : lock_(lock(path, "a+e")), id_(file_id(path)), database_(open_checked(path, true)) {}

WritableFile::~WritableFile() {
    try {
        if (wal_ && mishap() == Mishap::none) wal_->sign_off();
    } catch (const DatabaseError& error) {
        log_warning(std::string("cannot note the clean stop in ") + error.what());
    }
}

bool WritableFile::is_empty() {
    return holds_nothing(database_);
}

void WritableFile::begin_writing() {
    database_.execute("PRAGMA secure_delete = OFF; PRAGMA temp_store = MEMORY");
    set_cache(database_, usual_cache_kib);
    wal_.emplace(database_);
    try {
        wal_->fold();
    } catch (const DatabaseError& error) {
        // The disk may have no room for the file to grow, and yet some in the log.
        log_warning(std::string("cannot tidy ") + error.what());
    }
    for (const char* suffix : {"-wal", "-shm"})
        side_files_.emplace_back(database_.file_name() + suffix, file_id(database_.file_name() + suffix));
}

// Each fold lets the next step reuse the log's space.
void WritableFile::shrink() {
    wal_->fold();
    database_.execute("PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY");
    wal_->fold();
}

Mishap WritableFile::look_for_mishap() const {
    try {
        if (wal_->file_is_overwritten()) return Mishap::overwritten;
    } catch (const DatabaseError&) {  // NOLINT(bugprone-empty-catch): a failed read is no sign of other bytes
    }
    if (const auto id = file_id(database_.path()); id != id_) return id ? Mishap::replaced : Mishap::deleted;
    for (const auto& [name, id] : side_files_) {
        if (file_id(name) != id) return Mishap::wal_deleted;
    }
    return Mishap::none;
}

Mishap WritableFile::mishap() {
    if (mishap_ == Mishap::none) mishap_ = look_for_mishap();
    if (mishap_ != Mishap::none) database_.leave_files_on_closing();
    return mishap_;
}

void WritableFile::withdraw() {
    try {
        // A file that was only moved, or only lost its log, is then whole too.
        if (!wal_->file_is_overwritten()) wal_->fold();
    } catch (const DatabaseError& error) {
        log_warning(std::string("cannot tidy ") + error.what());
    }
    if (mishap_ != Mishap::overwritten && file_id(database_.file_name()) == id_) return;
    for (const auto& [name, id] : side_files_) {
        if (file_id(name) == id) unlink(name.c_str());
    }
}

}  // namespace spindrift::store
