// Records as JSON. An id is a number or null, an enum is its name, an EnumArray is an object, a variant is
// an object with a `kind`, and an unsigned 64-bit number is a string.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "protocol/records/parse_json.hpp"
#include "protocol/records/type.hpp"

namespace spindrift::protocol {

void append_json(std::string& out, Value value);

template <class Record>
std::string to_json_text(const Record& record) {
    std::string text;
    append_json(text, value_of(record));
    return text;
}

// For a record, call `json_of(value_of(record))`.
nlohmann::json json_of(Value value);

struct PatchOptions {
    // For what another release stored, whose keys may since have gone and whose ranges may have moved.
    bool lenient = false;
    // A variant given without its kind stays the kind that it is.
    bool keeps_kind = false;
    // If set, turns the JSON for an id into its number, or throws BadInput.
    std::function<std::uint32_t(IdKind, const nlohmann::json&)> find_id;
};

// Changes just what `json` mentions, though a list is replaced whole. Keys and names may be in any letter
// case. Throws BadInput with the path from `path` down, and what is allowed there.
void patch(MutableValue target, const nlohmann::json& json, const std::string& path,
           const PatchOptions& options = {}, const FieldRange& range = {});
void patch_from_text(MutableValue target, std::string_view text, const std::string& path,
                     const PatchOptions& options = {});

// What is left out takes its default.
template <class Record>
Record from_json(const nlohmann::json& json, const std::string& path) {
    Record record{};
    patch(mutable_value_of(record), json, path, {});
    return record;
}

template <class Record>
Record from_json_text(std::string_view text, const std::string& path) {
    Record record{};
    patch_from_text(mutable_value_of(record), text, path);
    return record;
}

}  // namespace spindrift::protocol
