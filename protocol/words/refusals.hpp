#pragma once

#include <string>

namespace spindrift::sim {
struct Refusal;
}

namespace spindrift::protocol {

// Names the field at fault and what is allowed.
std::string explain(const sim::Refusal& refusal);
// For showing beside the control that would send the intent, where the field needs no naming.
std::string explain_alone(const sim::Refusal& refusal);

}  // namespace spindrift::protocol
