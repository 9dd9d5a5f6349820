#include "server/api/openapi.hpp"

#include <nlohmann/json.hpp>

#include "protocol/files/schemas.hpp"
#include "protocol/intents/intent.hpp"
#include "protocol/records/reply_schemas.hpp"
#include "protocol/stream/channel.hpp"
#include "protocol/views/subject_type.hpp"
#include "server/net/messages.hpp"

namespace spindrift::host {
namespace {

using nlohmann::json;
using protocol::type_of;

json component(const std::string& kind, const std::string& name) {
    return {{"$ref", "#/components/" + kind + "/" + name}};
}

json content(const char* media, json schema) {
    return {{media, {{"schema", std::move(schema)}}}};
}

json schema_of(const Parameter& parameter) {
    json schema;
    switch (parameter.kind) {
        case Parameter::Kind::whole:
            schema = {{"type", "integer"}, {"minimum", parameter.least}};
            // A browser cannot hold every such number, so it may send digits.
            if (parameter.most == INT64_MAX) schema["type"] = {"integer", "string"};
            if (parameter.most <= UINT32_MAX) schema["maximum"] = parameter.most;
            return schema;
        case Parameter::Kind::number:
            schema["type"] = "number";
            if (parameter.range.bounded())
                schema.update({{"minimum", parameter.range.least}, {"maximum", parameter.range.most}});
            return schema;
        case Parameter::Kind::flag:
            return {{"type", "boolean"}};
        case Parameter::Kind::text:
            return {{"type", "string"}, {"maxLength", parameter.most}};
        case Parameter::Kind::list:
            return {{"type", "array"},
                    {"items", schema_of(takes::object({}, {}, parameter.type))},
                    {"minItems", parameter.least},
                    {"maxItems", parameter.most}};
        case Parameter::Kind::object:
            break;
    }
    if (parameter.type == nullptr) return {{"type", "object"}, {"additionalProperties", true}};
    if (parameter.type == &type_of<protocol::Intent>()) return component("schemas", "Intent");
    return protocol::input_schema(*parameter.type);
}

json fields_of(const std::vector<Parameter>& parameters) {
    json fields{{"type", "object"}, {"properties", json::object()}, {"additionalProperties", false}};
    for (const Parameter& parameter : parameters) {
        json& property = fields["properties"][parameter.name] = schema_of(parameter);
        property["description"] = parameter.meaning;
        if (parameter.required) fields["required"].push_back(parameter.name);
    }
    return fields;
}

json in_query(const Parameter& parameter) {
    json described{{"name", parameter.name},
                   {"in", "query"},
                   {"description", parameter.meaning},
                   {"schema", schema_of(parameter)}};
    if (!parameter.required) return described;
    described["required"] = true;
    described["example"] =
        parameter.kind == Parameter::Kind::text ? json(parameter.example) : json::parse(parameter.example);
    return described;
}

json operation(const std::string& id, const std::string& summary, json answer) {
    return {{"operationId", id},
            {"summary", summary},
            {"responses",
             {{"200", {{"description", "OK"}, {"content", std::move(answer)}}},
              {"default", component("responses", "Problem")}}}};
}

// A view has no route, since whichever process holds the socket answers it.
std::vector<Parameter> view_parameters() {
    constexpr std::int64_t longest_name = 64;
    std::vector<Parameter> parameters{
        takes::number("x", "The west edge").needed(),
        takes::number("y", "The north edge").needed(),
        takes::number("w", "The width").needed(),
        takes::number("h", "The height").needed(),
        takes::text("overlay", "One of the welcome's overlays", longest_name),
        takes::text("links", "One of the welcome's kinds of link", longest_name),
        takes::flag("lanes", "Whether to send the lanes"),
        takes::id("visitation", "The port whose visitation to send")};
    for (const auto& [name, subject] : protocol::channel_types()) {
        if (subject != nullptr) parameters.push_back(takes::id(name, "Whose channel of this name to send"));
    }
    return parameters;
}

class Document {
public:
    void add(const Route& route) {
        const Address& address = route.address;
        if (!address.method.empty())
            paths_[address.path][address.method == "GET" ? "get" : "post"] = over_http(route);
        if (!address.socket_type.empty())
            add_request(address.socket_type, route.summary, route.parameters, reply_of(route));
    }

