#include "server/net/admission.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/records/bad_input.hpp"
#include "server/net/problem.hpp"
#include "server/net/text.hpp"

namespace spindrift::net {
namespace {

constexpr double burst_seconds = 5;

}  // namespace

Admission::Admission(const Options& options)
    : options_(options), requests_({options.request_rate, options.request_rate * burst_seconds}) {
    for (const std::string& proxy : options.trusted_proxies) {
        const auto network = parse_network(proxy);
        if (!network) {
            throw protocol::BadInput(fmt::format(
                "--trusted-proxy: {} must be an address or a network, such as 127.0.0.1 or 10.0.0.0/8",
                protocol::in_quotes(proxy)));
        }
        proxies_.push_back(*network);
    }
}

bool Admission::trusts(const IpAddress& address) const {
    return std::any_of(proxies_.begin(), proxies_.end(),
                       [&](const Network& network) { return network.holds(address); });
}

bool Admission::is_proxy(const std::string& peer) const {
    const auto address = parse_address(peer);
    return address && trusts(*address);
}

// Each proxy appends whom it heard from, so only the end of the list can be believed.
std::string Admission::client_of(const std::string& peer, std::string_view forwarded_for) const {
    IpAddress client = parse_address(peer).value_or(IpAddress{});
    for (auto hops = split_list(forwarded_for); !hops.empty() && trusts(client); hops.pop_back()) {
        const auto hop = parse_address(hops.back());
        if (!hop) break;
        client = *hop;
    }
    return name_user(client);
}

Admission::Pass Admission::admit_connection() {
    if (connections_ >= options_.max_connections) {
        throw Problem(Code::unavailable,
                      fmt::format("the server is full: it takes {} connections", options_.max_connections));
    }
    ++connections_;
    return {this, [](Admission* admission) { --admission->connections_; }};
}

bool Admission::spares(const std::string& client) const {
    return !options_.max_per_client && (client == "127.0.0.1" || client == "::1");
}

Admission::Pass Admission::admit_client(const std::string& client) {
    if (spares(client)) return {};
    const std::uint32_t most = options_.max_per_client.value_or(default_per_client);
    const std::lock_guard lock(clients_mutex_);
    std::uint32_t& count = connections_by_client_[client];
    if (count >= most) {
        throw Problem(Code::too_many_requests, fmt::format("one client may hold {} connections", most));
    }
    ++count;
    return {this, [client](Admission* admission) {
                const std::lock_guard giving_up(admission->clients_mutex_);
                if (--admission->connections_by_client_[client] == 0)
                    admission->connections_by_client_.erase(client);
            }};
}

void Admission::admit_request(const std::string& client) {
    if (requests_.spend(client)) return;
    throw Problem(Code::too_many_requests,
                  fmt::format("one client may make {} requests a second", options_.request_rate));
}

}  // namespace spindrift::net
