// What an operator does to a world file.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/store/parent.hpp"

#include "server/store/files.hpp"

namespace spindrift::store {

// A consistent, compact copy of a world, live or not, as a new file. Returns the copy's tick. If the world
// has damaged rows the copy is made all the same, and then this throws. `gives_up` is asked during the
// copying.
std::int64_t back_up(const std::string& path, const std::string& copy,
                     const std::function<bool()>& gives_up = {});

struct Restored {
    std::int64_t tick = 0;
    std::string set_aside;  // the new name of the file that was there, if any
};

// Puts a checked copy of `backup` at `path`, whose world must not be running.
Restored restore(const std::string& backup, const std::string& path);

// Deletes events older than `keep_days` unless they are at least as important as `keep_importance`, and
// gives the space back. The world must not be running. Returns how many went. A failure says whether they
// did.
std::int64_t prune(const std::string& path, std::int64_t keep_days, int keep_importance);

struct VerifyReport {
    std::int64_t from_tick =
        0;  // where the replay began; earlier history is an older release's, or was not asked for
    std::int64_t tick = 0;
    std::int64_t digests = 0;
    std::int64_t intents = 0;
    std::int64_t events = 0;
    std::int64_t older_checkpoints = 0;  // from older releases: opened, but not replayed
    std::string digest;                  // of the world at `tick`, if the replay came that far
    std::vector<std::string> faults;
    std::optional<Parent> parent;
};

// Checks the file's structure and checksums, opens every checkpoint, and lives the history again from the
// last checkpoint at or before `from_tick`, comparing digests and events. `progress` is told the share done.
VerifyReport verify(const std::string& path, std::int64_t from_tick,
                    const std::function<void(double)>& progress);

// For a reader of a world of an older format, which it must not change: a copy that is up to date, and
// is deleted with what this returns. Null if the world itself is.
std::unique_ptr<PartialFile> copy_if_older(const std::string& path);

}  // namespace spindrift::store
