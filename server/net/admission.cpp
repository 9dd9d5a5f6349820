#include "server/net/admission.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "protocol/records/bad_input.hpp"
#include "server/net/problem.hpp"
#include "server/net/text.hpp"

namespace spindrift::net {
namespace {

using Address = Admission::Address;

constexpr Address mapped_ipv4{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
constexpr int mapped_bits = 96;
constexpr int address_bits = 128;
constexpr int ipv6_user_bits = 64;
constexpr double burst_seconds = 5;

Address first_bits(Address address, int bits) {
    for (std::uint8_t& byte : address) {
        byte &= static_cast<std::uint8_t>(0xff00 >> std::clamp(bits, 0, 8));
        bits -= 8;
    }
    return address;
}

// Some proxies add a port: "192.0.2.1:50000" or "[2001:db8::1]:50000".
std::optional<Address> parse_address(std::string_view text) {
    if (text.starts_with('[')) text = text.substr(1, text.find(']') - 1);
    if (text.find(':') == text.rfind(':')) text = text.substr(0, text.find(':'));
    const std::string bare(text.substr(0, text.find('%')));
    Address address = mapped_ipv4;
    if (inet_pton(AF_INET, bare.c_str(), &address[mapped_bits / 8]) == 1) return address;
    if (inet_pton(AF_INET6, bare.c_str(), address.data()) == 1) return address;
    return std::nullopt;
}

std::string name_user(const Address& address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (first_bits(address, mapped_bits) == mapped_ipv4) {
        return inet_ntop(AF_INET, &address[mapped_bits / 8], text.data(), text.size());
    }
    if (address == parse_address("::1")) return "::1";
    const Address network = first_bits(address, ipv6_user_bits);
    return fmt::format("{}/{}", inet_ntop(AF_INET6, network.data(), text.data(), text.size()),
                       ipv6_user_bits);
}

}  // namespace

Admission::Admission(const Options& options)
    : options_(options), requests_({options.request_rate, options.request_rate * burst_seconds}) {
    for (const std::string& proxy : options.trusted_proxies) proxies_.push_back(parse_network(proxy));
}

Admission::Network Admission::parse_network(const std::string& text) {
    const std::size_t slash = text.find('/');
    const auto address = parse_address(text.substr(0, slash));
    const int implied = address && first_bits(*address, mapped_bits) == mapped_ipv4 ? mapped_bits : 0;
    int bits = address_bits - implied;
    const char* const end = text.data() + text.size();
    const bool whole = slash == std::string::npos ||
                       std::from_chars(&text[slash + 1], end, bits) == std::from_chars_result{end, {}};
    if (!address || !whole || bits < 0 || bits > address_bits - implied) {
        throw protocol::BadInput(fmt::format(
            "--trusted-proxy: {} must be an address or a network, such as 127.0.0.1 or 10.0.0.0/8",
            protocol::in_quotes(text)));
    }
    return {first_bits(*address, implied + bits), implied + bits};
}

bool Admission::trusts(const Address& address) const {
    return std::any_of(proxies_.begin(), proxies_.end(), [&](const Network& network) {
        return first_bits(address, network.bits) == network.address;
    });
}

bool Admission::is_proxy(const std::string& peer) const {
    const auto address = parse_address(peer);
    return address && trusts(*address);
}

// Each proxy appends whom it heard from, so only the end of the list can be believed.
std::string Admission::client_of(const std::string& peer, std::string_view forwarded_for) const {
    Address client = parse_address(peer).value_or(Address{});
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
    std::uint32_t& count = connections_by_client_[client];
    if (count >= most) {
        throw Problem(Code::too_many_requests, fmt::format("one client may hold {} connections", most));
    }
    ++count;
    return {this, [client](Admission* admission) {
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
