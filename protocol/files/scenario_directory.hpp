#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace spindrift::protocol {

// Finds ports or ships by number or by name, as they were before the scenario changed anything. Each search
// throws BadInput for what is not there.
class Directory {
public:
    explicit Directory(std::string_view noun) : noun_(noun) {}

    // In order of id.
    void add(std::uint32_t id, std::string_view name);

    // Null gives no id.
    [[nodiscard]] std::uint32_t find(const nlohmann::json& given) const;
    [[nodiscard]] std::uint32_t require(const nlohmann::json& given, const std::string& path) const;
    // An entry is chosen by its `id`, or failing that by its `name`.
    [[nodiscard]] std::uint32_t chosen_by(const nlohmann::json& entry, const std::string& path) const;

private:
    [[nodiscard]] std::uint32_t find_name(const std::string& name) const;

    std::string_view noun_;
    std::vector<std::uint32_t> ids_;
    std::map<std::string, std::uint32_t> by_name_;
};

}  // namespace spindrift::protocol
