#include "tests/store/machine.hpp"

#include <algorithm>
#include <array>

namespace spindrift::store {
namespace {

Machine* running = nullptr;

struct Sign {
    std::string_view sql;
    Work work;
};

constexpr std::array signs{
    Sign{"BEGIN IMMEDIATE", Work::committing},
    Sign{"PRAGMA application_id = ", Work::migrating},
    Sign{"INSERT INTO world ", Work::founding},
    Sign{"INSERT INTO checkpoints ", Work::checkpointing},
    Sign{"UPDATE checkpoints SET state = NULL", Work::thinning},
    Sign{"DELETE FROM port_days ", Work::thinning},
    Sign{"UPDATE head SET pruned_tick", Work::pruning},
    Sign{"DELETE FROM events WHERE seq >", Work::pruning},
    Sign{"DELETE FROM intents ", Work::pruning},
    Sign{"PRAGMA wal_checkpoint", Work::folding},
    Sign{"VACUUM", Work::shrinking},
};

// The real VFS opens each file, whose methods are then replaced by these.
struct Opened : sqlite3_io_methods {
    const sqlite3_io_methods* real;
    std::shared_ptr<DiskFile> file;
    bool syncs_folder;  // as the real one does at the first sync of a journal or a log
};

Opened& opened(sqlite3_file* file) {
    return *static_cast<Opened*>(const_cast<sqlite3_io_methods*>(file->pMethods));
}

bool springs(std::optional<Trap>& trap, Call call) {
    if (!trap || trap->work || trap->call != call || trap->calls_to_go-- > 0) return false;
    trap.reset();
    return true;
}

}  // namespace

struct Machine::Vfs {
    static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* flags_used) {
        const int code = running->real_->xOpen(running->real_, name, file, flags, flags_used);
        if (code != SQLITE_OK || name == nullptr) return code;
        auto* const methods = new Opened{
            *file->pMethods, file->pMethods, running->is_dead_ ? nullptr : running->disk_.open(name),
            (flags & SQLITE_OPEN_CREATE) != 0 && (flags & SQLITE_OPEN_MAIN_DB) == 0};
        methods->xClose = close;
        methods->xRead = read;
        methods->xWrite = write;
        methods->xTruncate = truncate;
        methods->xSync = sync;
        methods->xFileSize = size;
        file->pMethods = methods;
        return code;
    }

    static int close(sqlite3_file* file) {
        const std::unique_ptr<Opened> methods(&opened(file));
        file->pMethods = methods->real;
        return methods->real->xClose(file);
    }

    static int read(sqlite3_file* file, void* bytes, int count, sqlite3_int64 offset) {
        return running->fails(Call::read) ? SQLITE_IOERR_READ
                                          : opened(file).real->xRead(file, bytes, count, offset);
    }

    static int size(sqlite3_file* file, sqlite3_int64* bytes) {
        return running->fails(Call::read) ? SQLITE_IOERR_FSTAT : opened(file).real->xFileSize(file, bytes);
    }

    static int write(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
        const bool fails = running->fails(Call::write);
        // It may have got some way.
        if (fails) count = count / 2048 * 512 * static_cast<int>(running->dice_.below(4));
        running->bytes_written_ += count;
        if (!running->is_dead_)
            opened(file).file->write(offset,
                                     {static_cast<const char*>(bytes), static_cast<std::size_t>(count)});
        const int code = opened(file).real->xWrite(file, bytes, count, offset);
        return fails ? running->dice_.pick(std::array{SQLITE_FULL, SQLITE_IOERR_WRITE}) : code;
    }

    static int truncate(sqlite3_file* file, sqlite3_int64 size) {
        if (running->fails(Call::write)) return SQLITE_IOERR_TRUNCATE;
        if (!running->is_dead_) opened(file).file->truncate(size);
        return opened(file).real->xTruncate(file, size);
    }

