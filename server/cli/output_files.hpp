#pragma once

#include <string>
#include <vector>

namespace spindrift::cli {

// Throws BadInput if the file could not be written, or is one of the inputs or a part of any world. It is
// left as it was. Call it with no world open: closing a file drops the process's locks on it.
void check_output(const std::string& flag, const std::string& path, const std::vector<std::string>& inputs);

// Under whatever names, and whether or not it exists yet.
bool is_same_file(const std::string& one, const std::string& other);

// Throws std::system_error.
void write_output(const std::string& path, const std::string& text);

}  // namespace spindrift::cli
