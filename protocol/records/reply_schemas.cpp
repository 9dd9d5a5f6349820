#include "protocol/records/reply_schemas.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "protocol/records/spelling.hpp"

namespace spindrift::protocol {

using nlohmann::json;

json ReplySchemas::of(const Type& type) {
    if (type.name.empty()) return spelt_out(type);
    const std::string name(type.name);
    const auto [known, is_new] = named_.emplace(type.name, &type);
    if (known->second != &type) throw std::logic_error("two types are both called " + name);
    if (is_new) {
        json schema = spelt_out(type);
        if (!type.meaning.empty()) schema["description"] = type.meaning;
        components_[name] = std::move(schema);
    }
    return {{"$ref", "#/components/schemas/" + name}};
}

void ReplySchemas::add_members(json& object, const Type& record, bool required) {
    if (record.shape == Shape::keyed) object["additionalProperties"] = of(*record.element);
    if (record.shape != Shape::record) return;
    for (const Field& field : record.fields) {
        const bool always = field.type->shape != Shape::omitted;
        const Type& type = always ? *field.type : *field.type->element;
        if (field.name.empty()) {
            add_members(object, type, required && always);
            continue;
        }
        json property = of(type);
        if (!field.range.meaning.empty()) property["description"] = field.range.meaning;
        object["properties"][std::string(field.name)] = std::move(property);
        if (required && always) object["required"].push_back(field.name);
    }
}

json ReplySchemas::spelt_out(const Type& type) {
    json schema;
    switch (type.shape) {
        case Shape::boolean:
            return {{"type", "boolean"}};
        case Shape::natural:
            return {{"type", type.size == 8 ? "string" : "integer"}};
        case Shape::integer:
            return {{"type", "integer"}};
        case Shape::real:
            return {{"type", "number"}};
        case Shape::text:
            return {{"type", "string"}};
        case Shape::choice:
            return {{"type", "string"}, {"enum", field_names(type)}};
        case Shape::id:
            return {{"type", {"integer", "null"}}};
        case Shape::record:
        case Shape::keyed:
            schema["type"] = "object";
            if (type.fields.empty()) schema["additionalProperties"] = false;
            add_members(schema, type, true);
            break;
        case Shape::array:
        case Shape::list:
            return {{"type", "array"}, {"items", of(*type.element)}};
        case Shape::optional:
        case Shape::omitted:
            return {{"anyOf", {of(*type.element), {{"type", "null"}}}}};
        case Shape::stored:
            return of(*type.element);
        case Shape::either:
            for (const Field& alternative : type.fields) schema["anyOf"].push_back(of(*alternative.type));
            break;
        case Shape::variant:
            for (const Field& alternative : type.fields) {
                json choice = spelt_out(*alternative.type);
                choice.erase("additionalProperties");
                choice["properties"]["kind"]["const"] = alternative.name;
                choice["required"].push_back("kind");
                schema["oneOf"].push_back(std::move(choice));
            }
    }
    return schema;
}

}  // namespace spindrift::protocol
