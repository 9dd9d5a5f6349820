#include "server/host/rights.hpp"

#include <fmt/core.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>

#include "server/net/log.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

constexpr net::Rate failure_rate{.per_second = 0.5, .burst = 10};

}  // namespace

Rights::Rights(const std::string& admin_token, net::Metrics& metrics)
    : admin_hash_(hash(admin_token)),
      wrong_tokens_(metrics.counter("spindrift_wrong_tokens_total", "Requests that brought a wrong token")),
      failures_(failure_rate) {}

// Comparing hashes hides the token's length as well as its letters.
Rights::Hash Rights::hash(const std::string& token) {
    Hash hash{};
    if (EVP_Digest(token.data(), token.size(), hash.data(), nullptr, EVP_sha256(), nullptr) != 1) {
        throw std::runtime_error("cannot hash a token");
    }
    return hash;
}

Identity Rights::identify(const net::Standing& standing, const std::string& client) {
    if (standing.token.empty()) return {};
    const std::lock_guard lock(mutex_);
    // The right token must wait too, or guessing would be no slower. One already signed in is not guessing.
    if (!standing.proven && failures_.exhausted(client)) {
        throw Problem(Code::too_many_requests, "too many wrong tokens: wait two seconds");
    }
    if (CRYPTO_memcmp(hash(standing.token).data(), admin_hash_.data(), admin_hash_.size()) == 0) {
        return {
            .rank = Rank::admin, .actor = "admin", .name = standing.name.empty() ? "admin" : standing.name};
    }
    wrong_tokens_.Increment();
    if (failures_.spend(client)) net::log_warning(fmt::format("a wrong token came from {}", client));
    throw Problem(Code::unauthorized, "token: this is not a token that the server knows");
}

}  // namespace spindrift::host
