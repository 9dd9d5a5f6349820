// JSON Schemas, from which editors complete and check a file. schema/ holds a current copy of each.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "protocol/records/type.hpp"

namespace spindrift::protocol {

std::string rules_schema();
std::string scenario_schema();
std::string intent_schema(const Type& intent);

// Of what may be given for any record.
nlohmann::json input_schema(const Type& type);

}  // namespace spindrift::protocol
