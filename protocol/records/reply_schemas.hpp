// JSON Schemas for what the server writes. What it reads is described in files/schemas.hpp.
#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>

#include "protocol/records/type.hpp"

namespace spindrift::protocol {

// Each named view and enum is described once, among an OpenAPI document's components, and referred to.
class ReplySchemas {
public:
    explicit ReplySchemas(nlohmann::ordered_json& components) : components_(components) {}

    // Throws std::logic_error if two different types have one name.
    nlohmann::ordered_json of(const Type& type);

private:
    nlohmann::ordered_json spelt_out(const Type& type);
    void add_members(nlohmann::ordered_json& object, const Type& record, bool required);

    nlohmann::ordered_json& components_;
    std::map<std::string_view, const Type*> named_;
};

}  // namespace spindrift::protocol
