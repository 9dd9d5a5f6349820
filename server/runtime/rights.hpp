// Who a token says someone is. For any thread.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "server/net/authority.hpp"
#include "server/net/metrics.hpp"
#include "server/net/token_bucket.hpp"
#include "sim/core/ids.hpp"

namespace spindrift::sim {
struct Muster;
}

namespace spindrift::host {

// Each may do all that those before it may.
enum class Rank : std::uint8_t { watcher, player, admin };

struct Identity {
    Rank rank = Rank::watcher;
    std::string actor;  // as the journal knows them, on whichever connection
    std::string name;   // as viewers and the log know them
    sim::PlayerId player;
};

Identity identity_of(sim::PlayerId player, std::string name);

// For whom a request is made: a player acts for herself, and an admin for whomever is `named`. Throws a
// Problem if a player names another.
sim::PlayerId acting_player(const Identity& identity, sim::PlayerId named);

class Rights {
public:
    Rights(const std::string& admin_token, net::Metrics& metrics);

    // With no token, a watcher. Throws a Problem for a wrong token, and for any while the client is being
    // slowed.
    Identity identify(const net::Session& session, const std::string& client);

    [[nodiscard]] bool is_admins(const std::string& token) const;

    // Learns whose tokens are good. Call whenever players have come or gone.
    void enrol(const sim::Muster& muster);

    // Any request with her token counts, and so does the server's start.
    void note_present(sim::PlayerId player);
    [[nodiscard]] double seconds_away(sim::PlayerId player);

    // Throws a Problem if the client has signed on too many players of late.
    void require_sign_on_rate(const std::string& client);
    void count_sign_on(const std::string& client);

    // SHA-256, in hex.
    static std::string hash(const std::string& token);

private:
    std::string admin_hash_;
    prometheus::Counter& wrong_tokens_;
    std::mutex mutex_;
    net::TokenBuckets failures_;
    net::TokenBuckets sign_ons_;
    std::map<std::string, Identity> players_;  // by the hash of the token
    std::map<sim::PlayerId, net::Steady::time_point> last_present_;
};

}  // namespace spindrift::host
