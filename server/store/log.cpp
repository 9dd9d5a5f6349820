#include "server/store/log.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "protocol/files/retired_rules.hpp"

namespace spindrift::store {

void log_info(const std::string& line) {
    spdlog::info(line);
}

void log_warning(const std::string& line) {
    spdlog::warn(line);
}

void log_error(const std::string& line) {
    spdlog::error(line);
}

void warn_of_retired_rules(const std::vector<protocol::Document>& rule_files) {
    for (const protocol::Document& file : rule_files) {
        for (const std::string& notice : protocol::retirement_notices(file)) log_warning(notice);
    }
}

void log_to_stderr() {
    spdlog::set_default_logger(spdlog::stderr_logger_mt("store"));
    spdlog::set_pattern("%l: %v");
}

}  // namespace spindrift::store
