// Rules given one at a time, as "market.spread=0.1". Each becomes a rules file, and is judged as one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/files/origin.hpp"

namespace spindrift::sim {
struct Rules;
}

namespace spindrift::protocol {

struct Setting {
    std::string key;
    std::string value;  // JSON

    [[nodiscard]] std::string text() const { return key + "=" + value; }
    [[nodiscard]] Document file() const;
};

// A value that is neither JSON nor a number is text. Both throw BadInput.
Setting parse_setting(std::string_view text);
// One for each value of "market.spread=0.02,0.05". Commas inside brackets or quotes part nothing.
std::vector<Setting> parse_settings(std::string_view text);

// Those that would turn one set of rules into the other.
std::vector<Setting> settings_between(const sim::Rules& was, const sim::Rules& now);

// As {"market.spread":0.1}, and as "market.spread=0.1, goods.ale.base_price=9".
std::string settings_json(const std::vector<Setting>& settings);
std::string settings_text(const std::vector<Setting>& settings);

}  // namespace spindrift::protocol
