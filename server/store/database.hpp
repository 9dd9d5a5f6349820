// SQLite with ownership and exceptions.
#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace spindrift::store {

class DatabaseError : public std::runtime_error {
public:
    DatabaseError(int code, const std::string& message) : std::runtime_error(message), code_(code) {}

    [[nodiscard]] bool is_busy() const;
    [[nodiscard]] bool is_interrupt() const;
    [[nodiscard]] bool is_damage() const;
    [[nodiscard]] bool is_foreign() const;

private:
    int code_;
};

class Statement {
public:
    Statement(sqlite3* connection, std::string_view sql);

    // Binds the next parameters. Text is not copied, and must outlive the statement's run.
    template <class... Values>
    Statement& bind(const Values&... values) {
        (bind_next(values), ...);
        return *this;
    }
    // Whether there is another row. After the last, the statement is ready to be bound again.
    bool next();
    void run();

    [[nodiscard]] int column_count() const;
    [[nodiscard]] std::string_view column_name(int column) const;
    [[nodiscard]] bool is_null(int column) const;
    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] double real(int column) const;
    // Of text or a blob. Valid until the next row.
    [[nodiscard]] std::string_view bytes(int column) const;
    [[nodiscard]] std::string text(int column) const { return std::string(bytes(column)); }

private:
    void bind_null();
    void bind_integer(std::int64_t number);
    void bind_next(double number);
    void bind_next(std::string_view text);
    void bind_next(std::integral auto number) { bind_integer(static_cast<std::int64_t>(number)); }
    template <class T>
    void bind_next(const std::optional<T>& maybe) {
        maybe ? bind_next(*maybe) : bind_null();
    }

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    int bound_ = 0;
};

class Database {
public:
    enum class Access : std::uint8_t { read, write };

    // The file must exist.
    Database(const std::string& path, Access access);

    void execute(const std::string& sql);
    Statement prepare(std::string_view sql) { return {connection_.get(), sql}; }
    // The first column of the first row, or 0.
    std::int64_t integer(std::string_view sql);
    // Fills a zeroblob in the row last inserted. Bound to the INSERT, the bytes would be copied whole first.
    void fill_blob(const char* table, const char* column, std::string_view bytes);

    void wait_for_locks(std::chrono::milliseconds longest);
    // Statements that run past this fail with an interrupt.
    void set_deadline(std::chrono::steady_clock::time_point deadline);
    void roll_back() noexcept;

    // As the user gave it, and with any links followed.
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const std::string& file_name() const { return file_name_; }

private:
    std::string path_;
    std::string file_name_;
    std::unique_ptr<std::chrono::steady_clock::time_point> deadline_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

// Rolls back unless committed.
class Transaction {
public:
    explicit Transaction(Database& database) : database_(database) { database.execute("BEGIN IMMEDIATE"); }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction() { database_.roll_back(); }

    void commit() { database_.execute("COMMIT"); }

private:
    Database& database_;
};

}  // namespace spindrift::store
