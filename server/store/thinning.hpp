#pragma once

#include <cstdint>
#include <vector>

#include "server/store/database.hpp"

namespace spindrift::store {

// One item is kept in every `spacing` days for the last `recent_days`, then one in every `old_spacing`
// days, which doubles each time that age does. So what is kept grows with the logarithm of a world's age.
struct Retention {
    std::int64_t recent_days;
    std::int64_t spacing;
    std::int64_t old_spacing;
};

// A rewind within the last 100 days then replays at most five.
inline constexpr Retention checkpoint_retention{110, 5, 20};
inline constexpr Retention sample_retention{120, 1, 2};

// So that damage to the newest checkpoint costs only a short replay.
inline constexpr std::size_t newest_checkpoints_kept = 3;

// For days in rising order, which to keep: the first in each stretch.
std::vector<bool> survivors(const std::vector<std::int64_t>& days, const Retention& retention);

// Whatever later writes to the file, the samples up to and including that day will stay.
void keep_series_to(Database& database, std::int64_t last_day);

void drop_samples(Database& database, std::int64_t day);

// Drops the samples that will have aged out by that day. Call within a transaction.
void thin_samples(Database& database, std::int64_t today);

// Drops the states and samples that have aged out. Call within a transaction.
void thin_out(Database& database);

}  // namespace spindrift::store
