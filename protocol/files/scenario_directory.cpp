#include "protocol/files/scenario_directory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/spelling.hpp"
#include "protocol/records/type.hpp"
#include "protocol/records/unicode.hpp"

namespace spindrift::protocol {

void Directory::add(std::uint32_t id, std::string_view name) {
    ids_.push_back(id);
    const auto [entry, is_new] = by_name_.emplace(folded(search_form(name)), id);
    if (!is_new) entry->second = no_id;
}

std::uint32_t Directory::find(const nlohmann::json& given) const {
    if (given.is_null()) return no_id;
    if (given.is_string()) return find_name(given.get_ref<const std::string&>());
    if (given.is_number() && std::binary_search(ids_.begin(), ids_.end(), given.get<double>())) {
        return given.get<std::uint32_t>();
    }
    if (ids_.empty()) throw BadInput(fmt::format("this sea has no {}s", noun_));
    refuse(std::string(noun_), fmt::format("a name, or an id from 0 to {}", ids_.back()), given);
}

std::uint32_t Directory::require(const nlohmann::json& given, const std::string& path) const {
    if (given.is_null()) throw BadInput(path + " needs an id: a number, or a name");
    try {
        return find(given);
    } catch (const BadInput& error) {
        throw BadInput(path + ": " + error.what());
    }
}

std::uint32_t Directory::chosen_by(const nlohmann::json& entry, const std::string& path) const {
    if (!entry.is_object()) refuse(path, "an object", entry);
    return require(member(entry, member(entry, "id").is_null() ? "name" : "id"), path);
}

std::uint32_t Directory::find_name(const std::string& name) const {
    const auto found = by_name_.find(folded(search_form(name)));
    if (found == by_name_.end()) {
        throw BadInput(
            fmt::format("no {} is called {} with this seed and number of islands", noun_, in_quotes(name)));
    }
    if (found->second == no_id) {
        throw BadInput(fmt::format("more than one {} is called {}; give an id", noun_, in_quotes(name)));
    }
    return found->second;
}

}  // namespace spindrift::protocol
