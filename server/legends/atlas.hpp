#pragma once

#include "protocol/legends/pages.hpp"
#include "server/legends/archive.hpp"

namespace spindrift::legends {

annals::Atlas atlas_of(Archive& archive);

}  // namespace spindrift::legends
