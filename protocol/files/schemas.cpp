#include "protocol/files/schemas.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "protocol/files/content_type.hpp"
#include "protocol/files/rules_type.hpp"
#include "protocol/files/scenario_realms.hpp"
#include "protocol/files/scenario_relations.hpp"
#include "protocol/files/scenario_stirs.hpp"
#include "protocol/files/scenario_type.hpp"
#include "protocol/records/spelling.hpp"

namespace spindrift::protocol {
namespace {

using nlohmann::json;

json any_of(json choices) {
    return {{"anyOf", std::move(choices)}};
}

json of_type(const char* name) {
    return {{"type", name}};
}

json list_of(json item) {
    return {{"type", "array"}, {"items", std::move(item)}};
}

json object_of(json properties) {
    return {{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

json bound(double number) {
    return number == std::floor(number) ? json(static_cast<std::int64_t>(number)) : json(number);
}

json reference(const std::string& name) {
    return {{"$ref", "#/definitions/" + name}};
}

struct Schemas {
    // A scenario may give a port or ship by name, and a variant without its kind.
    bool for_scenario = false;

    [[nodiscard]] json id() const {
        return {{"type", for_scenario ? json{"integer", "string", "null"} : json{"integer", "null"}},
                {"minimum", 0}};
    }

    [[nodiscard]] json properties(const Type& record, const FieldRange& range) const {
        json properties = json::object();
        for (const Field& field : record.fields) {
            json& property = properties[std::string(field.name)];
            property = of(*field.type, field.range.bounded() ? field.range : range);
            std::string description(field.range.meaning);
            if (!field.range.unit.empty())
                description += (description.empty() ? "(" : " (") + std::string(field.range.unit) + ")";
            if (!description.empty()) property["description"] = description;
        }
        return properties;
    }

    [[nodiscard]] json alternatives(const Type& variant) const {
        json choices = json::array();
        for (const Field& alternative : variant.fields) {
            json& choice = choices.emplace_back(object_of(properties(*alternative.type, {})));
            choice["properties"]["kind"]["const"] = alternative.name;
            if (!for_scenario) choice["required"] = json::array({"kind"});
        }
        return any_of(choices);
    }

    [[nodiscard]] json of(const Type& type, const FieldRange& range = {}) const {
        if (is_number(type)) {
            const FieldRange bounds = range.bounded() ? range : widest_range(type);
            const bool is_wide = type.shape == Shape::natural && type.size == 8;
            return {{"type", is_wide ? json{"integer", "string"}
                                     : json(type.shape == Shape::real ? "number" : "integer")},
                    {"minimum", bound(bounds.least)},
                    {"maximum", bound(bounds.most)}};
        }
        switch (type.shape) {
            case Shape::boolean:
                return of_type("boolean");
            case Shape::text:
                return of_type("string");
            case Shape::choice:
                return {{"enum", field_names(type)}};
            case Shape::id:
                return id();
            case Shape::record:
                return is_condition(type) ? reference("condition") : object_of(properties(type, range));
            case Shape::optional:
                return any_of(json::array({of(*type.element, range), of_type("null")}));
            case Shape::variant:
                return alternatives(type);
            case Shape::stored:
                return {{"type", "object"}, {"additionalProperties", true}};
            default:
                return list_of(of(*type.element, range));
        }
    }
};

std::string published(json schema, const char* title) {
    if (schema.contains("properties")) schema["properties"]["$schema"] = of_type("string");
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = title;
    // Editors built on VS Code's JSON service read these two.
    schema["allowComments"] = true;
    schema["allowTrailingCommas"] = true;
    return schema.dump(2) + "\n";
}

}  // namespace

std::string rules_schema() {
    json schema = Schemas{}.of(rules_type());
    for (const Field& field : rules_type().fields) {
        if (field.type->shape != Shape::list) continue;
        const std::string entry =
            field.name == "chance_events" ? "chance_event" : "entry_of_" + std::string(field.name);
        json& list = schema["properties"][std::string(field.name)];
        schema["definitions"][entry] = list["items"];
        const json by_name{
            {"type", "object"},
            {"additionalProperties", any_of(json::array({reference(entry), of_type("null")}))}};
        list = any_of(json::array({by_name, list_of(reference(entry))}));
    }
    schema["definitions"]["condition"] = object_of(Schemas{}.properties(condition_type(), {}));
    return published(schema, "Spindrift rules");
}

std::string scenario_schema() {
    const Schemas schemas{.for_scenario = true};
    json schema = object_of({
        {"tick", schemas.of(type_of<sim::Tick>(), start_tick)},
        {"weather", schemas.of(scenario_weather_type())},
        {"lanes", schemas.of(scenario_lanes_type())},
        {"remove_ships", any_of(json::array({json{{"const", "all"}}, list_of(schemas.id())}))},
        {"every_port", reference("port")},
        {"ports", list_of(reference("port"))},
        {"every_ship", reference("ship")},
        {"ships", list_of(reference("ship"))},
        {"new_ships", list_of(reference("ship"))},
        {"remove_realms", any_of(json::array({json{{"const", "all"}}, list_of(schemas.id())}))},
        {"realms", list_of(schemas.of(realm_draft_type()))},
        {"relations", list_of(schemas.of(relation_draft_type()))},
        {"new_storms", list_of(schemas.of(storm_draft_type()))},
        {"gifts", list_of(schemas.of(gift_draft_type()))},
        {"start_events", list_of(schemas.of(event_draft_type()))},
        {"opinions", list_of(schemas.of(opinion_draft_type()))},
    });
    schema["definitions"]["port"] = schemas.of(port_draft_type());
    schema["definitions"]["ship"] = schemas.of(ship_draft_type());
    return published(schema, "Spindrift scenario");
}

json input_schema(const Type& type) {
    return Schemas{}.of(type);
}

std::string intent_schema(const Type& intent) {
    return published(input_schema(intent), "Spindrift intent");
}

}  // namespace spindrift::protocol
