// Opening a world file, and refusing any other.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace spindrift::store {

// schema/migrations, in order. A file's user_version counts those that it has had.
std::vector<std::string> migrations();

// Throws BadInput unless the file is a world that this release can read.
Database open_to_read(const std::string& path);

// The right to write to a world file, which one process has at a time.
class WritableFile {
public:
    // Creates an empty file if there is none, and changes nothing in one that exists. Throws BadInput as
    // `open_to_read` does, and std::runtime_error if another process has the right.
    explicit WritableFile(const std::string& path);

    // True until a world has been committed to it.
    [[nodiscard]] bool is_empty();
    // Call before the first write.
    void begin_writing();
    // Call within a transaction.
    void migrate();

    [[nodiscard]] Database& database() { return database_; }

private:
    // Closed after the database: closing any descriptor for a file drops SQLite's own locks on it.
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock_;
    Database database_;
};

// 0 if there is no such file.
std::int64_t file_size(const std::string& path);
bool same_file(const std::string& one, const std::string& other);

// Past this, the write-ahead log is cut back as soon as no reader needs it.
inline constexpr std::int64_t usual_wal_bytes = 8 << 20;

}  // namespace spindrift::store
