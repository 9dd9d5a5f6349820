#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/files/settings.hpp"
#include "server/runs/result.hpp"

namespace spindrift::runs {

// How the rules differ from this release's defaults.
std::vector<protocol::Setting> changed_rules(const sim::Rules& rules);

// One object, with no line end. A sweep's runs begin with their `settings`.
std::string report_json(const Result& result, const std::vector<protocol::Setting>& changed,
                        const std::vector<protocol::Setting>* settings = nullptr);
std::string report_text(const Result& result, const std::vector<protocol::Setting>& changed,
                        std::int64_t days);

std::string csv_heading();
std::string csv_row(const sim::World& world, const sim::Census& census);

}  // namespace spindrift::runs
