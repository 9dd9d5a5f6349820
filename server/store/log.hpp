// The store's lines in the log, so that one unit compiles the logging library.
#pragma once

#include <string>
#include <vector>

#include "protocol/files/origin.hpp"

namespace spindrift::store {

void log_info(const std::string& line);
void log_warning(const std::string& line);
void log_error(const std::string& line);
void warn_of_retired_rules(const std::vector<protocol::Document>& rule_files);

// For a command that sets up no logging of its own.
void log_to_stderr();

}  // namespace spindrift::store
