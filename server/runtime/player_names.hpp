// Which names a player may take.
#pragma once

#include <string_view>

#include "protocol/chronicle/redaction.hpp"
#include "sim/core/ids.hpp"

namespace spindrift::sim {
struct Muster;
}

namespace spindrift::host {

// Throws Problem if the name shows as nothing, or could pass for the admin's, another player's or a redacted
// one. The simulation does not ask this, so a journal replays the same under any ICU, and players already
// stored keep their names.
void require_distinct_name(const sim::Muster& muster, const protocol::Redactions& redactions,
                           std::string_view name, sim::PlayerId whose = {});

}  // namespace spindrift::host
