#pragma once

#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace spindrift::protocol {

// OpenSSL takes locks to make one, and none to use it.
class Sha256 {
public:
    Sha256();

    void add(std::string_view bytes);
    // In hex.
    std::string finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

}  // namespace spindrift::protocol
