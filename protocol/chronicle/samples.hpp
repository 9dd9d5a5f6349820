// The figures that are sampled daily, under the names that they have in SQL, JSON and CSV.
#pragma once

#include <string>
#include <vector>

#include "sim/pipeline/census.hpp"

namespace spindrift::protocol {

const std::vector<std::string>& sea_sample_names();
std::vector<double> sea_sample(const sim::Census& census);

// These names, and then one for the price of each good.
std::vector<std::string> with_prices(std::vector<std::string> names);

}  // namespace spindrift::protocol
