// Keeps a unit that can see describe.hpp from describing the state's records all over again.
#pragma once

#include "protocol/records/type.hpp"
#include "sim/pipeline/census.hpp"
#include "sim/state/event.hpp"
#include "sim/state/intent.hpp"
#include "sim/state/state.hpp"

namespace spindrift::protocol {

#define DESCRIBED(...) extern template const Type& type_of<__VA_ARGS__>();
#include "protocol/records/types.def"
#undef DESCRIBED

}  // namespace spindrift::protocol
