#pragma once

#include "protocol/annals/records.hpp"
#include "server/legends/archive.hpp"

namespace spindrift::legends {

// Its holder, and then at most so many of those before, the latest first. Empty if nobody has held it.
std::vector<annals::Holding> holders_of(Archive& archive, annals::RecordKind record, std::size_t most_before);

}  // namespace spindrift::legends
