// The log goes to stderr from a thread of its own, so a slow terminal delays nothing else.
#pragma once

#include <string>
#include <string_view>

namespace spindrift::net {

// `format` is "text" or "json", and `level` is "info", "warning" or "error". Either way an entry is
// one line, in which no text can act on a terminal.
void start_log(const std::string& format, const std::string& level);

void log_info(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);

}  // namespace spindrift::net
