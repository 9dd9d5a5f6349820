// One folder as a kernel and a disk hold it between them: what reads back, what is safe, and what is neither
// safe nor lost yet.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "sim/core/random.hpp"

namespace spindrift::store {

class DiskFile {
public:
    explicit DiskFile(const std::string& bytes = {}) : cached_(bytes), safe_(bytes) {}

    void write(std::size_t offset, std::string_view bytes);
    void truncate(std::size_t size);
    void sync();
    // Each change since the last sync reaches the disk or not, and a write may do so in only some of its
    // sectors. All still reads back, and no later sync makes it good: so it is after a sync fails on Linux.
    void spill(sim::Dice& dice);
    void forget_cache() { cached_ = safe_; }

    [[nodiscard]] const std::string& cached() const { return cached_; }

private:
    struct Change {
        std::size_t offset = 0;
        std::string bytes;  // none if the file was cut there
    };

    std::string cached_;
    std::string safe_;
    std::vector<Change> unsynced_;
};

class Disk {
public:
    // What the folder holds is taken to be safe.
    explicit Disk(std::string folder);

    // Makes it if need be.
    std::shared_ptr<DiskFile> open(const std::string& path);
    void remove(const std::string& path);
    void sync_folder();
    void cut_power(sim::Dice& dice);
    // Makes the real folder hold just what would read back.
    void lay_out() const;

private:
    std::string folder_;
    // All that each name has stood for since the folder was last synced, oldest first. Null is no file.
    std::map<std::string, std::vector<std::shared_ptr<DiskFile>>> names_;
};

}  // namespace spindrift::store
