#include "server/api/host/request.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/spelling.hpp"
#include "protocol/records/unicode.hpp"
#include "server/net/log.hpp"
#include "server/net/text.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;
using nlohmann::json;
using protocol::in_quotes;

constexpr std::int64_t default_limit = 100;
constexpr std::int64_t longest_side_key = 64;

// An empty value, as a form sends for an empty box, is the same as none.
json fields_of(std::string_view query) {
    json fields = json::object();
    for (const auto& [name, value] : net::parse_query(query)) {
        if (!fields.emplace(name, value.empty() ? json() : json(value)).second) {
            throw Problem(Code::bad_request, in_quotes(name) + " is given twice; keep one");
        }
    }
    return fields;
}

}  // namespace

Request::Request(net::Call call, net::Reply reply)
    : call(std::move(call)),
      target_(net::parse_target(this->call.target).value_or(net::Target{})),
      reply_(std::move(reply)),
      fields_(std::make_unique<json>()) {}

Request::~Request() = default;

void Request::read_fields(std::span<const Parameter> parameters) {
    parameters_ = parameters;
    if (call.method == "GET") {
        *fields_ = fields_of(target_.query);
        side = text("side", longest_side_key).value_or("");
        fields_->erase("side");
    } else if (!target_.query.empty()) {
        throw Problem(Code::bad_request,
                      "this takes no query: fields go in the body, and a token in Authorization");
    } else {
        *fields_ = call.body.empty() && parameters.empty() ? json::object()
                                                           : protocol::parse_json(call.body, "body");
        if (!fields_->is_object()) throw Problem(Code::bad_request, "body: must be a JSON object");
    }
    if (call.method.empty()) {
        fields_->erase("type");
        fields_->erase("id");
    }
    for (const Parameter& parameter : parameters) {
        if (call.method == "POST" && parameter.may_be_the_body() && fields_->contains("kind"))
            *fields_ = json{{parameter.name, std::move(*fields_)}};
    }
    check_names();
}

void Request::check_names() const {
    std::vector<std::string_view> names;
    for (const Parameter& parameter : parameters_) names.push_back(parameter.name);
    for (const auto& [name, value] : fields_->items()) {
        if (std::ranges::find(names, name) != names.end()) continue;
        throw Problem(Code::bad_request, fmt::format("{} is not a field here; {}{}", in_quotes(name),
                                                     names.empty() ? "there are none" : "the fields are ",
                                                     net::join_list(names)));
    }
    constexpr std::array kinds{"a whole number", "a number",  "true or false",
                               "a string",       "an object", "a list"};
    for (const Parameter& parameter : parameters_) {
        if (!parameter.required || find(parameter.name) != nullptr) continue;
        throw Problem(Code::bad_request, fmt::format("{}: must be given, as {}", parameter.name,
                                                     kinds.at(static_cast<std::size_t>(parameter.kind))));
    }
}

const Parameter& Request::declared(std::string_view name) const {
    const auto found = std::ranges::find(parameters_, name, &Parameter::name);
    if (found == parameters_.end()) throw std::logic_error(fmt::format("the route does not take {}", name));
    return *found;
}

const json* Request::find(std::string_view name) const {
    const auto found = fields_->find(name);
    return found == fields_->end() || found->is_null() ? nullptr : &*found;
}

void Request::reject(std::string_view name, std::string_view allowed) const {
    const json& value = *find(name);
    const std::string given = value.is_string()       ? in_quotes(value.get_ref<const std::string&>())
                              : value.is_structured() ? std::string("an ") + value.type_name()
                                                      : value.dump();
    throw Problem(Code::bad_request, fmt::format("{}: must be {}, not {}", name, allowed, given));
}

std::optional<double> Request::number(std::string_view name, double least, double most) const {
    const json* const value = find(name);
    if (value == nullptr) return std::nullopt;
    // A query has only strings.
    const bool is_spelt = value->is_string() && call.method == "GET";
    const json number = is_spelt ? json::parse(value->get<std::string>(), nullptr, false) : *value;
    if (!number.is_number() || number.get<double>() < least || number.get<double>() > most) {
        reject(name, fmt::format("a number from {} to {}", least, most));
    }
    return number.get<double>();
}

