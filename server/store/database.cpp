#include "server/store/database.hpp"

#include <fmt/core.h>
#include <openssl/sha.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <system_error>

#include "server/store/spool.hpp"

namespace spindrift::store {

struct Connection {
    std::string path;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle{nullptr, sqlite3_close_v2};
    std::function<bool()> interrupts;
    int wal_pages = 0;
    std::optional<std::int64_t> written_at;  // of a file that is read without locks
};

namespace {

std::int64_t last_written(const std::string& path) {
    struct stat status{};
    stat(path.c_str(), &status);
    return (status.st_mtim.tv_sec * 1'000'000'000) + status.st_mtim.tv_nsec;
}

void check(const Connection& connection, int code) {
    if (connection.written_at && connection.written_at != last_written(connection.path))
        throw DatabaseError(SQLITE_BUSY, connection.path, "it changed while it was being read; try again");
    if (code == SQLITE_OK) return;
    std::string cause = sqlite3_errmsg(connection.handle.get());
    const int number = sqlite3_system_errno(connection.handle.get());
    if (number != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN)) {
        cause += " (" + std::generic_category().message(number) + ")";
    }
    throw DatabaseError(code, connection.path, cause);
}

// SQLite gives a meaning of their own to names such as ":memory:" and "file:x".
std::string uri_of(const std::string& path, Database::Access access) {
    constexpr std::array queries{"mode=rw", "mode=ro", "mode=ro&readonly_shm=1", "mode=ro&immutable=1",
                                 "mode=ro&vfs=unix-none"};
    std::string uri = path.starts_with('/') ? "file:" : "file:./";
    for (const unsigned char byte : path) uri += fmt::format("%{:02x}", byte);
    return uri + "?" + queries.at(static_cast<std::size_t>(access));
}

sqlite3_file* file_of(const Connection& connection, int which = SQLITE_FCNTL_FILE_POINTER) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection.handle.get(), "main", which, static_cast<void*>(&file));
    return file;
}

// For a call on a file itself, of which the connection knows nothing.
void check_file_call(const Connection& connection, int code) {
    if (code != SQLITE_OK && code != SQLITE_IOERR_SHORT_READ)
        throw DatabaseError(code, connection.path, sqlite3_errstr(code));
}

// Part of the file format: the first four bytes of a SHA-256 of each value's type and content.
void checksum(sqlite3_context* context, int count, sqlite3_value** values) {
    std::string bytes;
    const auto add = [&](std::uint64_t word) {
        for (unsigned shift = 0; shift < 64; shift += 8) bytes += static_cast<char>(word >> shift);
    };
    for (sqlite3_value* value : std::span(values, static_cast<std::size_t>(count))) {
        const int type = sqlite3_value_type(value);
        bytes += static_cast<char>(type);
        if (type == SQLITE_INTEGER) {
            add(static_cast<std::uint64_t>(sqlite3_value_int64(value)));
        } else if (type == SQLITE_FLOAT) {
            add(std::bit_cast<std::uint64_t>(sqlite3_value_double(value)));
        } else if (const auto* const start = static_cast<const char*>(sqlite3_value_blob(value))) {
            const auto size = static_cast<std::size_t>(sqlite3_value_bytes(value));
            add(size);
            bytes.append(start, size);
        }
    }
    std::array<char, SHA256_DIGEST_LENGTH> hash{};
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
           reinterpret_cast<unsigned char*>(hash.data()));
    sqlite3_result_int(context, static_cast<std::int32_t>(big_endian({hash.data(), hash.size()}, 0)));
}

}  // namespace

std::uint32_t big_endian(std::string_view bytes, std::size_t at) {
    std::uint32_t number = 0;
    for (const unsigned char byte : bytes.substr(at, 4)) number = (number << 8U) | byte;
    return number;
}

Header::Header(std::string_view page)
    : uses_wal(page[19] == 2), mark(big_endian(page, 40)), application_id(big_endian(page, 68)) {}

DatabaseError::DatabaseError(int code, const std::string& path, const std::string& cause)
    : std::runtime_error(code == SQLITE_CORRUPT
                             ? fmt::format("{} is damaged: {}. Restore it from a backup.", path, cause)
                             : fmt::format("{}: {}", path, cause)),
      code_(code),
      cause_(cause) {}

bool DatabaseError::is_busy() const {
    return code_ == SQLITE_BUSY;
}

bool DatabaseError::is_interrupt() const {
    return code_ == SQLITE_INTERRUPT;
}

bool DatabaseError::is_damage() const {
    return code_ == SQLITE_CORRUPT;
}

bool DatabaseError::is_foreign() const {
    return code_ == SQLITE_NOTADB;
}

Statement::Statement(const Connection& connection, std::string_view sql)
    : connection_(&connection), statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    const int code = sqlite3_prepare_v2(connection.handle.get(), sql.data(), static_cast<int>(sql.size()),
                                        &statement, nullptr);
    statement_.reset(statement);
    check(connection, code);
}

void Statement::bind_null() {
    check(*connection_, sqlite3_bind_null(statement_.get(), ++bound_));
}

void Statement::bind_integer(std::int64_t number) {
    check(*connection_, sqlite3_bind_int64(statement_.get(), ++bound_, number));
}

void Statement::bind_next(double number) {
    check(*connection_, sqlite3_bind_double(statement_.get(), ++bound_, number));
}

