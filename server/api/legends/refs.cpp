#include "server/api/legends/refs.hpp"

#include <fmt/core.h>

#include <charconv>

#include "protocol/records/spelling.hpp"
#include "server/net/text.hpp"

namespace spindrift::host {
namespace {

protocol::annals::Ref parse_ref(std::string_view text, const std::string& field) {
    const std::size_t colon = text.find(':');
    std::uint32_t id = 0;
    if (colon == std::string::npos ||
        std::from_chars(text.begin() + colon + 1, text.end(), id) != std::from_chars_result{text.end(), {}})
        throw net::Problem(net::Code::bad_request, field + ": must be a kind and an id, such as storm:3");
    const auto& kinds = sim::names_of<protocol::LinkKind>;
    const std::size_t kind =
        protocol::match_name(text.substr(0, colon), {kinds.begin(), kinds.end()}, field, "kind");
    return {static_cast<protocol::LinkKind>(kind), id};
}

}  // namespace

std::optional<protocol::annals::Ref> ref_asked_for(const Request& request, const std::string& field) {
    const std::optional<std::string> text = request.text(field);
    return text ? std::optional(parse_ref(*text, field)) : std::nullopt;
}

std::vector<protocol::annals::Ref> refs_asked_for(const Request& request, const std::string& field,
                                                  std::size_t most) {
    const std::string text = request.text(field).value_or("");
    const auto each_ref = net::split_list(text);
    if (each_ref.size() > most)
        throw net::Problem(net::Code::bad_request, fmt::format("{}: must name at most {}", field, most));
    return protocol::each(each_ref, [&](std::string_view one) { return parse_ref(one, field); });
}

}  // namespace spindrift::host
