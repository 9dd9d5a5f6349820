#include "server/store/wal.hpp"

#include <fmt/core.h>

#include <random>

#include "server/store/files.hpp"
#include "server/store/wal_frames.hpp"

namespace spindrift::store {
namespace {

constexpr int pages_between_folds = 1000;
constexpr int most_pages_between_folds = 32'000;
constexpr std::uint32_t being_written = 1U << 30U;
// SQLite adds one to the mark at each change of schema, such as an operator's new index.
constexpr std::uint32_t most_schema_changes = 1000;

bool follows(std::uint32_t mark, std::uint32_t earlier) {
    return mark - earlier < most_schema_changes;
}

std::uint32_t new_mark() {
    std::random_device random;
    return std::uniform_int_distribution<std::uint32_t>(being_written / 4, being_written / 2)(random);
}

void write_mark(Database& database, std::int64_t mark) {
    database.execute(fmt::format("PRAGMA schema_version = {}", mark));
}

std::string wal_of(const Database& database) {
    return database.file_name() + "-wal";
}

// A log with no sound frame would change nothing, whatever file it was of.
bool is_of_another_file(WalFrames& frames, const Header& file) {
    bool has_marks = false;
    while (frames.next()) {
        if (!file.uses_wal) return true;
        if (frames.page_number() != 1) continue;
        if (follows(Header(frames.page()).mark, file.mark)) return false;
        has_marks = true;
    }
    return has_marks;
}

}  // namespace

bool has_foreign_wal(Database& database) {
    const Header file = database.header();
    WalFrames frames(wal_of(database));
    // Or else a running server has folded its log while we looked.
    return is_of_another_file(frames, file) && database.header() == file &&
           WalFrames(wal_of(database)).header() == frames.header();
}

bool has_lost_wal(Database& database) {
    const Header file = database.header();
    return file.uses_wal && (file.mark & being_written) != 0 && file_size(wal_of(database)) == 0;
}

WalKeeper::WalKeeper(Database& database) : database_(database) {
    // Only FULL keeps an acknowledged intent through a loss of power.
    database.execute(
        fmt::format("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = {}",
                    usual_wal_bytes));
    database.leave_folding_to_caller();
    // A log that was left may read back whole and yet not be on the disk. If its last sync failed, another
    // sync would not put it there.
    if (file_size(wal_of(database)) > 0) {
        const Transaction lock(database);
        database.rewrite_wal();
    }
    look_at_file();
    newest_mark_ = file_mark_;
}

void WalKeeper::fold() {
    if (!folding_) {
        repeat_mark();
        const std::uint32_t mark = new_mark() | being_written;
        write_mark(database_, mark);
        newest_mark_ = mark;
        folding_ = true;
    }
    const bool is_large = file_size(wal_of(database_)) > usual_wal_bytes;
    Statement pages =
        database_.prepare(is_large ? "PRAGMA wal_checkpoint(TRUNCATE)" : "PRAGMA wal_checkpoint");
    const bool is_whole = pages.next() && pages.integer(1) >= 0 && pages.integer(1) == pages.integer(2);
    pages.run();
    look_at_file();
    if (!is_whole) return;
    folding_ = false;
    repeat_mark();
}

void WalKeeper::fold_if_due() {
    if (folding_ || database_.wal_pages() >= pages_between_folds ||
        file_size(wal_of(database_)) > usual_wal_bytes)
        fold();
}

void WalKeeper::fold_if_overdue() {
    if (folding_ || database_.wal_pages() >= most_pages_between_folds) fold();
}

// The log must hold the file's mark before any new one, and a fold that failed may not have put it there.
void WalKeeper::sign_off() {
    repeat_mark();
    write_mark(database_, new_mark());
}

bool WalKeeper::file_is_overwritten() const {
    const Header file = database_.header();
    return !file.uses_wal || database_.size() < file_bytes_ ||
           !(follows(file.mark, file_mark_) || follows(file.mark, newest_mark_));
}

void WalKeeper::repeat_mark() {
    Transaction transaction(database_);
    write_mark(database_, database_.integer("PRAGMA schema_version"));
    transaction.commit();
}

void WalKeeper::look_at_file() {
    file_mark_ = database_.header().mark;
    file_bytes_ = database_.size();
}

}  // namespace spindrift::store
