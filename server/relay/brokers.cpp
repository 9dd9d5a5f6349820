#include "server/relay/brokers.hpp"

#include <algorithm>
#include <boost/url/parse.hpp>

#include "protocol/records/bad_input.hpp"
#include "server/net/text.hpp"

namespace spindrift::relay {
namespace {

struct Parts {
    bool secure = false;
    std::string sign_in;  // with its @
    std::string address;
};

// The URL is not repeated, since it may hold a password.
protocol::BadInput refusal(const std::string& why) {
    return protocol::BadInput("--nats: must be a URL such as nats://127.0.0.1:4222 or tls://host:4222, but " +
                              why);
}

// libnats takes a password as it stands, up to the last @, so only what follows is held to the rules of URLs.
Parts take_apart(std::string_view url) {
    const bool secure = url.starts_with("tls://");
    if (const std::size_t end = url.find("://"); end != std::string_view::npos) {
        if (!secure && !url.starts_with("nats://")) throw refusal("it has another scheme");
        url.remove_prefix(end + 3);
    }
    const std::string sign_in(url.substr(0, url.rfind('@') + 1));
    const std::string rest = "nats://" + std::string(url.substr(sign_in.size()));
    const auto parsed = boost::urls::parse_uri(rest);
    // Boost 1.81 takes a port that is too large, and gives some other number for it.
    if (!parsed || (parsed->has_port() && parsed->port() != std::to_string(parsed->port_number())))
        throw refusal("its host or port is malformed");
    return {secure, sign_in, std::string(parsed->encoded_host_and_port())};
}

}  // namespace

std::vector<Broker> parse_brokers(const std::string& list) {
    std::vector<Parts> all;
    for (const std::string_view url : net::split_list(list)) all.push_back(take_apart(url));
    if (all.empty()) throw refusal("it is empty");

    const bool secure = std::ranges::any_of(all, &Parts::secure);
    const auto signing = std::ranges::find_if(all, [](const Parts& one) { return !one.sign_in.empty(); });
    std::vector<Broker> brokers;
    for (const Parts& one : all) {
        const std::string& sign_in =
            one.sign_in.empty() && signing != all.end() ? signing->sign_in : one.sign_in;
        brokers.push_back({"nats://" + sign_in + one.address, one.address, secure});
    }
    return brokers;
}

}  // namespace spindrift::relay