void Statement::bind_next(std::string_view text) {
    check(*connection_, sqlite3_bind_text64(statement_.get(), ++bound_, text.empty() ? "" : text.data(),
                                            text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

bool Statement::next() {
    const bool has_row = sqlite3_step(statement_.get()) == SQLITE_ROW;
    if (!has_row) bound_ = 0;
    check(*connection_, has_row ? SQLITE_OK : sqlite3_reset(statement_.get()));
    return has_row;
}

void Statement::run() {
    while (next()) {
    }
}

int Statement::column_count() const {
    return sqlite3_column_count(statement_.get());
}

std::string_view Statement::column_name(int column) const {
    return sqlite3_column_name(statement_.get(), column);
}

bool Statement::is_null(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(statement_.get(), column);
}

std::string_view Statement::bytes(int column) const {
    const auto* const start = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Database::Database(const std::string& path, Access access)
    : connection_(new Connection{path}, [](Connection* connection) { delete connection; }) {
    const bool has_no_locks = access == Access::read_file_alone || access == Access::read_file_and_wal;
    if (has_no_locks) connection_->written_at = last_written(path);
    sqlite3* handle = nullptr;
    const int code = sqlite3_open_v2(uri_of(path, access).c_str(), &handle,
                                     SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI | SQLITE_OPEN_READWRITE, nullptr);
    connection_->handle.reset(handle);
    check(*connection_, code);
    file_name_ = sqlite3_db_filename(handle, "main");
    wait_for_locks(std::chrono::seconds(5));
    check(*connection_, sqlite3_create_function(handle, "checksum", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                                nullptr, checksum, nullptr, nullptr));
    if (access != Access::read_file_and_wal) return;
    // The log's index is then kept in memory.
    execute("PRAGMA locking_mode = EXCLUSIVE");
    leave_files_on_closing();
}

const std::string& Database::path() const {
    return connection_->path;
}

void Database::execute(const std::string& sql) {
    check(*connection_, sqlite3_exec(connection_->handle.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::integer(std::string_view sql) {
    Statement statement = prepare(sql);
    return statement.next() ? statement.integer(0) : 0;
}

void Database::fill_blob(const char* table, const char* column, const Spool& bytes) {
    sqlite3* const handle = connection_->handle.get();
    sqlite3_blob* opened = nullptr;
    check(*connection_,
          sqlite3_blob_open(handle, "main", table, column, sqlite3_last_insert_rowid(handle), 1, &opened));
    const std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob*)> blob(opened, sqlite3_blob_close);
    int at = 0;
    try {
        bytes.pour([&](std::string_view piece) {
            const int size = static_cast<int>(piece.size());
            check(*connection_, sqlite3_blob_write(blob.get(), piece.data(), size, at));
            at += size;
        });
    } catch (const std::system_error& error) {
        throw DatabaseError(SQLITE_IOERR, path(),
                            std::string("a checkpoint could not be read back: ") + error.what());
    }
}

void Database::copy_into(const std::string& path) {
    prepare("VACUUM INTO ?").bind(path).run();
}

// Through SQLite's own descriptor, since closing another would drop its locks.
Header Database::header() const {
    std::string page(Header::bytes, '\0');
    sqlite3_file* const file = file_of(*connection_);
    check_file_call(*connection_, file->pMethods->xRead(file, page.data(), Header::bytes, 0));
    return Header(page);
}

std::int64_t Database::size() const {
    sqlite3_int64 bytes = 0;
    sqlite3_file* const file = file_of(*connection_);
    check_file_call(*connection_, file->pMethods->xFileSize(file, &bytes));
    return bytes;
}

void Database::rewrite_wal() {
    sqlite3_file* const wal = file_of(*connection_, SQLITE_FCNTL_JOURNAL_POINTER);
    if (wal == nullptr || wal->pMethods == nullptr) return;
    sqlite3_int64 size = 0;
    check_file_call(*connection_, wal->pMethods->xFileSize(wal, &size));
    std::string piece(std::size_t{64} * 1024, '\0');
    for (sqlite3_int64 at = 0; at < size; at += std::ssize(piece)) {
        const int count = static_cast<int>(std::min<sqlite3_int64>(std::ssize(piece), size - at));
        check_file_call(*connection_, wal->pMethods->xRead(wal, piece.data(), count, at));
        check_file_call(*connection_, wal->pMethods->xWrite(wal, piece.data(), count, at));
    }
    check_file_call(*connection_, wal->pMethods->xSync(wal, SQLITE_SYNC_NORMAL));
}

// The hook takes the place of SQLite's own, which folds.
void Database::leave_folding_to_caller() {
    const auto count = [](void* total, sqlite3*, const char*, int pages) {
        *static_cast<int*>(total) = pages;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(connection_->handle.get(), count, &connection_->wal_pages);
}

int Database::wal_pages() const {
    return connection_->wal_pages;
}

std::int64_t Database::take_bytes_written() {
    constexpr std::int64_t page_bytes = 4096;
    int pages = 0;
    int unused = 0;
    sqlite3_db_status(connection_->handle.get(), SQLITE_DBSTATUS_CACHE_WRITE, &pages, &unused, 1);
    return pages * page_bytes;
}

void Database::leave_files_on_closing() {
    sqlite3_db_config(connection_->handle.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

DatabaseError Database::damage(const std::string& cause) const {
    return {SQLITE_CORRUPT, path(), cause};
}

void Database::wait_for_locks(std::chrono::milliseconds longest) {
    sqlite3_busy_timeout(connection_->handle.get(), static_cast<int>(longest.count()));
}

void Database::interrupt_when(std::function<bool()> condition) {
    connection_->interrupts = std::move(condition);
    const auto ask = [](void* connection) {
        return static_cast<Connection*>(connection)->interrupts() ? 1 : 0;
    };
    sqlite3_progress_handler(connection_->handle.get(), 2000, ask, connection_.get());
}

void Database::roll_back() noexcept {
    // Some errors have already rolled the transaction back.
    if (sqlite3_get_autocommit(connection_->handle.get()) == 0)
        sqlite3_exec(connection_->handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace spindrift::store
