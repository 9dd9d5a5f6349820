#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace spindrift::store {

class Database;

// Where a branch left another world, and what was changed there.
struct Parent {
    std::string world;
    std::string file;
    std::int64_t tick = 0;
    std::vector<std::string> settings;
    bool had_scenario = false;  // it is stored as the branch's own
    std::optional<std::string> dice_seed;
};

void write_parent(Database& database, const Parent& parent);
// None if the world is no branch, or if the record is damaged, which `verify` reports.
std::optional<Parent> read_parent(Database& database);

// As in "a branch of sea.db (world 5f3a) at day 41.50, with market.spread=0.1 and dice seed 3".
std::string describe(const Parent& parent);

}  // namespace spindrift::store
