#include "server/net/url.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/parse_query.hpp>
#include <boost/url/rfc/pchars.hpp>

#include "protocol/records/bad_input.hpp"

namespace spindrift::net {
namespace {

namespace urls = boost::urls;

// Any bytes make a valid path and query this way, and decoding it once gives them back.
std::string escaped(std::string_view text) {
    return urls::encode(text, urls::pchars + "/?");
}

// Boost 1.81 takes a name such as 10.0.0.1.example for an address and rubbish, unless its dots are escaped.
std::string escaped_url(std::string_view text) {
    constexpr std::string_view before_host = "://";
    if (text.find(before_host) == std::string_view::npos) return {};
    const std::size_t host_at = text.find(before_host) + before_host.size();
    const std::size_t path_at = std::min(text.find_first_of("/?", host_at), text.size());
    std::string host(text.substr(host_at, path_at - host_at));
    if (!host.starts_with('[')) boost::replace_all(host, ".", "%2E");
    return std::string(text.substr(0, host_at)) + host + escaped(text.substr(path_at));
}

bool names_a_site(const urls::result<urls::url_view>& url) {
    return url && url->has_authority() && !url->has_userinfo();
}

}  // namespace

std::optional<Target> parse_target(std::string_view text) {
    if (text == "*") return Target{.path = "*"};
    const bool whole = !text.starts_with('/');
    const std::string valid = whole ? escaped_url(text) : escaped(text);
    const auto url = whole ? urls::parse_absolute_uri(valid) : urls::parse_origin_form(valid);
    Target target;
    if (whole) {
        if (!names_a_site(url) || url->encoded_host().empty()) return std::nullopt;
        if (url->scheme_id() != urls::scheme::http && url->scheme_id() != urls::scheme::https) {
            return std::nullopt;
        }
        target.host = url->host() + (url->has_port() ? ":" : "") + std::string(url->port());
    }
    target.path = url.value().encoded_path().empty() ? "/" : url->encoded_path().decode();
    target.query = url->encoded_query().decode();
    return target;
}

std::vector<std::pair<std::string, std::string>> parse_query(std::string_view query) {
    // The sender's own escapes are left to be decoded.
    const std::string valid = boost::replace_all_copy(escaped(query), "%25", "%");
    const auto params = urls::parse_query(valid);
    if (!params) throw protocol::BadInput("the query has a % without two hex digits; write %25 for the sign");
    urls::encoding_opts form;
    form.space_as_plus = true;
    std::vector<std::pair<std::string, std::string>> fields;
    for (const auto& param : *params) {
        if (param.key.empty() && !param.has_value) continue;
        fields.emplace_back(param.key.decode(form), param.value.decode(form));
    }
    return fields;
}

std::optional<std::string> parse_origin(std::string_view text) {
    const std::string valid = escaped_url(text);
    const auto url = urls::parse_absolute_uri(valid);
    if (!names_a_site(url) || url->encoded_path().size() > 1 || url->has_query()) return std::nullopt;
    std::string origin = std::string(url->scheme()) + "://";
    origin += url->host_type() == urls::host_type::ipv6 ? "[" + url->host_ipv6_address().to_string() + "]"
                                                        : url->host();
    const std::string port(url->port());
    // Boost 1.81 lets a port above 65535 wrap round.
    if (!port.empty() && port != std::to_string(url->port_number())) return std::nullopt;
    if (!port.empty() && port != std::to_string(urls::default_port(url->scheme_id()))) origin += ":" + port;
    return boost::to_lower_copy(origin, std::locale::classic());
}

}  // namespace spindrift::net
