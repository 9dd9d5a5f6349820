// Why a request is turned down, in the same words over HTTP and the socket.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

#include "sim/core/fields.hpp"

namespace spindrift::net {

// The numbers travel to relays: add to the end.
SPINDRIFT_ENUM(Code, bad_request, unauthorized, forbidden, not_found, method_not_allowed, refused, too_large,
               too_many_requests, unavailable, internal, upgrade_required)

// May be thrown by whatever handles a request.
struct Problem : std::exception {
    Problem() = default;
    Problem(Code code, std::string message, std::string reason = {});

    [[nodiscard]] const char* what() const noexcept override { return message.c_str(); }

    Code code = Code::internal;
    std::string message;
    std::string reason;  // for a program: an intent's refusal, or the methods that a route allows
};

// Call in a catch block. A fault of our own is logged, and the client is told no more than that.
Problem current_problem();

// A relay may hear a code from a newer release, and takes that for `internal`.
Code known(Code code);
unsigned http_status(Code code);
std::string_view http_title(Code code);

}  // namespace spindrift::net
