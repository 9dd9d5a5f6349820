#include "server/net/problem.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "protocol/records/bad_input.hpp"
#include "server/net/log.hpp"
#include "server/net/text.hpp"

namespace spindrift::net {
namespace {

struct Meaning {
    std::string_view name;
    unsigned status;
    std::string_view title;
};

constexpr auto meanings = std::to_array<Meaning>({
    {"bad_request", 400, "Bad Request"},
    {"unauthorized", 401, "Unauthorized"},
    {"forbidden", 403, "Forbidden"},
    {"not_found", 404, "Not Found"},
    {"method_not_allowed", 405, "Method Not Allowed"},
    {"refused", 422, "Unprocessable Content"},
    {"too_large", 413, "Content Too Large"},
    {"too_many_requests", 429, "Too Many Requests"},
    {"unavailable", 503, "Service Unavailable"},
    {"internal", 500, "Internal Server Error"},
    {"upgrade_required", 426, "Upgrade Required"},
});

// A relay may hear a code from a newer release.
const Meaning& meaning_of(Code code) {
    const bool known = static_cast<std::size_t>(code) < meanings.size();
    return meanings[static_cast<std::size_t>(known ? code : Code::internal)];
}

std::string reason_field(const Problem& problem) {
    return problem.code == Code::refused ? R"(,"reason":)" + json_string(problem.reason) : "";
}

}  // namespace

Problem::Problem(Code code, std::string message, std::string reason)
    : code(code), message(std::move(message)), reason(std::move(reason)) {}

Problem current_problem() {
    try {
        throw;
    } catch (const Problem& problem) {
        return problem;
    } catch (const protocol::BadInput& error) {
        return {Code::bad_request, error.what()};
    } catch (const std::exception& error) {
        log_error(fmt::format("a request failed: {}", error.what()));
        return {Code::internal, "the server failed to answer; its log says why"};
    }
}

unsigned http_status(Code code) {
    return meaning_of(code).status;
}

std::string problem_details(const Problem& problem) {
    const Meaning& meaning = meaning_of(problem.code);
    return fmt::format(R"({{"type":"about:blank","title":"{}","status":{},"code":"{}","detail":{}{}}})",
                       meaning.title, meaning.status, meaning.name, json_string(problem.message),
                       reason_field(problem));
}

std::string error_message(std::string_view id, const Problem& problem) {
    return fmt::format(R"({{"type":"error","id":{},"code":"{}","message":{}{}}})", id,
                       meaning_of(problem.code).name, json_string(problem.message), reason_field(problem));
}

}  // namespace spindrift::net
