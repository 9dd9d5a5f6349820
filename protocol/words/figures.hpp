// Numbers as a sentence would have them.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace spindrift::protocol {

// "1,250"
std::string whole_text(double value);
// "35%"
std::string percent(double share);
// "1 day", "0.4 days", "12 days"
std::string span_of_days(double days);
// "1 settler", "10 settlers"; empty if it rounds to none.
std::string counted(double value, std::string_view one, std::string_view many);
// "120 gold"; empty if it rounds to none.
std::string measured(double value, std::string_view stuff);
// Those of the parts that are not empty.
std::string joined(std::initializer_list<std::string> parts, std::string_view between = " ");
// "precious metal" for precious_metal.
std::string spaced(std::string_view name);

}  // namespace spindrift::protocol
