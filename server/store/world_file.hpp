// Opening a world file, and refusing any other.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"
#include "server/store/files.hpp"
#include "server/store/wal.hpp"

namespace spindrift::store {

// schema/migrations, in order. A file's user_version counts those that it has had.
std::vector<std::string> migrations();
// Call within a transaction.
void migrate(Database& database);

// The writer appends and seldom reads back, so a small page cache serves it.
inline constexpr int usual_cache_kib = 512;
void set_cache(Database& database, int kib);

// Needs no right to write, and leaves nothing beside the file that was not there. Throws BadInput unless the
// file is a world that this release can read.
Database open_to_read(const std::string& path);

// The right to write to a world file, which one process has at a time, for a file that is about to be
// replaced and may be damaged. Throws as WritableFile does.
OpenFile claim_to_replace(const std::string& path);

// Whether `path` names the world's file, or one of those that SQLite keeps beside it.
bool is_part_of_world(const std::string& path, const std::string& world_path);

// What someone else has done to a file that is being written.
enum class Mishap : std::uint8_t { none, deleted, replaced, overwritten, wal_deleted };

// As in "world.db has been deleted or moved".
std::string describe(Mishap mishap);

// The right to write to a world file, which one process has at a time.
class WritableFile {
public:
    // Creates an empty file if there is none, and changes nothing in one that exists. Throws BadInput as
    // `open_to_read` does, and std::runtime_error if another process has the right.
    explicit WritableFile(const std::string& path);
    WritableFile(const WritableFile&) = delete;
    WritableFile& operator=(const WritableFile&) = delete;
    ~WritableFile();

    // True until a world has been committed to it.
    [[nodiscard]] bool is_empty();
    // Call before the first write to a file that holds a world. Those below are for after it.
    void begin_writing();

    // Gives its free pages back to the disk, which needs room for a copy of it.
    void shrink();

    // Looks afresh until there has been one. From then on nothing more may be written.
    Mishap mishap();
    // After a mishap, once the world is safe elsewhere: leaves no log to trouble the next file of this name.
    void withdraw();

    [[nodiscard]] Database& database() { return database_; }
    [[nodiscard]] WalKeeper& wal() { return *wal_; }

private:
    [[nodiscard]] Mishap look_for_mishap() const;

    // Closed after the database: closing any descriptor for a file drops SQLite's own locks on it.
    OpenFile lock_;
    std::optional<FileId> id_;
    Database database_;
    std::optional<WalKeeper> wal_;
    std::vector<std::pair<std::string, std::optional<FileId>>> side_files_;
    Mishap mishap_ = Mishap::none;
};

}  // namespace spindrift::store