    json finish() {
        const json probe = content("application/json", replies_.of(type_of<net::ProbeView>()));
        paths_["/healthz"]["get"] = operation("getHealth", "Whether the process answers", probe);
        paths_["/readyz"]["get"] = operation(
            "getReadiness", "Whether the world is being served; 503 gives the reason if not", probe);
        paths_["/metrics"]["get"] =
            operation("getMetrics", "Figures for Prometheus", content("text/plain", {{"type", "string"}}));
        const json problem{
            {"description", "Why not"},
            {"content", content("application/problem+json", replies_.of(type_of<net::ProblemView>()))}};
        for (const protocol::Type* message :
             {&type_of<net::WelcomeView>(), &type_of<net::SideEndedView>(), &type_of<net::ErrorView>()})
            replies_.of(*message);
        schemas_["Intent"] = protocol::input_schema(type_of<protocol::Intent>());
        add_request("view", "Says what to stream", view_parameters(), replies_.of(type_of<Nothing>()));
        schemas_["SocketRequests"] = requests_;
        return {{"openapi", "3.1.0"},
                {"info",
                 {{"title", "Spindrift"},
                  {"version", "1"},
                  {"description",
                   "The HTTP routes of an age-of-sail world server. A relay serves the same. Ignore fields "
                   "that you do not know. Any GET under /api/v1 also takes `side`, the key of a rewind or "
                   "drill to ask instead."}}},
                {"paths", paths_},
                {"components",
                 {{"schemas", schemas_},
                  {"responses", {{"Problem", problem}}},
                  {"securitySchemes", {{"token", {{"type", "http"}, {"scheme", "bearer"}}}}}}}};
    }

private:
    void add_request(const std::string& type, const std::string& summary,
                     const std::vector<Parameter>& parameters, const json& ack) {
        requests_["required"].push_back(type);
        requests_["properties"][type] = {{"type", "object"},
                                         {"description", summary},
                                         {"required", {"fields", "ack"}},
                                         {"properties", {{"fields", fields_of(parameters)}, {"ack", ack}}}};
    }

    json reply_of(const Route& route) {
        json choices;
        for (const protocol::Type* reply : route.handler.replies) choices.push_back(replies_.of(*reply));
        return choices.size() == 1 ? choices[0] : json{{"anyOf", choices}};
    }

    json over_http(const Route& route) {
        const std::string& media = route.handler.media_type;
        json described = operation(route.address.operation_id, route.summary,
                                   media.empty() ? content("application/json", reply_of(route))
                                                 : content(media.c_str(), {{"type", "string"}}));
        if (route.rank != Rank::watcher) described["security"] = json::array({{{"token", json::array()}}});
        if (route.address.path.find("{id}") != std::string::npos)
            described["parameters"].push_back({{"name", "id"},
                                               {"in", "path"},
                                               {"required", true},
                                               {"schema", schema_of(takes::id("id", ""))}});
        if (route.address.method == "GET") {
            for (const Parameter& parameter : route.parameters)
                described["parameters"].push_back(in_query(parameter));
            return described;
        }
        json body = fields_of(route.parameters);
        for (const Parameter& parameter : route.parameters) {
            if (parameter.may_be_the_body()) body = {{"anyOf", {body, schema_of(parameter)}}};
            if (parameter.name == "key")
                described["parameters"].push_back({{"name", "Idempotency-Key"},
                                                   {"in", "header"},
                                                   {"description", parameter.meaning},
                                                   {"schema", schema_of(parameter)}});
        }
        described["requestBody"] = {{"required", !route.parameters.empty()},
                                    {"content", content("application/json", body)}};
        return described;
    }

    json paths_;
    json requests_{
        {"type", "object"},
        {"description", "The socket's requests by `type`, each with its other fields and those of its ack"}};
    json schemas_;
    protocol::ReplySchemas replies_{schemas_};
};

}  // namespace

std::string openapi_document(const Routes& routes) {
    Document document;
    for (const Route& route : routes) document.add(route);
    return document.finish().dump(2) + "\n";
}

}  // namespace spindrift::host
