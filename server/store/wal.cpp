#include "server/store/wal.hpp"

#include <fmt/core.h>

#include <fstream>
#include <random>

#include "server/store/files.hpp"

namespace spindrift::store {
namespace {

constexpr int pages_between_folds = 1000;
constexpr std::uint32_t being_written = 1U << 30U;
// SQLite adds one to the mark at each change of schema, such as an operator's new index.
constexpr std::uint32_t most_schema_changes = 1000;

// https://sqlite.org/fileformat.html#the_write_ahead_log
constexpr std::size_t wal_header_bytes = 32;
constexpr std::size_t frame_header_bytes = 24;
constexpr std::size_t page_size_at = 8;
constexpr std::size_t wal_salt_at = 16;
constexpr std::size_t frame_salt_at = 8;
constexpr std::size_t salt_bytes = 8;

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

// Empty past the end.
std::string read_at(std::ifstream& file, std::size_t offset, std::size_t count) {
    std::string bytes(count, '\0');
    file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), static_cast<std::streamsize>(count));
    return file ? bytes : "";
}

std::string wal_header(const Database& database) {
    std::ifstream wal(wal_of(database), std::ios::binary);
    return read_at(wal, 0, wal_header_bytes);
}

bool has_only_other_marks(const Database& database, const std::string& header, std::uint32_t mark) {
    std::ifstream wal(wal_of(database), std::ios::binary);
    const std::size_t frame_bytes = frame_header_bytes + big_endian(header, page_size_at);
    bool has_marks = false;
    for (std::size_t at = wal_header_bytes;; at += frame_bytes) {
        const std::string frame = read_at(wal, at, frame_header_bytes + Header::bytes);
        // Frames with another salt are left over from before the last fold.
        if (frame.empty() ||
            frame.substr(frame_salt_at, salt_bytes) != header.substr(wal_salt_at, salt_bytes))
            return has_marks;
        if (big_endian(frame, 0) != 1) continue;
        if (follows(Header(frame.substr(frame_header_bytes)).mark, mark)) return false;
        has_marks = true;
    }
}

}  // namespace

bool has_foreign_wal(Database& database) {
    const Header file = database.header();
    const std::string header = wal_header(database);
    if (header.empty() || (file.uses_wal && !has_only_other_marks(database, header, file.mark))) return false;
    // Or else a running server has folded its log while we looked.
    return database.header() == file && wal_header(database) == header;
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

void WalKeeper::sign_off() {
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
