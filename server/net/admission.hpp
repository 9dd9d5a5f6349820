// Who a client is, and whether it has had its share. It belongs to the first network thread, though a pass
// may be given up on any.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/net/address.hpp"
#include "server/net/options.hpp"

namespace spindrift::net {

class Admission {
public:
    // Counts as one connection for as long as it is held.
    using Pass = std::shared_ptr<void>;

    // Throws BadInput for a proxy that is neither an address nor a network.
    explicit Admission(const Options& options);

    // The peer itself, or whom it says it speaks for if it is a trusted proxy. An IPv6 user is a /64.
    [[nodiscard]] std::string client_of(const std::string& peer, std::string_view forwarded_for) const;
    [[nodiscard]] bool is_proxy(const std::string& peer) const;

    // These throw a Problem that names the limit.
    Pass admit_connection();
    Pass admit_client(const std::string& client);
    void admit_request(const std::string& client);

    // Whether the limit on each client's connections leaves this one out.
    [[nodiscard]] bool spares(const std::string& client) const;
    [[nodiscard]] std::uint32_t connections() const { return connections_; }

private:
    [[nodiscard]] bool trusts(const IpAddress& address) const;

    const Options& options_;
    std::vector<Network> proxies_;
    std::atomic<std::uint32_t> connections_ = 0;
    std::mutex clients_mutex_;
    std::unordered_map<std::string, std::uint32_t> connections_by_client_;
    TokenBuckets requests_;
};

}  // namespace spindrift::net
