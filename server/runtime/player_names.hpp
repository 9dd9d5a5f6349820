// Which names a new player may take.
#pragma once

#include <string_view>

namespace spindrift::sim {
struct Muster;
}

namespace spindrift::host {

// Throws Problem if the name shows as nothing, or could pass for the admin's or another player's. The
// simulation does not ask this, so a journal replays the same under any ICU, and players already stored keep
// their names.
void require_distinct_name(const sim::Muster& muster, std::string_view name);

}  // namespace spindrift::host
