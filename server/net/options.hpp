#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/net/token_bucket.hpp"

namespace spindrift::net {

inline constexpr std::size_t largest_request = std::size_t{64} * 1024;  // a body, or a message on the socket
inline constexpr std::size_t largest_header = std::size_t{32} * 1024;
inline constexpr std::uint32_t default_per_client = 256;
inline constexpr Rate socket_request_rate{.per_second = 30, .burst = 100};

struct Options {
    std::string host = "127.0.0.1";
    std::uint16_t port = 8420;
    std::vector<std::string> trusted_proxies;
    std::vector<std::string> allowed_origins;
    std::vector<std::string> embedding_origins;
    std::uint32_t max_connections = 16'000;
    std::optional<std::uint32_t> max_per_client;  // the default spares this machine's own connections
    double request_rate = 200;                    // over HTTP, for each client
    std::optional<std::uint32_t> io_threads;      // otherwise as many as the machine can spare
    double timeout_seconds = 45;
    double status_seconds = 60;
};

}  // namespace spindrift::net
