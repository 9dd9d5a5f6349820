#include "server/store/upkeep.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "protocol/records/bad_input.hpp"
#include "server/store/history.hpp"
#include "server/store/world_file.hpp"

namespace spindrift::store {
namespace {

void flush_to_disk(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "re"), std::fclose);
    if (!file || fsync(fileno(file.get())) != 0)
        throw std::system_error(errno, std::generic_category(), path);
}

void require_unused(const std::string& path) {
    if (access(path.c_str(), F_OK) == 0) throw protocol::BadInput(path + " already exists; give a new name");
}

}  // namespace

void write_new_file(const std::string& path, const std::function<void(const std::string&)>& write) {
    require_unused(path);
    // A log left by some earlier file of this name would be played over the new one.
    require_unused(path + "-wal");
    const std::string plain = path.starts_with('/') ? path : "./" + path;
    const std::string folder = plain.substr(0, plain.rfind('/') + 1);
    if (access(folder.c_str(), W_OK) != 0) {
        throw protocol::BadInput("cannot write " + path + ": " + std::generic_category().message(errno));
    }
    const std::string partial = plain + ".partial-" + std::to_string(getpid());
    try {
        write(partial);
        flush_to_disk(partial);
        require_unused(path);
        if (std::rename(partial.c_str(), plain.c_str()) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot write " + path);
    } catch (...) {
        std::remove(partial.c_str());
        throw;
    }
    flush_to_disk(folder);
}

std::int64_t back_up(const std::string& path, const std::string& copy) {
    Database database = open_to_read(path);
    write_new_file(copy, [&](const std::string& partial) {
        try {
            database.prepare("VACUUM INTO ?").bind(partial).run();
        } catch (const DatabaseError& error) {
            throw std::runtime_error("cannot copy " + path + " to " + copy + ": " + error.what());
        }
    });
    Database written = open_to_read(copy);
    return read_head(written).tick;
}

std::int64_t prune(const std::string& path, std::int64_t keep_days, int keep_importance) {
    open_to_read(path);  // refuses what is not a world, where opening to write would make a file
    WritableFile file(path);
    Database& database = file.database();
    const sim::Tick before = read_head(database).tick - (keep_days * sim::ticks_per_day);
    file.begin_writing();
    Transaction transaction(database);
    database.prepare("DELETE FROM events WHERE tick < ? AND importance < ?")
        .bind(before, keep_importance)
        .run();
    const std::int64_t pruned = database.integer("SELECT changes()");
    database.prepare("UPDATE head SET pruned_tick = max(pruned_tick, ?)").bind(before).run();
    database.execute("INSERT INTO event_words (event_words) VALUES ('optimize')");
    transaction.commit();
    database.execute("PRAGMA temp_store = FILE; VACUUM");
    return pruned;
}

}  // namespace spindrift::store
