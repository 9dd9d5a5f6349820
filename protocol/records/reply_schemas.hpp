// JSON Schemas for what the server writes. What it reads is described in files/schemas.hpp.
#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>

#include "protocol/records/type.hpp"

namespace spindrift::protocol {

// Each named view and enum is described once, among an OpenAPI document's components, and referred to.
class ReplySchemas {
public:
    explicit ReplySchemas(nlohmann::json& components) : components_(components) {}

    // Throws std::logic_error if two different types have one name.
    nlohmann::json of(const Type& type);

private:
    nlohmann::json spelt_out(const Type& type);
    void add_members(nlohmann::json& object, const Type& record, bool required);

    nlohmann::json& components_;
    std::map<std::string_view, const Type*> named_;
};

}  // namespace spindrift::protocol