// A query has only strings, and a browser sends 64-bit values as strings too.
std::optional<std::int64_t> Request::whole(std::string_view name, std::int64_t least,
                                           std::int64_t most) const {
    const json* const value = find(name);
    if (value == nullptr) return std::nullopt;
    const std::string digits = value->is_string() ? value->get<std::string>() : value->dump();
    const char* const end = digits.data() + digits.size();
    std::int64_t whole = 0;
    if (std::from_chars(digits.data(), end, whole) != std::from_chars_result{end, {}} || whole < least ||
        whole > most) {
        reject(name, most == INT64_MAX ? fmt::format("a whole number, {} or more", least)
                                       : fmt::format("a whole number from {} to {}", least, most));
    }
    return whole;
}

const json* Request::list(std::string_view name) const {
    const json* const value = find(name);
    const std::int64_t most = declared(name).most;
    if (value != nullptr && (!value->is_array() || value->empty() || std::cmp_greater(value->size(), most)))
        throw Problem(Code::bad_request, fmt::format("{}: must be a list of 1 to {} items", name, most));
    return value;
}

std::optional<bool> Request::flag(std::string_view name) const {
    const json* const value = find(name);
    if (value == nullptr) return std::nullopt;
    if (call.method == "GET" && (*value == "true" || *value == "false")) return *value == "true";
    if (!value->is_boolean()) reject(name, "true or false");
    return value->get<bool>();
}

// The value is not repeated, since it may be a token.
std::optional<std::string> Request::text(std::string_view name, std::int64_t longest) const {
    const json* const value = find(name);
    if (value == nullptr) return std::nullopt;
    if (!value->is_string() ||
        !net::fits(value->get_ref<const std::string&>(), static_cast<std::size_t>(longest))) {
        throw Problem(Code::bad_request,
                      fmt::format("{}: must be a string of at most {} characters", name, longest));
    }
    return value->get<std::string>();
}

std::optional<std::int64_t> Request::whole(std::string_view name) const {
    return whole(name, declared(name).least, declared(name).most);
}

std::optional<std::uint32_t> Request::id_in(std::string_view name) const {
    const auto number = whole(name);
    return number ? std::optional(static_cast<std::uint32_t>(*number)) : std::nullopt;
}

std::optional<double> Request::number(std::string_view name) const {
    return number(name, declared(name).range.least, declared(name).range.most);
}

std::optional<std::string> Request::text(std::string_view name) const {
    return text(name, declared(name).most);
}

std::string Request::line(std::string_view name) const {
    const std::string given = text(name).value_or("");
    if (protocol::has_controls(given))
        throw Problem(Code::bad_request,
                      fmt::format("{}: must be one line, with no control characters", name));
    const std::size_t first = given.find_first_not_of(' ');
    if (first == std::string::npos) return "";
    return protocol::tidied(given.substr(first, given.find_last_not_of(' ') + 1 - first));
}

std::size_t Request::limit() const {
    return static_cast<std::size_t>(whole("limit").value_or(default_limit));
}

void Request::answer(protocol::Value view) const {
    std::string text;
    append_json(text, view);
    reply_({.json = std::move(text), .session = new_session});
}

void Request::answer_as(std::string media_type, std::string body) const {
    reply_({.json = std::move(body), .media_type = std::move(media_type)});
}

void Request::refuse(Problem problem) const {
    reply_({.problem = std::move(problem)});
}

void Request::log(std::string_view deed) const {
    // What a guest does in a side world has no consequences, and anyone could fill the log with it.
    if (call.session.runner != net::live_runner && !identity.is_staff()) return;
    net::log_info(fmt::format("{} at {} {}", in_quotes(identity.name), call.client, deed));
}

std::function<void()> task_for(std::shared_ptr<Request> request, std::function<void()> work) {
    return [request = std::move(request), work = std::move(work)] {
        try {
            work();
        } catch (const std::exception&) {
            request->refuse(net::current_problem());
        }
    };
}

void require_room(bool offered) {
    if (!offered) throw Problem(Code::unavailable, "the server is too busy, or stopping: try again shortly");
}

}  // namespace spindrift::host
