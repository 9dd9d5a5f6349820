#pragma once

#include <string>

namespace spindrift::sim {
struct Refusal;
}

namespace spindrift::protocol {

// Names the field at fault and what is allowed.
std::string explain(const sim::Refusal& refusal);

}  // namespace spindrift::protocol
