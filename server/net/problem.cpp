#include "server/net/problem.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "protocol/records/bad_input.hpp"
#include "server/net/log.hpp"

namespace spindrift::net {
namespace {

struct Meaning {
    unsigned status;
    std::string_view title;
};

constexpr auto meanings = std::to_array<Meaning>({
    {400, "Bad Request"},
    {401, "Unauthorized"},
    {403, "Forbidden"},
    {404, "Not Found"},
    {405, "Method Not Allowed"},
    {422, "Unprocessable Content"},
    {413, "Content Too Large"},
    {429, "Too Many Requests"},
    {503, "Service Unavailable"},
    {500, "Internal Server Error"},
    {426, "Upgrade Required"},
});
static_assert(meanings.size() == sim::names_of<Code>.size());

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

Code known(Code code) {
    return static_cast<std::size_t>(code) < meanings.size() ? code : Code::internal;
}

unsigned http_status(Code code) {
    return meanings[static_cast<std::size_t>(known(code))].status;
}

std::string_view http_title(Code code) {
    return meanings[static_cast<std::size_t>(known(code))].title;
}

}  // namespace spindrift::net
