#include "server/runtime/registers/registers.hpp"

#include <algorithm>

#include "protocol/records/unicode.hpp"

namespace spindrift::host {
namespace {

constexpr std::size_t most_staff = 100;
constexpr std::size_t most_invitations = 1000;
constexpr std::size_t most_bans = 1000;
constexpr std::size_t most_names_remembered = 10'000;

}  // namespace

Registers::Registers(store::Store& store)
    : staff(store, "staff member", most_staff),
      invitations(store, "invitation", most_invitations),
      bans(store, "ban", most_bans),
      last_seen(store, "last seen"),
      about(store, "about"),
      clock(store, "clock") {}

void Registers::require_unbanned(const std::string& name, const std::string& client) {
    const std::lock_guard lock(mutex_);
    if (auto current = bans.all(); current != known_bans_ || is_banned_name_.size() > most_names_remembered) {
        known_bans_ = std::move(current);
        is_banned_name_.clear();
        banned_networks_.clear();
        for (const auto& [id, ban] : *known_bans_) {
            if (const auto network = net::parse_network(ban.address)) banned_networks_.push_back(*network);
        }
    }
    const auto [known, is_new] = is_banned_name_.try_emplace(name);
    if (is_new && !name.empty()) {
        known->second = std::ranges::any_of(*known_bans_, [&](const auto& ban) {
            return !ban.second.name.empty() && protocol::look_alike(name, ban.second.name);
        });
    }
    if (known->second) throw net::Problem(net::Code::refused, "name: is banned from this sea", "banned");
    const auto origin = net::parse_network(client);
    for (const net::Network& network : banned_networks_) {
        if (origin && network.overlaps(*origin))
            throw net::Problem(net::Code::refused, "your address is banned from this sea, and may only watch",
                               "banned");
    }
}

}  // namespace spindrift::host