    static int sync(sqlite3_file* file, int /*flags*/) {
        Opened& its = opened(file);
        if (running->fails(Call::sync)) {
            if (running->dice_.chance(0.5)) its.file->spill(running->dice_);
            return SQLITE_IOERR_FSYNC;
        }
        if (running->is_dead_ || !running->syncs_) return SQLITE_OK;
        its.file->sync();
        if (std::exchange(its.syncs_folder, false)) running->disk_.sync_folder();
        return SQLITE_OK;
    }

    static int remove(sqlite3_vfs* /*vfs*/, const char* name, int syncs_folder) {
        if (running->fails(Call::write)) return SQLITE_IOERR_DELETE;
        if (!running->is_dead_) {
            running->disk_.remove(name);
            if (syncs_folder != 0 && running->syncs_) running->disk_.sync_folder();
        }
        return running->real_->xDelete(running->real_, name, 0);
    }

    static int randomness(sqlite3_vfs* /*vfs*/, int count, char* bytes) {
        std::generate_n(bytes, count, [] { return static_cast<char>(running->dice_.bits()); });
        return count;
    }

    static int time(sqlite3_vfs* /*vfs*/, sqlite3_int64* milliseconds) {
        constexpr sqlite3_int64 a_julian_day = 2'460'000;
        *milliseconds = a_julian_day * 86'400'000;
        return SQLITE_OK;
    }

    static int listen_to(sqlite3* connection, char** /*error*/, const sqlite3_api_routines* /*api*/) {
        const auto hear = [](unsigned, void*, void*, void* sql) {
            running->note(static_cast<const char*>(sql));
            return 0;
        };
        return sqlite3_trace_v2(connection, SQLITE_TRACE_STMT, hear, nullptr);
    }
};

Machine::Machine(const std::string& folder, std::uint64_t seed, bool syncs)
    : disk_(folder),
      dice_(seed, "machine", 0, 0),
      syncs_(syncs),
      real_(sqlite3_vfs_find(nullptr)),
      vfs_(*real_) {
    running = this;
    vfs_.zName = "failing";
    vfs_.xOpen = Vfs::open;
    vfs_.xDelete = Vfs::remove;
    vfs_.xRandomness = Vfs::randomness;
    vfs_.xCurrentTimeInt64 = Vfs::time;
    sqlite3_vfs_register(&vfs_, 1);
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(Vfs::listen_to));
    sqlite3_randomness(0, nullptr);
}

Machine::~Machine() {
    sqlite3_reset_auto_extension();
    sqlite3_vfs_unregister(&vfs_);
    sqlite3_vfs_register(real_, 1);
    running = nullptr;
}

void Machine::die() {
    is_dead_ = true;
}

void Machine::restart(bool after_power_cut) {
    if (after_power_cut) disk_.cut_power(dice_);
    disk_.lay_out();
    is_dead_ = false;
    plan_ = {};
    work_ = Work::opening;
}

void Machine::note(std::string_view sql) {
    sql.remove_prefix(std::min(sql.size(), sql.find_first_not_of(' ')));
    for (const Sign& sign : signs) {
        if (sql.starts_with(sign.sql)) begin(sign.work);
    }
}

void Machine::begin(Work work) {
    const bool is_part = work == Work::checkpointing && (work_ == Work::founding || work_ == Work::migrating);
    if (is_dead_ || is_part) return;
    work_ = work;
    for (std::optional<Trap>* trap : {&plan_.death, &plan_.errors}) {
        if (*trap && (*trap)->work == work) (*trap)->work.reset();
    }
}

bool Machine::fails(Call call) {
    if (springs(plan_.death, call)) die();
    springs(plan_.errors, call);
    if (is_dead_ || plan_.errors || plan_.failing_calls == 0) return false;
    if (--plan_.failing_calls == 0 && plan_.dies_of_errors) plan_.death = Trap{{}, Call::write, 0};
    ++errors_;
    return true;
}

}  // namespace spindrift::store
