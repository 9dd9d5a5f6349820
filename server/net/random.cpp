#include "server/net/random.hpp"

#include <fmt/core.h>
#include <openssl/rand.h>

#include <array>
#include <bit>
#include <stdexcept>

namespace spindrift::net {

std::uint64_t random_number() {
    std::array<unsigned char, sizeof(std::uint64_t)> bytes{};
    if (RAND_bytes(bytes.data(), bytes.size()) != 1) throw std::runtime_error("the system has no randomness");
    return std::bit_cast<std::uint64_t>(bytes);
}

std::string random_token() {
    return fmt::format("{:016x}{:016x}", random_number(), random_number());
}

}  // namespace spindrift::net
