#include "server/clients/transport/target.hpp"

#include <boost/url/parse.hpp>

#include "protocol/records/bad_input.hpp"

namespace spindrift::clients {

Target parse_target(const std::string& url) {
    using boost::urls::scheme;
    // What follows the path means nothing here, and in an admin link it is a secret.
    const std::string typed = url.substr(0, url.find_first_of("?#"));
    const std::string whole = typed.find("://") == std::string::npos ? "http://" + typed : typed;
    const auto parsed = boost::urls::parse_uri(whole);
    if (parsed && parsed->has_userinfo()) throw protocol::BadInput("URL: must not hold a user or a password");

    const scheme kind = parsed ? parsed->scheme_id() : scheme::none;
    const bool secure = kind == scheme::https || kind == scheme::wss;
    const bool known = secure || kind == scheme::http || kind == scheme::ws;
    // Boost 1.81 takes a port that is too large, and gives some other number for it.
    if (!known || parsed->encoded_host().empty() ||
        (parsed->has_port() && parsed->port() != std::to_string(parsed->port_number()))) {
        throw protocol::BadInput(
            "URL: must be http://, https://, ws:// or wss://, such as http://127.0.0.1:8420, not " +
            protocol::in_quotes(typed));
    }

    Target target{
        .secure = secure,
        .host = parsed->host_address(),
        .port = std::to_string(parsed->has_port() ? parsed->port_number() : boost::urls::default_port(kind)),
        .authority = std::string(parsed->encoded_host_and_port()),
        .base = std::string(parsed->encoded_path())};
    if (target.base.ends_with("/ws")) target.base.resize(target.base.size() - 2);
    if (!target.base.ends_with('/')) target.base += '/';
    return target;
}

}  // namespace spindrift::clients
