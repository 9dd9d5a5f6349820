// The figures that are sampled daily, under the names that they have in SQL, JSON and CSV.
#pragma once

#include <string>
#include <vector>

#include "sim/pipeline/census.hpp"

namespace spindrift::protocol {

const std::vector<std::string>& sea_sample_names();
std::vector<double> sea_sample(const sim::Census& census);

const std::vector<std::string>& port_sample_names();
// Every port's figures, laid end to end.
std::vector<double> port_samples(const sim::World& world);

}  // namespace spindrift::protocol
