// The NATS servers that --nats names.
#pragma once

#include <string>
#include <vector>

namespace spindrift::relay {

struct Broker {
    std::string url;      // may hold a password, and so is never shown
    std::string address;  // the host and port alone
    bool secure = false;
};

// They are one cluster: one tls:// makes them all secure, and the first sign-in serves any that has none.
// Throws BadInput.
std::vector<Broker> parse_brokers(const std::string& list);

}  // namespace spindrift::relay
