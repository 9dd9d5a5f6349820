// Who a token says someone is. For any thread.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <string>

#include "server/net/allowance.hpp"
#include "server/net/authority.hpp"
#include "server/net/metrics.hpp"

namespace spindrift::host {

// Each may do all that those before it may.
enum class Rank : std::uint8_t { watcher, admin };

struct Identity {
    Rank rank = Rank::watcher;
    std::string actor;  // as the journal knows them, on whichever connection
    std::string name;   // as viewers and the log know them
};

class Rights {
public:
    Rights(const std::string& admin_token, net::Metrics& metrics);

    // With no token, a watcher. Throws a Problem for a wrong token, and for any while the client is being
    // slowed.
    Identity identify(const net::Standing& standing, const std::string& client);

private:
    using Hash = std::array<unsigned char, 32>;

    static Hash hash(const std::string& token);

    Hash admin_hash_;
    prometheus::Counter& wrong_tokens_;
    std::mutex mutex_;
    net::Allowances failures_;
};

}  // namespace spindrift::host
