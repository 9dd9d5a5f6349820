// JSON text, from and for strangers.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace spindrift::protocol {

// Strict JSON, at most 32 deep, with no key repeated. Throws BadInput, which begins with `name`.
nlohmann::json parse_json(std::string_view text, std::string_view name);
// The same for a file that a person wrote, which may have comments and trailing commas.
nlohmann::json parse_document(std::string_view text, std::string_view name);
// The same for any number of objects or lists, one after another.
std::vector<nlohmann::json> parse_documents(std::string_view text, std::string_view name);

// In quotes and escaped, with any invalid UTF-8 replaced.
void append_json_string(std::string& out, std::string_view text);

}  // namespace spindrift::protocol
