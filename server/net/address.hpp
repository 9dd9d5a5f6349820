// Clients' addresses, and networks of them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace spindrift::net {

using IpAddress = std::array<std::uint8_t, 16>;  // IPv4 is mapped into IPv6

std::optional<IpAddress> parse_address(std::string_view text);
// An IPv6 user is a /64.
std::string name_user(const IpAddress& address);

struct Network {
    IpAddress address{};
    int bits = 0;

    [[nodiscard]] bool holds(const IpAddress& other) const;
    [[nodiscard]] bool overlaps(const Network& other) const {
        return holds(other.address) || other.holds(address);
    }
};

// "10.0.0.0/8", or an address by itself.
std::optional<Network> parse_network(const std::string& text);

}  // namespace spindrift::net
