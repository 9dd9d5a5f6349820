#include "server/net/address.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace spindrift::net {
namespace {

constexpr IpAddress mapped_ipv4{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
constexpr int mapped_bits = 96;
constexpr int address_bits = 128;
constexpr int ipv6_user_bits = 64;

IpAddress first_bits(IpAddress address, int bits) {
    for (std::uint8_t& byte : address) {
        byte &= static_cast<std::uint8_t>(0xff00 >> std::clamp(bits, 0, 8));
        bits -= 8;
    }
    return address;
}

}  // namespace

// Some proxies add a port: "192.0.2.1:50000" or "[2001:db8::1]:50000".
std::optional<IpAddress> parse_address(std::string_view text) {
    if (text.starts_with('[')) text = text.substr(1, text.find(']') - 1);
    if (text.find(':') == text.rfind(':')) text = text.substr(0, text.find(':'));
    const std::string bare(text.substr(0, text.find('%')));
    IpAddress address = mapped_ipv4;
    if (inet_pton(AF_INET, bare.c_str(), &address[mapped_bits / 8]) == 1) return address;
    if (inet_pton(AF_INET6, bare.c_str(), address.data()) == 1) return address;
    return std::nullopt;
}

std::string name_user(const IpAddress& address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (first_bits(address, mapped_bits) == mapped_ipv4) {
        return inet_ntop(AF_INET, &address[mapped_bits / 8], text.data(), text.size());
    }
    if (address == parse_address("::1")) return "::1";
    const IpAddress network = first_bits(address, ipv6_user_bits);
    return fmt::format("{}/{}", inet_ntop(AF_INET6, network.data(), text.data(), text.size()),
                       ipv6_user_bits);
}

bool Network::holds(const IpAddress& other) const {
    return first_bits(other, bits) == address;
}

std::optional<Network> parse_network(const std::string& text) {
    const std::size_t slash = text.find('/');
    const auto address = parse_address(text.substr(0, slash));
    const int implied = address && first_bits(*address, mapped_bits) == mapped_ipv4 ? mapped_bits : 0;
    int bits = address_bits - implied;
    const char* const end = text.data() + text.size();
    const bool whole = slash == std::string::npos ||
                       std::from_chars(&text[slash + 1], end, bits) == std::from_chars_result{end, {}};
    if (!address || !whole || bits < 0 || bits > address_bits - implied) return std::nullopt;
    return Network{first_bits(*address, implied + bits), implied + bits};
}

}  // namespace spindrift::net
