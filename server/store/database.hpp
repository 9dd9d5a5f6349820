// SQLite with ownership and exceptions.
#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3_stmt;

namespace spindrift::store {

class Spool;

// Its message names the file.
class DatabaseError : public std::runtime_error {
public:
    DatabaseError(int code, const std::string& path, const std::string& cause);

    [[nodiscard]] const char* cause() const { return cause_.what(); }
    [[nodiscard]] bool is_busy() const;
    [[nodiscard]] bool is_interrupt() const;
    [[nodiscard]] bool is_damage() const;
    [[nodiscard]] bool is_foreign() const;

private:
    int code_;
    std::runtime_error cause_;  // a string that can be copied without throwing
};

std::uint32_t big_endian(std::string_view bytes, std::size_t at);

// From the start of a file's first page: https://sqlite.org/fileformat.html#the_database_header
struct Header {
    static constexpr std::size_t bytes = 100;

    explicit Header(std::string_view page);
    bool operator==(const Header&) const = default;

    bool uses_wal;
    std::uint32_t mark;  // the schema cookie
    std::uint32_t application_id;
};

struct Connection;

class Statement {
public:
    Statement(const Connection& connection, std::string_view sql);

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

    const Connection* connection_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    int bound_ = 0;
};

// Its SQL also has `checksum(value, ...)`.
class Database {
public:
    enum class Access : std::uint8_t {
        write,
        read,
        // These make no file beside it. The last two cannot keep in step with a writer, and fail if one
        // comes.
        read_as_guest,
        read_file_alone,
        read_file_and_wal,
    };

    // The file must exist.
    Database(const std::string& path, Access access);

    void execute(const std::string& sql);
    Statement prepare(std::string_view sql) { return {*connection_, sql}; }
    // The first column of the first row, or 0.
    std::int64_t integer(std::string_view sql);
    // Fills a zeroblob in the row last inserted. Bound to the INSERT, the bytes would be copied whole first.
    void fill_blob(const char* table, const char* column, const Spool& bytes);
    // Writes a consistent, compact copy into an empty file.
    void copy_into(const std::string& path);

    // These two are of the file itself, whatever its log says and whatever has become of its name.
    [[nodiscard]] Header header() const;
    [[nodiscard]] std::int64_t size() const;

    // Writes the log over itself, and syncs it. Call within a transaction.
    void rewrite_wal();
    void leave_folding_to_caller();
    // In the log as of the last commit, once folding has been left to the caller.
    [[nodiscard]] int wal_pages() const;
    // To the log, since the last call.
    std::int64_t take_bytes_written();
    // Closing would otherwise fold the log into the file, and delete whatever then has the log's name.
    void leave_files_on_closing();

    [[nodiscard]] DatabaseError damage(const std::string& cause) const;

    void wait_for_locks(std::chrono::milliseconds longest);
    // It is asked as statements run, and they fail with an interrupt once it is true.
    void interrupt_when(std::function<bool()> condition);
    void roll_back() noexcept;

    // As the user gave it, and with any links followed.
    [[nodiscard]] const std::string& path() const;
    [[nodiscard]] const std::string& file_name() const { return file_name_; }

private:
    std::string file_name_;
    std::unique_ptr<Connection, void (*)(Connection*)> connection_;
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
