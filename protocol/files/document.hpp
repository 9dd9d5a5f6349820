#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "protocol/files/origin.hpp"

namespace spindrift::protocol {

// Hands over the file's object, less its `$schema`, and puts the file's name on any BadInput.
void with_document(const Document& file, const std::function<void(nlohmann::json&)>& use);

// Whether two files say the same, however they are laid out and commented.
bool same_meaning(const Document& one, const Document& other);

}  // namespace spindrift::protocol
