#include "server/runtime/rights.hpp"

#include <fmt/format.h>
#include <openssl/crypto.h>

#include <utility>

#include "protocol/records/sha256.hpp"
#include "server/net/log.hpp"
#include "sim/state/player.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

constexpr net::Rate failure_rate{.per_second = 0.5, .burst = 10};
constexpr net::Rate sign_on_rate{.per_second = 0.1, .burst = 50};

// Half an hour's worth may come at once.
net::Rate rate_of_writing(double mib_per_day) {
    const double per_second = mib_per_day * (1 << 20) / (24 * 60 * 60);
    return {.per_second = per_second, .burst = per_second * 30 * 60};
}

}  // namespace

Identity identity_of(sim::PlayerId player, std::string name) {
    return {Rank::player, fmt::format("player {}", player.value), std::move(name), player};
}

sim::PlayerId acting_player(const Identity& identity, sim::PlayerId named) {
    if (identity.rank == Rank::admin) return named;
    if (!identity.player)
        throw Problem(Code::forbidden, "a moderator manages players, and may not act for one");
    if (named && named != identity.player)
        throw Problem(Code::forbidden, "player: you may act only for yourself");
    return identity.player;
}

Rights::Rights(const std::string& admin_token, const Register<StaffMember>& staff, double player_mib_per_day,
               net::Metrics& metrics)
    : admin_hash_(hash(admin_token)),
      staff_(staff),
      wrong_tokens_(metrics.counter("spindrift_wrong_tokens_total", "Requests that brought a wrong token")),
      failures_(failure_rate),
      sign_ons_(sign_on_rate),
      written_bytes_(rate_of_writing(player_mib_per_day)) {}

// Comparing hashes hides the token's length as well as its letters.
std::string Rights::hash(const std::string& token) {
    protocol::Sha256 hash;
    hash.add(token);
    return hash.finish();
}

Identity Rights::staff_identity(const net::Session& session) const {
    const std::string given = hash(session.token);
    const auto is_given = [&](const std::string& known) {
        return known.size() == given.size() && CRYPTO_memcmp(given.data(), known.data(), given.size()) == 0;
    };
    if (is_given(admin_hash_)) return {Rank::admin, "admin", session.name.empty() ? "admin" : session.name};
    const auto staff = staff_.all();
    for (const auto& [id, member] : *staff) {
        if (is_given(member.token_hash))
            return {member.rank, fmt::format("{} {}", sim::name_of(member.rank), id), member.name};
    }
    return {};
}

Identity Rights::identify(const net::Session& session, const std::string& client) {
    if (session.token.empty()) return {};
    const std::lock_guard lock(mutex_);
    // The right token must wait too, or guessing would be no slower. One already signed in is not guessing.
    if (!session.proven && failures_.exhausted(client)) {
        throw Problem(Code::too_many_requests, "too many wrong tokens: wait two seconds");
    }
    if (Identity member = staff_identity(session); member.is_staff()) {
        if (const auto seat = players_.find(session.player_hash); seat != players_.end())
            member.player = seat->second.player;
        return member;
    }
    if (const auto found = players_.find(hash(session.token)); found != players_.end()) {
        last_present_[found->second.player] = net::Steady::now();
        return found->second;
    }
    // Her token was good when the connection brought it, so it has been revoked since, and she may begin
    // anew.
    if (session.proven) return {};
    wrong_tokens_.Increment();
    if (failures_.spend(client)) net::log_warning(fmt::format("a wrong token came from {}", client));
    throw Problem(Code::unauthorized, "token: this is not a token that the server knows");
}

void Rights::enrol(const sim::Muster& muster) {
    const std::lock_guard lock(mutex_);
    const auto before = std::exchange(last_present_, {});
    players_.clear();
    for (const sim::Player& player : muster.players) {
        players_[player.token_hash] = identity_of(player.id, player.name);
        last_present_[player.id] = before.contains(player.id) ? before.at(player.id) : net::Steady::now();
    }
}

void Rights::note_present(sim::PlayerId player) {
    const std::lock_guard lock(mutex_);
    last_present_[player] = net::Steady::now();
}

double Rights::seconds_away(sim::PlayerId player) {
    const std::lock_guard lock(mutex_);
    return net::seconds_since(last_present_[player]);
}

void Rights::require_sign_on_rate(const std::string& client) {
    const std::lock_guard lock(mutex_);
    if (!sign_ons_.exhausted(client)) return;
    throw Problem(Code::too_many_requests,
                  "too many players have signed on from this address: wait ten seconds");
}

void Rights::require_write_rate(const Identity& player) {
    const std::lock_guard lock(mutex_);
    if (!written_bytes_.exhausted(player.actor)) return;
    throw Problem(Code::too_many_requests,
                  "you have given more orders of late than this sea keeps for one player: slow down");
}

void Rights::count_written(const Identity& player, std::size_t bytes) {
    const std::lock_guard lock(mutex_);
    written_bytes_.spend(player.actor, static_cast<double>(bytes));
}

void Rights::count_sign_on(const std::string& client) {
    const std::lock_guard lock(mutex_);
    sign_ons_.spend(client);
}

}  // namespace spindrift::host
