#include "server/store/database.hpp"

#include <sqlite3.h>

#include <system_error>

namespace spindrift::store {
namespace {

using Clock = std::chrono::steady_clock;

void check(sqlite3* connection, int code) {
    if (code == SQLITE_OK) return;
    std::string message = sqlite3_errmsg(connection);
    const int cause = sqlite3_system_errno(connection);
    if (cause != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN)) {
        message += " (" + std::generic_category().message(cause) + ")";
    }
    throw DatabaseError(code, message);
}

}  // namespace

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

Statement::Statement(sqlite3* connection, std::string_view sql) : statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    check(connection,
          sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
    statement_.reset(statement);
}

void Statement::bind_null() {
    check(sqlite3_db_handle(statement_.get()), sqlite3_bind_null(statement_.get(), ++bound_));
}

void Statement::bind_integer(std::int64_t number) {
    check(sqlite3_db_handle(statement_.get()), sqlite3_bind_int64(statement_.get(), ++bound_, number));
}

void Statement::bind_next(double number) {
    check(sqlite3_db_handle(statement_.get()), sqlite3_bind_double(statement_.get(), ++bound_, number));
}

void Statement::bind_next(std::string_view text) {
    check(sqlite3_db_handle(statement_.get()),
          sqlite3_bind_text64(statement_.get(), ++bound_, text.empty() ? "" : text.data(), text.size(),
                              SQLITE_STATIC, SQLITE_UTF8));
}

bool Statement::next() {
    if (sqlite3_step(statement_.get()) == SQLITE_ROW) return true;
    bound_ = 0;
    check(sqlite3_db_handle(statement_.get()), sqlite3_reset(statement_.get()));
    return false;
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
    : path_(path), connection_(nullptr, sqlite3_close_v2) {
    // SQLite gives a meaning of their own to names such as ":memory:" and "file:x".
    const std::string plain_path = path.starts_with('/') ? path : "./" + path;
    const int flags =
        SQLITE_OPEN_NOMUTEX | (access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE);
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(plain_path.c_str(), &connection, flags, nullptr);
    connection_.reset(connection);
    check(connection, code);
    file_name_ = sqlite3_db_filename(connection, "main");
    wait_for_locks(std::chrono::seconds(5));
}

void Database::execute(const std::string& sql) {
    check(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::integer(std::string_view sql) {
    Statement statement = prepare(sql);
    return statement.next() ? statement.integer(0) : 0;
}

void Database::fill_blob(const char* table, const char* column, std::string_view bytes) {
    sqlite3* const connection = connection_.get();
    sqlite3_blob* opened = nullptr;
    check(connection, sqlite3_blob_open(connection, "main", table, column,
                                        sqlite3_last_insert_rowid(connection), 1, &opened));
    const std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob*)> blob(opened, sqlite3_blob_close);
    check(connection, sqlite3_blob_write(blob.get(), bytes.data(), static_cast<int>(bytes.size()), 0));
}

void Database::wait_for_locks(std::chrono::milliseconds longest) {
    sqlite3_busy_timeout(connection_.get(), static_cast<int>(longest.count()));
}

void Database::set_deadline(Clock::time_point deadline) {
    deadline_ = std::make_unique<Clock::time_point>(deadline);
    const auto is_late = [](void* limit) {
        return Clock::now() > *static_cast<Clock::time_point*>(limit) ? 1 : 0;
    };
    sqlite3_progress_handler(connection_.get(), 2000, is_late, deadline_.get());
}

void Database::roll_back() noexcept {
    // Some errors have already rolled the transaction back.
    if (sqlite3_get_autocommit(connection_.get()) == 0)
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace spindrift::store
