// Fields that a release stored in one record and that now belong to another. Its checkpoints still open
// whole.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "sim/state/state.hpp"

namespace spindrift::protocol {

// As `load_checkpoint`, but a field that has moved is put where it now lives.
std::set<std::string> load_world_state(sim::State& state, std::string_view bytes);

}  // namespace spindrift::protocol
