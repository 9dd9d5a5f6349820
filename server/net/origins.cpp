#include "server/net/origins.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/records/bad_input.hpp"
#include "server/net/log.hpp"
#include "server/net/url.hpp"

namespace spindrift::net {
namespace {

using protocol::in_quotes;

constexpr std::string_view any_origin = "*";
// What a browser sends for a file or a sandboxed frame.
constexpr std::string_view no_origin = "null";

}  // namespace

std::string frame_ancestors(const std::vector<std::string>& origins) {
    std::string list;
    for (const std::string& text : origins) {
        const std::optional<std::string> origin = text == any_origin ? text : parse_origin(text);
        // These would end the list, or the directive.
        if (!origin || origin->find_first_of(";,' ") != std::string::npos) {
            throw protocol::BadInput(
                fmt::format("--embed-origin: {} must be a scheme and an ASCII host with no path, such as "
                            "https://forum.example, or * alone for every site",
                            in_quotes(text)));
        }
        list += (list.empty() ? "" : " ") + *origin;
    }
    return list.empty() ? "'none'" : list;
}

Origins::Origins(const std::vector<std::string>& allowed) {
    for (const std::string& text : allowed) {
        if (text == any_origin || text == no_origin) {
            allowed_.push_back(text);
        } else if (const auto origin = parse_origin(text); origin && text.find('*') == std::string::npos) {
            allowed_.push_back(*origin);
        } else {
            log_warning(fmt::format(
                "--allow-origin: {} matches no page: give a scheme and an ASCII host with no path, such as "
                "https://sea.example, or * alone for every site",
                in_quotes(text)));
        }
    }
}

bool Origins::allows(const std::string& origin, const std::string& host) const {
    const std::string page = parse_origin(origin).value_or(origin);
    return page == parse_origin("http://" + host) || page == parse_origin("https://" + host) ||
           std::any_of(allowed_.begin(), allowed_.end(),
                       [&](const std::string& allowed) { return allowed == any_origin || allowed == page; });
}

// Browsers say which site's page is asking. Programs send no Origin, and act for nobody but themselves.
void Origins::check(const HttpRequest& request) const {
    const std::string origin = request.header("Origin");
    const std::string host = request.header("Host");
    if (origin.empty() || allows(origin, host)) return;
    throw Problem(Code::forbidden,
                  fmt::format("Origin: {} is neither this server, {}, nor in its --allow-origin",
                              in_quotes(origin), in_quotes(host)));
}

Headers Origins::headers_for(const HttpRequest& request) const {
    Headers headers{{"Vary", "Origin"}};
    const std::string origin = request.header("Origin");
    if (origin.empty() || !allows(origin, request.header("Host"))) return headers;
    headers.emplace_back("Access-Control-Allow-Origin", origin);
    headers.emplace_back("Access-Control-Expose-Headers", "Allow, ETag, Retry-After, WWW-Authenticate");
    return headers;
}

bool Origins::is_preflight(const HttpRequest& request) {
    return request.method == "OPTIONS" && !request.header("Origin").empty() &&
           !request.header("Access-Control-Request-Method").empty();
}

HttpResponse Origins::answer_preflight(const HttpRequest& request) const {
    check(request);
    return {.status = 204,
            .headers = {{"Access-Control-Allow-Methods", "GET, HEAD, POST"},
                        {"Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, *"},
                        {"Access-Control-Max-Age", "600"}}};
}

}  // namespace spindrift::net
