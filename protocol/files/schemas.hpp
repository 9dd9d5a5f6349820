// JSON Schemas, from which editors complete and check a file. schema/ holds a current copy of each.
#pragma once

#include <string>

namespace spindrift::protocol {

std::string rules_schema();
std::string scenario_schema();
std::string intent_schema();

}  // namespace spindrift::protocol
