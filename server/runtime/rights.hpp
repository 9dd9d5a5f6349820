// Who a token says someone is. For any thread.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "server/net/authority.hpp"
#include "server/net/metrics.hpp"
#include "server/net/token_bucket.hpp"
#include "server/runtime/registers/registers.hpp"
#include "sim/core/ids.hpp"

namespace spindrift::sim {
struct Muster;
}

namespace spindrift::host {

struct Identity {
    Rank rank = Rank::watcher;
    std::string actor;     // as the journal knows them, on whichever connection
    std::string name;      // as viewers and the log know them
    sim::PlayerId player;  // one of the staff may have signed in as a player too

    [[nodiscard]] bool is_staff() const { return rank >= Rank::moderator; }
};

Identity identity_of(sim::PlayerId player, std::string name);

// For whom a request is made: a player acts for herself, and an admin for whomever is `named`. Throws a
// Problem for anyone else.
sim::PlayerId acting_player(const Identity& identity, sim::PlayerId named);

class Rights {
public:
    // A player may write `player_mib_per_day` to the world file.
    Rights(const std::string& admin_token, const Register<StaffMember>& staff, double player_mib_per_day,
           net::Metrics& metrics);

    // With no token, a watcher. Throws a Problem for a wrong token, and for any while the client is being
    // slowed.
    Identity identify(const net::Session& session, const std::string& client);

    // A watcher, unless the token is that of an admin or a moderator.
    [[nodiscard]] Identity staff_identity(const net::Session& session) const;

    // Learns whose tokens are good. Call whenever players have come or gone.
    void enrol(const sim::Muster& muster);

    // Any request with her token counts, and so does the server's start.
    void note_present(sim::PlayerId player);
    [[nodiscard]] double seconds_away(sim::PlayerId player);

    // Throws a Problem if the client has signed on too many players of late.
    void require_sign_on_rate(const std::string& client);
    void count_sign_on(const std::string& client);

    // Throws a Problem if she has written her share of the world file of late.
    void require_write_rate(const Identity& player);
    void count_written(const Identity& player, std::size_t bytes);

    // SHA-256, in hex.
    static std::string hash(const std::string& token);

private:
    std::string admin_hash_;
    const Register<StaffMember>& staff_;
    prometheus::Counter& wrong_tokens_;
    std::mutex mutex_;
    net::TokenBuckets failures_;
    net::TokenBuckets sign_ons_;
    net::TokenBuckets written_bytes_;
    std::map<std::string, Identity> players_;  // by the hash of the token
    std::map<sim::PlayerId, net::Steady::time_point> last_present_;
};

}  // namespace spindrift::host
