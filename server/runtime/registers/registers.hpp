// All that a host keeps beside the world.
#pragma once

#include "protocol/stream/billboard.hpp"
#include "server/net/address.hpp"
#include "server/runtime/registers/register.hpp"

namespace spindrift::host {

// Each may do all that those before it may, but a moderator gives no player's orders.
SPINDRIFT_ENUM(Rank, watcher, player, moderator, admin)

struct StaffMember {
    std::string name;
    Rank rank{};
    std::string token_hash;
    SPINDRIFT_FIELDS(name, rank, token_hash)
};

struct Invitation {
    std::string note;
    std::uint32_t uses_left = 0;
    std::string code_hash;
    SPINDRIFT_FIELDS(note, uses_left, code_hash)
};

struct Ban {
    std::string name;
    std::string address;
    std::string reason;
    SPINDRIFT_FIELDS(name, address, reason)
};

struct LastSeen {
    std::string address;
    SPINDRIFT_FIELDS(address)
};

struct KeptClock {
    double speed = 1;
    bool paused = false;
    SPINDRIFT_FIELDS(speed, paused)
};

class Registers {
public:
    static constexpr std::uint32_t only = 0;  // the id in a register of one

    explicit Registers(store::Store& store);

    // Throws a Problem if either is banned. The name may be empty.
    void require_unbanned(const std::string& name, const std::string& client);

    Register<StaffMember> staff;
    Register<Invitation> invitations;
    Register<Ban> bans;
    Register<LastSeen> last_seen;  // by player
    Register<protocol::About> about;
    Register<KeptClock> clock;

private:
    // Comparing names is slow, so what was found is kept until the bans change.
    std::mutex mutex_;
    std::shared_ptr<const Register<Ban>::Records> known_bans_;
    std::vector<net::Network> banned_networks_;
    std::map<std::string, bool> is_banned_name_;
};

}  // namespace spindrift::host
