#include "protocol/records/sha256.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>
#include <stdexcept>

namespace spindrift::protocol {
namespace {

void require_hashed(int result) {
    if (result != 1) throw std::runtime_error("OpenSSL could not make a SHA-256 digest");
}

}  // namespace

Sha256::Sha256() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    require_hashed(EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr));
}

void Sha256::add(std::string_view bytes) {
    require_hashed(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()));
}

std::string Sha256::finish() {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
    require_hashed(EVP_DigestFinal_ex(context_.get(), hash.data(), nullptr));
    return fmt::format("{:02x}", fmt::join(hash, ""));
}

}  // namespace spindrift::protocol
